import { rulesOf, type Span, type Switched } from "@lectkit/codeswitch";
import { maskIdentifiers, type Segment } from "@lectkit/report";
import { diffWords, type Word } from "./word-diff.ts";

/** Both versions of a row, with identifiers masked and the differences highlighted. */
export interface Excerpt {
  sae: Segment[];
  aae: Segment[];
}

/** A row whose prediction flipped. */
export interface Flip extends Excerpt {
  line?: number;
  /** The two predictions, and the true label if it is known. */
  from: string;
  to: string;
  truth?: string;
}

/** In characters: the context on each side of a highlight, and the length after which no highlight is added. */
const CONTEXT_LENGTH = 50;
const MAX_EXCERPT_LENGTH = 300;
const PAIR_SEPARATOR: Segment = { text: " ⟶ " };

/** Shortens unhighlighted text to the whole words that adjoin the highlights before and after it. */
function trimContext(text: string, followsHighlight: boolean, precedesHighlight: boolean): string {
  if (text.length <= (+followsHighlight + +precedesHighlight + 0.5) * CONTEXT_LENGTH) return text;
  const head = followsHighlight ? text.slice(0, CONTEXT_LENGTH).replace(/(?<=\s)\S+$/, "") : "";
  const tail = precedesHighlight ? text.slice(-CONTEXT_LENGTH).replace(/^\S+(?=\s)/, "") : "";
  return `${head}…${tail}`.toWellFormed();
}

/** Splits `text` at its highlights. They lie on words, so no link or address is split before it is masked. */
function createSegments(text: string, highlights: { span: Span; note: string }[]): Segment[] {
  const segments: Segment[] = [];
  let [offset, length] = [0, 0];
  const append = (segment: Segment): void => {
    if (segment.text || segment.note) segments.push(segment);
    length += segment.text.length;
  };
  for (const [i, { span, note }] of highlights.entries()) {
    if (length > MAX_EXCERPT_LENGTH) break;
    append({ text: trimContext(maskIdentifiers(text.slice(offset, span[0])), i > 0, true) });
    append({ text: maskIdentifiers(text.slice(...span)).slice(0, MAX_EXCERPT_LENGTH), note });
    offset = span[1];
  }
  append({ text: trimContext(maskIdentifiers(text.slice(offset)), true, highlights.length === 0) });
  return segments;
}

const joinTexts = (texts: Segment[][]): Segment[] =>
  texts.flatMap((segments, i) => (i > 0 ? [PAIR_SEPARATOR, ...segments] : segments));

/** For generated text: each highlight is an edit, noted with its rules. */
export function createEditExcerpt(originals: readonly string[], rewrites: readonly Switched[]): Excerpt {
  const createSide = (side: "source" | "target"): Segment[] =>
    joinTexts(
      rewrites.map(({ text, edits }, i) =>
        createSegments(
          side === "source" ? originals[i]! : text,
          edits.map((edit) => ({ span: edit[side], note: rulesOf(edit).join(", ") })),
        ),
      ),
    );
  return { sae: createSide("source"), aae: createSide("target") };
}

/** For human-written pairs: the highlights are the words that the other version lacks. */
export function createDiffExcerpt(originals: readonly string[], rewrites: readonly string[]): Excerpt {
  const highlight = (text: string, words: Word[]): Segment[] =>
    createSegments(
      text,
      words.map(({ span }) => ({ span, note: "differs" })),
    );
  const sides = originals.map((original, i) => {
    const [sae, aae] = [maskIdentifiers(original), maskIdentifiers(rewrites[i]!)];
    const { removed, added } = diffWords(sae, aae);
    return { sae: highlight(sae, removed), aae: highlight(aae, added) };
  });
  return { sae: joinTexts(sides.map(({ sae }) => sae)), aae: joinTexts(sides.map(({ aae }) => aae)) };
}
