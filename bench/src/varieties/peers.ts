import { readFile } from "node:fs/promises";
import { type SwitchOptions, VARIETY_IDS } from "@lectkit/codeswitch";
import spawn from "nano-spawn";
import { pinToOneCore, resolveBenchPath } from "../case.ts";
import type { Inputs } from "../inputs.ts";
import type { Command } from "../measure.ts";

interface Run {
  /** Sentences per second of CPU time, on all threads. */
  cpuRate: number;
  /** Null where the peer raised an error. */
  texts: (string | null)[];
}

/** spaCy's rate is steady from its first batch, so it parses only the first pairs. */
const SPACY_PAIR_COUNT = 4000;
const MULTI_VALUE_PAIR_COUNT = 30;
const MULTI_VALUE_CLASSES = {
  indian: "IndianDialect",
  singapore: "ColloquialSingaporeDialect",
  nigerian: "NigerianDialect",
  appalachian: "AppalachianDialect",
  chicano: "ChicanoDialect",
} as const;

async function runCommand(command: Command): Promise<Run> {
  const [program, ...args] = pinToOneCore(command);
  const { stdout } = await spawn(program, args, { env: { OMP_NUM_THREADS: "1" } });
  return JSON.parse(stdout.split("\n").at(-1)!);
}

const runLectkit = (input: string, options: SwitchOptions): Promise<Run> =>
  runCommand([process.execPath, resolveBenchPath("varieties/rewrite.js"), input, JSON.stringify(options)]);

export async function compareWithSpacy(
  inputs: Inputs,
  python: string,
  pairCount: number,
  repeatCount: number,
): Promise<void> {
  const input = await inputs.lines(await inputs.pairs("SNLI", "train", pairCount));
  const peerInput = await inputs.lines(await inputs.pairs("SNLI", "train", SPACY_PAIR_COUNT));
  const peer = await runCommand([python, resolveBenchPath("../peers/parse.py"), peerInput]);
  console.log(`spaCy: ${peer.cpuRate.toFixed(0)} sentences per CPU second`);
  for (const variety of VARIETY_IDS) {
    const rates: number[] = [];
    for (let i = 0; i < repeatCount; i++) rates.push((await runLectkit(input, { variety })).cpuRate);
    const medianRate = rates.sort((a, b) => a - b)[repeatCount >> 1]!;
    console.log(`${variety}: ${medianRate.toFixed(0)}, ${(medianRate / peer.cpuRate).toFixed(1)} times spaCy`);
  }
}

/** Both sides draw their rules at rates set by eWAVE's ratings, so lectkit runs `natural`. */
export async function compareWithMultiValue(inputs: Inputs, python: string): Promise<void> {
  const input = await inputs.lines(await inputs.pairs("SNLI", "test", MULTI_VALUE_PAIR_COUNT));
  const lines = (await readFile(input, "utf8")).trimEnd().split("\n");
  const summarizeRun = ({ cpuRate, texts }: Run): string => {
    const changedCount = texts.filter((text, i) => text !== null && text.trim() !== lines[i]!.trim()).length;
    const errorCount = texts.filter((text) => text === null).length;
    return `${cpuRate.toFixed(1)} per CPU second, ${changedCount} of ${lines.length} changed, ${errorCount} errors`;
  };
  for (const [variety, className] of Object.entries(MULTI_VALUE_CLASSES)) {
    const peer = await runCommand([python, resolveBenchPath("../peers/multivalue_peer.py"), input, className]);
    const own = await runLectkit(input, { variety: variety as keyof typeof MULTI_VALUE_CLASSES, preset: "natural" });
    console.log(`${variety}\n  lectkit: ${summarizeRun(own)}\n  Multi-VALUE: ${summarizeRun(peer)}`);
  }
}
