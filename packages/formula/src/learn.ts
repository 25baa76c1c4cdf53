/** Learns a design spec from a formula and its training rows. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { codeTerm, pieceKey } from "./coding.ts";
import { checkCellCount, product } from "./design.ts";
import { evaluate } from "./expression.ts";
import { columnOf, type Frame } from "./frame.ts";
import { learnExpression } from "./learn-expression.ts";
import { learnVariable, refuseConstant } from "./learn-variable.ts";
import { LIMITS } from "./limits.ts";
import { firstDistinct } from "./moments.ts";
import { nameTerms } from "./naming.ts";
import { variableKey } from "./placement.ts";
import type { ResolvedFormula } from "./resolved.ts";
import { type Block, codedLevels, type DesignSpec, type Input, type VariableSpec } from "./spec.ts";
import type { Term } from "./terms.ts";

interface LearnOptions {
  /** Whether to code factors as if there were a column of ones. */
  intercept: boolean;
  /** Frequency weights, one for each row of the frame. */
  weights?: Float64Array;
  /** Names that the model uses for itself, such as "Intercept". A data column that would clash keeps its backticks. */
  reserved?: readonly string[];
}

/** A constant predictor is refused. A level or a combination of levels with no rows gets a column of zeros. */
export function learnDesign(resolved: ResolvedFormula, frame: Frame, options: LearnOptions): DesignSpec {
  const { intercept, weights, reserved = [] } = options;
  const training = { text: resolved.text, frame, weights };
  const { terms: own, codedWith: all = own, text } = resolved;
  const isOwn = new Set(own);
  // The variables of this design come first. The others matter only to its coding.
  const ownNodes = [...new Set(own.flat())];
  const nodes = [...new Set([...ownNodes, ...all.flat()])];
  const learned = nodes.map((node) => learnVariable(node, training));
  const keys = new Map<string, number>();
  const members = new Map(
    nodes.map((node, index) => {
      const key = learned[index].kind + variableKey(node, text);
      if (!keys.has(key)) keys.set(key, index);
      return [node, { index, shared: keys.get(key) as number }];
    }),
  );
  const numbered = (term: Term, by: "index" | "shared"): number[] =>
    term.map((node) => members.get(node)?.[by] as number);
  const blocks = codeTerms(
    all.map((term) => numbered(term, "shared")),
    learned,
    intercept,
    frame,
  );
  const coded = all.flatMap((term, t) =>
    isOwn.has(term) ? [{ variables: numbered(term, "index"), blocks: blocks[t] }] : [],
  );
  const variables = learned.slice(0, ownNodes.length);
  const terms = nameTerms(
    coded,
    variables,
    ownNodes.map((node) => node.kind === "name"),
    reserved,
  );

  // A product can be constant though its variables are not, as with two copies of a column of 1 and -1.
  for (const [t, term] of terms.entries()) {
    if (term.variables.length === 1 || term.variables.some((index) => variables[index].kind !== "numeric")) continue;
    const parts = term.variables.map((index) => evaluate(variables[index].expression, frame));
    const values = firstDistinct(product(parts, term.name, frame), 2, weights);
    if (values.length === 1 && values[0] !== 0)
      refuseConstant(term.name, values[0], resolved.terms[t][0].span, training);
  }

  const inputs = resolved.columns.map((name): Input => {
    const column = columnOf(frame, name);
    if (column.kind === "numeric") return { name };
    return { name, levels: column.levels, ...(resolved.open.includes(name) && { open: true }) };
  });
  const spec: DesignSpec = { intercept, inputs, variables, terms };
  if (resolved.offsets.length === 0) return spec;
  const parts = resolved.offsets.map(({ args }) => ({
    negated: false,
    operand: learnExpression(args[0].value, training),
  }));
  return { ...spec, offset: { kind: "sum", parts, text: "The offset" } };
}

/** Codes the terms in turn, and stops as soon as the design is too large. */
function codeTerms(
  terms: readonly number[][],
  variables: readonly VariableSpec[],
  intercept: boolean,
  frame: Frame,
): Block[][] {
  const taken = new Set(intercept ? [pieceKey([], [])] : []);
  let width = 0;
  const coded = terms.map((term) => {
    const members = term.map((index) => variables[index]);
    // This term and those before it span every combination of its levels.
    const combinations = members.reduce(
      (count, member) => count * (member.kind === "factor" ? member.levels.length : 1),
      1,
    );
    const blocks = combinations - 1 > LIMITS.designColumns ? undefined : codeTerm(term, variables, taken);
    for (const block of blocks ?? [])
      width += block.reduce((count, factor) => count * codedLevels(factor, variables).length, 1);
    if (blocks && width <= LIMITS.designColumns) return blocks;
    const name = quote(members.map((member) => member.name).join(":"));
    const fix = "Use fewer interactions, merge levels, or leave out a column that only identifies rows";
    const message = `The term ${name} takes the design past the limit of ${counted(LIMITS.designColumns, "column")}. ${fix}.`;
    throw new OrdinaliaError("limit-exceeded", message);
  });
  checkCellCount(frame.rowCount, width);
  return coded;
}
