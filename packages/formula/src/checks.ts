/** Refuses unknown columns, unknown functions, and calls in places where they mean nothing. */

import { quote, suggestion } from "@ordinalia/errors";
import { soleArgument } from "./calls.ts";
import { functionHint } from "./function-hints.ts";
import { NUMERIC_FUNCTIONS, TERM_FUNCTIONS } from "./functions.ts";
import { backticked, isPlainName } from "./scanner.ts";
import { childrenOf, formulaError, type SyntaxNode } from "./syntax.ts";

/** Refuses an expression that `evaluateNumeric` could not read: unknown columns and functions, or wrong arguments. */
export function checkExpression(node: SyntaxNode, text: string, columnNames: readonly string[]): void {
  const known = columnNames.map((name) => name.normalize());
  checkNames(node, text, known);
  checkCalls(node, text);
}

export function checkNames(root: SyntaxNode, text: string, columnNames: readonly string[]): void {
  const known = new Set(columnNames);
  const visit = (node: SyntaxNode): void => {
    if (node.kind === "call") {
      // What follows the first argument is a setting, such as a reference level.
      if (node.args.length > 0) visit(node.args[0].value);
    } else if (node.kind === "name" && !known.has(node.name)) {
      const split = columnNames.find((name) => !isPlainName(name) && name && text.startsWith(name, node.span.start));
      const hint = split ? `Put an odd name in backticks: ${backticked(split)}.` : suggestion(node.name, columnNames);
      throw formulaError("unknown-column", text, node.span, `The data has no column ${quote(node.name)}. ${hint}`);
    } else childrenOf(node).forEach(visit);
  };
  visit(root);
}

export function checkCalls(node: SyntaxNode, text: string): void {
  const refuse = (message: string): never => {
    throw formulaError("invalid-formula", text, node.span, message);
  };
  if (node.kind === "dot") refuse('"." stands for terms, so it cannot be used here. Name the column.');
  if (node.kind === "binary" && node.operator === ":") refuse('":" joins terms. To multiply numbers, write "*".');
  if (node.kind === "call") {
    const misplaced = TERM_FUNCTIONS.get(node.callee);
    if (misplaced) refuse(misplaced);
    if (node.callee === "c")
      refuse('A list of numbers belongs only in a setting such as knots. For a factor, write "C".');
    if (!NUMERIC_FUNCTIONS.includes(node.callee)) {
      const hint = functionHint(node.callee);
      throw formulaError("unknown-function", text, node.span, `There is no function ${quote(node.callee)}. ${hint}`);
    }
    soleArgument(node, text);
  }
  for (const child of childrenOf(node)) checkCalls(child, text);
}
