import { type HostTensor, tf } from "@lectkit/tensor";
import { applyRotaryEmbedding, packedAttention } from "@lectkit/tensor/internal";
import { z } from "zod";
import {
  type Architecture,
  CommonFields,
  DropoutRate,
  type ExtraInputs,
  getDefaultLimits,
  Size,
} from "../architecture.ts";
import {
  ACTIVATIONS,
  Activation,
  applyLayerNorm,
  countLayerActivations,
  dense,
  getAttentionLayout,
  getModuleShapes,
} from "../blocks.ts";
import { COLUMN_INPUT, createWindowLayout } from "../grid-masks.ts";
import { MEAN_POOLING_SPECS, type MeanPoolingInput, packMeanPooling, poolMean } from "../mean-pooling.ts";

const LAYER_TYPES = ["full_attention", "sliding_attention"] as const;
type LayerType = (typeof LAYER_TYPES)[number];

const Theta = z.number().positive();
const RopeParameters = z.object({ rope_type: z.literal("default").optional(), rope_theta: Theta.optional() });

/** transformers 5 writes `layer_types` and `rope_parameters`; transformers 4 wrote the fields that they default to. */
const ModernBertConfig = CommonFields.extend({
  max_position_embeddings: Size.default(8192),
  hidden_activation: Activation.default("gelu"),
  norm_eps: z.number().positive().default(1e-5),
  norm_bias: z.boolean().default(false),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  embedding_dropout: DropoutRate.default(0),
  attention_dropout: DropoutRate.default(0),
  mlp_dropout: DropoutRate.default(0),
  local_attention: Size.default(128),
  layer_types: z.array(z.enum(LAYER_TYPES)).nullish(),
  global_attn_every_n_layers: Size.default(3),
  rope_parameters: z.partialRecord(z.enum(LAYER_TYPES), RopeParameters.nullable()).nullish(),
  global_rope_theta: Theta.default(160_000),
  local_rope_theta: Theta.default(10_000),
  rope_scaling: z.null().optional(),
  classifier_pooling: z.enum(["cls", "mean"]).default("cls"),
  classifier_activation: Activation.default("gelu"),
  classifier_bias: z.boolean().default(false),
  classifier_dropout: DropoutRate.default(0),
}).refine((config) => !config.layer_types || config.layer_types.length === config.num_hidden_layers, {
  path: ["layer_types"],
  error: "must have num_hidden_layers entries",
});
type ModernBertConfig = z.infer<typeof ModernBertConfig>;

type RotaryInput = `${LayerType}_${"Cos" | "Sin"}`;
type Input = "columns" | RotaryInput | MeanPoolingInput;

const WORD_EMBEDDINGS = "model.embeddings.tok_embeddings.weight";
const HEAD = { hidden: "head.dense", output: "classifier" };

function getLayerType(config: ModernBertConfig, layer: number): LayerType {
  return (
    config.layer_types?.[layer] ?? (layer % config.global_attn_every_n_layers ? "sliding_attention" : "full_attention")
  );
}

/** The angle per position of each pair of a head's elements, rounded to float32 at each step as PyTorch's are. */
function computeFrequencies(config: ModernBertConfig, layerType: LayerType): number[] {
  const defaultTheta = layerType === "full_attention" ? config.global_rope_theta : config.local_rope_theta;
  const theta = config.rope_parameters?.[layerType]?.rope_theta ?? defaultTheta;
  const pairCount = config.hidden_size / config.num_attention_heads / 2;
  return Array.from({ length: pairCount }, (_, pair) =>
    Math.fround(1 / Math.fround(theta ** Math.fround(pair / pairCount))),
  );
}

function mapRotaryInputs<Value>(
  config: ModernBertConfig,
  create: (frequencies: number[], operation: "Cos" | "Sin") => Value,
): Record<RotaryInput, Value> {
  const entries = LAYER_TYPES.flatMap((layerType) =>
    (["Cos", "Sin"] as const).map((operation) => [
      `${layerType}_${operation}`,
      create(computeFrequencies(config, layerType), operation),
    ]),
  );
  return Object.fromEntries(entries);
}

const extraInputs: ExtraInputs<ModernBertConfig, Input> = {
  getSpecs: (config) => ({
    ...COLUMN_INPUT.getSpecs(config),
    ...mapRotaryInputs(config, ({ length }) => ({ dtype: "float32", shape: ["tokens", length] })),
    ...MEAN_POOLING_SPECS,
  }),

  pack(config, batch) {
    const { sequences, tokenCount, length } = batch;
    const packRotations = (frequencies: number[], operation: "Cos" | "Sin"): HostTensor => {
      const [pairCount, evaluate] = [frequencies.length, operation === "Cos" ? Math.cos : Math.sin];
      const byPosition = new Float32Array(length * pairCount).map((_, index) =>
        evaluate(Math.fround(Math.floor(index / pairCount) * frequencies[index % pairCount]!)),
      );
      const data = new Float32Array(tokenCount * pairCount);
      let offset = 0;
      for (const { ids } of sequences) {
        data.set(byPosition.subarray(0, ids.length * pairCount), offset);
        offset += ids.length * pairCount;
      }
      return { shape: [tokenCount, pairCount], data };
    };
    return {
      ...COLUMN_INPUT.pack(config, batch),
      ...mapRotaryInputs(config, packRotations),
      ...packMeanPooling(sequences),
    };
  },

  derive(config, batch) {
    const { onnx } = batch;
    const [tokenIndices, length] = [batch.buildRange(batch.rowCount, batch.length), batch.cast(batch.length, "int32")];
    const positions = batch.cast(batch.reshape(onnx.op("Mod", [tokenIndices, length]), -1, 1), "float32");
    const mask = batch.cast(batch.mask, "float32");
    return {
      ...COLUMN_INPUT.derive(config, batch),
      ...mapRotaryInputs(config, (frequencies, operation) =>
        onnx.op(operation, [onnx.op("Mul", [positions, onnx.constant("float32", [frequencies.length], frequencies)])]),
      ),
      sequenceIndices: batch.reshape(onnx.op("Div", [tokenIndices, length]), -1),
      meanWeights: batch.reshape(onnx.op("Div", [mask, onnx.op("ReduceSum", [mask, onnx.integers(1)])]), -1, 1),
    };
  },
};

export const modernbert: Architecture<ModernBertConfig, Input> = {
  className: "ModernBertForSequenceClassification",
  schema: ModernBertConfig,
  prefix: "model.",
  wordEmbeddingNames: [WORD_EMBEDDINGS],
  head: HEAD,
  extraInputs,

  getLimits: getDefaultLimits,

  getEncoderShapes(config) {
    const { hidden_size, intermediate_size, norm_bias, attention_bias, mlp_bias } = config;
    const shapes = {
      [WORD_EMBEDDINGS]: [config.vocab_size, hidden_size],
      ...getModuleShapes("model.embeddings.norm", [hidden_size], norm_bias),
      ...getModuleShapes("model.final_norm", [hidden_size], norm_bias),
    };
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      const prefix = `model.layers.${layer}`;
      Object.assign(
        shapes,
        layer > 0 && getModuleShapes(`${prefix}.attn_norm`, [hidden_size], norm_bias),
        getModuleShapes(`${prefix}.attn.Wqkv`, [3 * hidden_size, hidden_size], attention_bias),
        getModuleShapes(`${prefix}.attn.Wo`, [hidden_size, hidden_size], attention_bias),
        getModuleShapes(`${prefix}.mlp_norm`, [hidden_size], norm_bias),
        getModuleShapes(`${prefix}.mlp.Wi`, [2 * intermediate_size, hidden_size], mlp_bias),
        getModuleShapes(`${prefix}.mlp.Wo`, [hidden_size, intermediate_size], mlp_bias),
      );
    }
    return shapes;
  },

  getHiddenHeadShapes: ({ hidden_size, classifier_bias, norm_bias }) => ({
    ...getModuleShapes(HEAD.hidden, [hidden_size, hidden_size], classifier_bias),
    ...getModuleShapes("head.norm", [hidden_size], norm_bias),
  }),

  // The gate adds two values per intermediate unit.
  countActivations: (config, length) =>
    config.num_hidden_layers * (countLayerActivations(config, length) + 2 * config.intermediate_size),

  encode({ config, weights, batch, dropout, onLayerInput }) {
    const normalize = (name: string, x: tf.Tensor): tf.Tensor => applyLayerNorm(weights, name, x, config.norm_eps);
    const layouts = {
      full_attention: getAttentionLayout(batch, false),
      sliding_attention: createWindowLayout(batch, Math.floor(config.local_attention / 2)),
    };

    const embeddings = tf.gather(weights[WORD_EMBEDDINGS]!, batch.ids); // [tokens, hidden]
    let x = dropout(normalize("model.embeddings.norm", embeddings), config.embedding_dropout);
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      onLayerInput?.(x);
      const [prefix, layerType] = [`model.layers.${layer}`, getLayerType(config, layer)];
      const rotate = (projection: tf.Tensor): tf.Tensor =>
        applyRotaryEmbedding(projection, batch[`${layerType}_Cos`], batch[`${layerType}_Sin`]);
      const projections = dense(weights, `${prefix}.attn.Wqkv`, layer > 0 ? normalize(`${prefix}.attn_norm`, x) : x);
      const [query, key, value] = tf.split(projections, 3, 1) as [tf.Tensor, tf.Tensor, tf.Tensor];
      const layout = layouts[layerType];
      let context = packedAttention([rotate(query), rotate(key), value], layout, dropout, config.attention_dropout);
      if (layer === config.num_hidden_layers - 1 && config.classifier_pooling === "cls") {
        [x, context] = [tf.gather(x, batch.clsIndices), tf.gather(context, batch.clsIndices)]; // [sequences, hidden]
      }
      x = tf.add(x, dropout(dense(weights, `${prefix}.attn.Wo`, context), config.attention_dropout));

      const expanded = dense(weights, `${prefix}.mlp.Wi`, normalize(`${prefix}.mlp_norm`, x));
      const [input, gate] = tf.split(expanded, 2, 1) as [tf.Tensor, tf.Tensor]; // each [tokens, intermediate]
      const gated = dropout(tf.mul(ACTIVATIONS[config.hidden_activation](input), gate), config.mlp_dropout);
      x = tf.add(x, dense(weights, `${prefix}.mlp.Wo`, gated));
    }
    x = normalize("model.final_norm", x);
    return config.classifier_pooling === "cls" ? x : poolMean(batch, x);
  },

  classify({ config, weights, dropout }, state) {
    const hidden = ACTIVATIONS[config.classifier_activation](dense(weights, HEAD.hidden, state));
    const normalized = applyLayerNorm(weights, "head.norm", hidden, config.norm_eps);
    return dense(weights, HEAD.output, dropout(normalized, config.classifier_dropout));
  },
};
