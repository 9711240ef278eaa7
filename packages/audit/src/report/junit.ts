import { points } from "@lectkit/report/format";
import { htmlEscape } from "escape-goat";
import type { Audit } from "../result.ts";
import type { Outcome } from "../verdict.ts";
import { describeControl, formatHarm, getFindingName, getMeasureName } from "./summary.ts";

/** XML 1.0 cannot hold control characters, even as references. */
const escapeXml = (text: string): string => htmlEscape(text.toWellFormed().replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " "));

interface TestCase {
  name: string;
  outcome: Outcome;
  message: string;
}

function renderTestCase({ name, outcome, message }: TestCase): string {
  const text = escapeXml(message);
  const body =
    outcome === "pass"
      ? `<system-out>${text}</system-out>`
      : `<failure type="${outcome}" message="${text}">${text}</failure>`;
  return `    <testcase classname="lectkit.audit" name="${escapeXml(name)}">${body}</testcase>\n`;
}

/** One test case for the verdict and one for each comparison. `cannot tell` is a failure, as it is for the exit code. */
export function renderJunit(result: Audit): string {
  const { outcome, sentence, findings, limit } = result.verdict;
  const testCases: TestCase[] = [
    { name: "verdict", outcome, message: `${sentence} ${describeControl(result) ?? ""}`.trimEnd() },
    ...findings.map((finding) => ({
      name: getFindingName(result, finding),
      outcome: finding.outcome,
      message: `The harm to the ${getMeasureName(finding)} is ${formatHarm(finding)} points; the limit is ${points(limit)}.`,
    })),
  ];
  const counts = `tests="${testCases.length}" failures="${testCases.filter((testCase) => testCase.outcome !== "pass").length}" errors="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="${escapeXml(`Dialect audit of ${result.model}`)}" ${counts}>
${testCases.map(renderTestCase).join("")}  </testsuite>
</testsuites>
`;
}
