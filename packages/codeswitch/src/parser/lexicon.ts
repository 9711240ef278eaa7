import { IRREGULAR_VERBS } from "@lectkit/tmsp-rules";
import { createWordSet } from "../clause.ts";
import { getVerbBase } from "../morphology.ts";
import { canBeNoun, getDefaultPos, isKnownWord } from "../tagger.ts";
import { Tag } from "./word.ts";

/** What a word form can be, out of context. */
export interface Lexeme {
  form: string;
  /** Its most frequent tag. */
  tag: number;
  /** Its tag as a verb, or 0 if it cannot be one. A form that is both past and participle is VBN. */
  verbTag: number;
  /** Its tag as a noun, or 0 if it cannot be one. */
  nounTag: number;
  isClosedClass: boolean;
  isKnown: boolean;
}

const CLOSED_CLASSES: [number, string][] = [
  [Tag.PRP, "i you he she it we they me him us them myself yourself himself herself itself ourselves themselves"],
  [Tag.PRONOUN, "hers ours yours theirs someone somebody something anyone anybody anything everyone everybody"],
  [Tag.PRONOUN, "everything nobody nothing none"],
  [Tag.DT, "a an the every each another some any no all both this that these those"],
  [Tag.POSSESSIVE, "my your his her its our their"],
  [Tag.SUBORDINATOR, "because if although though unless while whether since until as than"],
  [Tag.CC, "and but or nor"],
  [Tag.WH, "what where when why how who whom whose which whatever wherever whenever whoever"],
  [Tag.MD, "can could may might must shall should will would cannot can't couldn't won't wouldn't shouldn't 'd"],
  [Tag.VBP, "am are aren't don't haven't ain't"],
  [Tag.VBZ, "is has does isn't hasn't doesn't 's"],
  [Tag.VBD, "was were did had wasn't weren't didn't hadn't"],
  [Tag.VB, "be do have"],
  [Tag.VBN, "been"],
  [Tag.NOT, "not"],
  [Tag.IN, "to of at from with into for during"],
  [Tag.RB, "here there now today tomorrow yesterday tonight never always also just really very too so ago"],
  [Tag.UH, "please yes"],
];
const TAG_BY_FORM = new Map(
  CLOSED_CLASSES.flatMap(([tag, forms]) => [...createWordSet(forms)].map((form) => [form, tag] as const)),
);
const TAG_BY_POS = new Map(
  Object.entries({
    PROPN: Tag.NNP,
    PRON: Tag.PRONOUN,
    DET: Tag.DT,
    NUM: Tag.CD,
    ADJ: Tag.JJ,
    ADV: Tag.RB,
    ADP: Tag.IN,
    SCONJ: Tag.IN,
    CCONJ: Tag.CC,
    INTJ: Tag.UH,
  }),
);
const TAG_BY_IRREGULAR_FORM = new Map([
  ...IRREGULAR_VERBS.map(({ past }) => [past, Tag.VBD] as const),
  ...IRREGULAR_VERBS.map(({ participle }) => [participle, Tag.VBN] as const),
  ...IRREGULAR_VERBS.map(({ base }) => [base, Tag.VB] as const),
]);
const IRREGULAR_PLURALS = createWordSet("people men women children feet teeth mice police");
const SINGULARS_IN_S = createWordSet("news series species gas lens canvas chaos politics physics economics");

const CACHE_CAPACITY = 100_000;
const MAX_FORM_LENGTH = 40;
const lexemeCache = new Map<string, Lexeme>();

function getNounTag(form: string): number {
  const isPlural = (/[^isu]s$/.test(form) && !SINGULARS_IN_S.has(form)) || IRREGULAR_PLURALS.has(form);
  return isPlural ? Tag.NNS : Tag.NN;
}

function getVerbTag(form: string, base: string | undefined): number {
  if (base === form) return Tag.VB;
  const irregularTag = TAG_BY_IRREGULAR_FORM.get(form);
  if (irregularTag) return irregularTag;
  if (form.endsWith("ing")) return Tag.VBG;
  if (form.endsWith("ed")) return Tag.VBN;
  return form.endsWith("s") ? Tag.VBZ : Tag.VB;
}

function getClosedClassTag(form: string): number | undefined {
  if (!form.includes("'") || TAG_BY_FORM.has(form)) return TAG_BY_FORM.get(form);
  return form.endsWith("'s") && form !== "let's" ? Tag.POSSESSIVE : Tag.OTHER;
}

function createLexeme(form: string): Lexeme {
  const closedClassTag = getClosedClassTag(form);
  if (closedClassTag) return { form, tag: closedClassTag, verbTag: 0, nounTag: 0, isClosedClass: true, isKnown: true };
  const pos = getDefaultPos(form);
  const isKnown = isKnownWord(form);
  const isVerb = pos === "VERB" || pos === "AUX";
  const base = isKnown && pos !== "PROPN" && pos !== "NUM" ? getVerbBase(form) : undefined;
  const verbTag = isVerb || base ? getVerbTag(form, base) : 0;
  const isNoun =
    pos === "NOUN" || ((pos === "ADJ" || (isVerb && verbTag & (Tag.VB | Tag.VBZ))) && isKnown && canBeNoun(form));
  const nounTag = isNoun ? getNounTag(form) : 0;
  const tag = isVerb ? verbTag : pos === "NOUN" ? nounTag : (TAG_BY_POS.get(pos) ?? Tag.OTHER);
  return { form, tag, verbTag, nounTag, isClosedClass: false, isKnown };
}

/** Looks up a lower-case `form` in the closed classes, and then in wink-nlp's dictionary. */
export function getLexeme(form: string): Lexeme {
  let lexeme = lexemeCache.get(form);
  if (!lexeme) {
    if (form.length > MAX_FORM_LENGTH)
      return { form, tag: Tag.OTHER, verbTag: 0, nounTag: 0, isClosedClass: true, isKnown: false };
    // V8 interns property keys. An interned string compares by address, and does not retain the text it was sliced from.
    lexeme = createLexeme(Object.keys({ [form]: 0 })[0]!);
    if (lexemeCache.size >= CACHE_CAPACITY) lexemeCache.clear();
    lexemeCache.set(lexeme.form, lexeme);
  }
  return lexeme;
}
