import { constants, copyFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "@lectkit/errors";
import { digest, digestFile, requireFile } from "@lectkit/files";
import { mapInSlices, mapInterruptibly } from "@lectkit/jobs/internal";
import { BUNDLED_TAGGER } from "@lectkit/langid";
import { readTaggerFile } from "@lectkit/langid/train";
import type { Options } from "@lectkit/options";
import { parseOptions } from "@lectkit/options";
import { BUNDLED_TRANSLITERATOR, readTransliterator } from "@lectkit/translit";
import { z } from "zod";
import {
  CONVERSION_VERSION,
  type Converter,
  type ConvertOptions,
  createOfflineTransliterator,
  openConverter,
  removeLinks,
} from "../convert.ts";
import { ConversionSchema, ROUTES, ServiceSchema } from "../option-schemas.ts";
import { romanizeText } from "../romanize.ts";
import { BUNDLED_GLOSSARY, glossTranslator } from "../translate/gloss.ts";
import { fetchMarianFiles } from "../translate/marian.ts";
import { loadTranslationModel } from "../translate/seq2seq.ts";
import type { Context } from "./context.ts";
import { readSpellings } from "./romanization.ts";
import { createMasker } from "./shortcuts.ts";

/** The preprocessing of raw text. */
export const Conversion = z.object({
  route: z.enum([...ROUTES, "none"]),
  transliterator: ServiceSchema.shape.transliterator,
  translator: ServiceSchema.shape.translator,
  stripLinks: z.boolean(),
  /** Words that are deleted first. */
  masked: z.array(z.string()),
  /** The model name that `llm` requests. The endpoint is never stored. */
  llmModel: z.string().optional(),
  beamSize: ConversionSchema.shape.beamSize,
  /** Whether Devanagari words are then written as the Latin training text spells them. */
  romanized: z.boolean().optional(),
  /** The converter's `version`. It is absent for version 1, and for the route `none`. */
  version: z.literal(CONVERSION_VERSION).optional(),
});
export type Conversion = z.infer<typeof Conversion>;

export interface ConversionOptions extends Options<typeof ConversionSchema>, Pick<ConvertOptions, "azure"> {}

/** The models that a conversion needs, under these names in a classifier's directory. */
const [TAGGER, TRANSLITERATOR, GLOSSARY, TRANSLATOR] = ["tagger", "transliterator", "glossary", "translator"];
const CONVERSION_DIRECTORY = "conversion";

/** Texts per call to a converter, which tags and transliterates synchronously. */
export const CONVERSION_SLICE_LENGTH = 128;

export interface ConversionPlan {
  conversion: Conversion;
  /** A digest of the conversion and its models. */
  fingerprint: string;
  /** The paths that `pin` writes, relative to the classifier's directory. */
  files: string[];
  /** Copies its models into a classifier's directory, so that an upgrade does not change its predictions. */
  pin(directory: string): Promise<void>;
}

export async function planConversion(
  route: string,
  masked: string[],
  options: ConversionOptions,
  context: Context,
): Promise<ConversionPlan> {
  const conversion = parseOptions(Conversion, {
    route,
    transliterator: route === "none" ? undefined : (options.transliterator ?? "offline"),
    translator: route === "english" ? (options.translator ?? "marian") : undefined,
    stripLinks: options.stripLinks ?? false,
    masked,
    ...(route === "english" && options.translator === "llm" && { llmModel: options.translationModel }),
    ...(route === "english" && options.beamSize && { beamSize: options.beamSize }),
    ...(route !== "none" && { version: CONVERSION_VERSION }),
  });
  const files = new Map<string, string>();
  if (route !== "none") files.set(TAGGER, options.langidModel ?? fileURLToPath(BUNDLED_TAGGER));
  if (conversion.transliterator === "offline") files.set(TRANSLITERATOR, fileURLToPath(BUNDLED_TRANSLITERATOR));
  if (conversion.translator === "gloss") files.set(GLOSSARY, fileURLToPath(BUNDLED_GLOSSARY));
  if (conversion.translator === "marian" || conversion.translator === "seq2seq") {
    const modelOptions = { ...context, translationModel: options.translationModel };
    const modelFiles =
      conversion.translator === "marian"
        ? await fetchMarianFiles(modelOptions)
        : (await loadTranslationModel(modelOptions)).files;
    for (const [name, path] of modelFiles) files.set(`${TRANSLATOR}/${name}`, path);
  }
  for (const path of files.values()) requireFile(path);
  return {
    conversion,
    fingerprint: digest([conversion, await Promise.all([...files.values()].map(digestFile))]),
    files: [...files.keys()].map((name) => `${CONVERSION_DIRECTORY}/${name}`),
    async pin(directory) {
      for (const [name, source] of files) {
        const path = join(directory, CONVERSION_DIRECTORY, name);
        await mkdir(dirname(path), { recursive: true });
        await copyFile(source, path, constants.COPYFILE_FICLONE);
      }
    },
  };
}

/** Opens the conversion that is pinned in `directory`. A cloud service is called only if `options` name it too. */
export async function openPinnedConverter(
  directory: string,
  conversion: Conversion,
  options: ConversionOptions,
  context: Context,
): Promise<Converter> {
  const { route, stripLinks, transliterator, translator } = conversion;
  if (translator === "llm" && !(options.translator === "llm" && options.endpoint)) {
    throw new InputError(
      "This model was trained on an LLM's translations, so it must send your text to one. To allow that, pass `translator` llm and `endpoint`.",
    );
  }
  for (const step of ["transliterator", "translator"] as const) {
    if (conversion[step] === "azure" && options[step] !== "azure") {
      throw new InputError(
        `This model was trained on Azure's output, so it must send your text there. To allow that, pass \`${step}\` azure.`,
      );
    }
    if (conversion[step] && options[step] && conversion[step] !== options[step]) {
      throw new InputError(
        `This model was trained with \`${step}\` ${conversion[step]}, and keeps to it. Leave \`${step}\` out.`,
      );
    }
  }
  const removeMaskedWords = createMasker(conversion.masked);
  const maskText = (text: string): string => removeMaskedWords(text.normalize("NFC"));
  if (route === "none") {
    const spellings = conversion.romanized && (await readSpellings(directory));
    const convertText = (text: string): string => {
      const maskedText = maskText(stripLinks ? removeLinks(text) : text);
      return spellings ? romanizeText(maskedText, spellings) : maskedText;
    };
    return {
      convert: (texts) => mapInterruptibly(texts, convertText, context.signal),
      close: async () => undefined,
    };
  }
  const getPath = (name: string): string => join(directory, CONVERSION_DIRECTORY, name);
  const readOfflineTransliterator = async (file: string) =>
    createOfflineTransliterator(readTransliterator(await readFile(file), file));
  const converter = await openConverter({
    to: route,
    version: conversion.version ?? 1,
    stripLinks,
    tagger: await readTaggerFile(getPath(TAGGER)),
    transliterator: transliterator === "azure" ? "azure" : await readOfflineTransliterator(getPath(TRANSLITERATOR)),
    translator: translator === "gloss" ? await glossTranslator(pathToFileURL(getPath(GLOSSARY))) : translator,
    translationModel: translator === "llm" ? conversion.llmModel : getPath(TRANSLATOR),
    beamSize: conversion.beamSize,
    endpoint: options.endpoint,
    apiKeyEnv: options.apiKeyEnv,
    azure: options.azure,
    threads: context.threads,
    signal: context.signal,
  });
  return {
    ...converter,
    convert: (texts) =>
      mapInSlices(texts, CONVERSION_SLICE_LENGTH, (slice) => converter.convert(slice.map(maskText)), context.signal),
  };
}

/** Describes the preprocessing for a model card. */
export function describeConversion(conversion: Conversion): string {
  const { route, transliterator, translator, stripLinks, masked, romanized, beamSize } = conversion;
  const flags = [
    `--to ${route}`,
    transliterator === "azure" && "--transliterator azure",
    translator && `--translator ${translator}`,
    beamSize && `--beam-size ${beamSize}`,
    stripLinks && "--strip-links",
  ];
  const steps = [
    masked.length > 0 && `Delete these words, and hashtags that hold them: ${masked.join(", ")}.`,
    route === "none"
      ? stripLinks && "Remove links."
      : `Convert each text with \`lectkit convert ${flags.filter(Boolean).join(" ")}\`. The model was not trained on raw Hinglish.`,
    romanized && "Write any Devanagari word in Latin letters, as the training text does.",
  ];
  return steps.filter(Boolean).join(" ") || "No conversion: it takes Hinglish as it is written.";
}
