import { InputError, messageOf, ServiceError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import { Redis } from "ioredis";
import type { QueueSchema } from "./option-schemas.ts";

export const QUEUE_NAME = "lectkit";

export interface QueueOptions extends Options<typeof QueueSchema> {}

/** The first connection must succeed. After that the client reconnects indefinitely. */
export async function connectToQueue(address: string): Promise<Redis> {
  if (!URL.canParse(address) || !/^rediss?:$/.test(new URL(address).protocol)) {
    throw new InputError("`queue` takes an address such as redis://127.0.0.1:6379.");
  }
  const redis = new Redis(address, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    // The address may hold a password.
    throw new ServiceError(`Cannot reach the queue at ${new URL(address).host}: ${messageOf(cause ?? error)}`);
  });
  return redis;
}

/** An error as BullMQ's `failedReason`, which is a string. */
export const serializeError = (error: unknown): string => `${Object(error).name}: ${messageOf(error)}`;

/** The inverse of `serializeError`. Anything but an `InputError` becomes a `ServiceError`. */
export function deserializeError(text: string, prefix = ""): Error {
  const [, name, message = text] = /^(\w+): (.*)$/s.exec(text) ?? [];
  return new (name === "InputError" ? InputError : ServiceError)(prefix + message);
}
