/** What the parts of a design must look like when they come from a file: their fields, and sizes that fit together. */

import type { Fields, Schema } from "@ordinalia/errors";
import { byKind, exactly, keyOf, where, wholeNumber } from "@ordinalia/errors";
import * as v from "valibot";
import type { SparseRow } from "./change-of-basis.ts";
import { type Expression, OPERATIONS } from "./expression.ts";
import { ELEMENTWISE } from "./functions.ts";
import type { Grouping } from "./grouping.ts";
import type { Label } from "./labels.ts";
import { LIMITS } from "./limits.ts";
import type { SmoothSpec } from "./smooth.ts";
import type { Basis, Block, DesignSpec, Input, TermSpec, VariableSpec } from "./spec.ts";
import type { Argument, Span, SyntaxNode } from "./syntax.ts";

const [text, flag] = [v.string(), v.boolean()];
const texts = v.array(text);
const finite = v.pipe(v.number(), v.finite());
const numbers = v.array(finite);
const index = wholeNumber(0, 2 ** 31 - 1);
const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

const label: Schema<Label> = v.union([text, finite, flag]);
const levels = where(v.array(label), areDistinct);

const span = exactly<Span>({ start: index, end: index });

const syntaxNode: Schema<SyntaxNode> = byKind<SyntaxNode>(() => ({
  name: { span, name: text },
  dot: { span },
  literal: { span, value: label },
  sum: { span, parts: v.array(v.strictObject({ negated: flag, node: syntaxNode })) },
  not: { span, operand: syntaxNode },
  binary: { span, operator: keyOf({ ...OPERATIONS, ":": true, "||": true }), left: syntaxNode, right: syntaxNode },
  call: { span, callee: text, args: v.array(exactly<Argument>({ keyword: v.optional(text), value: syntaxNode })) },
}));

const expression: Schema<Expression> = byKind<Expression>(() => ({
  number: { text, value: finite },
  column: { text, name: text },
  among: { text, name: text, labels: v.array(label) },
  sum: { text, parts: v.array(v.strictObject({ negated: flag, operand: expression })) },
  binary: { text, operator: keyOf(OPERATIONS), left: expression, right: expression },
  call: { text, callee: keyOf(ELEMENTWISE), operand: expression },
  standardise: { text, operand: expression, origin: finite, unit: finite },
}));

/** Whether a basis has the constants that its number of columns needs. */
function isWhole(basis: Basis): boolean {
  switch (basis.kind) {
    case "powers":
      return true;
    case "orthogonal":
      return basis.centres.length === basis.size && basis.norms.length === basis.size + 1;
    case "b-spline":
      return basis.size === basis.knots.length + basis.degree - 2;
    case "natural":
      return (
        basis.coefficients.length === basis.size &&
        basis.coefficients.every(({ length }) => length === basis.knots.length + 2)
      );
  }
}

const size = wholeNumber(1, LIMITS.splineColumns);
const knots = where(numbers, (own) => own.length > 1 && own.every((knot, k) => k === 0 || knot >= own[k - 1]));
const basis = where(
  byKind<Basis>(() => ({
    powers: { size },
    orthogonal: { size, origin: finite, centres: numbers, norms: numbers },
    "b-spline": { size, knots, degree: wholeNumber(1, LIMITS.degree) },
    natural: { size, knots, coefficients: v.array(numbers) },
  })),
  isWhole,
);

const named = { name: text, expression };
const variable = where(
  byKind<VariableSpec>(() => ({
    numeric: named,
    factor: { ...named, levels, reference: index, contrasts: v.optional(v.picklist(["sum", "poly"])) },
    curve: { ...named, basis },
    monotonic: { ...named, levels: where(levels, ({ length }) => length > 1 && length <= LIMITS.monotonicLevels) },
  })),
  (own) =>
    own.kind !== "factor" ||
    (own.reference < own.levels.length && (own.contrasts !== "poly" || own.levels.length <= LIMITS.polyLevels)),
);

/** NaN if the block names what is neither a factor nor a curve. */
function widthOf(block: Block, variables: readonly VariableSpec[]): number {
  return block.reduce((width, { variable, full }) => {
    const member = variables[variable];
    if (member?.kind === "curve") return width * member.basis.size;
    return member?.kind === "factor" ? width * (member.levels.length - Number(!full)) : Number.NaN;
  }, 1);
}

/** Whether each term has a name for just the columns that these variables give it. */
export function namesItsColumns({ terms, variables }: Pick<DesignSpec, "terms" | "variables">): boolean {
  return terms.every(
    (term) =>
      term.variables.every((place) => place < variables.length) &&
      term.blocks.flat().every((member) => term.variables.includes(member.variable)) &&
      term.blocks.reduce((width, block) => width + widthOf(block, variables), 0) === term.columns.length &&
      term.labels.length === (term.blocks.flat().length > 0 ? term.columns.length : 0),
  );
}

const input = exactly<Input>({ name: text, levels: v.optional(levels), open: v.optional(flag) });

const term = exactly<TermSpec>({
  name: text,
  columns: texts,
  labels: texts,
  variables: where(v.array(index), areDistinct),
  blocks: v.array(v.array(exactly<Block[number]>({ variable: index, full: flag }))),
});

const design = where(
  exactly<DesignSpec>({
    intercept: flag,
    inputs: v.array(input),
    variables: v.array(variable),
    terms: v.array(term),
    offset: v.optional(expression),
  }),
  namesItsColumns,
);

const smoothFields: Fields<SmoothSpec> = {
  ...named,
  basis: where(basis, ({ kind }) => kind === "natural") as Schema<SmoothSpec["basis"]>,
};

export const SCHEMAS = {
  label,
  levels,
  syntaxNode,
  variable,
  input,
  design,
  smoothFields,
  grouping: exactly<Grouping>({ name: text, columns: v.pipe(texts, v.nonEmpty()), labels: texts }),
  sparseRow: where(
    exactly<SparseRow>({ columns: v.array(index), values: numbers }),
    ({ columns, values }) => columns.length === values.length,
  ),
};
