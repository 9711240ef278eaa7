import type { NormalizedText } from "./apostrophes.ts";
import type { Token } from "./tokens.ts";

/** Offsets in UTF-16 units; the end is exclusive. */
export type Span = [start: number, end: number];

export interface Edit {
  rule: string;
  /** Other rules that changed the same words afterwards, as *anything* becomes *nothing* and then *nun*. */
  also?: string[];
  source: Span;
  target: Span;
}

export interface Switched {
  text: string;
  /** In order, and never overlapping. */
  edits: Edit[];
}

/** Returns the id of every rule that contributed to an edit. */
export const rulesOf = ({ rule, also = [] }: Edit): string[] => [rule, ...also];

export interface RenderOptions extends Partial<NormalizedText> {
  /** An edit is discarded if this accepts its source text or its replacement. */
  isBlocked?: (text: string) => boolean;
}

const isBlank = (character: string | undefined): boolean => character === " " || character === "\t";

/** Replaces each changed span of `source`. Everything else, including whitespace, is copied. */
export function renderEdits(source: string, tokens: readonly Token[], options: RenderOptions): Switched {
  const edits: Edit[] = [];
  const { isBlocked, toSourceSpan, apostrophe = source.includes("’") && !source.includes("'") ? "’" : "'" } = options;
  let text = "";
  let copiedLength = 0;
  for (let i = 0; i < tokens.length;) {
    let { start, end, rules } = tokens[i]!;
    if (!rules) {
      i++;
      continue;
    }
    let replacement = "";
    for (; i < tokens.length && tokens[i]!.start < end; i++) {
      const token = tokens[i]!;
      end = Math.max(end, token.end);
      rules = [...new Set([...rules, ...token.rules!])];
      if (!token.isDeleted) replacement += replacement ? ` ${token.text}` : token.text;
    }
    if (toSourceSpan) [start, end] = toSourceSpan([start, end]);
    if (isBlocked && (isBlocked(replacement) || isBlocked(source.slice(start, end)))) continue;
    if (apostrophe !== "'") replacement = replacement.replaceAll("'", apostrophe);
    // Deleting a word also deletes the whitespace after it, or else the whitespace before it. A mark takes the latter.
    const isMark = /[.,;!?]/.test(source[start]!);
    if (!replacement && !isMark && isBlank(source[end])) while (isBlank(source[end])) end++;
    else if (!replacement) while (start > copiedLength && isBlank(source[start - 1])) start--;
    text += source.slice(copiedLength, start);
    const edit: Edit = {
      rule: rules[0]!,
      source: [start, end],
      target: [text.length, text.length + replacement.length],
    };
    if (rules.length > 1) edit.also = rules.slice(1);
    edits.push(edit);
    text += replacement;
    copiedLength = end;
  }
  return { text: text + source.slice(copiedLength), edits };
}
