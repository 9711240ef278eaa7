import { existsSync } from "node:fs";
import { join } from "node:path";
import { RECORD_FILE, STUDY_FILE } from "@lectkit/files";

/** Loaded on demand, so that English models do not pay for its start-up. */
export const importClassifyModule = () => import("@lectkit/cs-classify/classify");

/** Whether `model` is the output directory of `classify train` or `classify study`. */
export async function isHinglishClassifier(model: string): Promise<boolean> {
  if (![RECORD_FILE, STUDY_FILE].some((file) => existsSync(join(model, file)))) return false;
  return Boolean(await (await importClassifyModule()).findClassifier(model));
}
