import { defineFeature, type Feature, restrictAaeRule, reuseAaeRule } from "../feature.ts";
import { anyVerb, anyWord, HUMAN_PLURAL } from "./fragments.ts";

/** Without an object, these still mean the same. */
const TRANSITIVE_VERB = anyVerb("like want need buy find fix bring use enjoy recommend sell");
/** After a dropped "I", these cannot be read as imperatives. */
const FIRST_PERSON_VERB = anyWord("hope guess wish love hate think");
const COORDINATED_I = "and&IN_SUBJECT [i&SUBJECT_END] !am|was";
const OWN_SELVES = {
  myself: "my own self",
  yourself: "your own self",
  himself: "his own self",
  herself: "her own self",
  ourselves: "our own self",
  themselves: "their own self",
};
const ADDRESSEES: [string, string] = ["[you guys]", "!NP_END|DT|@know|to|for|give|gave|tell|told [all of you]"];

export const PRONOUN_FEATURES: Feature[] = [
  restrictAaeRule("coordinate-me", [[COORDINATED_I, "me"]]),
  restrictAaeRule("coordinate-myself", [[COORDINATED_I, "myself"]]),
  reuseAaeRule("us-subject"),
  reuseAaeRule("personal-dative"),
  reuseAaeRule("ourself"),
  reuseAaeRule("hisself"),
  defineFeature("own-self", "Reflexives with own", {
    ewave: [16],
    description: `"Own self" is an emphatic reflexive.`,
    templates: Object.entries(OWN_SELVES).map(([reflexive, phrase]) => [`for|of|by [${reflexive}]`, phrase]),
    examples: { "She paid for herself.": "She paid for her own self." },
    counterExamples: ["She herself paid."],
  }),
  defineFeature("nasal-possessive", "Possessive pronouns in -n", {
    ewave: [33],
    description: `A possessive pronoun that stands alone ends in -n, as "mine" does.`,
    templates: Object.entries({ his: "hisn", hers: "hern", ours: "ourn", yours: "yourn", theirs: "theirn" }).map(
      ([pronoun, form]) => [`VERB|IN|than|not [${pronoun}] BREAK`, form],
    ),
    examples: { "That field is ours.": "That field is ourn." },
    counterExamples: ["That is his field.", "Sincerely yours, Ann"],
  }),
  reuseAaeRule("yall", { varieties: ["appalachian", "chicano"] }),
  defineFeature("you-all", "You all", {
    ewave: [34],
    varieties: ["indian", "singapore"],
    description: `"You all" is the plural of "you".`,
    templates: ADDRESSEES.map((from) => [from, "you all"]),
    examples: { "Are you guys coming?": "Are you all coming?" },
    counterExamples: ["Are you coming?"],
  }),
  defineFeature("you-people", "You people", {
    ewave: [34],
    varieties: ["nigerian"],
    description: `"You people" is the neutral plural of "you".`,
    templates: ADDRESSEES.map((from) => [from, "you people"]),
    examples: { "Are you guys coming?": "Are you people coming?" },
    counterExamples: ["Are you coming?"],
  }),
  defineFeature("pronoun-all", "All as a plural marker on pronouns", {
    ewave: [38],
    description: `"-all" marks a pronoun as referring to a whole group.`,
    templates: [
      ["START [all of them] VERB", "they-all"],
      ["START [all of us] VERB", "we-all"],
      ["[they|we&SUBJECT_END all] VERB", "$1-all"],
    ],
    examples: { "All of them came to the wedding.": "They-all came to the wedding." },
    counterExamples: ["They ate all the rice."],
  }),
  defineFeature("singular-it", "It for a plural", {
    ewave: [41],
    changes: ["number"],
    description: `"It" refers back to several things.`,
    templates: [[`START these|those|the NNS&~${HUMAN_PLURAL} are PLAIN+ STOP [they are]`, "it is"]],
    examples: { "These shoes are new. They are from Agra.": "These shoes are new. It is from Agra." },
    counterExamples: ["These students are new. They are from Agra."],
  }),
  defineFeature("inserted-it", "It in a clause with as", {
    ewave: [45],
    description: `A clause with "as" has the pronoun "it" for what it comments on.`,
    templates: [
      ["as [is|was] often|usually|always? the case", "it $1"],
      ["as PRP&SUBJECT_END AUXILIARY? [said|mentioned|explained|stated|noted] COMMA|before|earlier|above", "$1 it"],
    ],
    examples: { "As I mentioned earlier, the fee is fixed.": "As I mentioned it earlier, the fee is fixed." },
    counterExamples: ["As I mentioned the fee, he left."],
  }),
  defineFeature("zero-dummy-it", "No dummy subject", {
    ewave: [44],
    description: `A verb of weather or appearance has no subject "it".`,
    templates: [
      ["START [it&~IN_QUESTION] rained|rains|snowed|snows|seems|seemed", ""],
      ["START [it&~IN_QUESTION is] raining|snowing", "is"],
      ["START [it&~IN_QUESTION] looks like SUBJECT", ""],
      ["START [it&~IN_QUESTION] takes|took PLAIN+ TO", ""],
    ],
    examples: { "It rained all night.": "Rained all night." },
    counterExamples: ["It broke last night."],
  }),
  defineFeature("zero-it-extraposed", "No it before is and a clause", {
    ewave: [47],
    description: `"It" is absent where it only anticipates a clause.`,
    templates: [["START [it&~IN_QUESTION is] NOT? RB? JJ|time TO|that", "is"]],
    examples: { "It is hard to find parking.": "Is hard to find parking." },
    counterExamples: ["It is hard."],
  }),
  defineFeature("zero-it-referential", "No it before is", {
    ewave: [46],
    description: `"It" is absent before "is" where its referent is known.`,
    templates: [
      ["START [it&~IN_QUESTION is] NOT? RB? JJ BREAK", "is"],
      ["START [it&~IN_QUESTION is] a|an RB? JJ NN BREAK", "is"],
    ],
    examples: { "It's very spicy.": "Is very spicy." },
    counterExamples: ["It is hard to find parking.", "Is it very spicy?"],
  }),
  defineFeature("zero-subject", "No subject pronoun", {
    ewave: [43],
    description: "A subject pronoun is absent where it is the speaker or repeats the last subject.",
    templates: [
      [`START [i&~IN_QUESTION] ${FIRST_PERSON_VERB}&FINITE SUBJECT_START`, ""],
      ["START [i&~IN_QUESTION] can't|cannot|will|didn't|couldn't&AUXILIARY", ""],
      ...["i", "we", "he", "she", "they"].map((pronoun): [string, string] => [
        `START when|if|after? ${pronoun}&SUBJECT_END FINITE&~IN_QUESTION VERB|PLAIN|TO|NOT* COMMA? but|so|then [${pronoun}] FINITE&~am|is|are`,
        "",
      ]),
    ],
    examples: {
      "She went to the shop but she forgot the milk.": "She went to the shop but forgot the milk.",
      "I cannot come today.": "Cannot come today.",
    },
    counterExamples: ["She went to the shop but he stayed.", "I call him daily."],
  }),
  defineFeature("zero-object", "No object pronoun", {
    ewave: [42],
    description: "An object pronoun is absent where its referent is known.",
    templates: [
      [`!if SUBJECT_END&~it AUXILIARY? NOT? RB? ${TRANSITIVE_VERB}&VERB [it] STOP|COMMA|yesterday|already`, ""],
    ],
    examples: { "I really like it.": "I really like." },
    counterExamples: ["I find it strange.", "If you want it, ask.", "I like her."],
  }),
  reuseAaeRule("dummy-that"),
];
