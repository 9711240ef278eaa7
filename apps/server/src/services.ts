import { type Converter, type ConvertOptions, openConverter, ROUTES, type Route } from "@lectkit/cs-classify";
import { loadTagger, type Token } from "@lectkit/langid";
import { type Classifier, type LoadOptions, loadClassifier, type Prediction } from "@lectkit/pipelines";
import { Batcher, type BatchLimits } from "./batcher.ts";

export interface ServiceOptions
  extends Omit<LoadOptions, "model" | "signal">,
    Pick<ConvertOptions, "tagger" | "lexicon" | "stripLinks" | "translationModel"> {
  /** What `loadClassifier` takes, or an open classifier, which the caller disposes. Without it there is no `/predict`. */
  model?: string | Classifier;
}

/** The models behind the routes, each with its own queue. */
export interface Services extends AsyncDisposable {
  classifier: Classifier | undefined;
  predictor: Batcher<Prediction> | undefined;
  converters: Record<Route, Batcher<string>>;
  tagger: Batcher<Token[]>;
}

export async function openServices(options: ServiceOptions, limits: BatchLimits): Promise<Services> {
  await using resources = new AsyncDisposableStack();
  const { model } = options;
  const tagger = options.tagger ?? (await loadTagger());
  const classifier = typeof model === "string" ? resources.use(await loadClassifier({ ...options, model })) : model;

  const batchers: Pick<Batcher<unknown>, "waitUntilIdle">[] = [];
  const createBatcher = <Result>(processTexts: (texts: string[]) => Promise<Result[]>): Batcher<Result> => {
    const batcher = new Batcher(processTexts, limits);
    batchers.push(batcher);
    return batcher;
  };
  // A route's converter opens on first use, because `english` may download a model.
  const converterEntries = ROUTES.map((to) => {
    let converter: Converter | undefined;
    resources.defer(() => converter?.close());
    const batcher = createBatcher(async (texts) => {
      converter ??= await openConverter({ ...options, tagger, to });
      return converter.convert(texts);
    });
    return [to, batcher];
  });
  // Disposal runs in reverse order, so no model is closed during a batch.
  resources.defer(async () => void (await Promise.all(batchers.map((batcher) => batcher.waitUntilIdle()))));
  const ownedResources = resources.move();
  return {
    classifier,
    predictor: classifier && createBatcher((texts) => classifier.predict(texts)),
    converters: Object.fromEntries(converterEntries),
    tagger: createBatcher(async (texts) => texts.map((text) => tagger.tag(text))),
    [Symbol.asyncDispose]: () => ownedResources.disposeAsync(),
  };
}
