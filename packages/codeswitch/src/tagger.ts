import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction } from "wink-nlp";
import type { Token } from "./tokens.ts";

// wink-nlp tags the engine's own tokens. It caches every new word without bound, so an out-of-vocabulary word is
// replaced by a placeholder with the same suffix and case. Links and handles are replaced too.

/** The text that wink-nlp receives for a token, and how many tokens it splits that into. */
interface TaggerInput {
  text: string;
  tokenCount: number;
}

const CACHE_CAPACITY = 200_000;
const MAX_SENTENCE_TOKENS = 1000;

function createTagger() {
  const nlp = winkNLP(model, ["pos"]);
  const { isOOV } = nlp.readDoc("");
  return {
    nlp,
    isKnown: (word: string): boolean => !isOOV(word),
    inputCache: new Map<string, TaggerInput>(),
    verbCache: new Map<string, boolean>(),
  };
}

/** Shared by all switchers: initialization takes tens of milliseconds, and its caches do not affect results. */
let sharedTagger: ReturnType<typeof createTagger> | undefined;
const getTagger = (): ReturnType<typeof createTagger> => {
  sharedTagger ??= createTagger();
  return sharedTagger;
};

/** Copies `text`, because a V8 string slice retains its parent string. */
const copyString = (text: string): string => [...text].join("");

function createPlaceholder({ word, text }: Pick<Token, "word" | "text">): string {
  if (!word) return /^[.,;:!?"'()$%&-]$/.test(text) ? text : /^[\w@#`]/.test(text) ? "Zzq" : ",";
  if (/^\d/.test(word)) return "2";
  const [, host, clitic = ""] = /([^-]*?)(n't|'(?:s|re|ve|ll|d|m))?$/.exec(word.slice(-40))!;
  const isInVocabulary =
    /^[a-z]+$/.test(host!) &&
    (clitic === "n't"
      ? /^(?:is|are|was|were|do|does|did|has|have|had|ca|wo|ai|[cw]ould|should|must)$/.test(host!)
      : getTagger().isKnown(host!));
  const placeholder = isInVocabulary
    ? host + clitic
    : `zzq${host!.replace(/[^a-z]/g, "").slice(-3)}${clitic === "n't" ? "" : clitic}`;
  const isCapitalized = word === "i" || (text[0] !== word[0] && text !== text.toUpperCase());
  return isCapitalized ? placeholder[0]!.toUpperCase() + placeholder.slice(1) : placeholder;
}

function getTaggerInput(token: Token): TaggerInput {
  const { nlp, inputCache } = getTagger();
  let input = inputCache.get(token.text);
  if (!input) {
    const text = createPlaceholder(token);
    input = { text, tokenCount: nlp.readDoc(text).tokens().length() };
    if (inputCache.size >= CACHE_CAPACITY) inputCache.clear();
    if (token.text.length <= 40) inputCache.set(copyString(token.text), input);
  }
  return input;
}

function tagTokens(tokens: readonly Token[]): void {
  const { nlp } = getTagger();
  const inputs = tokens.map(getTaggerInput);
  const tags = nlp
    .readDoc(inputs.map(({ text }) => text).join(" "))
    .tokens()
    .out(nlp.its.pos as ItsFunction<string>) as string[];
  let tagIndex = 0;
  for (let i = 0; i < tokens.length; i++) {
    tokens[i]!.tag = tags[tagIndex] ?? "X";
    tagIndex += inputs[i]!.tokenCount;
  }
}

/** Sets up lazy tagging: a sentence is tagged when the `pos` of one of its tokens is first read. */
export function tagOnDemand(tokens: readonly Token[]): void {
  for (let index = 0; index < tokens.length;) {
    const sentence: Token[] = [];
    const tagSentence = (): string => {
      tagTokens(sentence);
      return "";
    };
    while (index < tokens.length && sentence.length < MAX_SENTENCE_TOKENS) {
      const token = tokens[index++]!;
      if (token.isDeleted) continue;
      token.tag = tagSentence;
      sentence.push(token);
      if (token.text === "." || token.text === "?") break;
    }
  }
}

/** Whether the word is an inflected form of a verb in the tagger's dictionary. */
export function isInflectedVerb(word: string): boolean {
  const { nlp, isKnown, verbCache } = getTagger();
  if (!verbCache.has(word)) {
    if (!isKnown(word)) return false;
    // After an auxiliary, a word is tagged as a verb if it can be one.
    const verbToken = nlp
      .readDoc(`they ${word.endsWith("ing") ? "are" : "have"} ${word} it`)
      .tokens()
      .itemAt(2);
    verbCache.set(
      copyString(word),
      verbToken.out(nlp.its.pos as ItsFunction<string>) === "VERB" &&
        verbToken.out(nlp.its.lemma as ItsFunction<string>) !== word,
    );
  }
  return verbCache.get(word)!;
}

export const isKnownWord = (word: string): boolean => getTagger().isKnown(word);

/** Whether the word is the base form of a verb in the tagger's dictionary. */
export function isBaseVerb(word: string): boolean {
  // The lemmatizer strips a suffix only if what remains is a verb.
  return (
    isKnownWord(word) &&
    [word.replace(/e$/, ""), word, word + word.at(-1)].some((stem) => isInflectedVerb(`${stem}ing`))
  );
}

/** Returns the part of speech of a lower-case `word` without context. */
export function getDefaultPos(word: string): string {
  const { nlp } = getTagger();
  const tokens = nlp.readDoc(createPlaceholder({ word, text: word })).tokens();
  return tokens.out(nlp.its.pos as ItsFunction<string>)[0] as string;
}

/** Whether the tagger's dictionary allows `word` to be a noun. */
export function canBeNoun(word: string): boolean {
  const { nlp } = getTagger();
  return (
    nlp
      .readDoc(`a ${word} .`)
      .tokens()
      .itemAt(1)
      .out(nlp.its.pos as ItsFunction<string>) === "NOUN"
  );
}
