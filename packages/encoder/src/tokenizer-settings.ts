import { InputError } from "@lectkit/errors";
import { readJson } from "@lectkit/files";
import { z } from "zod";

// Reads a tokenizer's side files with the precedence that `transformers` 5 applies.

/** A token that is matched in the text before the tokenizer's model sees it, in the format of tokenizer.json. */
export const AddedToken = z
  .object({
    content: z.string(),
    single_word: z.boolean().default(false),
    lstrip: z.boolean().default(false),
    rstrip: z.boolean().default(false),
    special: z.boolean().default(false),
    normalized: z.boolean().nullish(),
  })
  .transform((token) => ({ ...token, normalized: token.normalized ?? !token.special }));
export type AddedToken = z.infer<typeof AddedToken>;

export const SpecialToken = z.preprocess(
  (token) => ({ ...(typeof token === "string" ? { content: token } : (token as object)), special: true }),
  AddedToken,
);

/** In the order in which tokens that the vocabulary lacks are assigned ids. */
export const SPECIAL_TOKEN_KEYS = [
  "bos_token",
  "eos_token",
  "unk_token",
  "sep_token",
  "pad_token",
  "cls_token",
  "mask_token",
] as const;
export type SpecialTokenKey = (typeof SPECIAL_TOKEN_KEYS)[number];

const SpecialTokenList = z
  .union([z.array(SpecialToken), z.record(z.string(), SpecialToken).transform((tokens) => Object.values(tokens))])
  .nullish();

const SpecialTokensMap = z.looseObject({
  ...(Object.fromEntries(SPECIAL_TOKEN_KEYS.map((key) => [key, SpecialToken.nullish()])) as Record<
    SpecialTokenKey,
    z.ZodOptional<z.ZodNullable<typeof SpecialToken>>
  >),
  additional_special_tokens: SpecialTokenList,
  extra_special_tokens: SpecialTokenList,
});

const Side = z.enum(["left", "right"]).optional();

const TokenizerConfig = SpecialTokensMap.extend({
  tokenizer_class: z.string().nullish(),
  model_max_length: z.number().positive().nullish(),
  max_len: z.number().positive().nullish(),
  model_input_names: z.array(z.string()).optional(),
  truncation_side: Side,
  padding_side: Side,
  do_lower_case: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().optional(),
  add_prefix_space: z.boolean().nullish(),
  split_by_punct: z.boolean().optional(),
  unk_id: z.int().optional(),
  added_tokens_decoder: z.record(z.string().regex(/^\d+$/), AddedToken).optional(),
});

/** tokenizer_config.json, with special_tokens_map.json merged in. */
export type TokenizerSettings = z.infer<typeof TokenizerConfig>;

/** Settings that change the token ids in `transformers`, and are not implemented. It ignores keys that it does not know. */
const UNSUPPORTED_SETTINGS = ["split_special_tokens", "fast_tokenizer_files", "fix_mistral_regex", "init_inputs"];

/** `addedTokens` holds the entries of added_tokens.json, by id. */
export async function readTokenizerSettings(
  files: ReadonlyMap<string, string>,
): Promise<{ settings: TokenizerSettings; addedTokens: Record<string, AddedToken> }> {
  const readOptional = async <T>(file: string, schema: z.ZodType<T>): Promise<T> =>
    files.has(file) ? readJson(files.get(file)!, schema) : schema.parse({});
  const config = await readOptional("tokenizer_config.json", TokenizerConfig);
  for (const key of UNSUPPORTED_SETTINGS) {
    const value = config[key];
    if (Array.isArray(value) ? value.length > 0 : value) {
      throw new InputError(
        `${files.get("tokenizer_config.json")} sets ${key} to ${JSON.stringify(value)}, which changes the token ids ` +
          "and is not supported.",
      );
    }
  }
  // `added_tokens_decoder` supersedes the two older files.
  if (config.added_tokens_decoder) return { settings: config, addedTokens: {} };

  const settings = { ...config, ...(await readOptional("special_tokens_map.json", SpecialTokensMap)) };
  const specialTokens = [
    ...SPECIAL_TOKEN_KEYS.map((key) => settings[key]),
    ...(settings.extra_special_tokens ?? config.additional_special_tokens ?? []),
  ];
  const idByToken = await readOptional("added_tokens.json", z.record(z.string(), z.int().nonnegative()));
  const addedTokens = Object.entries(idByToken).map(([content, id]) => [
    id,
    AddedToken.parse({ content, special: specialTokens.some((token) => token?.content === content) }),
  ]);
  return { settings, addedTokens: Object.fromEntries(addedTokens) };
}
