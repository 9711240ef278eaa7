import {
  createSwitcher,
  getVariety,
  type Preset,
  rulesOf,
  type Switcher,
  type SwitchOptions,
  VARIETIES,
  type VarietyId,
} from "@lectkit/codeswitch";
import { createFragment, getElement, wrapRanges } from "./dom.ts";
import { EditMarks } from "./edit-marks.ts";
import { renderEditList } from "./edit-views.ts";
import { type ExplainedEdit, explainRule, type RuleExplanation } from "./explanations.ts";
import { RuleSwitches } from "./rule-switches.ts";

const SAE_NAME = "Standard American English";
const DEFAULT_PRESET: Preset = "contextual";
const PRESET_HINTS: Partial<Record<string, string>> = {
  contextual: "Wherever the grammar allows",
  natural: "Each rule at its own rate",
  informal: "As typed in posts and chat",
  paper: "As published by Dacon, Liu and Tang",
};

const form = getElement<HTMLFormElement>("settings");
const varietySelect = getElement<HTMLSelectElement>("variety");
const presetSelect = getElement<HTMLSelectElement>("preset");
const reverseInput = getElement<HTMLInputElement>("reverse");
const densityInput = getElement<HTMLInputElement>("density");
const seedInput = getElement<HTMLInputElement>("seed");
const sourceInput = getElement<HTMLTextAreaElement>("english");

const setText = (id: string, text: string): void => getElement(id).replaceChildren(text);

/** Returns the `lectkit switch` command for `options`, without the flags that have their default value. */
function formatCommand({ variety, preset, reverse, density, seed, with: addedIds, without }: SwitchOptions): string {
  return [
    "lectkit switch",
    variety !== getVariety().id && `--variety ${variety}`,
    reverse ? "--reverse" : preset !== DEFAULT_PRESET && `--preset ${preset}`,
    density !== 1 && `--density ${density}`,
    seed !== 1 && `--seed ${seed}`,
    addedIds?.length && `--with ${addedIds}`,
    without?.length && `--without ${without}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function setUpRewriterPanel(): void {
  const marks = new EditMarks(getElement("switched"), getElement("explanation"));
  const switches = new RuleSwitches(updateSwitcher);
  let explanationsById: Map<string, RuleExplanation>;
  let switcher: Switcher | undefined;

  function renderResult(): void {
    const edits: ExplainedEdit[] = [];
    // The command line also rewrites each line separately, which matters because random draws depend on the text.
    const lines = sourceInput.value.split("\n").flatMap((line, index) => {
      if (!switcher) return [];
      const switched = switcher.switch(line);
      const ranges = switched.edits.map((edit) => {
        const explainedEdit = {
          before: line.slice(...edit.source).trim(),
          after: switched.text.slice(...edit.target).trim(),
          rules: rulesOf(edit).map((id) => explanationsById.get(id)!),
        };
        edits.push(explainedEdit);
        return { start: edit.target[0], end: edit.target[1], element: marks.createMark(explainedEdit) };
      });
      return [index > 0 ? "\n" : "", wrapRanges(switched.text, ranges)];
    });
    marks.replaceContent(createFragment(lines));
    getElement("edit-list").replaceChildren(renderEditList(edits));
    setText("edit-count", edits.length > 0 ? edits.length.toLocaleString("en") : "none");
  }

  function updateSwitcher(): void {
    const options: SwitchOptions = {
      variety: varietySelect.value as VarietyId,
      ...(reverseInput.checked ? { reverse: true } : { preset: presetSelect.value as Preset }),
      density: densityInput.valueAsNumber,
      seed: seedInput.valueAsNumber,
      ...switches.getOverrides(),
    };
    switcher = seedInput.validity.valid ? createSwitcher(options) : undefined;
    setText("settings-error", switcher ? "" : `The seed must be an integer from ${seedInput.min} to ${seedInput.max}.`);
    setText("density-value", `${Math.round(100 * densityInput.valueAsNumber)}%`);
    setText("command", switcher ? formatCommand(options) : "");
    if (switcher) {
      setText("seed-hint", switcher.chance ? "For random draws" : "No effect here");
      setText("rule-count", `${switcher.rules.length} of ${switches.ruleCount} on`);
    }
    renderResult();
  }

  /** Offers the presets and rules of the selected variety, and resets the switches to the preset. */
  function updateRules(): void {
    const variety = getVariety(varietySelect.value);
    const preset = presetSelect.value in variety.presets ? presetSelect.value : DEFAULT_PRESET;
    presetSelect.replaceChildren(
      ...Object.keys(variety.presets).map((name) => new Option(name, name, false, name === preset)),
    );
    getElement("reverse-field").hidden = !variety.reverseRules;
    const reverse = reverseInput.checked && Boolean(variety.reverseRules);
    reverseInput.checked = presetSelect.disabled = reverse;
    setText("preset-hint", reverse ? "The reverse direction has no presets" : (PRESET_HINTS[preset] ?? ""));
    setText("source-label", reverse ? variety.name : SAE_NAME);
    setText("target-label", reverse ? SAE_NAME : variety.name);

    const presetRules = reverse ? variety.reverseRules! : variety.presets[preset]!;
    // `paper` has no tagger, which most other rules need.
    const rules = reverse || preset === "paper" ? presetRules : [...presetRules, ...variety.rules];
    explanationsById = new Map(rules.map((rule) => [rule.id, explainRule(rule, variety, reverse)]));
    switches.setRules([...explanationsById.values()], new Set(presetRules.map(({ id }) => id)));
    updateSwitcher();
  }

  varietySelect.append(...VARIETIES.map(({ id, name }) => new Option(name, id)));
  for (const control of [varietySelect, presetSelect, reverseInput]) control.addEventListener("change", updateRules);
  for (const control of [densityInput, seedInput]) control.addEventListener("input", updateSwitcher);
  sourceInput.addEventListener("input", renderResult);
  form.addEventListener("submit", (event) => event.preventDefault());
  updateRules();
}
