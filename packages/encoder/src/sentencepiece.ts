import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "@lectkit/errors";
import protobuf from "protobufjs";
import type { TokenizerDefinition } from "./tokenizer-classes.ts";
import { SpecialToken } from "./tokenizer-settings.ts";

/** The fields of SentencePiece's `ModelProto` that a unigram tokenizer needs. */
const SCHEMA = `
  syntax = "proto2";
  message Piece { optional string piece = 1; optional float score = 2; optional int32 type = 3; }
  message NormalizerSpec { optional bytes charsMap = 2; }
  message Model { repeated Piece pieces = 1; optional NormalizerSpec normalizerSpec = 3; }`;
const [UNKNOWN_TYPE, CONTROL_TYPE] = [2, 3];

interface ModelProto {
  pieces: { piece: string; score: number; type: number }[];
  normalizerSpec?: { charsMap: Uint8Array };
}

/** Reads a SentencePiece model whose piece indices are the token ids, as DeBERTa's are. */
export async function readSentencePieceModel(path: string): Promise<TokenizerDefinition> {
  const bytes = await readFile(path);
  let model: ModelProto;
  try {
    model = protobuf.parse(SCHEMA).root.lookupType("Model").decode(bytes) as unknown as ModelProto;
  } catch (error) {
    throw new InputError(`${path} is not a SentencePiece model: ${messageOf(error)}`);
  }
  const { pieces, normalizerSpec } = model;
  const unkId = pieces.findIndex(({ type }) => type === UNKNOWN_TYPE);
  // The normalizer follows the pieces, so a truncated file lacks it.
  if (unkId < 0 || !normalizerSpec) throw new InputError(`${path} is a truncated or corrupt SentencePiece model.`);
  const charsMap = Buffer.from(normalizerSpec.charsMap).toString("base64");
  return {
    model: { vocab: pieces.map(({ piece, score }) => [piece, score]), unk_id: unkId },
    added_tokens: pieces.flatMap(({ piece, type }, id) =>
      type === CONTROL_TYPE ? { ...SpecialToken.parse(piece), id } : [],
    ),
    normalizer: charsMap ? { type: "Precompiled", precompiled_charsmap: charsMap } : null,
  };
}
