import { getElement } from "./dom.ts";

const FEEDBACK_MS = 2000;

/** Makes each button with a `data-copy` attribute copy the text of the element with that id. */
export function setUpCopyButtons(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-copy]")) {
    let resetTimer: number | undefined;
    button.ariaLive = "polite";
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(getElement(button.dataset.copy!).textContent);
        button.textContent = "Copied";
      } catch {
        button.textContent = "Copy failed";
      }
      clearTimeout(resetTimer);
      resetTimer = window.setTimeout(() => button.replaceChildren("Copy"), FEEDBACK_MS);
    });
  }
}
