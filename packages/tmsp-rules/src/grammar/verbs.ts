import { createRuleBuilder, createSubstitutions, matchTags, matchWords, replaceAnyOf } from "../rule-builders.ts";
import type { Pattern, Rule } from "../schema.ts";
import { EWAVE, GREEN, RICKFORD, WOLFRAM } from "../sources.ts";
import { IRREGULAR_VERBS, inflectThirdPerson, UNCHANGING_VERBS } from "../verb-forms.ts";
import { splitWords } from "../word-classes.ts";

const createRule = createRuleBuilder("grammar", GREEN);

/** The present perfect's *have*, replaced. */
function replacePerfectHave(to: string, conditions: Partial<Pattern>): Pattern[] {
  const allConditions: Partial<Pattern> = { when: ["finite", "before-participle"], ...conditions };
  return [
    ...replaceAnyOf("have|has", to, allConditions),
    {
      from: "*'ve",
      to: `* ${to}`.trim(),
      word: matchWords("i've you've we've they've"),
      ...conditions,
      when: ["before-participle"],
    },
  ];
}

const LONG_PERIODS = "years ages decades months generations";
const LONG_DURATION_TESTS = [
  matchWords("for", { next: matchWords(LONG_PERIODS) }),
  matchWords("for", { next: matchWords("a many", { next: matchWords(`long ${LONG_PERIODS}`) }) }),
];
const FINITE: Partial<Pattern> = { when: ["finite"] };

const SINGULAR_SUBJECT: Partial<Pattern> = {
  previous: matchWords("he she"),
  word: matchTags("VERB", {
    except: [...splitWords("is was has does"), ...UNCHANGING_VERBS.map(inflectThirdPerson)],
    exceptEndings: splitWords("ss 's us"),
  }),
  ...FINITE,
};
/** Ordered by decreasing length of the ending, because the first match wins. */
const THIRD_PERSON = {
  ...{
    goes: "go",
    lies: "lie",
    dies: "die",
    ties: "tie",
    aches: "ache",
    echoes: "echo",
    vetoes: "veto",
    focuses: "focus",
  },
  ...{ "*sses": "*ss", "*ches": "*ch", "*shes": "*sh", "*zzes": "*zz", "*xes": "*x", "*ies": "*y", "*s": "*" },
};

const VERBS_WITH_DISTINCT_PARTICIPLE = IRREGULAR_VERBS.filter(({ past, participle }) => past !== participle);
const getVerbForms = (verbs: string) => IRREGULAR_VERBS.filter(({ base }) => splitWords(verbs).includes(base));
const AFTER_HAVE = { previous: { words: splitWords("have has had haven't hasn't hadn't"), endings: ["'ve"] } };
const WITH_A_TIME = { later: matchWords("yesterday ago last"), ...FINITE };

export const VERB_RULES: Rule[] = [
  createRule("remote-been", "Remote past been", {
    ewave: [111],
    source: RICKFORD,
    patterns: LONG_DURATION_TESTS.flatMap((later) =>
      replacePerfectHave("been", { later, next: matchWords("known had owned lived wanted loved needed") }),
    ),
    examples: { "I have known her for years.": "I been known her for years." },
    counterExamples: ["I have known her for a week.", "He arrived a minute ago."],
  }),
  createRule("completive-done", "Completive done", {
    ewave: [104],
    patterns: replacePerfectHave("done", {
      next: matchWords("already", { next: { except: splitWords("done been") } }),
    }),
    examples: { "They have already eaten.": "They done already eaten." },
    counterExamples: ["They have eaten.", "They will have already eaten."],
  }),
  createRule("had-done", "Had done for the past perfect", {
    ewave: [105],
    patterns: [{ from: "had already", to: "had done", when: ["before-participle"], unlessNext: matchWords("done") }],
    examples: { "She had already left.": "She had done left." },
    counterExamples: ["She had left."],
  }),
  createRule("be-done", "Be done for the future perfect", {
    ewave: [106],
    patterns: createSubstitutions(
      { "will have": "be done", "*'ll have": "* be done" },
      { when: ["before-participle"] },
    ),
    changes: ["tense"],
    examples: { "They will have left by noon.": "They be done left by noon." },
    counterExamples: ["They will have lunch."],
  }),
  createRule("zero-have", "Zero auxiliary have", {
    ewave: [179],
    source: WOLFRAM,
    patterns: [
      ...replacePerfectHave("", { next: matchWords("been got") }),
      { from: "*'s", to: "*", word: matchWords("he's she's"), next: matchWords("been got") },
    ],
    examples: { "We have been waiting.": "We been waiting.", "She's got a car.": "She got a car." },
    counterExamples: ["We had been waiting.", "We should have been there.", "They have finished."],
  }),
  createRule("possessive-got", "Got for possession", {
    ewave: [144],
    source: WOLFRAM,
    patterns: replaceAnyOf("have|has", "got", { when: ["finite", "before-object"] }),
    examples: { "She has two sisters.": "She got two sisters." },
    counterExamples: [
      "They have finished early.",
      "We will have a car.",
      "Do you have a pen?",
      "We have lunch at noon.",
      "I have him wash the car.",
    ],
  }),
  createRule("zero-third-s", "Zero third person -s", {
    ewave: [170],
    patterns: createSubstitutions(THIRD_PERSON, SINGULAR_SUBJECT),
    examples: { "She walks to work.": "She walk to work.", "He tries hard.": "He try hard." },
    counterExamples: ["He puts it away.", "She was here.", "The walks were long."],
  }),
  createRule("invariant-do", "Do for does", {
    ewave: [170, 139],
    source: EWAVE,
    patterns: [{ from: "does", to: "do", unlessNext: matchWords("not"), previous: matchWords("he she it") }],
    examples: { "She does her own hair.": "She do her own hair." },
    counterExamples: ["She did her own hair."],
  }),
  createRule("past-for-participle", "Past form as participle", {
    ewave: [130],
    source: WOLFRAM,
    patterns: VERBS_WITH_DISTINCT_PARTICIPLE.filter(({ base }) => base !== "get").map(({ past, participle }) => ({
      from: participle,
      to: past,
      word: matchTags("VERB"),
      ...AFTER_HAVE,
    })),
    examples: { "We had gone home.": "We had went home." },
    counterExamples: ["The money is gone."],
  }),
  createRule("participle-for-past", "Participle as past form", {
    ewave: [131],
    source: WOLFRAM,
    patterns: getVerbForms("see do drink sing ring swim").map(({ past, participle }) => ({
      from: past,
      to: participle,
      when: ["finite", "before-object"],
    })),
    examples: { "I saw a deer.": "I seen a deer." },
    counterExamples: ["Hand me the saw.", "I did not go."],
  }),
  createRule("regular-past", "Regular past of irregular verbs", {
    ewave: [128],
    source: WOLFRAM,
    patterns: getVerbForms("know grow throw blow draw catch").map(({ base, past }) => ({
      from: past,
      to: `${base}ed`,
      word: matchTags("VERB"),
    })),
    examples: { "I knew that.": "I knowed that." },
    counterExamples: ["I know that."],
  }),
  createRule("bare-past", "Bare irregular verb as past", {
    ewave: [129],
    source: WOLFRAM,
    changes: ["tense"],
    patterns: getVerbForms("come run give eat").map(({ base, past }) => ({ from: past, to: base, ...WITH_A_TIME })),
    examples: { "He came here yesterday.": "He come here yesterday." },
    counterExamples: ["He came here."],
  }),
  createRule("zero-past", "Zero past -ed", {
    ewave: [132],
    source: WOLFRAM,
    changes: ["tense"],
    patterns: createSubstitutions(
      {
        "*ssed": "*ss",
        "*shed": "*sh",
        "*ched": "*ch",
        "*cked": "*ck",
        "*lked": "*lk",
        "*rked": "*rk",
        "*oked": "*ok",
      },
      {
        ...WITH_A_TIME,
        word: { except: splitWords("smoked joked choked poked provoked revoked invoked evoked ached") },
      },
    ),
    examples: { "She walked home yesterday.": "She walk home yesterday." },
    counterExamples: ["She walked home."],
  }),
  createRule("loose-sequence", "Simple past for the past perfect", {
    ewave: [113],
    source: EWAVE,
    changes: ["tense"],
    patterns: [
      {
        from: "had",
        to: "",
        when: ["finite"],
        previous: matchWords("i you he she we they", {
          previous: matchWords("that said noticed realized knew thought"),
        }),
        next: matchTags("VERB", { endings: ["ed"] }),
      },
    ],
    examples: { "I noticed she had moved.": "I noticed she moved." },
    counterExamples: ["She had moved."],
  }),
  createRule("gon", "Gon for will", {
    ewave: [114],
    changes: ["modality"],
    patterns: [
      { from: "will", to: "gon", previous: matchWords("you he she we they"), when: ["before-verb"] },
      { from: "*'ll", to: "* gon", word: matchWords("you'll he'll she'll we'll they'll"), when: ["before-verb"] },
    ],
    examples: { "They will win.": "They gon win." },
    counterExamples: ["Will they win?", "He read her will."],
  }),
  createRule("future-would", "Would for a distant future", {
    ewave: [119],
    source: EWAVE,
    changes: ["modality"],
    patterns: [{ from: "will", to: "would", when: ["before-verb"], later: matchWords("someday eventually") }],
    examples: { "She will run the firm someday.": "She would run the firm someday." },
    counterExamples: ["She will call tonight."],
  }),
  createRule("double-modal", "Double modals", {
    ewave: [121],
    changes: ["modality"],
    patterns: createSubstitutions({
      "might be able to": "might could",
      "may be able to": "may can",
      "used to be able to": "used to could",
    }),
    examples: { "We might be able to help.": "We might could help." },
    counterExamples: ["We might help."],
  }),
  createRule("quotative-like", "Quotative like", {
    ewave: [235],
    source: EWAVE,
    changes: ["meaning"],
    patterns: [
      {
        from: "said",
        to: "was like",
        previous: matchWords("i he she"),
        unlessNext: {},
        when: ["finite"],
        unlessEarlier: matchWords("what as that like"),
      },
    ],
    examples: { 'She said, "No way."': 'She was like, "No way."' },
    counterExamples: ["She said it was late.", "That is what she said."],
  }),
];
