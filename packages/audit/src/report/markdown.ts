import type { Segment } from "@lectkit/report";
import { points } from "@lectkit/report/format";
import type { Audit } from "../result.ts";
import {
  CAVEAT,
  createSummaryTables,
  describeControl,
  describeFailureMessages,
  describeFlip,
  describeRepeat,
  getLeadingExample,
  getNextCommand,
  type Table,
} from "./summary.ts";

/** Keeps text on one line and free of markup. A word joiner stops `@` and `#` from notifying or linking. */
const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\\`*_[\]<>|~&$]/g, "\\$&")
    .replace(/[@#]/g, "$&\u2060");

const renderSegments = (segments: readonly Segment[]): string =>
  segments
    .map(({ text, note }) => (note && text.trim() ? `<b>${escapeMarkdown(text)}</b>` : escapeMarkdown(text)))
    .join("");

function renderTable({ heads, rows }: Table): string {
  return [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map(escapeMarkdown).join(" | ")} |`)
    .join("\n");
}

/** For a pull request or a CI job's summary. */
export function renderMarkdown(result: Audit): string {
  const { verdict } = result;
  const example = getLeadingExample(result);
  const { caption, code } = getNextCommand(result);
  const paragraphs = [
    `${verdict.sentence} The limit is ${points(verdict.limit)} points.`,
    describeControl(result),
    describeRepeat(result),
  ];
  const blocks = [
    `## Dialect audit of ${escapeMarkdown(result.model)}: ${verdict.outcome}`,
    ...paragraphs.map((paragraph) => paragraph && escapeMarkdown(paragraph)),
    example &&
      `> ${escapeMarkdown(describeFlip(example.flip, example.source))}\n>\n> SAE: ${renderSegments(example.flip.sae)}\n>\n> ${example.label}: ${renderSegments(example.flip.aae)}`,
    ...createSummaryTables(result).map(renderTable),
    describeFailureMessages(result)
      .map((line) => `- ${escapeMarkdown(line)}`)
      .join("\n"),
    caption,
    code.replace(/^/gm, "    "),
    CAVEAT,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
