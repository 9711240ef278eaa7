import { loadSeq2SeqModel } from "@lectkit/encoder/seq2seq/internal";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getSeq2SeqDirectory } from "../../../test/seq2seq.ts";
import { romanizeText } from "../src/romanize.ts";
import { createTranslator } from "../src/translate/engine.ts";
import { maskPair } from "../src/translate/examples.ts";
import { splitSentences } from "../src/translate/sentences.ts";
import { createMaskingRules } from "../src/translate/seq2seq.ts";

/** Its vocabulary has ASCII letters, digits and `.,?:` only. */
const rules = createMaskingRules((await loadSeq2SeqModel(getSeq2SeqDirectory("tied"))).tokenizer);

/** Returns the translation of `text` by `rewrite`, and the texts that `rewrite` received. */
async function translateWith(rewrite, text, engine = {}) {
  const inputs = [];
  const translate = async (texts) => texts.map((input) => rewrite(inputs[inputs.push(input) - 1]));
  const [output] = await createTranslator({ split: splitSentences, ...engine, translate }).translate([text]);
  return { output, inputs };
}

test.each([
  ["श्री के. एल. शर्मा ने बी.ए. किया", ["श्री के. एल. शर्मा ने बी.ए. किया"]],
  [
    "डॉ. मेहरा आए। Dr. K. Rao gaye. Kab? abhi... ya 3.5 din",
    ["डॉ. मेहरा आए।", "Dr. K. Rao gaye.", "Kab?", "abhi... ya 3.5 din"],
  ],
  ["@raj @sita ने #Dangal पर https://example.com/a. भेजा", ["Z1 ने Z2 पर Z3 भेजा"]],
  ['usne kaha "chalo." phir\ngaya', ['usne kaha "chalo."', "phir", "gaya"]],
  [`dekho https://example.com/${"a".repeat(400)} abhi`, ["dekho Z1 abhi"]],
  ["@raj\n12345", []],
])("%j reaches a model as whole sentences", async (text, expectedInputs) => {
  expect(await translateWith((input) => input, text)).toEqual({ output: text, inputs: expectedInputs });
});

test("a long text without a sentence end is divided at spaces", async () => {
  const text = Array.from({ length: 200 }, (_, index) => "a".repeat(1 + (index % 7))).join(" ");
  const { output, inputs } = await translateWith((input) => input, text);
  expect([output, inputs.length, inputs.every(({ length }) => length <= 300)]).toEqual([text, 4, true]);
});

test("placeholders may be reordered, and a literal one is masked like any identifier", async () => {
  const reverseWords = (input) => input.split(" ").reverse().join(" ");
  expect(await translateWith(reverseWords, "Z2 aur AB12 do")).toEqual({
    output: "do AB12 aur Z2",
    inputs: ["Z1 aur Z2 do"],
  });
});

test("a sentence is divided only at the span that the model lost, and an invented or repeated placeholder is dropped", async () => {
  const { output, inputs } = await translateWith(
    (input) => input.replace("Z2 ", "").replace("Z1", "Z1 Z1").replace("d", "d Z7"),
    "a AB12 b CD34 d",
  );
  expect([output, inputs]).toEqual(["a AB12 b CD34 d", ["a Z1 b Z2 d", "a Z1 b", "d"]]);
});

test("a number may gain a unit or spaces, but not change", async () => {
  const translate = async (output) =>
    (await translateWith((input) => (/\d/.test(input) ? output : input), "9:30 baje", rules)).output;
  expect(await Promise.all(["at 9 : 30am", "at 19:30"].map(translate))).toEqual(["at 9:30am", "9:30 baje"]);
});

const KEPT = [
  "AB12CD34",
  "@raj",
  "17",
  "3.5",
  "98765",
  "₹500",
  "😂",
  "👨‍👩‍👧",
  "Łukasz",
  "你好",
  "{",
  "</s>",
  "½",
  "a_b.pdf",
];
const corruptions = fc.constantFrom(
  (input) => input,
  (input) => input.split(" ").reverse().join(" "),
  (input) => input.replace(/\d/g, "8"),
  (input) => input.slice(0, input.length / 2),
  () => "",
);

test("numbers, identifiers and characters outside the vocabulary survive whatever a model writes", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...KEPT, "mera", "hai.", "kab?", "घर")),
      corruptions,
      async (words, corrupt) => {
        const { output, inputs } = await translateWith(corrupt, words.join(" "), rules);
        expect(words.filter((word) => KEPT.includes(word) && !output.includes(word))).toEqual([]);
        expect(inputs.join(" ")).toMatch(/^[\w .,?:घर]*$/);
      },
    ),
    { seed: 1, numRuns: 150 },
  ));

test.each([
  ["@raj AB12 ko 5 din do 😂", "Give 5 days to @raj ab12 😂", "Z1 ko 5 din do Z2", "Give 5 days to Z1 Z2"],
  ["@raj kal #Dangal dekho", "Watch # Dangal, @sita", "kal Z1 dekho", "Watch Z1,"],
  ["2000 ka नोट", "a 2,000 note", "2000 ka not", "a 2,000 note"],
])("a training pair has the same placeholders on both sides: %s", (hinglish, english, source, target) => {
  expect(maskPair({ texts: [hinglish], english }, rules)).toEqual({ source, target });
});

test("Devanagari is romanized with schwa deletion", () => {
  expect(romanizeText("मेरा दोस्त समझता है कि वह ५ दिन में आएगा। गई, ज़रूर, क्या")).toBe(
    "mera dost samajhta hai ki woh 5 din mein aaega. gai, zaroor, kya",
  );
});
