import {
  createRuleBuilder,
  createSubstitutions,
  createVariantPatterns,
  matchTags,
  matchWords,
  replaceAnyOf,
} from "../rule-builders.ts";
import type { Pattern, Rule } from "../schema.ts";
import { GROENWOLD, LEXNORM, TWITTER_AAE } from "../sources.ts";
import { ANY_WORD } from "../word-classes.ts";

// Word choice in informal writing, whatever the variety.

const createRule = createRuleBuilder("words", GROENWOLD);

const AT_END: Partial<Pattern> = { unlessNext: ANY_WORD };
const STANDALONE: Partial<Pattern> = { unlessPrevious: ANY_WORD, ...AT_END };
/** Without its subject, any other verb would read as a command. */
const NON_IMPERATIVE_VERB = matchWords(
  "hope wish guess got had went saw woke can't gotta thought knew felt hate love wonder want need",
  { endings: ["ed"], exceptEndings: ["eed"] },
);
const AS_NOUN: Partial<Pattern> = { word: matchTags("NOUN") };

export const INFORMAL_WORD_RULES: Rule[] = [
  createRule("contractions", "Contracted auxiliaries", {
    patterns: [
      ...createSubstitutions(
        {
          ...{ "i am": "i'm", "it is": "it's", "that is": "that's", "there is": "there's", "he is": "he's" },
          ...{ "she is": "she's", "you are": "you're", "we are": "we're", "they are": "they're" },
          ...{ "i will": "i'll", "you will": "you'll", "i would": "i'd" },
        },
        // A stranded auxiliary cannot contract, and neither can one whose subject merely ends in a pronoun.
        {
          next: matchTags("ADJ ADV AUX DET PART VERB"),
          unlessPrevious: matchTags("ADP"),
          unlessEarlier: matchWords("how what where who"),
        },
      ),
      ...createSubstitutions(
        {
          ...{ "do not": "don't", "does not": "doesn't", "did not": "didn't", cannot: "can't", "will not": "won't" },
          ...{ "was not": "wasn't", "would not": "wouldn't", "could not": "couldn't", "should not": "shouldn't" },
        },
        { unlessNext: matchWords("only") },
      ),
    ],
    examples: { "I am sure it did not rain.": "I'm sure it didn't rain." },
    counterExamples: ["Yes, I am.", "I know how hard it is to win."],
  }),
  createRule("subject-drop", "No I at the start of a sentence", {
    patterns: [
      ...[NON_IMPERATIVE_VERB, matchWords("just finally really still never", { next: NON_IMPERATIVE_VERB })].flatMap(
        (next) => replaceAnyOf("i", "", { unlessPrevious: ANY_WORD, next }),
      ),
      ...[matchTags("VERB", { endings: ["ing"] }), matchWords("glad about just still so")].flatMap((next) =>
        replaceAnyOf("i'm|i am", "", { unlessPrevious: ANY_WORD, next }),
      ),
    ],
    examples: { "I hope it works.": "hope it works." },
    counterExamples: ["I call her.", "She and I just left."],
  }),
  createRule("article-drop", "No article at the start of a sentence", {
    patterns: replaceAnyOf("the", "", {
      unlessPrevious: ANY_WORD,
      next: matchTags("NOUN ADJ", { except: ["more", "less", "few", "little"] }),
    }),
    examples: { "The bus was late.": "bus was late." },
    counterExamples: ["We took the bus.", "The more I see, the less I know."],
  }),
  createRule("complementizer-drop", "No that before a clause", {
    patterns: replaceAnyOf("that", "", {
      previous: matchWords(
        "think thinks thought know knows knew said say says hope wish believe guess glad sure realize realized swear feel heard",
      ),
      next: matchWords("i i'm i've i'll he he's she she's we we're they they're you're it's there's my"),
    }),
    examples: { "I think that we won.": "I think we won." },
    counterExamples: ["I know that song."],
  }),
  createRule("initialisms", "Initialisms for set phrases", {
    source: LEXNORM,
    patterns: [
      ...createVariantPatterns({
        "i don't know|i do not know": "idk",
        "i don't care|i do not care": "idc",
        "oh my god|oh my gosh": "omg",
        "as soon as possible": "asap",
        "right now": "rn",
        "in my opinion": "imo",
        "in real life": "irl",
        "let me know": "lmk",
        "hit me up": "hmu",
        "on my way": "omw",
        "high school": "hs",
      }),
      ...createVariantPatterns(
        {
          "to be honest": "tbh",
          "by the way": "btw",
          "just kidding": "jk",
          "never mind": "nvm",
          "for real": "fr",
          "thank you": "thanks ty",
        },
        STANDALONE,
      ),
    ],
    examples: { "To be honest, I don't know.": "Tbh, idk." },
    counterExamples: ["You have to be honest.", "I can tell by the way he walks."],
  }),
  createRule("reactions", "Lol and smh for a reaction that is spelt out", {
    patterns: [
      ...createVariantPatterns({ "haha|hahaha|ha ha": "lol" }),
      ...createVariantPatterns(
        {
          "laugh-out-loud|i'm laughing out loud|i am laughing out loud|laughing out loud|laugh out loud|i'm laughing|i am laughing":
            "lol",
          "that's funny|that is funny|how funny": "lol",
          "i'm shaking my head|i am shaking my head|shaking my head|shake my head": "smh",
        },
        STANDALONE,
      ),
    ],
    examples: { "He lost it again. That's funny.": "He lost it again. Lol." },
    counterExamples: ["It made me laugh out loud.", "I don't think that's funny."],
  }),
  createRule("fused-words", "Two words as one", {
    source: LEXNORM,
    patterns: [
      ...createVariantPatterns({
        "a lot": "alot",
        "every time": "everytime",
        "best friend": "bestfriend bff",
        "each other": "eachother",
        "at least": "atleast",
        "last night": "lastnight",
        "out of": "outta",
        "kind of": "kinda",
        "sort of": "sorta",
        "let me": "lemme",
        "give me": "gimme",
        "what's up": "wassup",
        "come on": "cmon",
      }),
      ...createVariantPatterns(
        { "need to": "gotta" },
        { when: ["finite", "before-verb"], previous: matchWords("i you we they") },
      ),
      ...createSubstitutions({ "supposed to": "suppose to", "used to": "use to" }),
    ],
    examples: { "Let me out of here.": "Lemme outta here." },
    counterExamples: ["There is no need to go."],
  }),
  createRule("short-forms", "Clipped words", {
    source: LEXNORM,
    patterns: [
      ...createVariantPatterns({
        ...{
          pictures: "pics",
          favorite: "fav fave",
          birthday: "bday",
          congratulations: "congrats",
          minutes: "mins min",
        },
        ...{ conversation: "convo", probably: "prolly prob", definitely: "def", especially: "esp", boyfriend: "bf" },
        ...{ girlfriend: "gf", homework: "hw", appointment: "appt", apartment: "apt", department: "dept", okay: "ok" },
        ...{ television: "tv", information: "info", until: "till til", family: "fam", hours: "hrs", years: "yrs" },
        ...{
          tomorrow: "tmrw 2morrow",
          today: "2day",
          tonight: "2nite",
          seriously: "srsly",
          versus: "vs",
          featuring: "feat",
        },
      }),
      ...createVariantPatterns(
        {
          picture: "pic",
          video: "vid",
          problem: "prob",
          tickets: "tix",
          doctor: "dr",
          message: "msg",
          week: "wk",
          year: "yr",
        },
        AS_NOUN,
      ),
    ],
    examples: { "Send my favorite pictures.": "Send my fav pics." },
    counterExamples: ["I can picture it."],
  }),
  createRule("numerals", "Digits for number words", {
    patterns: createVariantPatterns(
      {
        ...{
          one: "1",
          two: "2",
          three: "3",
          four: "4",
          five: "5",
          six: "6",
          seven: "7",
          eight: "8",
          nine: "9",
          ten: "10",
        },
        ...{ first: "1st", third: "3rd" },
      },
      { unlessPrevious: matchTags("NUM"), unlessNext: matchTags("NUM") },
    ),
    examples: { "We won three games.": "We won 3 games." },
    counterExamples: ["It costs twenty five dollars."],
  }),
  createRule("colloquial-words", "Colloquial synonyms", {
    source: TWITTER_AAE,
    patterns: [
      ...createVariantPatterns({
        yes: "yea yeah yep yup",
        yeah: "yea",
        hello: "hey",
        children: "kids",
        dollars: "bucks",
      }),
      ...createVariantPatterns({ no: "nah naw nope" }, STANDALONE),
      ...createVariantPatterns(
        {
          guy: "dude",
          child: "kid",
          mother: "mom momma mama",
          father: "dad",
          brother: "bro",
          sister: "sis",
          grandmother: "grandma",
        },
        AS_NOUN,
      ),
      ...createVariantPatterns(
        { very: "so real super", extremely: "super" },
        {
          next: matchTags("ADJ ADV", { except: ["much", "own", "first", "last", "same", "well"] }),
          previous: matchTags("AUX PRON VERB"),
        },
      ),
    ],
    examples: { "Yes, that guy is very tall.": "Yea, that dude is so tall." },
    counterExamples: ["There is no time.", "It is the very first day."],
  }),
];
