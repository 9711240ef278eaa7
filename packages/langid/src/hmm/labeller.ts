import { type Labeller, setLikeliestLanguage, type Token } from "../labeller.ts";
import { HiddenMarkovModel, type HmmParameters } from "./hmm.ts";
import { FOREIGN_WORD_ID, Lexicon, type SpellingModel, type WordModel } from "./lexicon.ts";

/** The parameters with which each word is classified by its spelling alone. */
export function createContextFreeModel(languages: string[]): HmmParameters & Omit<WordModel, "alphabet"> {
  const createOnes = (length: number): Float32Array => new Float32Array(length).fill(1);
  return {
    languages,
    shares: createOnes(languages.length),
    transitions: createOnes(languages.length ** 2),
    arrivals: createOnes(languages.length ** 2),
    words: "",
    posteriors: createOnes(0),
    closings: createOnes(0),
  };
}

export function createHmmLabeller(model: HmmParameters & WordModel, spelling: SpellingModel): Labeller {
  const { languages } = model;
  const lexicon = new Lexicon(model, spelling);
  const hmm = new HiddenMarkovModel(model);
  return {
    languages,
    labelTokens(_text, spans, tokens) {
      hmm.reserve(spans.length);
      const words: Token[] = [];
      for (let index = 0; index < spans.length; index++) {
        const { word } = spans[index]!;
        const id = word === undefined ? FOREIGN_WORD_ID : lexicon.getWordId(word);
        const endsPhrase = index + 1 === spans.length || spans[index + 1]!.word === undefined;
        if (id !== FOREIGN_WORD_ID) lexicon.setObservation(hmm, words.push(tokens[index]!) - 1, id, endsPhrase);
      }
      hmm.computePosteriors(words.length);
      for (let t = 0; t < words.length; t++)
        setLikeliestLanguage(words[t]!, languages, hmm.posteriors, t * languages.length);
    },
  };
}
