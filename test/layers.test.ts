import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { listPublishedPackages } from "../scripts/workspace.ts";

// Biome requires each import to be declared in its package's manifest, so the manifests are the import graph.

/** From the top down, as in docs/contributing/architecture.md. */
const LAYERS = [
  ["cli", "playground", "server"],
  ["pipelines", "reproduce"],
  ["nli-debias", "cs-classify", "codeswitch-files"],
  ["audit", "encoder"],
  ["codeswitch", "translit", "langid", "train", "tensor"],
  ["backend-cuda", "backend-onednn"],
  ["compiler", "ffi"],
  ["tmsp-rules", "fasttext", "graph", "corpus", "report", "jobs", "random", "model-file", "files", "options", "errors"],
];

const FORBIDDEN_DEPENDENCIES = {
  audit: ["encoder", "train", "tensor", "bullmq"],
  "backend-cuda": ["encoder", "train"],
  "backend-onednn": ["encoder", "train"],
  codeswitch: ["bullmq", "ioredis", "read-excel-file", "@observablehq/plot"],
};

const PACKAGES = new Map(listPublishedPackages().map((entry) => [basename(entry.directory), entry]));

const getLayerIndex = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const listDependencies = (name) =>
  Object.keys(PACKAGES.get(name)?.manifest.dependencies ?? {}).map((dependency) => dependency.replace("@lectkit/", ""));
const listTransitiveDependencies = (name) =>
  listDependencies(name).flatMap((dependency) => [dependency, ...listTransitiveDependencies(dependency)]);

test("every package is in one layer", () => {
  expect(LAYERS.flat().sort()).toEqual([...PACKAGES.keys()].sort());
});

test("no package depends on a higher layer", () => {
  const violations = [...PACKAGES.keys()].flatMap((name) =>
    listDependencies(name)
      .filter((dependency) => PACKAGES.has(dependency) && getLayerIndex(dependency) < getLayerIndex(name))
      .map((dependency) => `${name} → ${dependency}`),
  );
  expect(violations).toEqual([]);
});

test.each(Object.entries(FORBIDDEN_DEPENDENCIES))(
  "%s depends on none of %j, even indirectly",
  (name, forbiddenNames) => {
    expect(new Set(listTransitiveDependencies(name)).intersection(new Set(forbiddenNames))).toEqual(new Set());
  },
);

test("no library message names a command-line flag", () => {
  // These write a command line for the user to run, run another program, or hold CSS.
  const exclude = (path) =>
    /backend-cuda|onednn.src.setup|tensorflow.setup|report.src.page|classify.conversion|secrets|worker-modules/.test(
      path,
    );
  const lines = [...PACKAGES].flatMap(([name, { directory }]) =>
    globSync(join(directory, "src/**/*.ts"))
      .filter((path) => name !== "cli" && !exclude(path))
      .flatMap((path) => readFileSync(path, "utf8").match(/^.*[ "`(](?<!, )--[a-z].*/gm) ?? []),
  );
  expect(lines).toEqual([]);
});
