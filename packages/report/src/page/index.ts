import { htmlEscape as html } from "escape-goat";
import { match } from "ts-pattern";
import type { Segment } from "../redaction.ts";
import type { Block, Chart, Page, Quotation } from "./blocks.ts";
import { drawChart, getColor } from "./charts.ts";
import { STYLE } from "./style.ts";

export type { Block, Estimate, Line, Page, Quotation } from "./blocks.ts";

const [NARROW_WIDTH, WIDE_WIDTH] = [340, 720];
/** Past this, a confusion matrix cannot be read. */
const MAX_CLASS_COUNT = 12;

const renderEach = <Item>(items: readonly Item[], render: (item: Item, i: number) => string): string =>
  items.map(render).join("");
const renderRow = (tag: string, cells: string[]): string =>
  `<tr>${renderEach(cells, (cell) => `<${tag}>${html(cell)}</${tag}>`)}</tr>`;
const renderSegment = ({ text, note }: Segment): string =>
  note ? html`<mark title="${note}">${text || "∅"}</mark>${text ? "" : " "}` : html(text);

/** A drawing for phones and one for wider screens, so that its text is never scaled far. */
const renderResponsiveChart = (chart: Chart): string =>
  `<div class="narrow">${drawChart(chart, NARROW_WIDTH)}</div><div class="wide">${drawChart(chart, WIDE_WIDTH)}</div>`;

function renderQuotation({ caption, lines }: Quotation): string {
  const body = renderEach(
    lines,
    ({ name, segments }) => `<dt>${html(name)}</dt><dd>${renderEach(segments, renderSegment)}</dd>`,
  );
  return `<figure class="quotation"><figcaption>${html(caption)}</figcaption><dl>${body}</dl></figure>`;
}

function renderBlock(block: Block): string {
  return match(block)
    .with({ kind: "text" }, ({ text }) => html`<p>${text}</p>`)
    .with(
      { kind: "code" },
      ({ caption, code }) => html`<figure class="code"><figcaption>${caption}</figcaption><pre>${code}</pre></figure>`,
    )
    .with({ kind: "list" }, ({ items }) => `<ul>${renderEach(items, (item) => html`<li>${item}</li>`)}</ul>`)
    .with(
      { kind: "table" },
      ({ heads, rows }) =>
        `<div class="scroll"><table>${renderRow("th", heads)}${renderEach(rows, (cells) => renderRow("td", cells))}</table></div>`,
    )
    .with({ kind: "quotations" }, ({ items }) => renderEach(items, renderQuotation))
    .with(
      { kind: "settings" },
      ({ value }) =>
        html`<pre>${renderEach(Object.entries(value), ([name, setting]) => (setting === undefined ? "" : `${name}: ${JSON.stringify(setting)}\n`))}</pre>`,
    )
    .with({ kind: "estimates" }, (chart) =>
      chart.rows.length > 0 ? `<figure>${renderResponsiveChart(chart)}</figure>` : "",
    )
    .with({ kind: "lines" }, (chart) => {
      const keys = renderEach(
        chart.lines,
        ({ name, colorIndex }, i) =>
          html`<span class="key"><span style="color: ${getColor(colorIndex ?? i)}">■</span> ${name}</span> `,
      );
      return chart.lines.length > 0
        ? `<figure><figcaption>${keys}</figcaption>${renderResponsiveChart(chart)}</figure>`
        : "";
    })
    .with({ kind: "confusion" }, (chart) =>
      chart.labels.length > MAX_CLASS_COUNT
        ? ""
        : `<figure class="confusion"><figcaption>${html(chart.title)}</figcaption>${drawChart(chart, NARROW_WIDTH)}</figure>`,
    )
    .exhaustive();
}

const renderBlocks = (blocks: (Block | false | undefined)[]): string =>
  renderEach(blocks, (block) => (block ? `${renderBlock(block)}\n` : ""));

/** One self-contained HTML file. It has no script, and may load nothing. */
export function renderPage({ title, finding, badge, summary = [], sections }: Page): string {
  const body = renderEach(sections, (section) =>
    section ? `<h2>${html(section.heading)}</h2>\n${renderBlocks(section.blocks)}` : "",
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${html(title)}</title>
<style>${STYLE}</style>
<header>
<h1>${badge ? html`<span class="badge ${badge.tone}">${badge.text}</span>` : ""}${html(title)}</h1>
<p class="finding">${html(finding)}</p>
${renderBlocks(summary)}</header>
${body}</html>
`;
}
