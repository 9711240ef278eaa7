import { mkdir } from "node:fs/promises";
import { ServiceError } from "@lectkit/errors";
import { cacheFolder, digest } from "@lectkit/files";
import pMap from "p-map";
import type { ZodType } from "zod";
import type { AzureClient } from "./client.ts";

/** One method of the service. Its limits count UTF-16 units. */
export interface AzureMethod {
  /** Its path and query. */
  name: string;
  maxElements: number;
  maxCharacters: number;
  /** Extracts the text from one element of a response. */
  result: ZodType<string>;
}

const REQUEST_CONCURRENCY = 4;
const FILE_CONCURRENCY = 32;

function splitIntoBatches(texts: readonly string[], { maxElements, maxCharacters }: AzureMethod): string[][] {
  const batches: string[][] = [];
  let remainingCharacters = 0;
  for (const text of texts) {
    if (text.length > remainingCharacters || batches.at(-1)!.length === maxElements) {
      batches.push([]);
      remainingCharacters = maxCharacters;
    }
    batches.at(-1)!.push(text);
    remainingCharacters -= text.length;
  }
  return batches;
}

/**
 * Returns the result for each of the distinct `texts`. Azure bills repeated texts, so each result is cached on
 * arrival.
 */
export async function requestWithCache(
  client: AzureClient,
  method: AzureMethod,
  texts: readonly string[],
): Promise<string[]> {
  const { default: cache } = await import("cacache");
  const cacheDirectory = cacheFolder("azure");
  await mkdir(cacheDirectory, { recursive: true, mode: 0o700 });
  const getCacheKey = (text: string): string => digest([method.name, text]);
  const results = new Map<string, string>();
  const loadCached = async (text: string): Promise<void> => {
    // A missing or corrupt entry is requested again.
    const entry = await cache.get(cacheDirectory, getCacheKey(text)).catch(() => undefined);
    if (entry) results.set(text, entry.data.toString());
  };
  await pMap(texts, loadCached, { concurrency: FILE_CONCURRENCY });

  const requestBatch = async (batch: string[]): Promise<void> => {
    const batchResults = method.result
      .array()
      .length(batch.length)
      .safeParse(await client(method.name, batch)).data;
    if (!batchResults)
      throw new ServiceError(
        "Azure's response does not have one result for each text. Check AZURE_TRANSLATOR_ENDPOINT.",
      );
    for (const [i, text] of batch.entries()) results.set(text, batchResults[i]!);
    await pMap(batch, (text) => cache.put(cacheDirectory, getCacheKey(text), results.get(text)!), {
      concurrency: FILE_CONCURRENCY,
    });
  };
  // After a failure no request is started. Those in flight are billed, so they are awaited and cached.
  const failures: unknown[] = [];
  const uncachedTexts = texts.filter((text) => !results.has(text));
  const tryBatch = async (batch: string[]): Promise<void> => {
    if (failures.length === 0) await requestBatch(batch).catch((error) => failures.push(error));
  };
  await pMap(splitIntoBatches(uncachedTexts, method), tryBatch, { concurrency: REQUEST_CONCURRENCY });
  if (failures.length > 0) throw failures[0];
  return texts.map((text) => results.get(text)!);
}
