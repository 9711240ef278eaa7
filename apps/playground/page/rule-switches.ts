import { createElement, getElement } from "./dom.ts";
import { renderChange, renderRuleName } from "./edit-views.ts";
import type { RuleExplanation } from "./explanations.ts";

/** A switch for each rule. A switch's default state is whether the preset has that rule. */
export class RuleSwitches {
  readonly #container = getElement("rule-switches");
  readonly #filter = getElement<HTMLInputElement>("rule-filter");

  constructor(onChange: () => void) {
    this.#container.addEventListener("change", onChange);
    this.#filter.addEventListener("input", () => this.#applyFilter());
    getElement("reset-rules").addEventListener("click", () => {
      for (const input of this.#getInputs()) input.checked = input.defaultChecked;
      onChange();
    });
  }

  get ruleCount(): number {
    return this.#container.childElementCount;
  }

  setRules(rules: readonly RuleExplanation[], presetIds: ReadonlySet<string>): void {
    const renderSwitch = (rule: RuleExplanation): HTMLElement =>
      createElement(
        "label",
        { className: "switch", title: rule.description },
        createElement("input", {
          type: "checkbox",
          role: "switch",
          value: rule.id,
          defaultChecked: presetIds.has(rule.id),
        }),
        createElement(
          "span",
          {},
          renderRuleName(rule),
          createElement("span", { className: "hint" }, renderChange(rule.example)),
        ),
      );
    this.#container.replaceChildren(...rules.map(renderSwitch));
    this.#applyFilter();
  }

  /** Returns the ids of the rules whose switches differ from the preset. */
  getOverrides(): { with: string[]; without: string[] } {
    const changedInputs = this.#getInputs().filter(({ checked, defaultChecked }) => checked !== defaultChecked);
    const getIds = (isOn: boolean): string[] =>
      changedInputs.filter(({ checked }) => checked === isOn).map(({ value }) => value);
    return { with: getIds(true), without: getIds(false) };
  }

  #getInputs(): HTMLInputElement[] {
    return [...this.#container.querySelectorAll("input")];
  }

  #applyFilter(): void {
    const query = this.#filter.value.trim().toLowerCase();
    for (const label of this.#container.querySelectorAll("label"))
      label.hidden = !label.textContent.toLowerCase().includes(query);
  }
}
