/** Checks a parsed formula against a table's column names, and lists its terms and the columns that they need. */

import { quote } from "@ordinalia/errors";
import { readVariable, soleArgument } from "./calls.ts";
import { checkCalls, checkNames } from "./checks.ts";
import { checkBar, checkNested, checkOverlap, checkRepeats, checkSmooths } from "./placement.ts";
import type { GroupTerm, ResolvedFormula, Side, SmoothTerm } from "./resolved.ts";
import { columnsOf, type Formula, formulaError, type NodeOf, type Span, type SyntaxNode, sourceOf } from "./syntax.ts";
import { type Expansion, expandTerms, isBar } from "./terms.ts";
import { summariseUses, usesOf } from "./uses.ts";

/** What every part of a formula is resolved against. */
interface Scope {
  formula: Formula;
  expand(right: SyntaxNode): Expansion;
}

/** "." stands for every column but those on the left side and those in `exclude`. */
export function resolveFormula(
  formula: Formula,
  columnNames: readonly string[],
  { exclude = [] }: { exclude?: readonly string[] } = {},
): ResolvedFormula {
  const { text, left, right } = formula;
  const known = columnNames.map((name) => name.normalize());
  const leftOut = new Set([...columnsOf(left), ...exclude.map((name) => name.normalize())]);
  checkNames(right, text, known);
  if (isBar(right) && text.slice(right.span.end).trim() === "") {
    throw formulaError("invalid-formula", text, right.span, "A group term goes in parentheses, as in y ~ x + (1 | g).");
  }
  const dot = known.filter((name) => !leftOut.has(name));
  const scope: Scope = { formula, expand: (part) => expandTerms({ ...formula, right: part }, dot, leftOut) };

  const expansion = scope.expand(right);
  const bars = expansion.bars.filter((bar) => !isSpecific(bar.left));
  const side = sideOf({ ...expansion, bars }, right.span, scope);
  const inside = specificSide(expansion, scope);
  if (inside) {
    side.codedWith = [...side.terms, ...inside.terms].sort((a, b) => a.length - b.length);
    side.categorySpecific = withUses({ ...inside, codedWith: side.codedWith });
  }
  checkSmooths(side);
  checkOverlap(side);

  // Later columns of the left side may be predictors, as `before` is in I(after - before) ~ before.
  const [outcome] = columnsOf(left);
  const circular = usesOf(side).find(({ name }) => name === outcome);
  if (circular) {
    const message = `${quote(outcome)} is the response, so it cannot be a predictor too. Remove it from the right side.`;
    throw formulaError("invalid-formula", text, circular.span, message);
  }
  return withUses(side);
}

const withUses = (side: Side): ResolvedFormula => ({ ...side, ...summariseUses(usesOf(side)) });

const isSpecific = (node: SyntaxNode): node is NodeOf<"call"> => node.kind === "call" && node.callee === "cs";

function sideOf({ intercept, terms, offsets, bars }: Expansion, span: Span, scope: Scope): Side {
  const { text, left: response } = scope.formula;
  const smooths: SmoothTerm[] = [];
  for (const variable of new Set(terms.flat())) {
    const call = readVariable(variable, text);
    const { operand } = call;
    checkCalls(operand, text);
    if (call.kind === "s")
      smooths.push({ name: smoothName(operand, text), operand, k: call.k, text, span: variable.span });
  }
  for (const offset of offsets) checkCalls(soleArgument(offset, text), text);
  const groups = bars.flatMap((bar) => groupsOf(bar, scope));
  checkRepeats(groups, text);
  return { text, response, span, intercept, terms, offsets, groups, smooths };
}

export function smoothName(operand: SyntaxNode, text: string): string {
  return `s(${sourceOf(operand, text)})`;
}

/** The sum of everything inside `cs()`, where `(cs(x) | g)` stands for `cs((x | g))`. */
function specificSide({ specific, bars }: Expansion, scope: Scope): Side | undefined {
  const { text } = scope.formula;
  const pieces = [
    ...specific.map((call) => ({ span: call.span, node: soleArgument(call, text) })),
    ...bars.flatMap((bar) =>
      isSpecific(bar.left) ? [{ span: bar.span, node: { ...bar, left: soleArgument(bar.left, text) } }] : [],
    ),
  ].sort((a, b) => a.span.start - b.span.start);
  if (pieces.length === 0) return undefined;
  for (const { node, span } of pieces) checkNested("cs", scope.expand(node), span, text);
  const [{ span }] = pieces;
  const sum = scope.expand({ kind: "sum", parts: pieces.map(({ node }) => ({ negated: false, node })), span });
  return sideOf({ ...sum, intercept: true }, span, scope);
}

/** The right of the bar expands as terms do, so that `a/b` is `a + a:b`; each term is one grouping. */
function groupsOf(bar: NodeOf<"binary">, scope: Scope): GroupTerm[] {
  const { text } = scope.formula;
  const left = scope.expand(bar.left);
  checkNested("group", left, bar.left.span, text);
  const effects = withUses(sideOf(left, bar.left.span, scope));
  return checkBar(scope.expand(bar.right), bar.right.span, text).map((columns) => ({
    name: columns.join(":"),
    columns,
    effects,
    correlated: bar.operator === "|",
    span: bar.span,
  }));
}
