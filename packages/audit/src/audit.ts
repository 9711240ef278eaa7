import { InputError } from "@lectkit/errors";
import { assertOutputsAreNotInputs } from "@lectkit/files/internal";
import type { Options } from "@lectkit/options";
import { createCommandTransport, splitCommand } from "./adapters/command.ts";
import { createFunctionClassifier } from "./adapters/function.ts";
import type { RemoteOptions } from "./adapters/remote.ts";
import type { Classifier } from "./classifier.ts";
import type { AuditSchema } from "./option-schemas.ts";
import { getReportFiles } from "./report/write.ts";
import type { Audit } from "./result.ts";
import { type RunOptions, runAudit } from "./run-audit.ts";

export interface AuditOptions extends Options<typeof AuditSchema>, RunOptions, RemoteOptions {}

/** A view of the caller's classifier that is not disposed of with the audit. */
function borrowClassifier(classifier: Classifier, name = classifier.name): Classifier {
  const { labels, headType, positive, isDeterministic, runtime, settings, commit } = classifier;
  return {
    ...{ name, labels, headType, positive, isDeterministic, runtime, settings, commit },
    get usage() {
      return classifier.usage;
    },
    predict: (texts, options) => classifier.predict(texts, options),
    async [Symbol.asyncDispose]() {},
  };
}

async function openRemoteModel(options: AuditOptions): Promise<Classifier> {
  const { model, endpoint, command } = options;
  if (command === undefined ? typeof (model ?? "") !== "string" : (endpoint ?? model) !== undefined)
    throw new InputError("Set only one of `model`, `endpoint` and `command`. With `endpoint`, `model` may be a name.");
  const { createRemoteClassifier } = await import("./adapters/remote.ts");
  await using cleanup = new AsyncDisposableStack();
  const transport = cleanup.use(
    command === undefined
      ? await (await import("./adapters/endpoint.ts")).createEndpointTransport({
          ...options,
          endpoint: endpoint!,
          model: model as string | undefined,
        })
      : createCommandTransport({ ...options, command }),
  );
  const classifier = createRemoteClassifier(transport, options);
  cleanup.move();
  return classifier;
}

function openModel(options: AuditOptions): Classifier | Promise<Classifier> {
  const { model, endpoint, command } = options;
  if ((endpoint ?? command) !== undefined) return openRemoteModel(options);
  if (model === undefined) throw new InputError("Set `model`, `endpoint` or `command`.");
  if (typeof model === "function") return createFunctionClassifier(model, options);
  if (typeof model === "object" && typeof model?.predict === "function") return borrowClassifier(model, options.name);
  throw new InputError(
    `\`model\` must be a function or a Classifier; got ${JSON.stringify(model)}. For a hub id or a directory, use audit from @lectkit/pipelines.`,
  );
}

/** Measures whether a model is worse on a variety, whether that is particular to the variety, and which features cause it. */
export async function audit(options: AuditOptions): Promise<Audit> {
  assertOutputsAreNotInputs(getReportFiles(options.out), splitCommand(options.command ?? ""));
  return runAudit(options, () => openModel(options));
}
