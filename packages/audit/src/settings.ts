import { type Switcher, SwitchSettings } from "@lectkit/codeswitch";
import type { Classifier } from "./classifier.ts";
import { DEFAULT_LIMIT } from "./option-schemas.ts";

type Settings = Record<string, unknown>;

const DATA_OPTIONS = ["data", "paired", "labels", "group", "limit", "columns", "label", "labelMap", "encoding"];
const DECISION_OPTIONS = ["threshold", "positive"];
const HEAD_OPTIONS = ["answers", "classes", "headType", "multiLabel"];
const RULE_OPTIONS = ["variety", "preset", "rules", "with", "without", "stages", "density", "seed", "ruleFile"];

/** Rows in memory are the user's text, and stay out of reports. */
function pickOptions(options: object, names: readonly string[]): Settings {
  const entries = names.map((name) => [name, Reflect.get(options, name)] as const);
  const isText = (name: string, value: unknown): boolean =>
    (name === "data" || name === "paired") && Array.isArray(value);
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined && !isText(name, value)));
}

export function recordSettings(
  classifier: Classifier,
  switchers: readonly Switcher[],
  options: { failAbove?: number },
): Settings {
  const { preset, rules, variety } = switchers[0]!;
  // Varieties have different rules, so only the rules of a single one can be listed.
  const isSingleVariety = switchers.every((switcher) => switcher.variety === variety);
  return {
    model: classifier.name,
    ...(classifier.commit && { commit: classifier.commit }),
    ...classifier.settings,
    ...pickOptions(options, [...DATA_OPTIONS, ...DECISION_OPTIONS, ...HEAD_OPTIONS]),
    failAbove: options.failAbove ?? DEFAULT_LIMIT,
    ...pickOptions(options, ["variety"]),
    ...SwitchSettings.omit({ variety: true }).parse({
      seed: 1,
      ...options,
      preset,
      ...(isSingleVariety && { rules: rules.map(({ id }) => id) }),
    }),
    ...classifier.runtime,
  };
}

const quoteArgument = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function formatValue(name: string, value: unknown): string {
  if (name === "extraBody") return JSON.stringify(value);
  if (typeof value !== "object" || Array.isArray(value)) return String(value);
  return Object.entries(value!)
    .map((entry) => entry.join("="))
    .join();
}

function formatCommand(command: string, settings: Settings): string {
  const flags = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
      return name === "zeroShot" ? flag : `${flag} ${quoteArgument(formatValue(name, value))}`;
    });
  return ["lectkit", command, ...flags].join(" ");
}

/** A model or rows that exist only in the caller's program get a library call instead of a command line. */
export function createCommands(
  classifier: Classifier,
  options: { failAbove?: number },
): { check: string; debias?: string } {
  const { failAbove = DEFAULT_LIMIT } = options;
  const dataSettings = pickOptions(options, [...DATA_OPTIONS, ...DECISION_OPTIONS]);
  const auditSettings = { ...dataSettings, ...pickOptions(options, [...HEAD_OPTIONS, ...RULE_OPTIONS]), failAbove };
  if (!classifier.settings || !dataSettings.data) {
    const fields = Object.entries(auditSettings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    return { check: `await audit({ ${["model", ...(dataSettings.data ? [] : ["data"]), ...fields].join(", ")} })` };
  }
  const { multiLabel, ...flags }: Settings = auditSettings;
  const model = { model: classifier.name, ...classifier.settings };
  const precision = classifier.runtime?.precision === "fp32" ? undefined : classifier.runtime?.precision;
  return {
    check: formatCommand("audit", {
      ...model,
      precision,
      ...(multiLabel ? { headType: "multi-label" } : {}),
      ...flags,
    }),
    ...(classifier.runtime &&
      !classifier.settings.zeroShot && {
        debias: formatCommand("debias", {
          ...model,
          ...dataSettings,
          ...pickOptions(options, ["headType", "variety"]),
          out: "debiased",
        }),
      }),
  };
}
