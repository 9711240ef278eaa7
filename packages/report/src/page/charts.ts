import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { match } from "ts-pattern";
import type { Chart } from "./blocks.ts";

type ChartOfKind<Kind> = Extract<Chart, { kind: Kind }>;

const ACCENT_COLOR = "var(--accent)";
/** Okabe and Ito's palette, which colour-blind readers can tell apart, without those that fade on white or black. */
const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#999999"];
const CHARACTER_WIDTH = 6.6;
const HIGHLIGHT_PREFIX = "▶ ";

export const getColor = (index: number): string => PALETTE[index % PALETTE.length]!;

const truncateName = (name: string, maxLength: number): string =>
  name.length > maxLength ? `${name.slice(0, maxLength - 1)}…` : name;

/** A vertical axis of names, which take up to 45% of the width. Marks refer to them by index. */
function createNameAxis(names: readonly string[], width: number): { marginLeft: number; y: Plot.ScaleOptions } {
  const ticks = names.map((name) => truncateName(name, Math.floor((0.45 * width) / CHARACTER_WIDTH)));
  return {
    marginLeft: 14 + CHARACTER_WIDTH * Math.max(...ticks.map(({ length }) => length)),
    y: { type: "band", domain: [...names.keys()], tickFormat: (i: number) => ticks[i]!, label: null, tickSize: 0 },
  };
}

function createEstimatesOptions(
  { axis, rows, fromZero = true, limit }: ChartOfKind<"estimates">,
  width: number,
): Plot.PlotOptions {
  const data = rows.map(({ value, interval, colorIndex, isHighlighted }, y) => ({
    ...{ y, value, low: interval?.[0], high: interval?.[1] },
    color: colorIndex === undefined ? ACCENT_COLOR : getColor(colorIndex),
    radius: isHighlighted ? 6.5 : 4.5,
  }));
  const isFlat = !limit && rows.every(({ value, interval = [0, 0] }) => [value, ...interval].every((x) => x === 0));
  const limitStyle = { stroke: "var(--bad)", strokeWidth: 1.5, strokeDasharray: "4 3" };
  const marginTop = limit === undefined ? 10 : 18;
  return {
    ...createNameAxis(
      rows.map(({ name, isHighlighted }) => (isHighlighted ? HIGHLIGHT_PREFIX + name : name)),
      width,
    ),
    marginTop,
    height: 42 + marginTop + 24 * rows.length,
    r: { type: "identity" },
    color: { type: "identity" },
    x: {
      label: axis,
      grid: true,
      nice: true,
      ticks: width / 90,
      labelArrow: "none",
      ...(isFlat && { domain: [-1, 1] }),
    },
    marks: [
      fromZero ? Plot.ruleX([0]) : null,
      limit === undefined
        ? null
        : [
            Plot.ruleX([limit], limitStyle),
            Plot.text(["limit"], { x: limit, frameAnchor: "top", dy: -15, fill: limitStyle.stroke }),
          ],
      rows.some(({ interval }) => interval)
        ? [
            Plot.ruleY(data, { y: "y", x1: "low", x2: "high", stroke: "color", strokeWidth: 2 }),
            Plot.dot(data, { y: "y", x: "value", fill: "color", r: "radius" }),
          ]
        : Plot.barX(data, { y: "y", x: "value", fill: "color", inset: 2 }),
    ],
  };
}

function createLinesOptions({ x, y, lines }: ChartOfKind<"lines">, width: number): Plot.PlotOptions {
  return {
    height: 260,
    marginTop: 28,
    marginLeft: 52,
    x: { label: x, ticks: width / 90, labelArrow: "none" },
    y: { label: y, grid: true, labelArrow: "none" },
    marks: lines.map(({ points, colorIndex, marker }, index) => {
      const stroke = getColor(colorIndex ?? index);
      return [
        Plot.line(points, { stroke, marker: points.length < 12 ? "dot" : undefined }),
        marker && Plot.dot([marker], { stroke, strokeWidth: 2, r: 6 }),
      ];
    }),
  };
}

function createConfusionOptions({ labels, counts }: ChartOfKind<"confusion">, width: number): Plot.PlotOptions {
  const cells = counts.flatMap((row, y) => {
    const rowTotal = Math.max(
      1,
      row.reduce((a, b) => a + b),
    );
    return row.map((count, x) => ({ x, y, count, fraction: count / rowTotal }));
  });
  const axis = createNameAxis(labels, width);
  const marginLeft = axis.marginLeft + 20;
  const maxTickLength = Math.max(2, Math.floor((width - marginLeft) / labels.length / CHARACTER_WIDTH) - 1);
  return {
    marginLeft,
    marginTop: 4,
    height: 50 + 34 * labels.length,
    y: { ...axis.y, label: "true label" },
    x: {
      type: "band",
      label: "predicted label",
      tickSize: 0,
      tickFormat: (i: number) => truncateName(labels[i]!, maxTickLength),
    },
    marks: [
      Plot.cell(cells, { x: "x", y: "y", fill: ACCENT_COLOR, fillOpacity: ({ fraction }) => 0.04 + 0.4 * fraction }),
      Plot.text(cells, { x: "x", y: "y", text: "count" }),
    ],
  };
}

/** The chart as SVG, drawn here so that the report needs no script. */
export function drawChart(chart: Chart, width: number): string {
  const options = match(chart)
    .with({ kind: "estimates" }, (estimates) => createEstimatesOptions(estimates, width))
    .with({ kind: "lines" }, (lines) => createLinesOptions(lines, width))
    .with({ kind: "confusion" }, (confusion) => createConfusionOptions(confusion, width))
    .exhaustive();
  const { document } = parseHTML("<html></html>");
  const style = { fontSize: "12px" };
  return Plot.plot({ width, marginBottom: 40, marginRight: 16, style, className: "chart", ...options, document })
    .outerHTML;
}
