import { IRREGULAR_VERBS, inflectPast, inflectThirdPerson, type Pattern } from "@lectkit/tmsp-rules";

export const IRREGULAR_VERBS_BY_FORM: ReadonlyMap<string, (typeof IRREGULAR_VERBS)[number]> = new Map(
  IRREGULAR_VERBS.flatMap((verb) => [verb.participle, verb.past, verb.base].map((form) => [form, verb] as const)),
);

const IRREGULAR_THIRD_PERSON = new Map(Object.entries({ be: "is", have: "has", got: "has" }));

/** Returns `word`, which is a verb's base form, past tense or participle, in the given `form`. */
export function inflectVerb(word: string, form: NonNullable<Pattern["inflectNext"]>): string {
  const verb = IRREGULAR_VERBS_BY_FORM.get(word);
  if (form === "third-person") return IRREGULAR_THIRD_PERSON.get(word) ?? inflectThirdPerson(word);
  return verb?.[form] ?? (/[^e]ed$|(?:agr|fr)eed$|^been$/.test(word) ? word : inflectPast(word));
}
