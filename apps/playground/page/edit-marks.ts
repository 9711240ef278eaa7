import { createElement } from "./dom.ts";
import { renderExplanation } from "./edit-views.ts";
import type { ExplainedEdit } from "./explanations.ts";

/**
 * The highlighted edits in `container`. They are one Tab stop together, and arrow keys move between them. The `tooltip`
 * popover explains the one that is hovered or focused; style.css anchors it to that mark.
 */
export class EditMarks {
  readonly #edits = new WeakMap<EventTarget, ExplainedEdit>();
  readonly #container: HTMLElement;
  readonly #tooltip: HTMLElement;
  #explainedMark: HTMLElement | undefined;

  constructor(container: HTMLElement, tooltip: HTMLElement) {
    this.#container = container;
    this.#tooltip = tooltip;
    container.addEventListener("pointermove", ({ target, pointerType }) => {
      if (pointerType === "mouse") this.#explain(this.#edits.has(target!) ? target : document.activeElement);
    });
    container.addEventListener("pointerleave", () => this.#explain(document.activeElement));
    container.addEventListener("click", ({ target }) => this.#explain(target));
    container.addEventListener("focusin", ({ target }) => {
      if (this.#edits.has(target!)) this.#setTabStop(target as HTMLElement);
      this.#explain(target);
    });
    container.addEventListener("focusout", () => this.#explain(null));
    container.addEventListener("keydown", (event) => this.#moveFocus(event));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#explain(null));
  }

  createMark(edit: ExplainedEdit): HTMLElement {
    const mark = createElement("mark", { tabIndex: -1, role: "button" });
    mark.ariaLabel = edit.after ? `${edit.after}, from ${edit.before}` : `${edit.before}, deleted`;
    this.#edits.set(mark, edit);
    return mark;
  }

  /** Replaces the container's content with `content`, which holds marks from `createMark`. */
  replaceContent(content: DocumentFragment): void {
    this.#explain(null);
    content.querySelector("mark")?.setAttribute("tabindex", "0");
    this.#container.replaceChildren(content);
  }

  #setTabStop(mark: HTMLElement): void {
    this.#container.querySelector("mark[tabindex='0']")?.setAttribute("tabindex", "-1");
    mark.tabIndex = 0;
  }

  #moveFocus(event: KeyboardEvent): void {
    if (!this.#edits.has(event.target!) || event.altKey || event.ctrlKey || event.metaKey) return;
    const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
    const marksByKey: Record<string, Element | null> = {
      ArrowLeft: previousElementSibling,
      ArrowUp: previousElementSibling,
      ArrowRight: nextElementSibling,
      ArrowDown: nextElementSibling,
      Home: this.#container.firstElementChild,
      End: this.#container.lastElementChild,
    };
    if (!(event.key in marksByKey)) return;
    event.preventDefault();
    (marksByKey[event.key] as HTMLElement | null)?.focus();
  }

  /** Shows the tooltip at `target` if that is a mark, and otherwise hides it. */
  #explain(target: EventTarget | null): void {
    if (target === this.#explainedMark) return;
    const edit = target && this.#edits.get(target);
    this.#explainedMark?.removeAttribute("aria-describedby");
    this.#explainedMark = edit ? (target as HTMLElement) : undefined;
    this.#explainedMark?.setAttribute("aria-describedby", this.#tooltip.id);
    if (edit) this.#tooltip.replaceChildren(renderExplanation(edit));
    this.#tooltip.togglePopover(Boolean(edit));
  }
}
