import { labelKey, readLines } from "@lectkit/corpus";
import { createLabelMapper, isMissingValue } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import type { TaggedSentence } from "../evaluate.ts";
import type { TagFileSchema } from "../option-schemas.ts";
import { OTHER } from "../tokens.ts";
import { BLANK, inferLayout, type Layout, NOT_A_TOKEN, parseFields } from "./tag-layout.ts";

export interface TagFileOptions extends Omit<Options<typeof TagFileSchema>, "data"> {}

/** The tags that corpora use for a token in no language. */
const OTHER_NAMES = new Set([OTHER, "rest", "univ", "o"]);

/** Reads CoNLL-U, or a token and its tag on each line, with blank lines between sentences. Tags are lower-cased. */
export async function readTaggedSentences(path: string, options: TagFileOptions = {}): Promise<TaggedSentence[]> {
  const { labelMap = {}, limit = Infinity } = options;
  const mapTag = createLabelMapper(labelMap);
  const sentences: TaggedSentence[] = [[]];
  let lineNumber = 0;
  let layout: Layout | undefined;
  reading: for await (const lines of readLines(path, options.encoding)) {
    layout ??= inferLayout(lines, path);
    for (const line of lines) {
      if (++lineNumber <= layout.headerLineCount || line === layout.header) continue;
      const sentence = sentences.at(-1)!;
      if (BLANK.test(line)) {
        if (sentence.length > 0 && sentences.push([]) > limit) break reading;
        continue;
      }
      if (sentence.length === 0 && NOT_A_TOKEN.test(line)) continue;
      const [text, tag] = parseFields(line, layout) ?? [];
      if (text === undefined) continue;
      if (!text) throw new InputError(`${path}, line ${lineNumber} has a tag but no token.`);
      if (text.startsWith('"') && /^[^"]+"$/.test(tag!))
        throw new InputError(
          `${path}, line ${lineNumber} has a token with a tab in it. Put each token on its own line.`,
        );
      if (!tag) {
        throw new InputError(
          `${path}, line ${lineNumber} has no tag. Write a token, a tab and its language on each line.`,
        );
      }
      if (mapTag(tag) === undefined && isMissingValue(tag)) {
        throw new InputError(
          `${path}, line ${lineNumber} has the tag ${tag}, which marks a missing value. ` +
            `Correct it, or map it to a language, as in \`labelMap\` ${tag}=${OTHER}.`,
        );
      }
      const lang = labelKey(mapTag(tag) ?? tag);
      sentence.push({ text, lang: OTHER_NAMES.has(lang) ? OTHER : lang.replace(/\s+/g, "_") });
    }
  }
  if (sentences[0]!.length === 0) throw new InputError(`${path} has no tagged tokens.`);
  return sentences.filter(({ length }) => length > 0);
}
