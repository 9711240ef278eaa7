import { InputError } from "@lectkit/errors";
import { seedOf } from "@lectkit/random";
import { type Rule, STAGES } from "@lectkit/tmsp-rules";
import { normalizeContractions } from "./apostrophes.ts";
import { hasTemplate } from "./patterns.ts";
import { attachApostrophes, lowerStressedBeen, markNames, mergeCodeTokens } from "./protect.ts";
import { type RenderOptions, renderEdits, type Switched } from "./render.ts";
import { compileStage, type StageOptions } from "./stage.ts";
import { tagOnDemand } from "./tagger.ts";
import { compileTemplateStage } from "./templates/stage.ts";
import { foldCase, tokenize } from "./tokens.ts";
import { compileTypingStage } from "./typing.ts";

export interface EngineSettings extends StageOptions, Pick<RenderOptions, "isBlocked"> {
  /** Run the stages in reverse order. Restored spellings change the tags, so the text is retagged for each stage. */
  reverse: boolean;
  seed: number;
}

/**
 * With `keepsCase`, the text is tagged, and names and code are preserved. Without it, this is the paper's Algorithm 1.
 */
export function compileRules(rules: readonly Rule[], settings: EngineSettings): (text: string) => Switched {
  const { keepsCase, reverse, natural, density } = settings;
  // The parser reads source tokens, so templates must be in the stage that runs first.
  const invalidRule = rules.find((rule) => hasTemplate(rule) && (reverse || rule.stage !== "grammar"));
  if (invalidRule)
    throw new InputError(
      `Rule ${invalidRule.id} has a template, which requires stage "grammar" and no \`reverse\`; got stage "${invalidRule.stage}"${reverse ? " and `reverse`" : ""}.`,
    );
  const stages = (reverse ? STAGES.toReversed() : STAGES).flatMap((stage) => {
    const stageRules = rules.filter((rule) => rule.stage === stage);
    const compile =
      stage === "typing" ? compileTypingStage : stageRules.some(hasTemplate) ? compileTemplateStage : compileStage;
    return stageRules.length > 0 ? { salt: STAGES.indexOf(stage), run: compile(stageRules, settings) } : [];
  });
  return (text) => {
    const normalized = keepsCase ? normalizeContractions(text) : undefined;
    const source = keepsCase ? (normalized?.text ?? text) : foldCase(text);
    let tokens = tokenize(source);
    if (keepsCase) {
      tokens = mergeCodeTokens(source, reverse ? lowerStressedBeen(attachApostrophes(source, tokens)) : tokens);
      tagOnDemand(tokens);
      markNames(source, tokens);
    }
    const seed = natural || density < 1 ? seedOf(normalized?.text ?? text, settings.seed) : 0;
    for (const [i, { salt, run }] of stages.entries()) {
      if (reverse && i > 0 && tokens.some(({ rules }) => rules)) tagOnDemand(tokens);
      tokens = run(source, tokens, seed + salt * 0x3779b9);
    }
    return renderEdits(normalized ? text : source, tokens, { ...normalized, isBlocked: settings.isBlocked });
  };
}
