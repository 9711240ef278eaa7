import { readFileSync } from "node:fs";
import { GLOSSARY_FORMAT, glossTranslator, openConverter } from "@lectkit/cs-classify";
import { decodeModel } from "@lectkit/model-file";
import { expect, test } from "vitest";

const { convert } = await openConverter({ to: "english", translator: "gloss" });
const { translate } = await glossTranslator();

test.each([
  ["3 baje call karo", /^3 o'clock call/],
  ["dedh lakh", /^one and a half lakh$/],
  ["mere paise wapas do", /give$/],
  ["kal order kiya tha", /^yesterday order/],
  ["Jio ka sim band hai", /^Jio /],
  ["Prem ne Kiran ko bulaya", /^Prem Kiran /],
  ["mera PAN card reject ho gaya", /^my PAN /],
  ["मेरा ऑर्डर अभी तक नहीं आया।", /^my order /],
  ["Kal kya hua", /^yesterday what/],
])("gloss of %j matches %s", async (text, expected) => {
  expect((await convert([text]))[0]).toMatch(expected);
});

test.each([
  ["कल आएगा", /^tomorrow /],
  ["कल आया था, आज आएगा", /^yesterday /],
  ["कल के लिए बुक किया था", /^yesterday\/tomorrow /],
  ["कल जाना था", /^yesterday\/tomorrow /],
  ["परसों मिलेंगे", /^in two days /],
  ["दो दिन से", /^two /],
  ["उसके दो भाई", / two /],
  ["पैसे दो यार", / give /],
  ["मुझे दो ticket चाहिए", / two\/give /],
  ["जल्दी भेजो ना", /send$/],
  ["ऐसा ना करो", / not /],
])("the sense in %j is chosen from its clause, or left open", async (text, expected) => {
  expect((await translate([text]))[0]).toMatch(expected);
});

test("no gloss has a digit, and only the listed words have a number, a day or a negation", () => {
  const bytes = readFileSync(new URL("../model/hindi-english.glossary", import.meta.url));
  const { lines, rankLimits } = decodeModel(GLOSSARY_FORMAT, bytes, "The glossary");
  expect(lines).not.toMatch(/\d/);
  const unlistedLines = lines.split("\n").slice(rankLimits.listedWord);
  expect(
    unlistedLines.filter((line) => /\b(one|two|ten|fifty|million|half|tomorrow|monday|not|never)\b/i.test(line)),
  ).toEqual([]);
});
