import { totalmem } from "node:os";
import { messageOf, OutOfMemoryError } from "@lectkit/errors";
import type { Variables } from "@lectkit/graph";
import { sizeOf } from "@lectkit/graph";

/** How V8, onnxruntime, TensorFlow, Dawn and C++ report a failed allocation. The OS kills the process instead. */
const OOM_MESSAGE_PATTERN =
  /allocation failed|could not allocate memory|failed to allocate|OOM when allocating|out.?of.?(device.?)?memory|bad_alloc|\(SIGKILL\)/i;

/** An `OutOfMemoryError` if that is what `error` means, otherwise `error`. */
export function translateAllocationError(error: unknown): unknown {
  if (error instanceof OutOfMemoryError || !OOM_MESSAGE_PATTERN.test(messageOf(error))) return error;
  const hint =
    "Lower `activationMemory`, which does not change what is learnt, or `maxLength`, or use a smaller model.";
  return new OutOfMemoryError(`There is not enough memory. ${hint}`, { cause: error });
}

/** Refuses variables that cannot fit in main memory, as the system would kill the process with no message. */
export function requireMemory(variables: Variables): void {
  const requiredBytes = Object.values(variables).reduce((bytes, { shape }) => bytes + 4 * sizeOf(shape), 0);
  const availableBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const formatGigabytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GB`;
  if (requiredBytes > availableBytes) {
    throw new OutOfMemoryError(
      `There is not enough memory: this needs over ${formatGigabytes(requiredBytes)} and has ${formatGigabytes(availableBytes)}. Use a smaller model.`,
    );
  }
}
