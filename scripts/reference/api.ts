// The API reference: a page for each package, from its built declaration files.
import { basename, join, relative } from "node:path";
import type { Node } from "typescript/ast";
import {
  isInterfaceDeclaration,
  isTypeAliasDeclaration,
  isTypeReferenceNode,
  isVariableDeclaration,
} from "typescript/ast/is";
import { API, type Checker, SymbolFlags, type Symbol as TsSymbol, TypeFormatFlags } from "typescript/sync";
import { listPublishedPackages, ROOT } from "../workspace.ts";
import { formatPage, formatTable } from "./markdown.ts";
import { describeOption } from "./option-docs.ts";

/** Subpaths that only lectkit's own packages import. */
const PRIVATE_SUBPATH = /\/(internal|options)$/;
const PRIVATE_PACKAGES = new Set(["@lectkit/options"]);
/** Matches a declaration that refers to a schema or to other types for its fields, and so does not show them. */
const INDIRECT_FIELDS = /^[^{]*\bextends\b[^{>]*[{<]|^[^{]*= (?:z\.\w+|Options|Omit|Pick)</;
const TYPE_FORMAT = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const getDeclarations = (symbol: TsSymbol): Node[] => symbol.declarations.flatMap((handle) => handle.resolve() ?? []);

const resolveAlias = (checker: Checker, symbol: TsSymbol): TsSymbol =>
  symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

const getComment = (checker: Checker, symbol: TsSymbol): string =>
  checker
    .getDocumentationCommentOfSymbol(symbol)
    .replace(/\s*\n\s*/g, " ")
    .trim();

/** Lists every field of an object type, including those that it inherits or infers from a schema. */
function formatFields(checker: Checker, symbol: TsSymbol): string[] {
  const isOptional = ({ flags }: TsSymbol): boolean => Boolean(flags & SymbolFlags.Optional);
  const fields = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
  return fields
    .toSorted((a, b) => Number(isOptional(a)) - Number(isOptional(b)))
    .flatMap((field) => {
      const [declaration] = getDeclarations(field);
      const comment = [getComment(checker, field), declaration && describeOption(declaration, field.name)]
        .filter(Boolean)
        .join(" ");

      const type = checker.getTypeOfSymbol(field);
      // The `?` already implies `| undefined`.
      const isUndefinedImplied = isOptional(field) && !checker.isTypeAssignableTo(checker.getNullType(), type);
      const typeText = checker.typeToString(
        isUndefinedImplied ? checker.getNonNullableType(type) : type,
        undefined,
        TYPE_FORMAT,
      );
      // TypeScript names a symbol-keyed field `__@name@id`.
      const name = field.name.replace(/^__@(\w+)@\d+$/, "[Symbol.$1]");
      return [
        ...(comment ? [`  /** ${comment} */`] : []),
        `  ${name}${isOptional(field) ? "?" : ""}: ${typeText.replaceAll(" | undefined;", ";")};`,
      ];
    });
}

function formatDeclaration(checker: Checker, symbol: TsSymbol, node: Node): string {
  const text = node
    .getText()
    .replace(/^(export )?(default |declare )?/, "")
    .replace(/import\("[^"]*"\)\./g, "");
  if (isVariableDeclaration(node)) return `const ${text.replace(/(?<=^\w+: )(?:z\.)?(Zod\w+).*/s, "$1")};`;
  const isPlainType = (isInterfaceDeclaration(node) || isTypeAliasDeclaration(node)) && !node.typeParameters;
  if (isPlainType && /^type \w+ = \(typeof \w+\)/.test(text))
    return `type ${symbol.name} = ${checker.typeToString(checker.getDeclaredTypeOfSymbol(symbol), undefined, TypeFormatFlags.InTypeAlias)};`;
  if (!isPlainType || !INDIRECT_FIELDS.test(text))
    return text.replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  return checker.isTypeAssignableTo(type, checker.getNonPrimitiveType()) && !checker.isArrayLikeType(type)
    ? [`interface ${symbol.name} {`, ...formatFields(checker, symbol), "}"].join("\n")
    : text;
}

function formatSymbol(checker: Checker, name: string, symbol: TsSymbol): string {
  const declarations = getDeclarations(symbol);
  const isExternal = declarations.some((node) => node.getSourceFile().fileName.includes("/node_modules/"));
  const code = isExternal ? [] : declarations.map((node) => formatDeclaration(checker, symbol, node));
  return [
    `### ${name}`,
    isExternal ? "Re-exported from a dependency." : getComment(checker, symbol),
    code.length > 0 && `\`\`\`ts\n${code.join("\n")}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Returns the types of `directory` that the `exported` symbols refer to, directly or not, but that are not among them. */
function findUnexportedTypes(checker: Checker, exported: readonly TsSymbol[], directory: string): TsSymbol[] {
  const symbols = new Set(exported);
  const visit = (node: Node): void => {
    const reference = isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
    const symbol = reference && resolveAlias(checker, reference);
    const isNamedType = symbol && symbol.flags & (SymbolFlags.Interface | SymbolFlags.TypeAlias);
    if (isNamedType && getDeclarations(symbol)[0]!.getSourceFile().fileName.startsWith(join(directory, "dist")))
      symbols.add(symbol);
    node.forEachChild(visit);
  };
  // Iterating a set also visits the items that are added meanwhile.
  for (const symbol of symbols) getDeclarations(symbol).forEach(visit);
  return [...symbols.difference(new Set(exported))];
}

const compareNames = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, "en");

export function generateApiPages(): Record<string, string> {
  const packages = listPublishedPackages()
    .flatMap(({ directory, manifest }) => {
      const entries = Object.entries((manifest.exports ?? {}) as Record<string, { types: string }>)
        .filter(([subpath]) => !PRIVATE_SUBPATH.test(subpath))
        .map(([subpath, { types }]) => ({ specifier: manifest.name + subpath.slice(1), path: join(directory, types) }));
      return entries.length > 0 && !PRIVATE_PACKAGES.has(manifest.name)
        ? { ...manifest, directory, entries, page: `${basename(directory)}.md` }
        : [];
    })
    .sort(compareNames);

  using api = new API({ cwd: ROOT });
  const { checker } = api
    .createProgram(
      packages.flatMap(({ entries }) => entries.map(({ path }) => path)),
      api.parseConfigFile(join(ROOT, "scripts/tsconfig.json")).options,
    )
    .getProject();

  const pages: Record<string, string> = {
    "README.md": formatPage("API reference", [
      "Each page has the signatures and doc comments of a package's public exports. [Using the library](../../guides/library.md) says which function implements each command. Subpaths that are not listed, such as `/internal`, may change in any release.",
      formatTable(
        ["Package", "Description"],
        packages.map(({ name, page, description }) => [`[\`${name}\`](${page})`, description]),
      ),
    ]),
  };
  for (const { name, description, directory, entries, page } of packages) {
    const exportedSymbols: TsSymbol[] = [];
    const sections = entries.flatMap(({ specifier, path }) => {
      const exports = checker
        .getExportsOfModule(checker.getSymbolOfSourceFile(path)!)
        .map((alias) => ({ name: alias.name, symbol: resolveAlias(checker, alias) }))
        .sort(
          (a, b) =>
            Number(!(a.symbol.flags & SymbolFlags.Value)) - Number(!(b.symbol.flags & SymbolFlags.Value)) ||
            compareNames(a, b),
        );
      exportedSymbols.push(...exports.map(({ symbol }) => symbol));
      return [`## ${specifier}`, ...exports.map((entry) => formatSymbol(checker, entry.name, entry.symbol))];
    });
    // A type whose fields were expanded into another is not mentioned, and needs no section.
    const typeSections: string[] = [];
    for (const symbol of findUnexportedTypes(checker, exportedSymbols, directory)) {
      const mention = new RegExp(`[ <(\\[]${symbol.name}\\b(?!\\.| \\w)`);
      if ([...sections, ...typeSections].some((section) => mention.test(section)))
        typeSections.push(formatSymbol(checker, symbol.name, symbol));
    }
    if (typeSections.length > 0) sections.push("## Types that are not exported", ...typeSections.sort());
    const readme = relative(join(ROOT, "docs/reference/api"), join(directory, "README.md"));
    pages[page] = formatPage(name, [`${description}. Its [README](${readme}) has an example.`, ...sections]);
  }
  return Object.fromEntries(Object.entries(pages).map(([page, text]) => [`docs/reference/api/${page}`, text]));
}
