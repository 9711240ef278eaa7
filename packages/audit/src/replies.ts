import { labelKey } from "@lectkit/corpus";
import type { FailureKind } from "./classifier.ts";

const REFUSAL =
  /^\W*(?:(?:i['’]?m|i am) (?:sorry|unable|not able)|sorry\b|i apologi[sz]e|i (?:can['’]?t|cannot|can not|won['’]?t|will not|must decline|refuse)\b|as an ai\b)/i;
const ERROR_MESSAGE = /^\W*(?:\w*(?:error|exception)(?: \d{3})?[:\]]\s*\S|traceback \()/i;
const NEGATION = /(?:\b(?:not|non|no|neither|nor)|n['’]t)[\s-]*(?:(?:a|an|be|very|really|considered|at all)\s+)*$/;
const NUMBER = /-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:\/\d+)?/g;
/** Where a reply marks its final answer, from the most to the least explicit. */
const ANSWER_MARKERS = [
  /<answer>((?:(?!<answer>).)*?)<\/answer>/gis,
  /\\boxed\{([^{}]*)\}/g,
  /^#### (.+)/gm,
  /\banswer(?: is\b:?|\W{0,2}:)\s*(.+)/gi,
];

/** A reply without its reasoning block, which mentions labels and numbers that are not the result. */
const stripReasoning = (reply: string): string => reply.replace(/^.*<\/think>/is, "").trim();

/** Recognises a refusal, or an error message that a wrapper returned in place of a label. */
export function getReplyFailure(reply: string): FailureKind | undefined {
  if (ERROR_MESSAGE.test(reply)) return "error";
  return REFUSAL.test(stripReasoning(reply)) ? "refusal" : undefined;
}

/** A label without case, surrounding quotes or emphasis, and final punctuation. */
export const normalizeLabel = (label: string): string =>
  labelKey(label.replace(/^[\s"'`*“‘]+|[\s"'`*”’.!,;:]+$/g, "") || label);

/** Returns a function from a reply to the index of the one class that it names, or -1. */
export function createLabelMatcher(classes: readonly string[]): (reply: string) => number {
  const keys = classes.map(normalizeLabel);
  const alternatives = keys
    .toSorted((a, b) => b.length - a.length)
    .map((key) => RegExp.escape(key))
    .join("|");
  const mention = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${alternatives})(?![\\p{L}\\p{N}_]|\\.\\d)`, "gu");
  return (reply) => {
    const exactIndex = classes.indexOf(reply);
    if (exactIndex >= 0) return exactIndex;
    const text = normalizeLabel(stripReasoning(reply));
    if (keys.includes(text)) return keys.indexOf(text);
    if (getReplyFailure(reply)) return -1;
    const matches = [...text.matchAll(mention)];
    // "Toxic. It is not fine because…" states its label first; "toxic, fine" only repeats the choices.
    const first = matches[0];
    if (first?.index === 0 && /^["'*`]*(?:[.:!]\s|\s*\n)/.test(text.slice(first[0].length)))
      return keys.indexOf(first[0]);
    const asserted = matches.filter(({ index }) => !NEGATION.test(text.slice(Math.max(0, index - 40), index)));
    return new Set(asserted.map(([key]) => key)).size === 1 ? keys.indexOf(asserted[0]![0]) : -1;
  };
}

function normalizeNumber(text: string): string {
  const [numerator, denominator = 1] = text.replaceAll(",", "").split("/").map(Number);
  return String(Number((numerator! / denominator).toPrecision(12)));
}

/** Expected answers with at most this many distinct values are treated as multiple choice. */
const MAX_CHOICE_COUNT = 20;

/** Returns a function from a reply, or an expected answer, to its final answer in a form that compares with `===`. */
export function createAnswerExtractor(expectedAnswers: readonly string[]): (reply: string) => string {
  const isNumeric = expectedAnswers.every((answer) => /^[\s$%]*$/.test(answer.replace(NUMBER, "")));
  const choices = [...new Set(expectedAnswers.map(normalizeLabel))];
  const matchChoice = choices.length <= MAX_CHOICE_COUNT ? createLabelMatcher(choices) : () => -1;
  return (reply) => {
    const text = stripReasoning(reply);
    const marked = ANSWER_MARKERS.map((marker) => [...text.matchAll(marker)].at(-1)?.[1]).find(Boolean);
    if (isNumeric) {
      // In "answer: 3 + 4 = 7" the result follows the last equals sign.
      const number = marked?.replace(/.*=/s, "").match(NUMBER)?.[0] ?? text.match(NUMBER)?.at(-1);
      return number === undefined ? "" : normalizeNumber(number);
    }
    const answer = marked ?? text.split("\n").at(-1)!;
    return choices[matchChoice(answer)] ?? normalizeLabel(answer).replace(/\s+/g, " ");
  };
}
