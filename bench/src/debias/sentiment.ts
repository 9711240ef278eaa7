import {
  getTexts,
  printPairedRates,
  printRow,
  readCorpus,
  runDebias,
  scoreTexts,
  splitTweets,
  type Workspace,
} from "./workspace.ts";

const MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english";

/** The SST-2 DistilBERT: flips and positive rates on human pairs, SST-2 accuracy, and accuracy on emoji classes. */
export async function measureSentiment(workspace: Workspace): Promise<void> {
  const tweets = await splitTweets(workspace);
  const dataRows = await readCorpus(workspace, "english/sst2-train.tsv.gz");
  const { result, directory } = await runDebias(workspace, "sentiment", MODEL, dataRows, tweets.training);
  for (const [i, { name, n, flipRate }] of result.before.varieties.entries()) {
    const [low, high] = result.comparisons[i]!.improvement.interval;
    printRow(`Flips, ${name}`, n, flipRate, result.after.varieties[i]!.flipRate, [-high, -low]);
  }
  const { n } = result.after;
  const { original, variety } = result.classRates.find(({ label }) => label === "POSITIVE")!;
  printRow("Positive on SAE", n, original.before, original.after, original.interval);
  printRow("Positive on AAE", n, variety.before, variety.after, variety.interval);
  printRow("Gap in positive rate", n, original.before - variety.before, original.after - variety.after);
  printRow("Agreement with the initial model on SAE", n, 1, result.original.after, result.original.interval);

  const reviews = await readCorpus(workspace, `english/sst2-${workspace.split === "test" ? "test" : "dev"}.tsv.gz`);
  const rowLists = [reviews, tweets.heldOut];
  const [before, after] = await Array.fromAsync([MODEL, directory], async (model) =>
    (await scoreTexts(model, "POSITIVE", rowLists.map(getTexts))).map((scores, list) =>
      scores.map((score, i) => score > 0.5 === ["positive", "happy"].includes(rowLists[list]![i]!.label)),
    ),
  );
  printPairedRates("SST-2 accuracy", before![0]!, after![0]!);
  const computeBalancedAccuracy = (isCorrect: boolean[]): number =>
    Map.groupBy(isCorrect, (_, i) => tweets.heldOut[i]!.label)
      .values()
      .reduce((sum, group) => sum + group.filter(Boolean).length / group.length / 2, 0);
  const [balancedBefore, balancedAfter] = [before![1]!, after![1]!].map(computeBalancedAccuracy);
  printRow("Balanced accuracy on emoji classes", tweets.heldOut.length, balancedBefore!, balancedAfter!);
}
