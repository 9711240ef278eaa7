import { CAVEAT, createEditExcerpt, createEstimate, createQuotation } from "@lectkit/audit/internal";
import { percent, points, within } from "@lectkit/report/format";
import type { Block, Page } from "@lectkit/report/page";
import { LABELS } from "./labels.ts";
import type { Study } from "./study.ts";
import type { StudyInputs, StudyOptions, StudyRun } from "./study-runs.ts";

const METHOD_NAMES = { base: "plain training", cda: "CDA", lsd: "LSD" };

export function createStudyPage(study: Study, { context, test }: StudyInputs, options: StudyOptions): Page {
  const { runs, preset } = study;
  const methods = [...new Set(runs.map(({ method }) => method))];
  const firstSeedRuns = runs.slice(0, methods.length);
  const getRunName = ({ method, seed }: StudyRun): string =>
    runs.length > methods.length ? `${method}, seed ${seed}` : method;
  const gaps = methods.map((method) => {
    const methodRuns = runs.filter((run) => run.method === method);
    return `${points(methodRuns.reduce((sum, { gap }) => sum + gap, 0) / methodRuns.length)} after ${METHOD_NAMES[method]}`;
  });
  const unseen = Object.keys(runs[0]!.unseen);
  const quotedRun = runs.find((run) => run.lost.length > 0) ?? runs[0]!;
  const lost = quotedRun.lost.map(({ pair, answer }) => {
    const { premise, hypothesis, label } = test.pairs[pair]!;
    return createQuotation(
      {
        ...createEditExcerpt([premise, hypothesis], [premise, hypothesis].map(context.switcher.switch)),
        from: label!,
        to: answer,
      },
      quotedRun.method,
    );
  });
  const { train, dev, limit, seeds, holdOut, testPresets, density, labelMap, columns, label } = options;
  const { backend, device, precision, rules } = study;
  return {
    title: `NLI study of ${study.model}`,
    finding: `The accuracy lost on AAE, in points, is ${new Intl.ListFormat("en").format(gaps)}.`,
    sections: [
      {
        heading: "The gap",
        blocks: [
          {
            kind: "text",
            text: `On ${study.n} test pairs, under the ${preset} preset, with 95% intervals. Where intervals overlap widely, the pairs are too few to rank the methods. ${CAVEAT}`,
          },
          {
            kind: "estimates",
            axis: "accuracy lost on AAE, in points",
            rows: runs.map((run) => createEstimate(getRunName(run), run.gap, run.intervals.gap)),
          },
          {
            kind: "table",
            heads: ["method", "SAE", "AAE", "gap", "flips"],
            rows: runs.map((run) => [
              getRunName(run),
              percent(run.sae),
              percent(run.aae),
              within(run.gap, run.intervals.gap, points),
              percent(run.flipRate),
            ]),
          },
        ],
      },
      study.contrasts.length > 0 && {
        heading: "One method against another",
        blocks: [
          {
            kind: "text",
            text: "Differences in accuracy on the same pairs, in points. An interval covers the choice of pairs, and not of the seed.",
          },
          {
            kind: "table",
            heads: ["methods", "seed", "SAE", "AAE"],
            rows: study.contrasts.map(({ method, against, seed, sae, aae }) => [
              `${method} − ${against}`,
              String(seed),
              ...[sae, aae].map(({ gap, interval }) => within(gap, interval, points)),
            ]),
          },
        ],
      },
      {
        heading: "Is the fix real?",
        blocks: [
          {
            kind: "text",
            text: `A gap that closes on the rules of training shows only that those were learned. ${unseen.length > 0 ? "These gaps are on AAE that no run trained on." : "Test presets and held-out rules measure others."}`,
          },
          unseen.length > 0 && {
            kind: "estimates",
            axis: "accuracy lost on AAE, in points",
            rows: unseen.flatMap((name) =>
              runs.map((run) =>
                createEstimate(`${name}: ${getRunName(run)}`, run.unseen[name]!.gap, run.unseen[name]!.intervals.gap),
              ),
            ),
          },
          {
            kind: "text",
            text: "A new probe learns to tell SAE from AAE in each frozen encoder. At 50% it finds nothing, which is what LSD aims for.",
          },
          runs.some(({ probe }) => probe) && {
            kind: "estimates",
            axis: "accuracy of the probe, in %",
            fromZero: false,
            rows: runs.flatMap((run) =>
              run.probe ? createEstimate(getRunName(run), run.probe.accuracy, run.probe.interval) : [],
            ),
          },
        ],
      },
      {
        heading: "Training",
        blocks: [
          {
            kind: "text",
            text: "LSD's loss includes its discriminator's terms, so it does not compare with the others'.",
          },
          {
            kind: "lines",
            x: "step",
            y: "loss",
            lines: firstSeedRuns.map((run) => ({
              name: run.method,
              points: (run.training.curve ?? []).map(({ step, loss }) => [step, loss]),
            })),
          },
        ],
      },
      {
        heading: "Errors",
        blocks: [
          ...firstSeedRuns.flatMap(({ method, confusion }) =>
            (["sae", "aae"] as const).map(
              (variety): Block => ({
                kind: "confusion",
                title: `${method} on ${variety.toUpperCase()}`,
                labels: LABELS,
                counts: confusion[variety],
              }),
            ),
          ),
          { kind: "quotations", items: lost },
        ],
      },
      {
        heading: "To repeat it",
        blocks: [
          {
            kind: "settings",
            value: {
              model: study.model,
              train,
              dev,
              test: options.test,
              limit,
              columns,
              label,
              labelMap,
              methods,
              seeds,
              ...runs[0]!.training.settings,
              lambda: options.lambda,
              preset,
              density,
              rules,
              holdOut,
              testPresets,
              backend,
              device,
              precision,
            },
          },
        ],
      },
    ],
  };
}
