/** A formula once its terms are expanded and its columns found. */

import type { Span, SyntaxNode } from "./syntax.ts";
import type { Expansion, Term } from "./terms.ts";

/** Each list covers `cs()`, groups and smooths too. */
export interface ColumnUses {
  /** The columns that the right side uses. */
  columns: string[];
  /** Those of them that it uses only as factors, groups or `mo()` levels. */
  factors: string[];
  /** Those that it uses for nothing but grouping. */
  groupingOnly: string[];
  /** Those that it uses only for grouping or in `mo()`, where new rows may hold a label that no training row has. */
  open: string[];
}

/** One set of effects that vary over the combinations of some columns. */
export interface GroupTerm {
  /** "id", or "a:b". */
  name: string;
  columns: string[];
  /** The left side of the bar. */
  effects: ResolvedFormula;
  /** False for `||`. */
  correlated: boolean;
  span: Span;
}

export interface SmoothTerm {
  /** "s(x)", whatever its settings. Its straight-line part is the term of this name. */
  name: string;
  operand: SyntaxNode;
  /** The number of knots, if it is given. */
  k?: number;
  text: string;
  span: Span;
}

/** A right side, or the part of one that is inside `cs()` or before a bar. */
export interface Side extends Pick<Expansion, "intercept" | "terms" | "offsets"> {
  text: string;
  /** The left side, unchecked: it may name a parameter rather than a column. See `checkExpression`. */
  response: SyntaxNode;
  /** For the terms inside `cs()`, the first such call. */
  span: Span;
  groups: GroupTerm[];
  smooths: SmoothTerm[];
  /** The terms and groups of all `cs()` calls together. */
  categorySpecific?: ResolvedFormula;
  /** The terms outside and inside `cs()`, by degree. They are coded as one list, so that together they have full rank. */
  codedWith?: Term[];
}

export type ResolvedFormula = Side & ColumnUses;
