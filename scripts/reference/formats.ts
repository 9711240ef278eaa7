// The stored formats. Each version is read from the source file that declares it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.ts";
import { formatPage, formatTable } from "./markdown.ts";

/** `source` is relative to packages/. */
type StoredFormat = [name: string, source: string, contents: string];

const RUN_FORMATS: StoredFormat[] = [
  [
    "`lectkit.json`",
    "jobs/src/manifest.ts",
    "A model directory's manifest: its `task`, `fingerprint` and `files`, with the method, settings and validation scores. Its version also covers the files that it lists",
  ],
  [
    "`checkpoint/`",
    "train/src/checkpoint.ts",
    "`state.safetensors`, with the weights and the optimiser's moments, and `best.safetensors`, with the best epoch's weights. It is removed when training ends",
  ],
  [
    "`study.json` of `nli study`",
    "nli-debias/src/model-record.ts",
    "What `--json` prints. Each run's `test-*.json` caches its scores, and is computed again if it is missing",
  ],
  [
    "`study.json` of `classify study`",
    "cs-classify/src/classify/record.ts",
    "What `--json` prints. Each run's `outcome.json` holds its own result",
  ],
  [
    "`output-vocabulary.json` of `translate train`",
    "encoder/src/seq2seq/model.ts",
    "The `ids` of the tokens that the translator may write, besides those of its source",
  ],
  ["An audit's JSON", "audit/src/result.ts", "The [fields of an audit](../guides/audit.md#reports)"],
  [
    "`TABLE.json` of `reproduce`",
    "reproduce/src/reproduce.ts",
    "A table's results, and the settings that differ from the paper's",
  ],
  [
    "`key.json` of `rate export`",
    "codeswitch-files/src/sheets.ts",
    "Which items of the rating sheets are generated, and which are human-written",
  ],
];

const MODEL_FILE_FORMATS: StoredFormat[] = [
  [
    "Tagger",
    "langid/src/crf/format.ts",
    "The bundled tagger, or the output of `langid train`. With `--no-context` it writes version 1",
  ],
  ["Transliterator", "translit/src/format.ts", "The bundled transliterator, or the output of `buildTransliterator`"],
  ["Glossary", "cs-classify/src/translate/gloss.ts", "The dictionary of the `gloss` translator"],
  [
    "Linear model",
    "cs-classify/src/classify/ensemble/model.ts",
    "The hashed n-grams, weights and trees of an `auto` or `linear` classifier",
  ],
  [
    "Romanization",
    "cs-classify/src/classify/romanization.ts",
    "The Latin spelling of each Devanagari word, from a classifier's training text",
  ],
];

function readVersion(source: string): string {
  const version = /version(?: =|:) (\d+)/i.exec(readFileSync(join(ROOT, "packages", source), "utf8"))?.[1];
  if (!version) throw new Error(`packages/${source} declares no format version. Update ${import.meta.filename}.`);
  return version;
}

const formatVersionTable = (formats: StoredFormat[]): string =>
  formatTable(
    ["Format", "Version", "Contents"],
    formats.map(([name, source, contents]) => [name, readVersion(source), contents]),
  );

export const generateFormatsPage = (): string =>
  formatPage("Stored formats", [
    "Every file that lectkit writes and later reads records the version of its format. The tables show the version that is written now, and files from earlier releases still open. [Data files](data-files.md) describes the formats of your own data.",
    "## Models and results",
    "A trained encoder is a Hugging Face model directory, which `AutoModelForSequenceClassification` loads. The files below record their version as `formatVersion`.",
    formatVersionTable(RUN_FORMATS),
    "## Small models",
    "Each of these is one MessagePack object with typed arrays, `{lectkit, version, content}`, where `lectkit` names the kind of model. `@lectkit/model-file` reads and writes them.",
    formatVersionTable(MODEL_FILE_FORMATS),
  ]);
