import { InputError } from "@lectkit/errors";
import type { Route } from "../option-schemas.ts";
import type { ClassWeights, Method, MethodName } from "./method.ts";
import { MethodNameSchema } from "./option-schemas.ts";

interface MethodEntry {
  route: Route | "none";
  /** The default. It is `auto` where a second run costs seconds. */
  classWeights: ClassWeights | "auto" | "unsupported";
  /** On demand, so that a small model does not wait for the tensor libraries. */
  load(): Promise<{ method: Method }>;
}

const ENTRIES: Record<MethodName, MethodEntry> = {
  majority: { route: "none", classWeights: "unsupported", load: () => import("./methods/majority.ts") },
  auto: {
    route: "none",
    classWeights: "balanced",
    load: async () => ({ method: (await import("./ensemble/method.ts")).auto }),
  },
  linear: {
    route: "none",
    classWeights: "balanced",
    load: async () => ({ method: (await import("./ensemble/method.ts")).linear }),
  },
  fasttext: { route: "none", classWeights: "unsupported", load: () => import("./methods/fasttext.ts") },
  cnn: { route: "none", classWeights: "auto", load: () => import("./methods/cnn.ts") },
  ulmfit: { route: "hindi", classWeights: "none", load: () => import("./ulmfit/method.ts") },
  roberta: {
    route: "english",
    classWeights: "none",
    load: async () => ({ method: (await import("./methods/encoder.ts")).roberta }),
  },
  xlmr: {
    route: "mixed",
    classWeights: "none",
    load: async () => ({ method: (await import("./methods/encoder.ts")).xlmr }),
  },
};

export function getMethodEntry(name: string): MethodEntry {
  if (Object.hasOwn(ENTRIES, name)) return ENTRIES[name as MethodName];
  throw new InputError(`There is no method "${name}". Use ${MethodNameSchema.options.join(", ")}.`);
}
