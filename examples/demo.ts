// `npm start`: an audit, a fix and a Hinglish classifier, on the samples beside this file.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { model } = parseArgs({
  options: { model: { type: "string", default: "distilbert/distilbert-base-uncased-finetuned-sst-2-english" } },
}).values;

const resolvePath = (relativePath: string): string => fileURLToPath(new URL(relativePath, import.meta.url));
const getOutputPath = (name: string): string => resolvePath(`../runs/demo/${name}`);
const getOutputFlags = (name: string): string[] => ["--out", getOutputPath(name), "--overwrite"];

function runStep(title: string, ...args: string[]): void {
  console.log(`\n== ${title}\n`);
  const { status } = spawnSync(process.execPath, [resolvePath("../apps/cli/dist/main.js"), ...args], {
    stdio: "inherit",
  });
  if (status === 2 && args.includes(model))
    console.error("To run this with a sentiment model on disk: npm start -- --model DIRECTORY");
  if (status !== 0) process.exit(status ?? 1);
}

const reviewFlags = ["--model", model, "--data", resolvePath("sample/reviews.tsv")];
runStep(
  "An audit: does a sentiment model treat African American English worse?",
  "audit",
  ...reviewFlags,
  ...getOutputFlags("audit.html"),
);
runStep("A fix: fine-tuning that model", "debias", ...reviewFlags, ...getOutputFlags("debiased"));

const posts = ["khana ekdum mast tha", "movie bilkul bakwas thi"];
runStep(
  "A Hinglish classifier",
  "classify",
  "train",
  "--data",
  resolvePath("sample/posts.tsv"),
  ...getOutputFlags("hinglish"),
);
for (const post of posts)
  runStep(`Its label for "${post}"`, "classify", "predict", "--model", getOutputPath("hinglish"), post);

console.log(`
The samples are 120 reviews and 120 posts, all model-labelled. They only show the workflow: their intervals are wide.
docs/guides/debias.md and docs/guides/classify.md have results on public corpora.

Open the reports in a browser:
${getOutputPath("audit.html")}
${getOutputPath("debiased/audit-after.html")}`);
