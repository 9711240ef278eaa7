// A glossary lists both senses of an ambiguous word, as in `yesterday/tomorrow`. These rules choose one from the
// clause, and keep both where it does not decide.

/** The other words of the clause, in Devanagari where the glossary has them. */
export interface ClauseContext {
  previousWords: string[];
  nextWords: string[];
  isFunctionWord(word: string): boolean;
}

const PAST_VERB = /^(?:था|थ[ीे]ं?|किया|दिया|लिया|हुआ|हुई|हुए|गया|गय[ीे]|गई|गए|आया|आय[ीे]|आई)$/;
const FUTURE_VERB = /[ेोएओंँ]ग[ाीे]$/;
/** In कल का and कल के लिए the day belongs to a noun, so the verb's tense does not date it. */
const POSTPOSITION = /^(?:क[ाीे]|तक|वाल[ाीे])$/;
/** An infinitive before था states a plan, which may be for the future. */
const INFINITIVE = /.न[ाीे]$/;
const POSSESSIVE = /(?:^(?:|उस|उन|इस|इन|आप)क|^(?:मे|ते|हमा|तुम्हा)र)[ीे]$/;
const UNIT = /^(?:दिन|घंट|घण्ट|मिनट|सेकंड|हफ़?्त|सप्ताह|महीन|साल|बार|बज|सौ|हज़?ार|लाख|करोड|रुप|किलो|लोग|तीन|चार|[a-z]+s$)/;

function chooseByTense([past, future]: string[], { nextWords }: ClauseContext): string | undefined {
  const verbIndex = nextWords.findIndex((word) => PAST_VERB.test(word) || FUTURE_VERB.test(word));
  if (verbIndex < 0 || POSTPOSITION.test(nextWords[0]!)) return undefined;
  if (FUTURE_VERB.test(nextWords[verbIndex]!)) return future;
  return INFINITIVE.test(nextWords[verbIndex - 1] ?? "") ? undefined : past;
}

/** A numeral precedes its noun, and an imperative ends its clause. */
function chooseByPosition([numeral, verb]: string[], context: ClauseContext): string | undefined {
  const [nextWord] = context.nextWords;
  if (nextWord && (UNIT.test(nextWord) || POSSESSIVE.test(context.previousWords.at(-1) ?? ""))) return numeral;
  if (context.previousWords.length === 0) return nextWord && numeral;
  return context.nextWords.every(context.isFunctionWord) && !/^(?:है|हैं|थ.|ही)$/.test(nextWord ?? "") ? verb : undefined;
}

/** A negation precedes its verb. At the end of a clause the same word is a particle of request. */
function chooseNegation([negation, particle]: string[], { previousWords, nextWords }: ClauseContext) {
  const isFinal = nextWords.every((word) => /^(?:यार|भाई|जी)$/.test(word));
  return previousWords.length > 0 && isFinal ? particle : negation;
}

const RULES: Record<string, (senses: string[], context: ClauseContext) => string | undefined> = {
  "yesterday/tomorrow": chooseByTense,
  "two days ago/in two days": chooseByTense,
  "two/give": chooseByPosition,
  "not/": chooseNegation,
};

export function resolveGloss(gloss: string, getContext: () => ClauseContext): string {
  return (gloss.includes("/") ? RULES[gloss]?.(gloss.split("/"), getContext()) : undefined) ?? gloss;
}
