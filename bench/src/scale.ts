// Time and memory at two sizes ten times apart. Usage: scale.js DATA
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTextRows } from "@lectkit/corpus";
import { createLectkitCommand } from "./case.ts";
import { MODELS } from "./inputs.ts";
import type { Call } from "./library.ts";
import { measureCommand } from "./measure.ts";

const data = process.argv[2]!;
const tempDirectory = await mkdtemp(join(tmpdir(), "lectkit-bench-"));
const [getTempPath, out] = [(name: string) => join(tempDirectory, name), join(tempDirectory, "out.jsonl")];

async function writeLines(name: string, count: number, createLine: (i: number) => string): Promise<string> {
  function* generateChunks(): Generator<string> {
    for (let start = 0; start < count; start += 10_000)
      yield Array.from({ length: Math.min(10_000, count - start) }, (_, i) => createLine(start + i)).join("");
  }
  await writeFile(getTempPath(name), generateChunks());
  return getTempPath(name);
}

async function measureAndPrint(
  name: string,
  call: Call & { out?: string; overwrite?: boolean },
  entryPoint: "CLI" | "library" = "CLI",
): Promise<void> {
  const { seconds, peakBytes = 0 } = await measureCommand(createLectkitCommand(entryPoint, call));
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${(peakBytes / 2 ** 20).toFixed(0)} |`);
}

try {
  console.log("| Job | Seconds | Peak MB |\n| --- | --- | --- |");
  const pairs = await readTextRows(join(data, "snli/train.jsonl.gz"), "pair");
  // The number makes each row different, so that no shard is like another.
  const createPairLine = (i: number): string => {
    const { texts, label } = pairs[i % pairs.length]!;
    return `${JSON.stringify({ premise: `${texts[0]} ${i}`, hypothesis: texts[1], label })}\n`;
  };
  const snli = await writeLines("snli.jsonl", 570_000, createPairLine);
  const dev = await writeLines("dev.jsonl", 30, createPairLine);
  await measureAndPrint(
    "Prepare 570,000 pairs for CDA",
    { call: "prepare", method: "cda", model: MODELS.MiniLM, train: snli, dev, out: getTempPath("model") },
    "library",
  );
  await measureAndPrint("`augment`, 570,000 pairs", { call: "augment", data: snli, out, overwrite: true });
  await measureAndPrint("`augment`, 5,700,000 pairs", {
    call: "augment",
    data: await writeLines("snli.jsonl", 5_700_000, createPairLine),
    out,
    overwrite: true,
  });

  for (const megabytes of [1, 10]) {
    const line = await writeLines(
      "line.txt",
      megabytes * 14_000,
      (i) => `${pairs[i % pairs.length]!.texts[0]!.replaceAll(".", "")} `,
    );
    await measureAndPrint(`\`switch\`, one line of ${megabytes} MB`, {
      call: "switch",
      input: line,
      out,
      overwrite: true,
    });
  }

  // Three words of one post and three of another.
  const posts = (await readTextRows(join(data, "sentiment/sentimix-train.conll.gz"), "single")).map(({ texts }) =>
    texts[0]!.split(" ").filter((word) => /^\w+$/.test(word)),
  );
  const createPostLine = (i: number): string =>
    `${[...posts[i % posts.length]!.slice(0, 3), ...posts[(i * 7 + Math.floor(i / posts.length)) % posts.length]!.slice(-3), i].join(" ")}\n`;
  for (const count of [100_000, 1_000_000]) {
    const lines = await writeLines("posts.txt", count, createPostLine);
    await measureAndPrint(`\`convert --to mixed\`, ${count.toLocaleString("en")} lines of six words`, {
      call: "convert",
      to: "mixed",
      input: lines,
      out,
      overwrite: true,
    });
  }
} finally {
  await rm(tempDirectory, { recursive: true });
}
