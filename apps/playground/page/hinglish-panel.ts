import { createElement, createFragment, getElement, wrapRanges } from "./dom.ts";
import type { ConvertedSentence, WorkerResponse } from "./hinglish-worker.ts";

/** A sentence is the models' context, so it is the unit that is converted, cached and redrawn. */
const SENTENCE_BOUNDARY = /(?<=[.!?।][ \t]|\n)/;
const LANGUAGE_NAMES: Partial<Record<string, string>> = { hi: "Hindi", en: "English" };

const panel = getElement("hinglish-panel");
const input = getElement<HTMLTextAreaElement>("hinglish");
const statusLine = getElement("model-status");
const retryButton = getElement("retry");

function renderTags({ source, tokens }: ConvertedSentence): DocumentFragment {
  const ranges = tokens.flatMap(({ start, end, lang, confidence }) => {
    const title = `${LANGUAGE_NAMES[lang]}, ${Math.round(100 * confidence)}% confidence`;
    return lang in LANGUAGE_NAMES ? { start, end, element: createElement("span", { className: lang, title }) } : [];
  });
  return wrapRanges(source, ranges);
}

/** Each output has one child element for each sentence. */
const OUTPUTS: [HTMLElement, (sentence: ConvertedSentence) => Node | string][] = [
  [getElement("tagged"), renderTags],
  [getElement("mixed"), ({ mixed }) => mixed],
  [getElement("hindi"), ({ hindi }) => hindi],
];

/** Redraws the sentences between the common prefix and the common suffix of `previous` and `next`. */
function patchOutputs(previous: readonly ConvertedSentence[], next: readonly ConvertedSentence[]): void {
  const maxCommonLength = Math.min(previous.length, next.length);
  let prefixLength = 0;
  while (prefixLength < maxCommonLength && previous[prefixLength] === next[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (prefixLength + suffixLength < maxCommonLength && previous.at(-1 - suffixLength) === next.at(-1 - suffixLength))
    suffixLength++;
  const changedSentences = next.slice(prefixLength, next.length - suffixLength);
  for (const [output, render] of OUTPUTS) {
    const range = new Range();
    range.setStart(output, prefixLength);
    range.setEnd(output, previous.length - suffixLength);
    range.deleteContents();
    range.insertNode(createFragment(changedSentences.map((sentence) => createElement("span", {}, render(sentence)))));
  }
}

function showStatus(message: string, { isError = false } = {}): void {
  statusLine.textContent = message;
  statusLine.className = isError ? "error" : "hint";
  retryButton.hidden = !isError;
}

export function setUpHinglishPanel(): void {
  let worker: Worker | undefined;
  /** The sentences of the request in flight. Input that arrives meanwhile is sent as one request afterwards. */
  let pendingSources: string[] | undefined;
  let displayedSentences: ConvertedSentence[] = [];

  function requestConversion(): void {
    if (!worker || pendingSources) return;
    pendingSources = input.value.split(SENTENCE_BOUNDARY);
    panel.ariaBusy = "true";
    const convertedSources = new Set(displayedSentences.map(({ source }) => source));
    worker.postMessage([...new Set(pendingSources).difference(convertedSources)]);
  }

  function showResult(newSentences: readonly ConvertedSentence[]): void {
    const sources = pendingSources!;
    const sentencesBySource = new Map(
      [...displayedSentences, ...newSentences].map((sentence) => [sentence.source, sentence]),
    );
    const sentences = sources.map((source) => sentencesBySource.get(source)!);
    patchOutputs(displayedSentences, sentences);
    displayedSentences = sentences;
    pendingSources = undefined;
    panel.ariaBusy = "false";
    showStatus("");
    if (sources.join("") !== input.value) requestConversion();
  }

  function showFailure(cause: string): void {
    worker?.terminate();
    worker = pendingSources = undefined;
    panel.ariaBusy = "false";
    showStatus(`The Hinglish models are unavailable. Check that lectkit playground is still running. Cause: ${cause}`, {
      isError: true,
    });
  }

  function startWorker(): void {
    showStatus("Loading the models…");
    worker = new Worker("hinglish-worker.js", { type: "module" });
    worker.addEventListener("error", ({ message }) => showFailure(message ?? "hinglish-worker.js did not load."));
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerResponse>) =>
      "error" in data ? showFailure(data.error) : showResult(data.sentences),
    );
    requestConversion();
  }

  input.addEventListener("input", requestConversion);
  retryButton.addEventListener("click", startWorker);
  startWorker();
}
