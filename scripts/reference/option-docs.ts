// An option's description and default are values in its schema, so the type checker cannot see them. Nor does a .d.ts
// file keep the doc comments of a schema's fields.
import { existsSync, globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { getFlagMetadata } from "@lectkit/options";
import type { Node } from "typescript/ast";
import { isVariableDeclaration } from "typescript/ast/is";
import { z } from "zod";
import { ROOT } from "../workspace.ts";

const require = createRequire(import.meta.url);

/** Loads the built module at `path` or, in tests, its source: the variant that other schemas import. */
function importSchemas(path: string): Record<string, Partial<z.ZodObject>> {
  const isSourceRun = require.resolve("@lectkit/options").endsWith(".ts");
  return require(isSourceRun ? path.replace(/(.*)dist(.*)\.js$/, "$1src$2.ts") : path);
}

/** By identity, because a schema shares its fields with the schemas that extend it. */
const commentsByField = new Map(
  globSync("{apps,packages}/*/src/**/option-schemas.ts", { cwd: ROOT }).flatMap((path) => {
    const schemas = Object.values(importSchemas(join(ROOT, path.replace("src", "dist").replace(/ts$/, "js"))));
    const matches = readFileSync(join(ROOT, path), "utf8").matchAll(/\/\*\*((?:(?!\*\/).)*)\*\/\s+(\w+): /gs);
    return [...matches].flatMap(([, comment, name]) =>
      schemas.flatMap(({ shape }) =>
        shape?.[name!] ? [[shape[name!], comment!.replace(/\s*\n\s*\*?\s*/g, " ").trim()] as const] : [],
      ),
    );
  }),
);

/** If `declaration` is the field `name` of an option schema in a .d.ts file, returns its description and default. */
export function describeOption(declaration: Node, name: string): string {
  // A field's parents are the shape's type literal, the `ZodObject` reference and the schema's variable.
  const variable = declaration.parent?.parent?.parent;
  if (!variable || !isVariableDeclaration(variable)) return "";
  const modulePath = declaration.getSourceFile().fileName.replace(/\.d\.ts$/, ".js");
  // A bundled package has a module only for each export, and its option schemas are one of those.
  if (!existsSync(modulePath)) return "";
  const schemas = importSchemas(modulePath);
  const field: z.ZodType | undefined = schemas[variable.name.getText()]?.shape?.[name];
  if (!field) return "";
  const defaultValue = field instanceof z.ZodDefault ? field.def.defaultValue : undefined;
  // The description of a boolean that defaults to true is that of its `--no-` flag.
  const description = getFlagMetadata(field)?.description.replace(/^/, defaultValue === true ? "if false, " : "");
  return [
    description ? `${description[0]!.toUpperCase()}${description.slice(1)}.` : commentsByField.get(field),
    defaultValue !== undefined && defaultValue !== false && `Default: ${JSON.stringify(defaultValue)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
