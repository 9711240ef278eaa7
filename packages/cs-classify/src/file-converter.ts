import type { HubOptions } from "@lectkit/encoder/hub";
import type { Options } from "@lectkit/options";
import { openConverter, type RowConverter } from "./convert.ts";
import { readLexicon } from "./lexicon-file.ts";
import type { ConvertSchema } from "./option-schemas.ts";

/** `openConverter` for the options of `convert`, in which the tagger and the lexicon are files. */
export async function openFileConverter(options: Options<typeof ConvertSchema> & HubOptions): Promise<RowConverter> {
  const { langidModel, lexicon: lexiconPath } = options;
  const tagger = langidModel ? await (await import("@lectkit/langid/train")).readTaggerFile(langidModel) : undefined;
  const lexicon = lexiconPath === undefined ? [] : await readLexicon(lexiconPath);
  return openConverter({ ...options, tagger, lexicon });
}
