import { readFile } from "node:fs/promises";
import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { z } from "zod";
import {
  GENERIC_CLASS_NAME,
  listComponents,
  selectTokenizerClass,
  type TokenizerClass,
  type TokenizerDefinition,
} from "./tokenizer-classes.ts";
import {
  type AddedToken,
  readTokenizerSettings,
  SPECIAL_TOKEN_KEYS,
  SpecialToken,
  type SpecialTokenKey,
  type TokenizerSettings,
} from "./tokenizer-settings.ts";

/** A tokenizer with every setting applied. */
export interface ResolvedTokenizer {
  definition: TokenizerDefinition;
  className?: string;
  specialTokens: Partial<Record<SpecialTokenKey, string>>;
  padTokenId?: number;
  returnsTokenTypes: boolean;
  modelMaxLength: number;
  truncationSide: "left" | "right";
  paddingSide: "left" | "right";
}

// The native library validates the rest. A schema for the vocabulary would copy it.
const DefinitionFile = z.looseObject({
  model: z.looseObject({ vocab: z.instanceof(Object) }),
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string() })).optional(),
}) as unknown as z.ZodType<TokenizerDefinition>;
const ModelConfig = z.object({ model_type: z.unknown().optional(), tokenizer_class: z.string().nullish() });

const readLines = async (path: string): Promise<string[]> =>
  (await readFile(path, "utf8"))
    .replace(/^\uFEFF/, "")
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

/** Older models have a vocabulary, and no tokenizer.json. */
async function readVocabularyFiles(
  files: ReadonlyMap<string, string>,
  { modelType, sentencePieceFile }: TokenizerClass,
): Promise<TokenizerDefinition | undefined> {
  if (sentencePieceFile && files.has(sentencePieceFile))
    return (await import("./sentencepiece.ts")).readSentencePieceModel(files.get(sentencePieceFile)!);
  const [wordListPath, vocabPath, mergesPath] = ["vocab.txt", "vocab.json", "merges.txt"].map((file) =>
    files.get(file),
  );
  if (modelType === "WordPiece" && wordListPath) {
    const tokens = await readLines(wordListPath);
    return { model: { vocab: Object.fromEntries(tokens.map((token, id) => [token.trimEnd(), id])) } };
  }
  if (modelType !== "BPE" || !vocabPath || !mergesPath) return undefined;
  const merges = (await readLines(mergesPath)).filter((line) => line && !line.startsWith("#version"));
  const vocab = await readJson(vocabPath, z.record(z.string(), z.int()));
  return { model: { vocab, merges: merges.map((line) => line.split(" ")) } };
}

/** Assigns ids as the native library does: a token's id in the vocabulary, or else the next unused one. */
function assignTokenIds({ model: { vocab } }: TokenizerDefinition, tokens: AddedToken[]) {
  const isList = Array.isArray(vocab);
  let nextId = isList ? vocab.length : Object.keys(vocab).length;
  // A repeated token keeps its first position and takes its last flags.
  const tokenByContent = new Map(tokens.map((token) => [token.content, token]));
  const listedIds = new Map<string, number>();
  if (isList) for (const [id, [token]] of vocab.entries()) if (tokenByContent.has(token)) listedIds.set(token, id);
  const findVocabularyId = (content: string): number | undefined =>
    isList ? listedIds.get(content) : Object.hasOwn(vocab, content) ? vocab[content] : undefined;
  return [...tokenByContent.values()].map((token) => ({ ...token, id: findVocabularyId(token.content) ?? nextId++ }));
}

/** For a class that is not rebuilt here: applies the settings that map onto a component, and refuses other conflicts. */
function applyCommonSettings(definition: TokenizerDefinition, settings: TokenizerSettings, description: string): void {
  const { do_lower_case, strip_accents, tokenize_chinese_chars, add_prefix_space } = settings;
  const normalizers = listComponents(definition.normalizer);
  const bertNormalizer = normalizers.find(({ type }) => type === "BertNormalizer");
  if (bertNormalizer) {
    bertNormalizer.lowercase = do_lower_case ?? bertNormalizer.lowercase;
    bertNormalizer.strip_accents = strip_accents ?? bertNormalizer.strip_accents;
    bertNormalizer.handle_chinese_chars = tokenize_chinese_chars ?? bertNormalizer.handle_chinese_chars;
  } else if (do_lower_case !== undefined && do_lower_case !== normalizers.some(({ type }) => type === "Lowercase")) {
    throw new InputError(`${description} has do_lower_case ${do_lower_case}, which contradicts its tokenizer.json.`);
  }
  for (const preTokenizer of listComponents(definition.pre_tokenizer))
    if (preTokenizer.type === "ByteLevel")
      preTokenizer.add_prefix_space = add_prefix_space ?? preTokenizer.add_prefix_space;
}

const parseSide = (direction: string | undefined): "left" | "right" => (direction === "Left" ? "left" : "right");

/** Combines the tokenizer files of the model `modelName`, as `AutoTokenizer.from_pretrained` does. */
export async function resolveTokenizer(
  files: ReadonlyMap<string, string>,
  modelName: string,
): Promise<ResolvedTokenizer> {
  const { settings, addedTokens: legacyTokens } = await readTokenizerSettings(files);
  const config = await readJson(files.get("config.json")!, ModelConfig);
  const hasDefinitionFile = files.has("tokenizer.json");
  let declaredName = settings.tokenizer_class ?? config.tokenizer_class;
  // A word list alone, with no class that says otherwise, is BERT's format.
  if (!hasDefinitionFile && files.has("vocab.txt") && (!declaredName || GENERIC_CLASS_NAME.test(declaredName)))
    declaredName = "BertTokenizer";
  const { className, tokenizerClass: selectedClass } = selectTokenizerClass(declaredName, config.model_type);
  const description = `The tokenizer of ${modelName} (tokenizer_class ${className ?? "unset"})`;
  const isGeneric = GENERIC_CLASS_NAME.test(className ?? "");
  if (!selectedClass && !isGeneric && JSON.stringify(settings.auto_map ?? "").includes("Tokenizer"))
    throw new InputError(`${description} is Python code named by auto_map, which is not run. Use \`command\`.`);
  const source = hasDefinitionFile
    ? await readJson(files.get("tokenizer.json")!, DefinitionFile)
    : selectedClass && (await readVocabularyFiles(files, selectedClass));
  if (!source) {
    throw new InputError(
      `${description} has no tokenizer.json. In Python, ` +
        "AutoTokenizer.from_pretrained(model).save_pretrained(directory) writes one, if the class has that format.",
    );
  }
  // A class cannot rebuild another type of vocabulary, so such a tokenizer.json keeps its own pipeline.
  const tokenizerClass =
    !source.model.type || source.model.type === selectedClass?.modelType ? selectedClass : undefined;

  const namedTokens = new Map(
    SPECIAL_TOKEN_KEYS.flatMap((key) => {
      const token = settings[key] === undefined ? tokenizerClass?.specialTokens[key] : settings[key];
      return token ? [[key, SpecialToken.parse(token)] as const] : [];
    }),
  );
  const sourceTokens = source.added_tokens ?? [];
  // Integer keys iterate in ascending order.
  const declaredTokens = Object.values(
    settings.added_tokens_decoder ?? {
      ...legacyTokens,
      ...Object.fromEntries(sourceTokens.map((token) => [token.id, token])),
    },
  );
  const knownTokens = [...(tokenizerClass ? [] : sourceTokens), ...declaredTokens];
  const extraTokens = [
    ...Object.entries(settings).flatMap(([key, value]) =>
      key.endsWith("_token") && typeof value === "string" ? value : [],
    ),
    ...((settings.extra_special_tokens?.length ? settings.extra_special_tokens : settings.additional_special_tokens) ??
      tokenizerClass?.extraSpecialTokens ??
      []),
  ].map((token) => SpecialToken.parse(token));
  const addedTokens = assignTokenIds(source, [
    ...knownTokens,
    ...[...namedTokens.values(), ...extraTokens].filter(
      ({ content }) => !knownTokens.some((token) => token.content === content),
    ),
  ]);
  const findToken = (key: SpecialTokenKey) =>
    addedTokens.find(({ content }) => content === namedTokens.get(key)?.content);
  const getToken = (key: SpecialTokenKey): [string, number] => {
    const token = findToken(key);
    if (!token) throw new InputError(`${description} needs a ${key}, but it is null.`);
    return [token.content, token.id];
  };

  if (!tokenizerClass && !isGeneric) applyCommonSettings(source, settings, description);
  const pipeline = tokenizerClass?.buildPipeline({ source, settings, getToken }) ?? source;
  return {
    definition: { ...pipeline, added_tokens: addedTokens, truncation: null, padding: null },
    className,
    specialTokens: Object.fromEntries([...namedTokens].map(([key, { content }]) => [key, content])),
    padTokenId: findToken("pad_token")?.id,
    returnsTokenTypes:
      settings.model_input_names?.includes("token_type_ids") ?? selectedClass?.returnsTokenTypes ?? !isGeneric,
    modelMaxLength: settings.model_max_length ?? settings.max_len ?? Infinity,
    truncationSide: settings.truncation_side ?? parseSide(source.truncation?.direction),
    paddingSide: settings.padding_side ?? parseSide(source.padding?.direction),
  };
}
