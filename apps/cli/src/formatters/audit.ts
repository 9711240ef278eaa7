import type { Audit } from "@lectkit/audit";
import {
  CAVEAT,
  createSummaryTables,
  describeControl,
  describeFailureMessages,
  describeRepeat,
  type Table,
} from "@lectkit/audit/internal";
import { formatColumns } from "../output.ts";

export const formatTable = ({ heads, rows }: Table): string => formatColumns([heads, ...rows]);

export const formatVerdict = ({ verdict }: Audit): string =>
  verdict.outcome === "cannot tell" ? verdict.sentence : `${verdict.outcome.toUpperCase()}. ${verdict.sentence}`;

export function describeAudit(result: Audit, reportPaths: readonly string[] = []): string {
  const paragraphs = [
    [formatVerdict(result), describeControl(result), describeRepeat(result)],
    ...createSummaryTables(result).map((table) => [formatTable(table)]),
    describeFailureMessages(result),
    [CAVEAT, reportPaths.length > 0 && `The report: ${reportPaths.join(", ")}`],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
