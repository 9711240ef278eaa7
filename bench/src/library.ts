// Makes one library call, given as JSON, and prints its rate. The clock starts where the peer's does.
import { readFileSync } from "node:fs";
import type { SwitchOptions } from "@lectkit/codeswitch";
import type { AugmentOptions } from "@lectkit/codeswitch-files";
import type { ConvertOptions, Seq2SeqOptions } from "@lectkit/cs-classify";
import type { ClassifierOptions, PretrainOptions, TrainClassifierOptions } from "@lectkit/cs-classify/classify";
import type { TrainTranslatorOptions } from "@lectkit/cs-classify/translate";
import type { EvaluateOptions, Progress, TrainNliOptions } from "@lectkit/nli-debias";
import type { AuditOptions } from "@lectkit/pipelines";
import { match } from "ts-pattern";

export type Call =
  | ({ call: "switch"; input: string } & SwitchOptions)
  | ({ call: "augment" } & AugmentOptions)
  | { call: "tag" | "translit"; input: string }
  | { call: "fasttext"; model: string; input: string }
  | ({ call: "convert"; input: string } & ConvertOptions)
  | ({ call: "translate"; input: string } & Seq2SeqOptions)
  | ({ call: "translate train"; timedStepCount: number } & TrainTranslatorOptions)
  | ({ call: "classify train" } & TrainClassifierOptions)
  | ({ call: "classify pretrain" } & PretrainOptions)
  | ({ call: "classify predict"; input: string } & ClassifierOptions)
  | ({ call: "audit" } & AuditOptions)
  | ({ call: "train" | "prepare" } & TrainNliOptions)
  | ({ call: "predict" | "eval" } & EvaluateOptions);

/** Steps that compile and allocate. */
const WARMUP_STEP_COUNT = 2;

/** Milliseconds of elapsed time, and of CPU time, which other processes affect less. */
function readClocks(): [elapsed: number, cpu: number] {
  const { user, system } = process.cpuUsage();
  return [performance.now(), (user + system) / 1000];
}

let [startTimes, endTimes, itemCount] = [readClocks(), readClocks(), 0];
const startTimer = (): void => {
  [startTimes, itemCount] = [readClocks(), 0];
};
const addItems = (count: number): void => {
  itemCount += count;
  endTimes = readClocks();
};
function printRates(): void {
  const [rate, cpuRate] = endTimes.map((time, clock) => (1000 * itemCount) / (time - startTimes[clock]!));
  console.log(JSON.stringify({ rate, cpuRate }));
}
/** Of several runs of the loop, the last one counts: for ULMFiT, that with every layer unfrozen. */
const timeSteps = (progress: Progress): void => {
  if (progress.kind !== "training") return;
  if (progress.step <= WARMUP_STEP_COUNT) startTimer();
  else addItems(progress.examples);
};
const importClassify = () => import("@lectkit/cs-classify/classify");
const readLines = ({ input }: { input: string }): string[] => readFileSync(input, "utf8").trimEnd().split("\n");

await match(JSON.parse(process.argv[2]!) as Call)
  .with({ call: "switch" }, async (options) => {
    const switcher = (await import("@lectkit/codeswitch")).createSwitcher(options);
    // This loads the tagger, as the peer has loaded its model.
    switcher.switch("She is ready.");
    startTimer();
    addItems(readLines(options).map(switcher.switch).length);
  })
  .with({ call: "augment" }, async (options) => {
    const { augment } = await import("@lectkit/codeswitch-files");
    startTimer();
    addItems(2 * (await augment(options)).rows);
  })
  .with({ call: "tag" }, async (options) => {
    const { tag } = await (await import("@lectkit/langid")).loadTagger();
    startTimer();
    addItems(readLines(options).reduce((tokens, line) => tokens + tag(line).length, 0));
  })
  .with({ call: "fasttext" }, async (options) => {
    const { predict } = (await import("@lectkit/fasttext")).readFastText(readFileSync(options.model));
    startTimer();
    addItems(
      readLines(options).reduce((tokens, line) => tokens + line.split(" ").map((word) => predict(word)).length, 0),
    );
  })
  .with({ call: "translit" }, async (options) => {
    const { transliterate } = await (await import("@lectkit/translit")).loadTransliterator();
    startTimer();
    addItems(readLines(options).map((line) => transliterate(line)).length);
  })
  .with({ call: "convert" }, async (options) => {
    const { convert } = await (await import("@lectkit/cs-classify")).openConverter(options);
    startTimer();
    addItems((await convert(readLines(options))).length);
  })
  .with({ call: "translate" }, async (options) => {
    const { translate } = await (await import("@lectkit/cs-classify")).openSeq2SeqTranslator(options);
    startTimer();
    addItems((await translate(readLines(options))).length);
  })
  .with({ call: "translate train" }, async (options) => {
    // The vocabularies come from all of the data, but only the first steps are run.
    const onProgress = (progress: Progress): void => {
      timeSteps(progress);
      if (progress.kind !== "training" || progress.step < WARMUP_STEP_COUNT + options.timedStepCount) return;
      printRates();
      process.exit();
    };
    await (await import("@lectkit/cs-classify/translate")).trainTranslator({ ...options, onProgress });
  })
  .with({ call: "audit" }, async (options) => {
    const { audit } = await import("@lectkit/pipelines");
    startTimer();
    addItems((await audit(options)).n);
  })
  .with({ call: "prepare" }, async (options) => {
    const { trainNli } = await import("@lectkit/nli-debias");
    await trainNli({ ...options, onProgress: ({ kind }) => kind === "training" && process.exit() });
  })
  .with({ call: "train" }, async (options) => {
    const { trainNli } = await import("@lectkit/nli-debias");
    await trainNli({ ...options, onProgress: timeSteps });
  })
  .with({ call: "classify train" }, async (options) => {
    const { trainClassifier } = await importClassify();
    startTimer();
    await trainClassifier({ ...options, onProgress: timeSteps });
    // A method without steps is timed as a whole.
    if (itemCount === 0) addItems(readLines({ input: String(options.data) }).length);
  })
  .with({ call: "classify pretrain" }, async (options) =>
    (await importClassify()).pretrainLanguageModel({ ...options, onProgress: timeSteps }),
  )
  .with({ call: "classify predict" }, async (options) => {
    const { predict, close } = await (await importClassify()).openClassifier(options);
    startTimer();
    addItems((await predict(readLines(options))).length);
    await close();
  })
  .with({ call: "predict" }, { call: "eval" }, async (options) => {
    const { evaluateNli, predictNli } = await import("@lectkit/nli-debias");
    // The note that names the backend comes before the weights are read, so reading them counts against lectkit.
    const timedOptions: EvaluateOptions = {
      ...options,
      onProgress: (progress) => progress.kind === "note" && progress.message.startsWith("Backend") && startTimer(),
    };
    if (options.call === "eval") addItems(2 * (await evaluateNli(timedOptions)).n);
    else for await (const _ of predictNli(timedOptions)) addItems(1);
  })
  .exhaustive();

printRates();
