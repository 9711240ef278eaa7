import { InputError, messageOf } from "@lectkit/errors";
import { z } from "zod";
import { isTemplate, parseTemplate } from "./template.ts";

/** Stages run in this order, each on the result of the one before. */
export const STAGES = ["grammar", "words", "spelling", "typing"] as const;
export type Stage = (typeof STAGES)[number];

/** Universal Dependencies' parts of speech. */
const PARTS_OF_SPEECH = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");

const WORD = String.raw`[\p{Ll}\p{N}'-]+`;
const REPLACEMENT_WORD = String.raw`(?:\*|\*?${WORD})`;
const PUNCTUATION = "[.,;!?&]";
const Word = z.string().regex(new RegExp(`^${WORD}$`, "u"), "expected one lower-case word");

/** Predicates on a match's syntactic context. All require a tagger. */
export const CONDITIONS = [
  /** Only a conjunction or an interjection may stand before it in its clause. */
  "clause-start",
  /** It is a subject's own verb: no auxiliary, *to* or *let* governs it. */
  "finite",
  /** It is a form of *be* after its subject and before its predicate, where SAE could contract it. */
  "contractible",
  /** A noun phrase follows that is not the subject of a further verb. */
  "before-object",
  /** A bare verb follows, perhaps after adverbs. */
  "before-verb",
  /** A past participle follows, likewise. */
  "before-participle",
  /** Its clause has a negation before it. */
  "negated",
  /** A noun and a comma come just before it. */
  "after-noun-comma",
  /** No finite verb follows it in its clause. */
  "verbless",
  /** It ends a noun phrase that opens its clause. */
  "subject",
  /** An earlier stage changed a word near it. From AAE to SAE, that shows the text to be AAE. */
  "near-edit",
  /** Its sentence ends in a question mark. */
  "question",
  /** Its first word is a verb's stem and *-ing*, or *-in*. */
  "ing-form",
  /** Its subject comes before it, with no auxiliary, and is *I*, another singular, or a plural or *you*. */
  "first-person-subject",
  "singular-subject",
  "plural-subject",
  /** It starts a negative inversion, as in "can't nobody go". */
  "inverted",
  /** It ends the subject of a negative inversion. */
  "inverted-subject",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a rule can change besides the dialect, and with it a label. */
const CHANGES = ["tense", "number", "modality", "meaning"] as const;

/** The maximum distance, in words, of a nested `previous` or `next` test. */
const MAX_TEST_DEPTH = 8;
/** The maximum number of patterns in a rule, and of rules in a file. */
const MAX_LIST_LENGTH = 10_000;

/** Matches a word that satisfies every field that is set. */
export interface WordTest {
  /** The word is one of these, */
  words?: string[];
  /** or ends in one of these. */
  endings?: string[];
  /** It is none of these. `words` prevails over `exceptEndings`. */
  except?: string[];
  exceptEndings?: string[];
  /** It has one of these parts of speech. This needs a preset with a tagger. */
  pos?: string[];
  /** Its own neighbour exists and passes. */
  previous?: WordTest;
  next?: WordTest;
}

function createWordTestSchema(depth: number): z.ZodType<WordTest, WordTest> {
  const neighbour =
    depth > 1 ? createWordTestSchema(depth - 1) : z.never(`tests may be nested at most ${MAX_TEST_DEPTH} deep`);
  return z.strictObject({
    words: z.array(Word).optional(),
    endings: z.array(Word).optional(),
    except: z.array(Word).optional(),
    exceptEndings: z.array(Word).optional(),
    pos: z.array(z.enum(PARTS_OF_SPEECH)).optional(),
    previous: neighbour.optional(),
    next: neighbour.optional(),
  });
}
const WordTest = createWordTestSchema(MAX_TEST_DEPTH);

const WORD_PATTERN_FROM = new RegExp(`^(?:(?:\\*|\\*?${WORD})(?: ${WORD}){0,7}|${PUNCTUATION})$`, "u");
const WORD_PATTERN_TO = new RegExp(`^(?:${REPLACEMENT_WORD}(?: ${REPLACEMENT_WORD})*|${PUNCTUATION}+)?$`, "u");

/** Validates the syntax of `from` and `to`, which depends on whether the pattern is a template. */
function checkPatternSyntax({ from, to, ...fields }: { from: string; to: string }, context: z.RefinementCtx): void {
  const addIssue = (field: string, message: string): void =>
    context.addIssue({ code: "custom", path: [field], message });
  if (isTemplate(from)) {
    for (const field of Object.keys(fields))
      if (field !== "rate") addIssue(field, "a template has its conditions in `from`");
    try {
      parseTemplate(from, to);
    } catch (error) {
      addIssue("from", messageOf(error));
    }
    return;
  }
  if (!WORD_PATTERN_FROM.test(from)) addIssue("from", "expected up to 8 lower-case words");
  if (!WORD_PATTERN_TO.test(to)) addIssue("to", "expected lower-case words");
  if (!from.startsWith("*") && to.includes("*")) addIssue("to", "`to` has a * that `from` lacks");
}

const Pattern = z
  .strictObject({
    /** A template, or words in a row. The first may be `*` and an ending, which matches any longer word with it. */
    from: z.string(),
    /** What replaces them; empty to delete. `*` stands for what it matched. */
    to: z.string(),
    /** What `*` and its ending match is in the tagger's dictionary, and its replacement is not. */
    respellsWord: z.boolean().optional(),
    /** The next word, a verb, is replaced too: it is written after `to`, in this form. */
    inflectNext: z.enum(["third-person", "past", "participle"]).optional(),
    /** In the typing stage: the match is written in lower case. */
    lowerCase: z.boolean().optional(),
    /** What `*` matches has a vowel, as the stem of *going* has and that of *king* has not. */
    stemHasVowel: z.boolean().optional(),
    /** A test of the first word matched. */
    word: WordTest.optional(),
    /** The word just before the match, or just after it, must exist and pass. */
    previous: WordTest.optional(),
    next: WordTest.optional(),
    /** The pattern does not fire if the word just before the match, or just after it, passes. */
    unlessPrevious: WordTest.optional(),
    unlessNext: WordTest.optional(),
    /** Some earlier word of the clause must pass. */
    earlier: WordTest.optional(),
    /** Some later word of the clause must pass. */
    later: WordTest.optional(),
    /** No earlier word of the clause may pass. */
    unlessEarlier: WordTest.optional(),
    /** All of these must hold, and none of those. */
    when: z.array(z.enum(CONDITIONS)).optional(),
    unless: z.array(z.enum(CONDITIONS)).optional(),
    /** How often people use the form where they could. Deterministic presets ignore it. */
    rate: z.number().min(0).max(1).optional(),
  })
  .superRefine(checkPatternSyntax);
export type Pattern = z.infer<typeof Pattern>;

const Rule = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]*$/, "expected lower-case letters, digits and hyphens"),
  name: z.string().min(1),
  /** Who describes the feature. */
  source: z.string().min(1),
  /** Its numbers in the Electronic World Atlas of Varieties of English. */
  ewave: z.array(z.int().positive()).default([]),
  stage: z.enum(STAGES),
  changes: z.array(z.enum(CHANGES)).optional(),
  patterns: z.array(Pattern).min(1).max(MAX_LIST_LENGTH),
  /** The rule's output when it runs alone. */
  examples: z.array(z.strictObject({ sae: z.string(), aae: z.string() })).min(1),
  /** Texts that the rule must not change. */
  counterExamples: z.array(z.string()).default([]),
});
export type Rule = z.infer<typeof Rule>;
export type RuleInput = z.input<typeof Rule>;

/** Validates a list of rules. `origin` names their source in the error message. */
export function parseRules(data: unknown, origin: string): Rule[] {
  const result = z.array(Rule).max(MAX_LIST_LENGTH).safeParse(data);
  if (result.success) return result.data;
  throw new InputError(`${origin} is not a valid list of rules.\n${z.prettifyError(result.error)}`);
}
