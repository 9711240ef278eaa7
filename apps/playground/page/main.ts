import "./no-eval.ts";
import { setUpCopyButtons } from "./copy-buttons.ts";
import { setUpHinglishPanel } from "./hinglish-panel.ts";
import { setUpRewriterPanel } from "./rewriter-panel.ts";

setUpCopyButtons();
setUpHinglishPanel();
setUpRewriterPanel();
