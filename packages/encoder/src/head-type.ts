import type { HeadType } from "@lectkit/audit";
import { InputError } from "@lectkit/errors";
import type { Head } from "./head.ts";

const PROBLEM_BY_HEAD_TYPE = {
  "single-label": "single_label_classification",
  "multi-label": "multi_label_classification",
  regression: "regression",
} as const satisfies Record<HeadType, Head["problem"]>;
const HEAD_TYPES = Object.keys(PROBLEM_BY_HEAD_TYPE) as HeadType[];

export interface HeadTypeOptions {
  /** The type of a head whose config.json has no `problem_type`. It may not contradict a declared one. */
  headType?: HeadType;
  /** Called if neither `problem_type` nor `headType` is set. */
  inferHeadType?(labels: readonly string[]): Promise<HeadType | undefined>;
}

export function getHead({ labels, problem }: Head): { labels: string[]; headType: HeadType } {
  return { labels, headType: HEAD_TYPES.find((type) => PROBLEM_BY_HEAD_TYPE[type] === problem)! };
}

/** Returns `head` with the type that the options select, or `head` itself if they select none. */
export async function resolveHead<T extends Head>(head: T, modelName: string, options: HeadTypeOptions): Promise<T> {
  const headType = options.headType ?? (head.isProblemAssumed ? await options.inferHeadType?.(head.labels) : undefined);
  if (headType === undefined) return head;
  if (!HEAD_TYPES.includes(headType))
    throw new InputError(`\`headType\` must be one of ${HEAD_TYPES.join(", ")}; got ${headType}.`);
  const problem = PROBLEM_BY_HEAD_TYPE[headType];
  // A softmax of one output is constant.
  const isFixed = !head.isProblemAssumed || (headType === "single-label" && head.labels.length === 1);
  if (isFixed && problem !== head.problem)
    throw new InputError(`\`headType\` is ${headType}, but the head of ${modelName} is ${getHead(head).headType}.`);
  return { ...head, problem, isProblemAssumed: false };
}
