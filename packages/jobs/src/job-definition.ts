import type { ZodType } from "zod";

/** A job definition. Its input and output are plain JSON, and the same code runs locally or on a worker. */
export interface JobKind<Input = never, Output = unknown> {
  name: string;
  /** A worker checks each input against this, and drops any field that it does not name. */
  Input: ZodType;
  /** The fields that name a file, a directory or a hub model. A worker keeps them within the shared directory. */
  paths?: readonly string[];
  run(input: Input, signal?: AbortSignal): Promise<Output>;
  /** Releases the resources that are cached between jobs. */
  close?(): Promise<void>;
}

export interface TextWork<Result> {
  run(texts: string[], signal?: AbortSignal): Result[] | Promise<Result[]>;
  close?(): Promise<void>;
}

/** `run` and `close` for a kind whose jobs are shards of texts. The result of `open` is cached until the settings change. */
export function shardWork<Settings, Result>(
  open: (settings: Settings) => Promise<TextWork<Result>>,
): Required<Pick<JobKind<Settings & { texts: string[] }, Result[]>, "run" | "close">> {
  let cachedWork: { key: string; work: TextWork<Result> } | undefined;
  const close = async (): Promise<void> => {
    const work = cachedWork?.work;
    cachedWork = undefined;
    await work?.close?.();
  };
  return {
    close,
    async run({ texts, ...settings }, signal) {
      const key = JSON.stringify(settings);
      if (cachedWork?.key !== key) {
        await close();
        cachedWork = { key, work: await open(settings as Settings) };
      }
      return cachedWork.work.run(texts, signal);
    },
  };
}
