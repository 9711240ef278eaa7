import { createElement, createFragment } from "./dom.ts";
import type { Change, ExplainedEdit, RuleExplanation } from "./explanations.ts";

export const renderChange = ({ before, after }: Change): HTMLElement =>
  createElement(
    "span",
    { className: "change" },
    before || "∅",
    createElement("span", { className: "arrow" }, " → "),
    createElement("b", {}, after || "∅"),
  );

export const renderRuleName = ({ id, name }: RuleExplanation): HTMLElement =>
  createElement("span", { className: "rule-name" }, name, " ", createElement("code", {}, id));

/** Renders the tooltip of one edit: a sentence and an example for each of its rules. */
export const renderExplanation = (edit: ExplainedEdit): DocumentFragment =>
  createFragment([
    renderChange(edit),
    ...edit.rules.map((rule) =>
      createElement(
        "div",
        {},
        renderRuleName(rule),
        createElement("p", {}, rule.description),
        createElement("p", { className: "hint" }, "Example: ", renderChange(rule.example)),
      ),
    ),
  ]);

/** Renders a list item for each distinct edit, with its count, in order of first occurrence. */
export function renderEditList(edits: readonly ExplainedEdit[]): DocumentFragment {
  const groups = Map.groupBy(edits, ({ before, after, rules }) =>
    [before, after, ...rules.map(({ id }) => id)].join("\n"),
  );
  return createFragment(
    groups
      .values()
      .map((group) =>
        createElement(
          "li",
          {},
          renderChange(group[0]!),
          createElement(
            "div",
            {},
            ...group[0]!.rules.map((rule) =>
              createElement(
                "p",
                {},
                renderRuleName(rule),
                " ",
                createElement("span", { className: "hint" }, rule.description),
              ),
            ),
          ),
          createElement("span", { className: "count hint" }, `${group.length}×`),
        ),
      ),
  );
}
