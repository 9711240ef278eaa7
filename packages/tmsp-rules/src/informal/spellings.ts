import { createEndingPatterns, createRuleBuilder, createVariantPatterns, matchTags } from "../rule-builders.ts";
import type { Rule } from "../schema.ts";
import { LEXNORM } from "../sources.ts";
import { splitWords } from "../word-classes.ts";

// Spelling in informal writing, whatever the variety.

const createRule = createRuleBuilder("spelling", LEXNORM);

/** Omitted: those that would become a common word, such as we're, he'll and who're. */
const CONTRACTIONS = splitWords(`
  i'm i've i'll it's that's there's what's who's he's she's let's you're you've you'll they're they've y'all ain't don't
  doesn't didn't can't won't isn't aren't wasn't weren't haven't hasn't wouldn't couldn't shouldn't`);

export const INFORMAL_SPELLING_RULES: Rule[] = [
  createRule("apostrophe-drop", "No apostrophe", {
    patterns: [
      ...CONTRACTIONS.map((from) => ({ from, to: from.replace("'", "") })),
      { from: "*'s", to: "*s", word: matchTags("NOUN", { except: CONTRACTIONS }) },
    ],
    examples: { "I'm sure it isn't my sister's.": "Im sure it isnt my sisters." },
    counterExamples: ["We're sure he'll come."],
  }),
  createRule("rebus-spellings", "A letter, digit or sign for a word", {
    patterns: [
      ...createVariantPatterns({
        and: "&",
        are: "r",
        be: "b",
        see: "c",
        why: "y",
        with: "w",
        before: "b4",
        straight: "str8",
        "you're": "ur your",
        yourself: "urself",
      }),
      // Beside a number, a digit would be read as part of it.
      ...createVariantPatterns(
        { "to|too": "2", for: "4" },
        { unlessPrevious: matchTags("NUM"), unlessNext: matchTags("NUM") },
      ),
    ],
    examples: { "Wait for me and see.": "Wait 4 me & c." },
    counterExamples: ["Count from 1 to 5."],
  }),
  createRule("vowel-drop", "Words without their vowels", {
    patterns: createVariantPatterns({
      ...{
        people: "ppl",
        please: "plz pls",
        because: "bc",
        "don't": "dnt",
        "can't": "cnt",
        that: "tht",
        "that's": "thts",
      },
      ...{
        know: "knw",
        just: "jst",
        about: "abt",
        what: "wht",
        when: "whn",
        have: "hav hve",
        back: "bck bk",
        but: "bt",
      },
      ...{
        text: "txt",
        next: "nxt",
        work: "wrk",
        baby: "bby",
        thanks: "thx thanx",
        should: "shld",
        would: "wld",
        from: "frm",
      },
      ...{ friend: "frnd", something: "smth", done: "dne", down: "dwn", really: "rly", weekend: "wknd" },
    }),
    examples: { "Please tell people.": "Plz tell ppl." },
    counterExamples: ["They pleased nobody."],
  }),
  createRule("sound-spellings", "Spellings by sound", {
    patterns: createVariantPatterns({
      ...{
        love: "luv",
        good: "gud",
        night: "nite",
        right: "rite",
        some: "sum",
        someone: "sum1",
        phone: "fone",
        like: "lik lyk",
      },
      ...{
        because: "cus cos",
        girl: "gurl",
        school: "skool",
        cool: "kool",
        "what's": "wats",
        would: "wud",
        should: "shud",
      },
      ...{ could: "cud", enough: "enuff", old: "ol ole", and: "an", than: "then", oh: "o", is: "iz" },
    }),
    examples: { "Good night, love.": "Gud nite, luv." },
    counterExamples: ["A lovely evening."],
  }),
  createRule("short-endings", "A word's ending as it sounds", {
    patterns: createEndingPatterns({
      "*ed": "*d",
      "*ing": "*n",
      "*er": "*r",
      "*en": "*n",
      "*le": "*l",
      "*ll": "*l",
      "*ck": "*k",
      "*y": "*i",
      "*s": "*z",
    }),
    examples: { "The kids were happy.": "The kidz were happi." },
    counterExamples: ["It is a bed."],
  }),
  createRule("lengthening", "A repeated last letter", {
    patterns: [
      ...createVariantPatterns({
        so: "sooo",
        too: "tooo",
        you: "youuu",
        me: "meee",
        yes: "yesss",
        please: "pleaseee",
        up: "uppp",
      }),
      ...createEndingPatterns(
        Object.fromEntries([..."deghklmnprstwy"].map((letter) => [`*${letter}`, `*${letter}${letter}`])),
      ),
    ],
    examples: { "It is so good.": "It is sooo goodd." },
    counterExamples: ["It is an ad."],
  }),
];
