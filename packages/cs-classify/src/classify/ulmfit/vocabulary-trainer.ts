import native from "tokenizers";

// Runs in a child process: the binding trains synchronously, for up to minutes, and cannot be cancelled.

export interface VocabularyTrainer {
  train(tokenizerJson: string, inputPath: string, outputPath: string): Promise<void>;
}

export function createService(): VocabularyTrainer {
  return {
    async train(tokenizerJson, inputPath, outputPath) {
      const tokenizer = native.Tokenizer.fromString(tokenizerJson);
      tokenizer.train([inputPath]);
      tokenizer.save(outputPath, false);
    },
  };
}
