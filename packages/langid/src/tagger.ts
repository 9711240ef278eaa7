import { isFastTextFile, readFastText } from "@lectkit/fasttext";
import { decodeModel, readBytes } from "@lectkit/model-file";
import type { Options } from "@lectkit/options";
import { CRF_FORMAT, type CrfFile } from "./crf/format.ts";
import { createCrfLabeller } from "./crf/labeller.ts";
import type { HmmFile } from "./hmm/format.ts";
import { createContextFreeModel, createHmmLabeller } from "./hmm/labeller.ts";
import { createSpellingModel } from "./hmm/lexicon.ts";
import type { Labeller, Token } from "./labeller.ts";
import type { TagSchema } from "./option-schemas.ts";
import { OTHER, splitOnSpaces, tokenize } from "./tokens.ts";

export interface TagOptions extends Options<typeof TagSchema> {
  /** Applies each language set's `conservativeBias`. The bundled tagger then needs more evidence to find Hindi in a sentence. */
  conservative?: boolean;
}

export interface Tagger {
  /** The tags that it assigns to words. Any tagger may also return `other`. */
  languages: readonly string[];
  /** The sets of languages that one sentence may mix, if the model has them. */
  languageSets?: readonly (readonly string[])[];
  tag(text: string, options?: TagOptions): Token[];
}

function decodeLabeller(bytes: Uint8Array, name: string): Labeller {
  if (isFastTextFile(bytes)) {
    const classifier = readFastText(bytes, name);
    const model = createContextFreeModel(classifier.labels.map((label) => label.toLowerCase()));
    return createHmmLabeller(model, createSpellingModel(classifier, classifier.labels));
  }
  const model = decodeModel<CrfFile | HmmFile>(CRF_FORMAT, bytes, name);
  return "featureWeights" in model
    ? createCrfLabeller(model)
    : createHmmLabeller(model, createSpellingModel(readFastText(model.spelling, name), model.languages));
}

/** Loads a file from `trainTagger`, or any single-word fastText classifier. `name` is used in error messages. */
export function readTagger(bytes: Uint8Array, name = "The file"): Tagger {
  const { languages, languageSets, labelTokens } = decodeLabeller(bytes, name);
  return {
    languages,
    languageSets,
    tag(text, options) {
      const spans = (options?.pretokenized ? splitOnSpaces : tokenize)(text);
      const tokens = spans.map(
        ({ start, end, word }): Token => ({
          text: word?.length === end - start ? word : text.slice(start, end),
          lang: OTHER,
          confidence: 1,
          start,
          end,
        }),
      );
      labelTokens(text, spans, tokens, options?.conservative);
      return tokens;
    },
  };
}

/** The bundled tagger of Hindi (`hi`) and English (`en`). */
export async function loadTagger(): Promise<Tagger> {
  return readTagger(await readBytes(BUNDLED_TAGGER), "The bundled tagger");
}

/** The file that `loadTagger` reads. */
export const BUNDLED_TAGGER: URL = new URL("../model/hinglish.tagger", import.meta.url);
