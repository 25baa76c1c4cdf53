/** Makes api.md from the types and TSDoc of the package's entries: `npm run docs:api` writes what this prints. */

import { basename, resolve } from "node:path";
import type * as ast from "typescript/ast";
import * as ts from "typescript/sync";
import manifest from "../package.json" with { type: "json" };

const entries = Object.entries(manifest.exports)
  .filter(([path]) => !path.endsWith(".json"))
  .map(([path, target]) => ({
    name: manifest.name + path.slice(1),
    file: `src/${basename(typeof target === "string" ? target : target.types).split(".")[0]}.ts`,
  }));

using api = new ts.API();
const program = api.createProgram(
  entries.map(({ file }) => resolve(file)),
  api.parseConfigFile(resolve("tsconfig.json")).options,
);
const { checker } = program.getProject();
const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const declarationOf = (symbol: ts.Symbol): ast.Declaration => symbol.declarations[0].resolve() as ast.Declaration;

function code(source: string): string {
  const text = oneLine(
    source.replace(/\/\*\*.*?\*\//gs, "").replace(/import\("[^"]*"\)\.|\breadonly (?=\w+\??:)/g, ""),
  );
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** A list item: the code, then its TSDoc with any parameters and example. */
function item(source: string, documented: ts.Symbol): string {
  const tags = documented.getJsDocTags(checker);
  const parameters = tags
    .filter(({ name }) => name === "param")
    .map(({ text = "" }) => `\n  - ${oneLine(text).replace(/^\S+/, "`$&`:")}`);
  const examples = tags
    .filter(({ name }) => name === "example")
    .map(({ text = "" }) => `\n  \`\`\`js\n${text.replace(/^/gm, "  ")}\n  \`\`\``);
  const text = oneLine(documented.getDocumentationComment(checker));
  return [`- ${code(source)}`, text && ` — ${text}`, ...parameters, ...examples].join("");
}

/** A function, constant, method or field. */
function value(symbol: ts.Symbol, name: string, documented = symbol): string {
  const declaration = declarationOf(symbol);
  const label = name + (symbol.flags & ts.SymbolFlags.Optional ? "?" : "");
  const written = (declaration as ast.PropertySignatureDeclaration).type?.getText();
  if (symbol.flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Accessor) && written)
    return item(`${label}: ${written}`, documented);
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(symbol));
  const calls = type.getCallSignatures();
  if (calls.length === 0)
    return item(
      `${label}: ${checker.typeToString(checker.getBaseTypeOfLiteralType(type), declaration, FORMAT)}`,
      documented,
    );
  return calls
    .map((call) => item(label + checker.signatureToString(call, call.declaration?.resolve(), FORMAT), documented))
    .join("\n");
}

function isPublic(member: ts.Symbol): boolean {
  const declaration = declarationOf(member);
  const hidden = (declaration as ast.MethodDeclaration).modifierFlags & ts.ModifierFlags.NonPublicAccessibilityModifier;
  const tagged = member.getJsDocTags(checker).some(({ name }) => name === "internal");
  const builtIn = program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  return !hidden && !tagged && !builtIn && !/^(#|toString$)/.test(member.name);
}

const exportsOf = (file: string): [string, ts.Symbol][] =>
  checker
    .getExportsOfModule(checker.getSymbolOfSourceFile(resolve(file)) as ts.Symbol)
    .map((own): [string, ts.Symbol] => [
      own.name,
      own.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(own) : own,
    ])
    .filter(([, symbol]) => isPublic(symbol))
    .sort(([a], [b]) => a.localeCompare(b, "en"));

const exported = new Set(entries.flatMap(({ file }) => exportsOf(file).map(([, symbol]) => symbol)));

/** The member, or if it has no TSDoc, the one that it implements. */
function documenting(member: ts.Symbol): ts.Symbol {
  if (member.getDocumentationComment(checker)) return member;
  const parents = ((declarationOf(member).parent as ast.ClassDeclaration).heritageClauses ?? []).flatMap(
    ({ types }) => [...types],
  );
  return parents.map((parent) => checker.getTypeAtLocation(parent).getProperty(member.name)).find(Boolean) ?? member;
}

const basesOf = (type: ts.Type): readonly ts.Type[] =>
  type.isClassOrInterface() ? checker.getBaseTypes(type as ts.InterfaceType) : [];
const symbolOf = (type: ts.Type): ts.Symbol => (type.getAliasSymbol() ?? type.getSymbol()) as ts.Symbol;

/** The exported interface that is the public face of a private class, as `Predictor` is of `PredictorBase`. */
const faces = new Map(
  [...exported]
    .filter(({ flags }) => flags & ts.SymbolFlags.Interface)
    .map((symbol) => checker.getDeclaredTypeOfSymbol(symbol))
    .flatMap((face) =>
      basesOf(face)
        .map(symbolOf)
        .filter(({ flags }) => flags & ts.SymbolFlags.Class)
        .map((base) => [base, face] as const),
    ),
);

/** The nearest ancestors that have sections of their own. */
function listedBases(type: ts.Type, owner: ts.Symbol): ts.Type[] {
  return basesOf(type).flatMap((base) => {
    if (exported.has(symbolOf(base))) return base;
    const face = faces.get(symbolOf(base));
    return face && symbolOf(face) !== owner ? face : listedBases(base, owner);
  });
}

/** A class or an interface. What it inherits is listed too, unless that type has a section of its own. */
function shape(symbol: ts.Symbol, name: string): string {
  const type = checker.getDeclaredTypeOfSymbol(symbol) as ts.InterfaceType;
  const bases = listedBases(type, symbol);
  const inherited = new Set(bases.flatMap((base) => base.getProperties().map(declarationOf)));
  const members = type
    .getProperties()
    .filter((member) => isPublic(member) && !inherited.has(declarationOf(member)))
    .map((member) => value(member, checker.symbolToString(member), documenting(member)));
  const parents = bases.map((base) => `Extends ${code(checker.typeToString(base, undefined, FORMAT))}.`);
  const lead = oneLine([oneLine(symbol.getDocumentationComment(checker)), ...parents].join(" "));
  const parameters = type
    .getLocalTypeParameters()
    .map((parameter) => checker.typeToString(parameter))
    .join(", ");
  return [`### ${code(parameters ? `${name}<${parameters}>` : name)}`, lead, members.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

/** A type alias as written, unless it names the keys of a table that the reader cannot see. */
function alias(symbol: ts.Symbol, name: string): string {
  const written = declarationOf(symbol)
    .getText()
    .replace(/^export |;$/g, "");
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (
    !type.isUnionType() ||
    !(written.includes("keyof typeof") || type.getTypes().every((own) => own.isStringLiteralType()))
  )
    return item(written, symbol);
  const choices = type.getTypes().map((own) => checker.typeToString(own, undefined, FORMAT));
  return item(`type ${name} = ${choices.sort().join(" | ")}`, symbol);
}

/** The name under which each was first listed. */
const listed = new Map<ts.Symbol, string>();

function section({ name: entry, file }: (typeof entries)[number]): string {
  const [values, aliases, shapes, repeats]: string[][] = [[], [], [], []];
  for (const [name, symbol] of exportsOf(file)) {
    const first = listed.get(symbol);
    if (first) repeats.push(first === name ? code(name) : `${code(first)} under the name ${code(name)}`);
    else if (symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)) shapes.push(shape(symbol, name));
    else if (symbol.flags & ts.SymbolFlags.TypeAlias) aliases.push(alias(symbol, name));
    else values.push(value(symbol, name));
    listed.set(symbol, first ?? name);
  }
  const again = repeats.length > 0 ? `It also exports ${repeats.join(", ")}, as above.` : "";
  return [`## ${entry}`, [...values, ...aliases].join("\n"), again, ...shapes].filter(Boolean).join("\n\n");
}

console.log(
  [
    "# API reference",
    "Generated from the source by `npm run docs:api`. Each entry lists its functions, and then its types.",
    entries.map(({ name }) => `[${name}](#${name.replace("/", "")})`).join(" · "),
    ...entries.map(section),
  ].join("\n\n"),
);
