import { cpSync } from "node:fs";
import { join } from "node:path";
import { openConverter } from "@lectkit/cs-classify";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/workspace.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { openPinnedConverter } from "../src/classify/conversion.ts";

const [hindiConverter, mixedConverter] = await Promise.all(["hindi", "mixed"].map((to) => openConverter({ to })));
const convertText = async (converter, text) => (await converter.convert([text]))[0];

test.each([
  ["an acronym", "OTP nahi aaya", "ओटीपी नहीं आया"],
  ["an acronym that is also a word", "IT me kaam karta hu", "आईटी में काम करता हूँ"],
  ["an unknown acronym", "RMA number bhejo", "आरएमए नंबर भेजो"],
  ["an acronym that is pronounced", "mera PAN card", "मेरा पैन कार्ड"],
  ["emphasis", "please HELP karo, ye NAHI chalega", "प्लीज हेल्प करो, ये नहीं चलेगा"],
  ["a text in capitals", "PAISE WAPAS KARO", "पैसे वापस करो"],
  ["a letter", "vitamin C lo", "विटामिन सी लो"],
  ["initials", "maine M.A. kiya", "मैंने एम.ए. किया"],
  ["a title", "Prof. Rao se milo", "प्रो. राव से मिलो"],
  ["a clitic", "that's theek hai", "दैट्स ठीक है"],
  ["diacritics", "bhārat, gītā, viṣṇu", "भारत, गीता, विष्णु"],
  ["a pronoun before an English word", "main order karunga", "मैं ऑर्डर करूंगा"],
  ["a postposition after one", "order main dikkat hai", "ऑर्डर में दिक्कत है"],
  ["a text in Tamil", "naan innaiku office poga mudiyadhu", "naan innaiku office poga mudiyadhu"],
])("the hindi route reads %s", async (_, text, expected) => {
  expect(await convertText(hindiConverter, text)).toBe(expected);
});

test("Devanagari has one form of each nukta letter and ASCII digits, except in hashtags and links", async () => {
  const unchanged = " #भारत२४ https://example.com/\u095b१";
  expect(await convertText(mixedConverter, `\u095bरा ज\u093f\u093cद १२.५${unchanged}`)).toBe(
    `ज\u093cरा ज\u093c\u093fद 12.5${unchanged}`,
  );
});

test("a doubtful Hindi word is converted only if its text has no English word", async () => {
  const tagger = {
    languages: ["en", "hi"],
    languageSets: [["en", "hi"], ["en"]],
    tag: (text) =>
      Array.from(text.matchAll(/\w+/g), ({ 0: word, index }) => ({
        text: word,
        lang: word === "mera" ? "hi" : "en",
        confidence: 0.8,
        start: index,
        end: index + word.length,
      })),
  };
  const converter = await openConverter({ to: "mixed", tagger });
  expect(await converter.convert(["mera AB12", "mera order"])).toEqual(["मेरा AB12", "mera order"]);
});

test("the routes agree on each Hindi word's spelling", async () => {
  const words = "main me ki kam hai kaha h order station is the B. 12 AB12CD , . ? में".split(" ");
  const property = fc.property(fc.array(fc.constantFrom(...words), { minLength: 1 }), async (tokens) => {
    const [hindiWords, mixedWords] = await Promise.all(
      [hindiConverter, mixedConverter].map(async (converter) =>
        (await convertText(converter, tokens.join(" "))).split(" "),
      ),
    );
    expect(mixedWords).toEqual(mixedWords.map((word, i) => (word === tokens[i] ? word : hindiWords[i])));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a classifier's stored conversion without a version converts as it did when it was stored", async () => {
  const directory = createTempDirectory();
  for (const name of ["tagger", "transliterator"])
    cpSync(join(ROOT, "test/fixtures/stored", name), join(directory, "conversion", name));
  const conversion = { route: "hindi", transliterator: "offline", stripLinks: false, masked: [] };
  const converter = await openPinnedConverter(directory, conversion, {}, {});
  expect(await convertText(converter, "१२ kimu's lo.re. R.E. mū")).toBe("१२ किमु लो.रे. R.ई. मु");
});
