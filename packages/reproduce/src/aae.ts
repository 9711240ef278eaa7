import { basename, join, resolve } from "node:path";
import { type Method, readPairs, type Study, studyNli } from "@lectkit/nli-debias";
import { CORPORA, locateCorpora } from "./corpora.ts";
import { computeTokenCost, createEtaEstimator } from "./eta-estimator.ts";
import { describeDeviations, loadModels, type Row, type Table } from "./table.ts";

// Dacon, Liu and Tang (2022).

const [BASE, LARGE] = ["google-bert/bert-base-uncased", "google-bert/bert-large-cased"];
const SETTINGS = { preset: "paper", epochs: 3, batchSize: 32, lr: 2e-5 } as const;
const NLI_CORPORA = ["snli", "mnli"] as const;
/** In the whole training files, with a gold label. */
const TRAINING_PAIR_COUNTS = { snli: 549_367, mnli: 392_702 };

type Accuracies = Record<(typeof NLI_CORPORA)[number], [sae: number, aae: number]>;
/** In percent. The gap is taken from these, as Table 3 misprints one and Table 5 drops a sign. */
const PUBLISHED = new Map<string, Record<Method, Accuracies>>([
  [
    BASE,
    {
      base: { snli: [90.12, 86], mnli: [84.77, 79.79] },
      cda: { snli: [89.77, 89.76], mnli: [84.29, 83.98] },
      lsd: { snli: [90.35, 90.49], mnli: [84.5, 83.81] },
    },
  ],
  [
    LARGE,
    {
      base: { snli: [90.46, 74.55], mnli: [84.47, 67.35] },
      cda: { snli: [90.48, 90.36], mnli: [84.66, 84.2] },
      lsd: { snli: [90.6, 90.53], mnli: [84.72, 84.3] },
    },
  ],
]);

function createRows({ model, runs }: Study, corpus: (typeof NLI_CORPORA)[number], seeds: number): Row[] {
  return runs.map(({ method, seed, sae, aae, gap, intervals, lowercasing }) => {
    const [publishedSae, publishedAae] = PUBLISHED.get(model)?.[method][corpus].map((percent) => percent / 100) ?? [];
    return {
      names: { corpus: CORPORA[corpus].name, model, method, ...(seeds > 1 && { seed: String(seed) }) },
      figures: {
        SAE: { value: sae, interval: intervals.sae, paper: publishedSae },
        AAE: { value: aae, interval: intervals.aae, paper: publishedAae },
        gap: { value: gap, interval: intervals.gap, paper: publishedSae && publishedSae - publishedAae! },
        "gap from case": { value: lowercasing!.gap, interval: lowercasing!.interval },
      },
    };
  });
}

function createAaeTable(title: string, methods: readonly Method[]): Table {
  return {
    title,
    corpora: NLI_CORPORA,
    deviationNames: ["models", "limit", "epochs", "seeds"],
    async run({ data, out }, settings) {
      const { models = [BASE, LARGE], epochs = SETTINGS.epochs, seeds = 1, limit, queue } = settings;
      const files = locateCorpora(data, NLI_CORPORA);
      const sizes = { snli: { pairs: 0, characters: 0 }, mnli: { pairs: 0, characters: 0 } };
      for (const corpus of NLI_CORPORA) {
        const { pairs } = await readPairs(files[corpus].train, settings, limit);
        const characters = pairs.reduce((sum, { premise, hypothesis }) => sum + premise.length + hypothesis.length, 0);
        sizes[corpus] = { pairs: pairs.length, characters };
      }
      const stages = (await loadModels([...new Set(models)], settings)).flatMap((model) =>
        NLI_CORPORA.map((corpus) => ({
          corpus,
          model: model.name,
          directory: join(out, `${corpus}-${basename(resolve(model.name))}`),
          estimateCost: (method: string): number =>
            computeTokenCost(model) * sizes[corpus].characters * (method === "base" ? 1 : 2),
        })),
      );

      const { start, onProgress } = createEtaEstimator((progress) => settings.onProgress?.(progress));
      const runs = Array.from({ length: seeds }, () => methods).flat();
      const failure = new AbortController();
      const signal = AbortSignal.any([failure.signal, ...(settings.signal ? [settings.signal] : [])]);
      const runStudy = (
        { corpus, model, directory, estimateCost }: (typeof stages)[number],
        i: number,
      ): Promise<Study> =>
        studyNli({
          ...{ ...settings, ...SETTINGS, ...files[corpus] },
          ...{ model, methods, epochs, testPresets: [], out: directory, signal, onProgress },
          onRun: (method, waiting) =>
            start(estimateCost(method), [
              ...waiting.map(estimateCost),
              ...stages.slice(i + 1).flatMap((laterStage) => runs.map(laterStage.estimateCost)),
            ]),
        });
      // Workers get all runs at once. A local run executes them sequentially.
      const studies = queue ? await Promise.all(stages.map(runStudy)).finally(() => failure.abort()) : [];
      for (let i = studies.length; i < stages.length; i++) studies.push(await runStudy(stages[i]!, i));

      return {
        rows: studies.flatMap((result, i) => createRows(result, stages[i]!.corpus, seeds)),
        departures: describeDeviations({
          Models: [models, [BASE, LARGE]],
          "SNLI pairs": [sizes.snli.pairs, TRAINING_PAIR_COUNTS.snli],
          "MNLI pairs": [sizes.mnli.pairs, TRAINING_PAIR_COUNTS.mnli],
          Epochs: [epochs, SETTINGS.epochs],
        }),
        notes: [
          `Scored on ${studies[0]!.n} SNLI test pairs and ${studies[1]!.n} matched MNLI dev pairs, in ${studies[0]!.precision}. Validation pairs come out of the training files.`,
          "The same rules make the AAE of training and of the test. It is a stress test, not a sample of anyone's speech.",
        ],
        reports: studies.map(({ report }, i) => join(stages[i]!.directory, report)),
      };
    },
  };
}

export const AAE_TABLES = {
  "aae-3": createAaeTable("Dacon, Liu and Tang, Table 3: BERT's accuracy on SAE and on AAE", ["base"]),
  "aae-5": createAaeTable("Dacon, Liu and Tang, Table 5: BERT's accuracy after CDA and LSD", ["cda", "lsd"]),
};
