import { fileURLToPath } from "node:url";
import { openConverter, readLexicon } from "@lectkit/cs-classify";
import { loadTagger, tokenize, tokenizeWithIdentifiers } from "@lectkit/langid";
import { loadTransliterator } from "@lectkit/translit";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";

const tagger = await loadTagger();
const translationModel = fileURLToPath(new URL("../../../test/fixtures/translator", import.meta.url));
/** Changes every Latin letter and digit that it receives. */
const corruptingTranslator = { translate: async (texts) => texts.map((text) => text.replace(/\w/g, "?")) };

async function openTestConverter(options) {
  const { convert, close } = await openConverter({ tagger, ...options });
  onTestFinished(close);
  return convert;
}

const identifierArbitrary = fc.oneof(
  ...[
    /^[A-Z]{5}[0-9]{4}[A-Z]$/,
    /^[0-9]{2}[A-Z]{5}[0-9]{4}[A-Z][1-9]Z[A-Z0-9]$/,
    /^[A-Z]{2} ?[0-9]{2} ?[A-Z]{1,2} ?[0-9]{4}$/,
    /^[A-Z]{4}0[A-Z0-9]{6}$/,
    /^[A-Z]{1,8}[0-9]{1,4}$/,
    /^[a-z]{1,6}[0-9]{3,6}[a-z]{0,3}$/,
    /^[A-Z]{2,4}([-/][0-9]{1,5}){1,3}$/,
    /^[0-9a-f]{8}(-[0-9a-f]{4}){2}-[0-9a-f]{4}[0-9]{4}[a-f]$/,
    /^[0-9]{4,12}$/,
    /^[a-z0-9]{2,8}([._-][a-z0-9]{1,5})?@(okbank|ybl|paytm|example\.in)$/,
    /^[A-Za-z]{1,8}([_-][a-z0-9]{1,5})?(\(1\))?\.(pdf|JPG|xlsx|tar\.gz)$/,
    /^[a-z]{2,6}(_[a-z]{2,6}){1,2}$/,
    /^(\/[a-z]{2,6}){2,3}$/,
    /^C:(\\[A-Za-z]{2,6}){1,3}$/,
  ].map((pattern) => fc.stringMatching(pattern)),
);
const caseArbitrary = fc
  .tuple(
    fc.constantFrom("", "mera order ", "yeh dekho: ", "मेरा नंबर ", "bhai ("),
    identifierArbitrary,
    fc.constantFrom("", " hai", ", kab aayega?", ") nahi mila", ". Jaldi bhejo", " है।"),
  )
  .map((parts) => ({ identifier: parts[1], text: parts.join("") }));

test.each([
  ["hindi", { to: "hindi" }, 1000],
  ["mixed", { to: "mixed" }, 300],
  ["gloss", { to: "english", translator: "gloss" }, 300],
  ["a translator that corrupts them", { to: "english", translator: corruptingTranslator }, 300],
  ["marian", { to: "english", translationModel }, 14],
])("no generated identifier is changed by %s", async (_, options, numRuns) => {
  const cases = await Array.fromAsync(await fc.sample(caseArbitrary, { seed: 1, numRuns }));
  const results = await (await openTestConverter(options))(cases.map(({ text }) => text));
  expect(cases.filter(({ identifier }, index) => !results[index].includes(identifier))).toEqual([]);
});

test("the transliterator alone keeps identifiers, and converts the words around them", async () => {
  const { transliterate } = await loadTransliterator();
  expect(transliterate("mera AB12CD34 hai.SAVE50 aur bill.pdf").text).toBe("मेरा AB12CD34 है.SAVE50 और bill.pdf");
});

test.each(["MH 12 AB 1234", "rahul@okbank", "amazon.in", "order_id", "ord-1234", "बिल.pdf", "FREESHIP"])(
  "%s is one token",
  (identifier) => {
    expect(tokenizeWithIdentifiers(`mera code ${identifier} hai`)[2]).toEqual({
      start: 10,
      end: 10 + identifier.length,
      isIdentifier: true,
    });
  },
);

test.each(["gr8", "Gr8", "kr2", "2day", "b4", "ku6", "a66a", "5saal", "15lakh", "hai.aur", "haan/nahi", "BAHUT"])(
  "%s is not an identifier",
  (word) => {
    expect(tokenizeWithIdentifiers(`yaar ${word} dekho`)).toEqual(tokenize(`yaar ${word} dekho`));
  },
);

test("a translator receives the whole text, and its parts only if it changed an identifier", async () => {
  const translate = async (texts) => texts.map((text) => text.replace("CD34", "CD345").split(" ").reverse().join(" "));
  const convert = await openTestConverter({ to: "english", translator: { translate } });
  expect(await convert(["mera naam AB12 hai", "mera naam CD34 hai"])).toEqual(["है AB12 नाम मेरा", "नाम मेरा CD34 है"]);
});

const LEXICON = [
  { term: "Jio" },
  { term: "jio dhan", replacement: "JioDhan" },
  { term: "naam", replacement: "नाम-पता" },
];

test.each([
  [{ to: "hindi" }, "मेरा JIO और JioDhan का नाम-पता @jio"],
  [{ to: "english", translator: corruptingTranslator }, "मेरा JIO और JioDhan का नाम-पता @jio"],
  [{ to: "english", translator: "gloss" }, "my JIO and JioDhan of नाम-पता @jio"],
])("a lexicon keeps or replaces its terms, the longest first (%#)", async (options, expected) => {
  const convert = await openTestConverter({ ...options, lexicon: LEXICON });
  expect(await convert(["mera JIO aur Jio Dhan ka naam @jio", "Jio dhan"])).toEqual([expected, "JioDhan"]);
});

test.each([
  ["terms.txt", "Jio\njio dhan\tJioDhan\n\nnaam\tनाम-पता\n"],
  ["terms.csv", '\ufeffterm,replacement\r\nJio,\r\n"jio dhan",JioDhan\r\nnaam, नाम-पता\r\n'],
  ["terms.txt", "Jio\nJIO\njio dhan = JioDhan\nnaam = नाम-पता"],
  ["terms.txt", Buffer.from("\ufeffJio\r\njio dhan\tJioDhan\r\nnaam\tनाम-पता", "utf16le")],
])("readLexicon reads %s (%#)", async (name, content) => {
  expect(await readLexicon(createTempFile(name, content))).toEqual(LEXICON);
});

test.each([
  ["a\tb\nA\tc", 'line 2: "A" has a different replacement'],
  ["a\tb\tc", "got 3 columns"],
  ["\tb", "has no term"],
  ["Jio जियो", "needs a tab"],
  ['"a,b', "line 1: Quote Not Closed"],
  ['{"a": "b"}', "is JSON"],
])("readLexicon rejects %j", async (content, message) => {
  await expect(readLexicon(createTempFile("terms.txt", content))).rejects.toThrow(message);
});
