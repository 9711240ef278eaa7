import pMap from "p-map";
import type { Prediction, PredictOptions, Text } from "../classifier.ts";
import type { SendRequest } from "./transport.ts";

/** Sends `texts`, and calls `onPrediction` for each as it arrives. */
export type SendBatch = (
  texts: readonly Text[],
  options: PredictOptions,
  onPrediction?: (prediction: Prediction, index: number) => void,
) => Promise<Prediction[]>;

/** After a fatal error nothing more is sent, but the requests in flight are paid for, so they are awaited. */
export function withConcurrency(send: SendRequest, concurrency: number): SendBatch {
  return async (texts, { signal, onProgress }, onPrediction) => {
    const predictions: Prediction[] = [];
    const errors: unknown[] = [];
    let doneCount = 0;
    const sendText = async (text: Text, index: number): Promise<void> => {
      if (errors.length > 0) return;
      try {
        predictions[index] = await send(text, signal);
        onPrediction?.(predictions[index], index);
        onProgress?.({ kind: "scoring", done: ++doneCount, total: texts.length });
      } catch (error) {
        errors.push(error);
      }
    };
    await pMap(texts, sendText, { concurrency });
    if (errors.length > 0) throw errors[0];
    return predictions;
  };
}
