import { idleNote } from "@lectkit/codeswitch";
import { hasLabel } from "@lectkit/corpus";
import { InputError } from "@lectkit/errors";
import { checkOutputs } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { auditRows, type ComparisonOptions } from "./audit-rows.ts";
import type { Classifier } from "./classifier.ts";
import { createAnswerRule, createDecisionRule, createRegressionRule, type DecisionRule } from "./decision-rule.ts";
import { getDeclaredHead, type HeadOptions, inferHead, validateHeadOptions } from "./head.ts";
import { AuditSchema } from "./option-schemas.ts";
import { type AuditPlan, getQueryBudget, planAudit } from "./plan.ts";
import { PredictionStore, type StoreOptions } from "./prediction-store.ts";
import { getReportFiles, writeReports } from "./report/write.ts";
import type { Audit } from "./result.ts";
import { type AuditRow, getDataName, isComplete, type RowSet, readRows, resolveRows } from "./rows.ts";
import { createSwitchers } from "./text-pairs.ts";

export interface RunOptions
  extends Pick<Options<typeof AuditSchema>, "answers" | "out" | "overwrite">,
    ComparisonOptions,
    HeadOptions,
    StoreOptions {}

const MAX_GROUP_COUNT = 50;

function validateOptions(options: RunOptions): void {
  parseOptions(AuditSchema, options);
  validateHeadOptions(options);
  createSwitchers(options);
}

/** Works out what the model's outputs mean, and with that each row's true classes. */
async function resolveTask(
  allRows: AuditRow[],
  store: PredictionStore,
  options: RunOptions,
): Promise<{ rule: DecisionRule; rowSet: RowSet; plan?: AuditPlan }> {
  const completeRows = allRows.filter(isComplete);
  const labelledRows = completeRows.filter(hasLabel);
  const dataLabels = labelledRows.map(({ label }) => label);
  if (options.answers !== undefined) {
    if (dataLabels.length === 0)
      throw new InputError(`${getDataName(options)} has no value in \`answers\` (${options.answers}).`);
    const rule = createAnswerRule(dataLabels);
    return { rule, rowSet: resolveRows(allRows, rule, [], options) };
  }
  let head = getDeclaredHead(store.classifier, options);
  // A score's range, or an undeclared head, is read from every version of the rows: AAE alone may reveal it.
  const candidateRows = (labelledRows.length > 0 ? labelledRows : completeRows).slice(0, options.limit);
  const plan = !head || head.headType === "regression" ? await planAudit(candidateRows, options) : undefined;
  await store.prefetch(plan?.queries ?? []);
  const predictions = store.getAll();
  head ??= inferHead(predictions, dataLabels, { ...options, classes: options.classes ?? store.classifier.labels });
  // Without any usable output there are no labels for the options to name.
  const ruleOptions = predictions.length > 0 && predictions.every(({ error }) => error) ? {} : options;
  const rule =
    head.headType === "regression"
      ? createRegressionRule(head, predictions, ruleOptions)
      : createDecisionRule(head, ruleOptions);
  // Independent labels may have one column each.
  const rows = head.headType === "single-label" ? allRows : await readRows(options, head.labels);
  return { rule, rowSet: resolveRows(rows, rule, head.labels, options), plan };
}

/** Audits the classifier that `openClassifier` returns, and then disposes of it. */
export async function runAudit(
  options: RunOptions,
  openClassifier: () => Classifier | Promise<Classifier>,
): Promise<Audit> {
  checkOutputs(getReportFiles(options.out), options);
  validateOptions(options);
  // The data is read first, as the model may have to be downloaded.
  const allRows = await readRows({ ...options, label: options.answers ?? options.label }, []);
  const groupCount = new Set(allRows.map(({ group }) => group)).size;
  if (groupCount > MAX_GROUP_COUNT)
    throw new InputError(
      `\`group\` ${options.group ?? ""} has ${groupCount} values; the maximum is ${MAX_GROUP_COUNT}.`,
    );

  await using classifier = await openClassifier();
  const store = new PredictionStore(classifier, options);
  if (classifier.usage) {
    const rows = allRows.filter(isComplete).slice(0, options.limit);
    const message = `Auditing ${rows.length} rows takes up to ${getQueryBudget(rows, classifier, options)} requests to ${classifier.name}, plus retries.`;
    options.onProgress?.({ kind: "note", message });
  }
  const { rule, rowSet, plan } = await resolveTask(allRows, store, options);
  const result = await auditRows(store, rule, rowSet, options, plan);
  for (const [id, costs] of Map.groupBy(result.rules, (cost) => cost.id)) {
    if (costs.every(({ fired }) => fired === 0) && options.customRules?.some((customRule) => customRule.id === id))
      options.onProgress?.({ kind: "note", message: idleNote(id) });
  }
  await writeReports(result, options.out);
  return result;
}
