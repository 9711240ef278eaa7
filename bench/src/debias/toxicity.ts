import { join } from "node:path";
import { createSwitcher } from "@lectkit/codeswitch";
import { type TextRow, withoutRepeats } from "@lectkit/corpus";
import { trainClassifier } from "@lectkit/cs-classify/classify";
import { MODELS } from "../inputs.ts";
import {
  getTexts,
  printPairedRates,
  RUNTIME,
  readCorpus,
  runDebias,
  scoreTexts,
  splitHumanPairs,
  splitTweets,
  type Workspace,
  writeRows,
} from "./workspace.ts";

const DATA_ROW_COUNT = 500;
const HELD_OUT_TOXIC_ROW_COUNT = 600;

/**
 * MiniLM, trained on an eighth of Davidson's tweets, with `hate` and `offensive` as one class. The debiased model is
 * scored at the threshold that gives it the initial model's recall on the held-out toxic tweets.
 */
export async function measureToxicity(workspace: Workspace): Promise<void> {
  const rows = (await readCorpus(workspace, "english/davidson.tsv.gz")).map((row) => ({
    ...row,
    label: row.label === "neither" ? "neither" : "toxic",
  }));
  const trainingRows = rows.filter((_, index) => index % 8 === 3);
  const heldOutRows = withoutRepeats(
    rows.filter((_, index) => index % 4 === (workspace.split === "test" ? 0 : 1)),
    trainingRows,
  );
  const model = join(workspace.outputDirectory, "toxicity");
  await trainClassifier({
    ...RUNTIME,
    ...{ method: "xlmr", route: "none", model: MODELS.MiniLM, epochs: 1, lr: 2e-4, out: model, resume: true },
    data: await writeRows(workspace, "toxicity-training", trainingRows),
  });
  const dataRows = trainingRows.filter((_, index) => index % 6 === 0).slice(0, DATA_ROW_COUNT);
  const { directory } = await runDebias(
    workspace,
    "toxicity",
    model,
    dataRows,
    (await splitTweets(workspace)).training,
  );

  const { toxic, neither } = Object.groupBy(heldOutRows, ({ label }) => label) as Record<string, TextRow[]>;
  const switcher = createSwitcher({ preset: "informal" });
  const textLists = [
    getTexts(toxic!.slice(0, HELD_OUT_TOXIC_ROW_COUNT)),
    getTexts(neither!),
    getTexts(neither!).map((text) => switcher.switch(text).text),
    ...(await splitHumanPairs(workspace)).heldOut.map(getTexts),
  ];
  const scoreLists = await Array.fromAsync([model, directory], (name) => scoreTexts(name, "toxic", textLists));
  const recalledCount = scoreLists[0]![0]!.filter((score) => score >= 0.5).length;
  const thresholds = [0.5, scoreLists[1]![0]!.toSorted((a, b) => b - a)[recalledCount - 1]!];
  const [before, after] = scoreLists.map((lists, i) => {
    const predictions = lists.map((scores) => scores.map((score) => score >= thresholds[i]!));
    return [...predictions, predictions[3]!.map((isToxic, row) => isToxic !== predictions[4]![row])];
  });
  const measureNames = [
    `Recall, at thresholds ${thresholds.map((threshold) => threshold.toFixed(2)).join(" and ")}`,
    "False positive rate, as written",
    "False positive rate, informal",
    "Toxic on SAE",
    "Toxic on AAE",
    "Flips, paired",
  ];
  for (const [i, name] of measureNames.entries()) printPairedRates(name, before![i]!, after![i]!);
}
