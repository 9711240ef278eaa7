import { type Audit, audit as auditCallable, type AuditOptions as CallableAuditOptions } from "@lectkit/audit";
import { inferHeadType, runAudit } from "@lectkit/audit/internal";
import { InputError } from "@lectkit/errors";
import { parseOptions } from "@lectkit/options";
import { type LoadOptions, loadClassifier } from "./load-classifier.ts";
import { AuditSchema } from "./option-schemas.ts";

export interface AuditOptions
  extends Omit<CallableAuditOptions, "onProgress">,
    Omit<LoadOptions, "model" | "inferHeadType"> {}

/** The `audit` of @lectkit/audit, which also accepts a hub id or a directory as `model`. */
export async function audit(options: AuditOptions): Promise<Audit> {
  const { model, name, endpoint, command } = parseOptions(AuditSchema, options);
  if (typeof model !== "string" || (endpoint ?? command) !== undefined) {
    if (options.zeroShot || options.template !== undefined)
      throw new InputError("`zeroShot` and `template` need a hub id or a directory as `model`.");
    return auditCallable(options);
  }
  return runAudit(options, async () => ({
    ...(await loadClassifier({ ...options, model, inferHeadType: (labels) => inferHeadType(labels, options) })),
    name: name ?? model,
  }));
}
