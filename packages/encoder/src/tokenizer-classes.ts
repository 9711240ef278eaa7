import type { AddedToken, SpecialTokenKey, TokenizerSettings } from "./tokenizer-settings.ts";

// A tokenizer class of `transformers` 5 takes only the vocabulary from tokenizer.json, and rebuilds the rest of the
// pipeline from tokenizer_config.json. Where the two files disagree, the class decides.

/** A normalizer, pre-tokenizer, post-processor or decoder, in the format of tokenizer.json. */
export interface Component {
  type: string;
  [field: string]: unknown;
}

/** The content of tokenizer.json. */
export interface TokenizerDefinition {
  model: {
    type?: string;
    vocab: Record<string, number> | [token: string, score: number][];
    merges?: unknown[];
    [field: string]: unknown;
  };
  added_tokens?: (AddedToken & { id: number })[];
  normalizer?: Component | null;
  pre_tokenizer?: Component | null;
  post_processor?: Component | null;
  decoder?: Component | null;
  truncation?: { direction?: string } | null;
  padding?: { direction?: string } | null;
}

type TokenWithId = [token: string, id: number];

export interface BuildContext {
  source: TokenizerDefinition;
  settings: TokenizerSettings;
  getToken(key: SpecialTokenKey): TokenWithId;
}

export interface TokenizerClass {
  /** The type of model whose vocabulary the class reads. */
  modelType: "WordPiece" | "BPE" | "Unigram";
  specialTokens: Partial<Record<SpecialTokenKey, string | Partial<AddedToken>>>;
  extraSpecialTokens?: string[];
  /** The SentencePiece model that is read if there is no tokenizer.json. */
  sentencePieceFile?: string;
  /** Whether the default `model_input_names` include `token_type_ids`. */
  returnsTokenTypes: boolean;
  buildPipeline(context: BuildContext): TokenizerDefinition;
}

/** The components of a `Sequence`, or else the one component. */
export function listComponents(component: Component | null | undefined): Component[] {
  if (!component) return [];
  const children = (component.normalizers ?? component.pretokenizers) as Component[] | undefined;
  return children?.flatMap(listComponents) ?? [component];
}

const findCharsMap = ({ normalizer }: TokenizerDefinition): Component | undefined =>
  listComponents(normalizer).find(({ type }) => type === "Precompiled");

const createMetaspace = (prependScheme: string): Component => ({
  type: "Metaspace",
  replacement: "▁",
  prepend_scheme: prependScheme,
  split: true,
});

const createReplace = (pattern: string): Component => ({ type: "Replace", pattern: { Regex: pattern }, content: " " });

const createBertProcessor = ({ getToken }: BuildContext): Component => ({
  type: "BertProcessing",
  sep: getToken("sep_token"),
  cls: getToken("cls_token"),
});

const createRobertaProcessor = (cls: TokenWithId, sep: TokenWithId): Component => ({
  type: "RobertaProcessing",
  sep,
  cls,
  trim_offsets: true,
  add_prefix_space: false,
});

const BERT_TOKENS = {
  unk_token: "[UNK]",
  sep_token: "[SEP]",
  pad_token: "[PAD]",
  cls_token: "[CLS]",
  mask_token: "[MASK]",
};

const ROBERTA_TOKENS = {
  bos_token: "<s>",
  eos_token: "</s>",
  unk_token: "<unk>",
  sep_token: "</s>",
  pad_token: "<pad>",
  cls_token: "<s>",
  mask_token: "<mask>",
};

const bert: TokenizerClass = {
  modelType: "WordPiece",
  specialTokens: BERT_TOKENS,
  returnsTokenTypes: true,
  buildPipeline: (context) => ({
    model: {
      type: "WordPiece",
      vocab: context.source.model.vocab,
      unk_token: context.getToken("unk_token")[0],
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
    },
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: context.settings.tokenize_chinese_chars ?? true,
      strip_accents: context.settings.strip_accents ?? null,
      lowercase: context.settings.do_lower_case ?? true,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: createBertProcessor(context),
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
  }),
};

const roberta: TokenizerClass = {
  modelType: "BPE",
  specialTokens: ROBERTA_TOKENS,
  returnsTokenTypes: false,
  buildPipeline({ source: { model }, settings, getToken }) {
    const byteLevel = { type: "ByteLevel", add_prefix_space: !!settings.add_prefix_space, trim_offsets: true };
    return {
      model: { type: "BPE", vocab: model.vocab, merges: model.merges },
      pre_tokenizer: byteLevel,
      post_processor: createRobertaProcessor(getToken("cls_token"), getToken("sep_token")),
      decoder: byteLevel,
    };
  },
};

function buildUnigramPipeline(source: TokenizerDefinition, unkId: number, prependScheme: string): TokenizerDefinition {
  const metaspace = createMetaspace(prependScheme);
  return {
    model: { type: "Unigram", vocab: source.model.vocab, unk_id: unkId },
    normalizer: findCharsMap(source),
    pre_tokenizer: { type: "Sequence", pretokenizers: [{ type: "WhitespaceSplit" }, metaspace] },
    decoder: metaspace,
  };
}

function buildSentencePiecePipeline({ source, settings, getToken }: BuildContext, unkId: number): TokenizerDefinition {
  return {
    ...buildUnigramPipeline(source, unkId, isPrefixSpaceAdded(settings) ? "always" : "never"),
    post_processor: createRobertaProcessor(getToken("bos_token"), getToken("eos_token")),
  };
}

/** SentencePiece classes default to true, and read null as false. */
const isPrefixSpaceAdded = ({ add_prefix_space = true }: TokenizerSettings): boolean => !!add_prefix_space;

const xlmRoberta: TokenizerClass = {
  modelType: "Unigram",
  specialTokens: ROBERTA_TOKENS,
  returnsTokenTypes: false,
  buildPipeline: (context) => buildSentencePiecePipeline(context, 3),
};

const camembert: TokenizerClass = {
  ...xlmRoberta,
  specialTokens: { ...ROBERTA_TOKENS, mask_token: { content: "<mask>", lstrip: true } },
  extraSpecialTokens: ["<s>NOTUSED", "</s>NOTUSED", "<unk>NOTUSED"],
  buildPipeline(context) {
    const [unkToken] = context.getToken("unk_token");
    const unkId = (context.source.model.vocab as [string, number][]).findIndex(([token]) => token === unkToken);
    return buildSentencePiecePipeline(context, Math.max(0, unkId));
  },
};

const debertaV2: TokenizerClass = {
  modelType: "Unigram",
  specialTokens: { bos_token: "[CLS]", eos_token: "[SEP]", ...BERT_TOKENS },
  sentencePieceFile: "spm.model",
  returnsTokenTypes: true,
  buildPipeline(context) {
    const { source, settings, getToken } = context;
    const vocab = source.model.vocab as [string, number][];
    const [unkToken] = getToken("unk_token");
    const unkId = vocab.findIndex(([token, score]) => token === unkToken && score === 0);
    const charsMap = findCharsMap(source);
    const stripRight = { type: "Strip", strip_left: false, strip_right: true };
    const metaspace = createMetaspace(isPrefixSpaceAdded(settings) ? "always" : "first");
    return {
      model: { type: "Unigram", vocab, unk_id: unkId < 0 ? (settings.unk_id ?? source.model.unk_id ?? 1) : unkId },
      normalizer: {
        type: "Sequence",
        normalizers: [
          ...(settings.do_lower_case ? [{ type: "Lowercase" }] : []),
          ...(charsMap
            ? [charsMap, stripRight, createReplace(" {2,}")]
            : [createReplace("\\s{2,}|[\\n\\r\\t]"), { type: "NFC" }, stripRight]),
        ],
      },
      pre_tokenizer: {
        type: "Sequence",
        pretokenizers: [...(settings.split_by_punct ? [{ type: "Punctuation", behavior: "Isolated" }] : []), metaspace],
      },
      post_processor: createBertProcessor(context),
      decoder: metaspace,
    };
  },
};

const t5: TokenizerClass = {
  modelType: "Unigram",
  specialTokens: { eos_token: "</s>", unk_token: "<unk>", pad_token: "<pad>" },
  extraSpecialTokens: Array.from({ length: 100 }, (_, index) => `<extra_id_${index}>`),
  returnsTokenTypes: false,
  buildPipeline({ source, getToken }) {
    const [eosToken, eosId] = getToken("eos_token");
    const createTemplate = (...ids: string[]): object[] =>
      ids.flatMap((id) => [{ Sequence: { id, type_id: 0 } }, { SpecialToken: { id: eosToken, type_id: 0 } }]);
    return {
      ...buildUnigramPipeline(source, 2, "always"),
      post_processor: {
        type: "TemplateProcessing",
        single: createTemplate("A"),
        pair: createTemplate("A", "B"),
        special_tokens: { [eosToken]: { id: eosToken, ids: [eosId], tokens: [eosToken] } },
      },
    };
  },
};

/** Each class's name, the `model_type` that defaults to it, and its behaviour. */
const CLASSES: [className: string, modelType: string, TokenizerClass][] = [
  ["BertTokenizer", "bert", bert],
  ["DistilBertTokenizer", "distilbert", { ...bert, returnsTokenTypes: false }],
  ["ElectraTokenizer", "electra", bert],
  ["MobileBertTokenizer", "mobilebert", bert],
  ["SqueezeBertTokenizer", "squeezebert", bert],
  ["ConvBertTokenizer", "convbert", bert],
  ["RobertaTokenizer", "roberta", roberta],
  ["BartTokenizer", "bart", roberta],
  ["LongformerTokenizer", "longformer", roberta],
  ["XLMRobertaTokenizer", "xlm-roberta", xlmRoberta],
  ["CamembertTokenizer", "camembert", camembert],
  ["DebertaV2Tokenizer", "deberta-v2", debertaV2],
  ["T5Tokenizer", "t5", t5],
];

/** The classes that use tokenizer.json as it is. */
export const GENERIC_CLASS_NAME = /^(?:PreTrainedTokenizer(?:Fast)?|TokenizersBackend)$/;

/** The class that `AutoTokenizer` selects. `tokenizerClass` is undefined for a class that is not rebuilt here. */
export function selectTokenizerClass(
  declaredName: string | null | undefined,
  modelType: unknown,
): { className?: string; tokenizerClass?: TokenizerClass } {
  // ModernBERT checkpoints often declare a wrong class, which `transformers` overrides.
  if (modelType === "modernbert") return { className: "PreTrainedTokenizerFast" };
  const entry = CLASSES.find(([name, type]) =>
    declaredName ? name === declaredName.replace(/Fast$/, "") : type === modelType,
  );
  return { className: declaredName ?? entry?.[0], tokenizerClass: entry?.[2] };
}
