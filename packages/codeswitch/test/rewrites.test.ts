import { createHash } from "node:crypto";
import { createSwitcher } from "@lectkit/codeswitch";
import { describe, expect, test } from "vitest";

const [contextual, reverse] = [createSwitcher(), createSwitcher({ reverse: true })];

/** Checks each `source → expected` line under `options`. A line without an arrow must not change. */
function expectRewrites(options, lines) {
  const switcher = createSwitcher(options);
  for (const line of lines.trim().split(/\s*\n\s*/)) {
    const [source, expected = source] = line.split(" → ");
    expect.soft(switcher.switch(source).text).toBe(expected);
  }
}

describe("from SAE", () => {
  test("an adverb precedes habitual be", () => {
    expectRewrites(
      { rules: ["habitual-be"] },
      `She is always late. → She always be late.
      They're usually at home. → They usually be at home.
      I am always tired. → I always be tired.
      My dad is often working. → My dad often be working.
      He is usually not home.`,
    );
  });

  test("have before a participle is not possession, whether the tagger knows the verb or not", () => {
    expectRewrites(
      { rules: ["possessive-got"] },
      `We have utilised several vendors.
      They have outsourced the work.
      She has texted me twice.
      They have utilized solar panels.
      They have overpaid staff for years.
      She has sewn dresses.
      They have mixed feelings. → They got mixed feelings.
      We have a hundred cars. → We got a hundred cars.`,
    );
  });

  test("want to does not contract across an extracted subject", () => {
    expectRewrites(
      { rules: ["wanna"] },
      `The team that we want to win lost.
      Which team do you want to win?
      Tom is the one I want to succeed.
      What do you want to happen?
      The guy I want to do the job left.
      The candidate my mom wants to win is Bo.
      The person you said you want to lead is out.
      What do you want to do? → What do you wanna do?
      What makes you want to win? → What makes you wanna win?
      The guy I want to talk to is here. → The guy I wanna talk to is here.
      The book I want to read is long. → The book I wanna read is long.
      People who want to win train. → People who wanna win train.
      In the morning I want to sleep. → In the morning I wanna sleep.`,
    );
  });

  test("the copula stays after an infinitive", () => {
    expectRewrites({ rules: ["zero-copula"] }, "The girl John wants to come is here.");
  });

  test("negative concord reaches every conjunct", () => {
    expectRewrites(
      { rules: ["negative-concord"] },
      `She doesn't want any food or any water. → She doesn't want no food or no water.
      We didn't see anybody, anything or any sign. → We didn't see nobody, nothing or no sign.
      I didn't talk to anyone or to any agency. → I didn't talk to nobody or to no agency.
      He never goes anywhere or does anything. → He never goes nowhere or does nothing.
      I don't need anything and anyone can leave. → I don't need nothing and anyone can leave.`,
    );
  });

  test("a tokenised contraction is one word", () => {
    expectRewrites(
      {},
      `he does n't know anything . → he don't know nothin .
      I ca n't see anything → I ca n't see nothin
      He 's a nurse . → He a nurse .
      I 'm not going to go → I ain't gonna go
      we aren ' t here → we ain't here
      we aren &apos;t here → we ain&apos;t here
      a letter 's' comes next`,
    );
  });

  test.each(["´", "`", "ʼ", "‘", "’", "&#39;", "&#x27;", "&rsquo;", "&amp;#39;", "\\'", "\\u2019", "â€™"])(
    "a text with %s for its apostrophes gets the same edits, and keeps that apostrophe",
    (apostrophe) => {
      const source = "They aren't going to say anything, and she's sure we don't have any time.";
      for (const switcher of [contextual, createSwitcher({ preset: "informal" })].slice(
        0,
        apostrophe === "’" ? 1 : 2,
      )) {
        const { text, edits } = switcher.switch(source.replaceAll("'", apostrophe));
        expect(text).toBe(switcher.switch(source).text.replaceAll("'", apostrophe));
        expect(edits.at(-1).target[1]).toBeLessThanOrEqual(text.length);
      }
    },
  );

  test("a name in lower case is not a verb", () => {
    expectRewrites(
      { rules: ["g-dropping", "gonna", "future-imma"] },
      `i live in wyoming
      peyton manning threw the ball
      i read kipling and rowling
      this is irving
      stephen hawking wrote it
      we live in reading
      i am going to nanjing → i am goin to nanjing
      i am going to zanzibar → i am goin to zanzibar
      they are twerking → they are twerkin
      they are manning the desk → they are mannin the desk`,
    );
  });

  test("paper neither joins contractions nor moves adverbs", () => {
    expectRewrites({ preset: "paper" }, "we aren&#39;t → we aren&#39;t\nShe is always late. → she always late.");
  });

  test.each([
    ["contextual", "5e4d695d12971628"],
    ["natural", "62fd99f9dc0b132b"],
  ])("the fingerprint of %s is the one that stored checkpoints have", (preset, expected) => {
    const { fingerprintRules } = createSwitcher({ preset });
    expect(createHash("sha256").update(JSON.stringify(fingerprintRules)).digest("hex").slice(0, 16)).toBe(expected);
  });
});

describe("to SAE", () => {
  test("negative inversion", () => {
    expectRewrites(
      { reverse: true },
      `Don't nobody like him. → Nobody likes him.
      Didn't nobody see nothing. → Nobody saw anything.
      Didn't nobody stop. → Nobody stopped.
      Ain't nobody here. → Nobody is here.
      Ain't nobody got time for that. → Nobody has time for that.
      Ain't nothing changed. → Nothing has changed.
      Ain't nobody tell me nothing. → Nobody told me anything.
      Ain't nothing to do. → There is nothing to do.
      Can't no man stop me. → No man can stop me.
      Can't nobody else do it. → Nobody else can do it.
      Can't nobody in this town cook. → Nobody in this town can cook.
      Don't no kids play here. → No kids play here.
      Don't nobody ever call me. → Nobody ever calls me.
      Don't nobody move. → Nobody move.
      I know won't nobody help. → I know nobody will help.
      cant nobody tell me nothin → nobody can tell me anything
      Can't nobody help? → Can't anybody help?`,
    );
  });

  test("finna", () => {
    expectRewrites(
      { reverse: true },
      `I finna go. → I am about to go.
      John finna leave. → John is about to leave.
      The kids in my class finna leave. → The kids in my class are about to leave.
      Me and him finna fight. → Me and him are about to fight.
      We not finna do that. → We are not about to do that.
      What you finna do? → What are you about to do?
      Is she finna go? → Is she about to go?
      He was finna go. → He was about to go.`,
    );
  });

  test("habitual be", () => {
    expectRewrites(
      { reverse: true },
      `I be tired. → I am usually tired.
      People be lying. → People are usually lying.
      He be at the gym every day. → He is at the gym every day.
      She always be late. → She is always late.
      She don't be listening. → She is not usually listening.
      Will the kids be there?
      They require that the form be signed.
      So be it.
      Each and every party should be the exception.
      For me and Noelle to be here is odd.`,
    );
  });

  test("completive done", () => {
    expectRewrites(
      { reverse: true },
      `She done went home. → She has gone home.
      You done messed up. → You have messed up.
      My kids done grew up. → My kids have grown up.
      She already done ate. → She has already eaten.
      They had done left. → They had left.
      I done lose my keys. → I have lost my keys.
      The work done helped us.`,
    );
  });

  test("stressed been", () => {
    expectRewrites(
      { reverse: true },
      `She been had that car. → She has long had that car.
      I BEEN knew that. → I have long known that.
      I been knowing him. → I have long known him.
      I been saw that movie. → I have long since seen that movie.
      We been told you. → We have long since told you.
      They been left. → They have long since left.
      I been told that. → I have been told that.`,
    );
  });

  test("the habitual be that contextual writes is restored", () => {
    const source = "My sister is usually working late.";
    expect(reverse.switch(contextual.switch(source).text).text).toBe(source);
  });
});
