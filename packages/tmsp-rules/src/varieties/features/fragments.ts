import { splitWords } from "../../word-classes.ts";

// Template fragments that several features share.

/** An element that matches any of the space-separated `words`. */
export const anyWord = (words: string): string => splitWords(words).join("|");

/** An element that matches any form of any of the space-separated `verbs`. */
export const anyVerb = (verbs: string): string =>
  splitWords(verbs)
    .map((verb) => `@${verb}`)
    .join("|");

export const BE = "am|is|are|was|were";
export const PRESENT_BE = "am|is|are";
export const OBJECT_PRONOUN = "me|you|him|her|us|them";
export const PERSONAL_SUBJECT = "i|you|he|she|we|they&SUBJECT_END";
/** The last word of a subject that precedes its verb, and is neither existential nor in a relative or wh-clause. */
export const SUBJECT_HEAD = "SUBJECT_END&~EX&~AFTER_WH";
export const WEEKDAY = "monday|tuesday|wednesday|thursday|friday|saturday|sunday";
export const FUTURE_TIME = "tomorrow|tonight|later|soon";

const HUMAN_NOUNS = splitWords(`
  actor adult artist athlete aunt boy brother citizen classmate client colleague cousin cowboy customer dancer daughter
  doctor driver employee engineer farmer father friend girl guest guy kid lawyer leader manager member mother musician
  neighbor nurse officer owner parent passenger patient performer player singer sister soldier son student teacher teenager
  tourist uncle user visitor voter worker writer`);
export const HUMAN_SINGULAR: string = [...HUMAN_NOUNS, "man", "woman", "child", "person", "lady"].join("|");
export const HUMAN_PLURAL: string = [
  ...HUMAN_NOUNS.map((noun) => `${noun}s`),
  ...splitWords("men women children people ladies"),
].join("|");

/** Returns a template for each form of present *be*, with the test of the subject that the form agrees with. */
export function mapAgreement(
  createTemplate: (subject: string, be: string, finiteTag: string) => [string, string],
): [string, string][] {
  return [
    createTemplate("i&SUBJECT_START&SUBJECT_END", "am", "VBP"),
    createTemplate("SUBJECT_END&~i&~EX", "are", "VBP"),
    createTemplate("SUBJECT_END&~EX", "is", "VBZ"),
  ];
}
