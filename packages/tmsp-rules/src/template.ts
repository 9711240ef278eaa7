// A template is a pattern over a sentence's shallow parse, as in `SUBJECT_END [is|are] RB? VBG`. The words that match
// between the brackets are replaced; the rest is context. docs/reference/templates.md defines the syntax.

/** Word classes, of which each word has one. They follow the Penn Treebank where it has the class. */
export const TEMPLATE_TAGS = [
  ...["NN", "NNS", "NNP", "PRP", "PRONOUN", "DT", "POSSESSIVE", "CD", "JJ", "RB", "IN", "TO", "SUBORDINATOR", "CC"],
  ...["WH", "MD", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "NOT", "EX", "UH", "COMMA", "STOP", "QUOTE", "OTHER"],
] as const;

/** Syntactic properties, of which a word may have several. */
export const TEMPLATE_FLAGS = [
  ...["WORD", "VERB", "PLAIN", "FINITE", "AUXILIARY", "INVERTED", "NEGATIVE", "NP_START", "NP_END"],
  ...["IN_SUBJECT", "SUBJECT_START", "SUBJECT_END", "FIRST", "AFTER_WH", "PAST_TIME"],
  ...["IN_QUESTION", "IN_NEGATIVE", "IN_SIMPLE_SENTENCE"],
] as const;

/** Elements that match a whole phrase, and elements that match a position between words. */
const PHRASES = ["NP", "SUBJECT"] as const;
const POSITIONS = ["START", "END", "BREAK"] as const;

export const INFLECTIONS = ["base", "third", "past", "participle", "ing", "singular"] as const;
export type Inflection = (typeof INFLECTIONS)[number];

/** In a replacement, `$2` is the text of the second element in the brackets, and `$2:past` its past form. */
export const TEMPLATE_REFERENCE: RegExp = /\$(\d)(?::([a-z]+))?/g;

/** Bounds on a template, which keep matching time linear in the length of the text. */
const MAX_ELEMENT_COUNT = 16;
const MAX_REPEATED_ELEMENT_COUNT = 3;
const MAX_REPEAT_COUNT = 12;

/** Holds if a word is one of `alternatives`, or with `isNegated` none of them. */
export interface Alternation {
  isNegated: boolean;
  /** Lower-case words, tags, flags, and verbs as `@base`, which stands for every form. */
  alternatives: string[];
}

export type TemplateElement =
  | { kind: (typeof PHRASES)[number] | (typeof POSITIONS)[number] }
  | { kind: "word"; conditions: Alternation[]; minCount: number; maxCount: number }
  /** The adjacent word, if there is one, fails `conditions`. It consumes nothing. */
  | { kind: "exclusion"; conditions: Alternation[] };

export interface Template {
  before: TemplateElement[];
  replaced: TemplateElement[];
  after: TemplateElement[];
}

const LABELS = new Set<string>([...TEMPLATE_TAGS, ...TEMPLATE_FLAGS]);
const REPEAT_BOUNDS: Record<string, [number, number]> = {
  "": [1, 1],
  "?": [0, 1],
  "*": [0, MAX_REPEAT_COUNT],
  "+": [1, MAX_REPEAT_COUNT],
};

export const isTemplate = (from: string): boolean => from.includes("[");

function parseAlternation(text: string): Alternation {
  const alternatives = text.replace(/^~/, "").split("|");
  const invalid = alternatives.find((name) => !LABELS.has(name) && !/^@?[\p{Ll}\p{N}'-]+$/u.test(name));
  if (invalid !== undefined) throw new SyntaxError(`"${invalid}" is not a lower-case word, a tag or a flag`);
  return { isNegated: text.startsWith("~"), alternatives };
}

function parseElement(text: string): TemplateElement {
  const kind = [...PHRASES, ...POSITIONS].find((name) => name === text);
  if (kind) return { kind };
  if (text.startsWith("!")) return { kind: "exclusion", conditions: text.slice(1).split("&").map(parseAlternation) };
  const [, body, quantifier] = /^(.*?)([?*+]?)$/.exec(text)!;
  const [minCount, maxCount] = REPEAT_BOUNDS[quantifier!]!;
  return { kind: "word", conditions: body!.split("&").map(parseAlternation), minCount, maxCount };
}

/** Parses the template `from`, and validates its replacement `to`. Throws a `SyntaxError` if either is invalid. */
export function parseTemplate(from: string, to: string): Template {
  const parts = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/.exec(from);
  if (!parts) throw new SyntaxError("expected one pair of brackets around the words to replace");
  const [before, replaced, after] = parts
    .slice(1)
    .map((part) => part.split(/\s+/).filter(Boolean).map(parseElement)) as [
    TemplateElement[],
    TemplateElement[],
    TemplateElement[],
  ];
  const elements = [...before, ...replaced, ...after];
  const repeatedCount = elements.filter((element) => element.kind === "word" && element.maxCount > 1).length;
  if (elements.length > MAX_ELEMENT_COUNT || repeatedCount > MAX_REPEATED_ELEMENT_COUNT)
    throw new SyntaxError(
      `expected at most ${MAX_ELEMENT_COUNT} elements, of which at most ${MAX_REPEATED_ELEMENT_COUNT} have * or +`,
    );
  const [first] = replaced;
  if (!(first?.kind === "word" ? first.minCount > 0 : first?.kind === "NP" || first?.kind === "SUBJECT"))
    throw new SyntaxError("the first element in the brackets must match at least one word");
  if (!/^[\p{Ll}\p{N}'$:, -]*$/u.test(to)) throw new SyntaxError("`to` must have lower-case words and references only");
  for (const [reference, position, inflection] of to.matchAll(TEMPLATE_REFERENCE))
    if (!replaced[+position! - 1] || (inflection && !INFLECTIONS.includes(inflection as Inflection)))
      throw new SyntaxError(`${reference} names no element in the brackets, or no inflection`);
  return { before, replaced, after };
}
