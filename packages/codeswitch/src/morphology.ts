import { inflectPast, inflectThirdPerson } from "@lectkit/tmsp-rules";
import type { Inflection } from "@lectkit/tmsp-rules/internal";
import { createWordSet } from "./clause.ts";
import { isBaseVerb, isKnownWord } from "./tagger.ts";
import { IRREGULAR_VERBS_BY_FORM, inflectVerb } from "./verbs.ts";

/** Irregular verbs that `IRREGULAR_VERBS` lacks. They have no past form here, so no rule inflects them wrongly. */
const UNLISTED_IRREGULAR_VERB =
  /^(?:be|bear|bid|bind|breed|broadcast|burst|cast|cling|creep|flee|fling|forbid|forecast|grind|kneel|lie|shrink|sling|slit|spit|spring|sting|stink|string|strive|thrust|tread|weave|weep|wind|(?:be|fore|mis|out|over|re|un|under|up|with)(?:build|come|do|draw|go|hear|hold|lead|make|pay|read|run|see|sell|send|set|sleep|stand|take|tell|think|throw|write))$/;
const NOUNS_IN_IE = createWordSet("brownie calorie cookie hippie lie movie pie rookie selfie smoothie tie zombie");

function inflectIng(base: string): string {
  if (base.endsWith("ie")) return `${base.slice(0, -2)}ying`;
  if (/(?:y|[eoy]e|^be)$/.test(base)) return `${base}ing`;
  // The stem is that of the regular past, with its final e dropped or its consonant doubled.
  return /^(?:begin|forget|upset)$/.test(base) ? `${base}${base.at(-1)}ing` : `${inflectPast(base).slice(0, -2)}ing`;
}

/** Returns a form of the verb `base`, or undefined if it is not known. */
export function getVerbForm(base: string, inflection: Exclude<Inflection, "singular">): string | undefined {
  if (inflection === "base") return base;
  if (inflection === "ing") return inflectIng(base);
  if (inflection === "third") return inflectVerb(base, "third-person");
  return UNLISTED_IRREGULAR_VERB.test(base) && !IRREGULAR_VERBS_BY_FORM.has(base)
    ? undefined
    : inflectVerb(base, inflection);
}

/** Returns the base form of the verb `form`, or undefined if the tagger's dictionary has no such verb. */
export function getVerbBase(form: string): string | undefined {
  const irregular = IRREGULAR_VERBS_BY_FORM.get(form);
  if (irregular) return irregular.base;
  if (form === "has") return "have";
  const suffix = /(?:ing|ed|s)$/.exec(form)?.[0];
  if (suffix) {
    const stem = form.slice(0, -suffix.length);
    const inflect = suffix === "s" ? inflectThirdPerson : suffix === "ed" ? inflectPast : inflectIng;
    const candidates = suffix === "ed" ? [`${stem}e`, stem, stem.slice(0, -1)] : [stem, `${stem}e`, stem.slice(0, -1)];
    const base = [...candidates, stem.replace(/ie?$/, "y")].find(
      (candidate) => inflect(candidate) === form && isBaseVerb(candidate),
    );
    if (base) return base;
  }
  return (!suffix || /(?:ss|eed)$/.test(form)) && isBaseVerb(form) ? form : undefined;
}

/** Returns the singular of a regular plural, or undefined if `form` is not one. */
function getSingular(form: string): string | undefined {
  if (!/[^isu]s$/.test(form) || /(?:ves|oes|[^s]ses|ics)$/.test(form)) return undefined;
  const stem = form.slice(0, -1);
  const singular = NOUNS_IN_IE.has(stem) ? stem : stem.replace(/ie$/, "y").replace(/(ss|sh|[^a]ch|[eo]ach|x)e$/, "$1");
  return isKnownWord(singular) ? singular : undefined;
}

/** Returns the word `form` with another `inflection`, or undefined if that is not known. */
export function reinflectWord(form: string, inflection: Inflection): string | undefined {
  if (inflection === "singular") return getSingular(form);
  const base = getVerbBase(form);
  return base && getVerbForm(base, inflection);
}
