import { join } from "node:path";
import { openConverter } from "@lectkit/cs-classify";
import { METHODS, pretrainLanguageModel, type StudyRun, studyClassifiers } from "@lectkit/cs-classify/classify";
import { InputError } from "@lectkit/errors";
import { digest, digestFile, shortName } from "@lectkit/files";
import { listFiles, locateCorpora } from "./corpora.ts";
import { computeTokenCost, createEtaEstimator } from "./eta-estimator.ts";
import { HINDI_FRACTION_TABLE, trainPaperTagger } from "./hindi-fraction.ts";
import { describeDeviations, loadModels, type Row, type RunSettings, type Table } from "./table.ts";

// Pant and Dadu (2020).

const PAPER_MODELS = ["FacebookAI/roberta-large", "FacebookAI/xlm-roberta-large"];
const ENCODER_SETTINGS = { lr: 1e-5, epochs: 3, maxLength: 50 };
const TRIAL_COUNT = 100;

interface Task {
  title: string;
  corpus: "sarcasm" | "hate";
  cnn: { convolutions: number; dropout: number };
  published: Record<(typeof METHODS)[number], [accuracy: number, precision: number, recall: number, f1: number]>;
  /** The methods whose published recall equals their accuracy, as that of a weighted mean does. */
  weighted: readonly string[];
}

const SARCASM: Task = {
  title: "Pant and Dadu, Table 2: sarcasm",
  corpus: "sarcasm",
  cnn: { convolutions: 3, dropout: 0.1 },
  published: {
    fasttext: [0.7622, 0.245, 0.951, 0.39],
    cnn: [0.9571, 0.806, 0.61, 0.694],
    ulmfit: [0.9485, 0.8, 0.733, 0.765],
    roberta: [0.9599, 0.791, 0.883, 0.835],
    xlmr: [0.9637, 0.806, 0.9, 0.85],
  },
  weighted: [],
};

const HATE: Task = {
  title: "Pant and Dadu, Table 3: hate speech",
  corpus: "hate",
  cnn: { convolutions: 4, dropout: 0.2 },
  published: {
    fasttext: [0.6878, 0.609, 0.417, 0.495],
    cnn: [0.5808, 0.411, 0.664, 0.508],
    ulmfit: [0.6878, 0.545, 0.506, 0.525],
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: a published precision
    roberta: [0.7162, 0.707, 0.716, 0.711],
    xlmr: [0.7183, 0.73, 0.718, 0.724],
  },
  weighted: ["roberta", "xlmr"],
};

function createRow({ method, test }: StudyRun, { published, weighted }: Task): Row {
  const [accuracy, precision, recall, f1] = published[method as keyof Task["published"]] ?? [];
  const [positiveMetrics, weightedMetrics] = weighted.includes(method) ? [{}, { f1 }] : [{ precision, recall, f1 }, {}];
  const { intervals } = test;
  return {
    names: { method },
    figures: {
      accuracy: { value: test.accuracy, interval: intervals.accuracy, paper: accuracy },
      precision: { value: test.precision, interval: intervals.precision, paper: positiveMetrics.precision },
      recall: { value: test.recall, interval: intervals.recall, paper: positiveMetrics.recall },
      "positive F1": { value: test.f1.positive!, interval: intervals.f1.positive, paper: positiveMetrics.f1 },
      "weighted F1": { value: test.f1.weighted, interval: intervals.f1.weighted, paper: weightedMetrics.f1 },
    },
  };
}

/** ULMFiT's language model, in a directory that is named for its fingerprint, so that both tables can use it. */
async function pretrainSharedModel(texts: string, shared: string, settings: RunSettings) {
  const { size = "paper", epochs, limit, seed = 1, precision = "fp32", overwrite } = settings;
  const data = listFiles(texts);
  const name = digest([await Promise.all(data.map(digestFile)), { size, epochs, limit, seed, precision }]);
  const directory = join(shared, `language-model-${shortName(name)}`);
  settings.onProgress?.({ kind: "note", message: `ULMFiT's language model: ${directory}` });
  return {
    directory,
    ...(await pretrainLanguageModel({
      ...settings,
      data,
      size,
      out: directory,
      resume: settings.resume || !overwrite,
    })),
  };
}

function createHinglishTable(task: Task): Table {
  const corpora = [...new Set([task.corpus, "sarcasm", "hindi"] as const)];
  return {
    title: task.title,
    corpora,
    deviationNames: [
      "models",
      "limit",
      "epochs",
      "folds",
      "trials",
      "size",
      "translator",
      "transliterator",
      "translationModel",
    ],
    async run({ data, out, shared }, settings) {
      const {
        models = PAPER_MODELS,
        trials = TRIAL_COUNT,
        translator = "marian",
        transliterator = "offline",
        translationModel,
        signal,
      } = settings;
      if (models.length > 2)
        throw new InputError("`models` takes the English encoder and the cross-lingual one, or one for both.");
      const files = locateCorpora(data, corpora);
      await (await openConverter({ to: "english", translator, transliterator, translationModel, signal })).close();
      const [english, crossLingual = english] = await loadModels(models, settings);
      const langidModel = await trainPaperTagger(files.sarcasm.tags, shared, settings);
      const languageModel = await pretrainSharedModel(files.hindi.folder, shared, settings);

      // The encoders take most of the time, so they go first and the estimate is theirs.
      const costs: Record<string, number> = {
        roberta: computeTokenCost(english!),
        xlmr: computeTokenCost(crossLingual!),
      };
      const estimateCost = (method: string): number => costs[method] ?? 0;
      const { start, onProgress } = createEtaEstimator((progress) => settings.onProgress?.(progress));
      const encoder = { ...ENCODER_SETTINGS, epochs: settings.epochs ?? ENCODER_SETTINGS.epochs };
      const study = await studyClassifiers({
        ...settings,
        ...(task.corpus === "sarcasm"
          ? { data: files.sarcasm.texts, labels: files.sarcasm.labels }
          : { data: files.hate.texts, stripLinks: true }),
        ...{ out, langidModel, trials, onProgress, methods: METHODS.toReversed() },
        // The paper has neither step.
        ...{ calibrate: false, romanize: false },
        settings: {
          cnn: task.cnn,
          ulmfit: { model: languageModel.directory },
          roberta: { ...encoder, model: english!.name },
          xlmr: { ...encoder, model: crossLingual!.name },
        },
        onRun: (method, waiting) => start(estimateCost(method), waiting.map(estimateCost)),
      });
      if (study.positive === undefined)
        throw new InputError(`The table needs two labels, and ${study.data} has ${study.labels.join(", ")}.`);

      const order: string[] = ["majority", "linear", ...METHODS];
      const { words, files: sources } = languageModel.text;
      return {
        rows: study.runs
          .toSorted((a, b) => order.indexOf(a.method) - order.indexOf(b.method))
          .map((run) => createRow(run, task)),
        departures: describeDeviations({
          Encoders: [models, PAPER_MODELS],
          Translator: [translator, "azure"],
          Transliterator: [transliterator, "azure"],
          "ULMFiT's text": [`${words} words of ${sources.join(", ")}`, "172,000 articles of Wikipedia"],
          "ULMFiT's size": [languageModel.size === "paper" ? "full" : languageModel.size, "full"],
          Rows: [settings.limit && study.n, "all"],
          Epochs: [settings.epochs, ENCODER_SETTINGS.epochs],
          "fastText's trials": [trials, TRIAL_COUNT],
          Folds: [settings.folds, "one split"],
        }),
        notes: [
          `Scored on ${study.runs[0]!.test.n} of ${study.n} rows; ${study.skipped.length} more were skipped. The paper does not publish its split, so this one differs.`,
          ...task.weighted.map(
            (method) =>
              `The paper's precision, recall and F1 for ${method} seem to be weighted means, so its F1 is shown beside the weighted F1.`,
          ),
          ...study.shortcuts.map(
            ({ cue, label, f1 }) =>
              `A post with ${cue} is ${label}, at an F1 of ${f1.toFixed(3)}: a model may have learned only that.`,
          ),
        ],
        reports: [join(out, study.report)],
      };
    },
  };
}

export const HINGLISH_TABLES = {
  "hinglish-1": HINDI_FRACTION_TABLE,
  "hinglish-2": createHinglishTable(SARCASM),
  "hinglish-3": createHinglishTable(HATE),
};
