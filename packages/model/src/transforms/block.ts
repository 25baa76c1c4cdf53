/** A block of parameters: a map from unconstrained coordinates to values, with their share of the log density. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat } from "@ordinalia/autodiff";
import type { Sparsity } from "./sparsity.ts";

/** The scalar parts of a log density that do not come from the data. */
export interface PriorTerms {
  logPrior: Expr;
  logJacobian: Expr;
  /** The density of standardised group effects. It is part of the model, and no prior that a user chose. */
  logLatent?: Expr | undefined;
  sparsity?: readonly Sparsity[] | undefined;
}

export interface Constrained extends PriorTerms {
  values: Expr;
}

export interface Block<Given = void, Result = Constrained> {
  /** How many free coordinates it takes. Zeros are a sensible place to start. */
  dimension: number;
  constrain(free: Expr, given: Given): Result;
}

export function sumTerms(terms: readonly PriorTerms[]): PriorTerms {
  return {
    logPrior: add(0, ...terms.map(({ logPrior }) => logPrior)),
    logJacobian: add(0, ...terms.map(({ logJacobian }) => logJacobian)),
    logLatent: add(0, ...terms.map(({ logLatent }) => logLatent ?? 0)),
    sparsity: terms.flatMap(({ sparsity = [] }) => sparsity),
  };
}

/** The dimension of blocks laid end to end. */
export function totalDimension(blocks: readonly { dimension: number }[]): number {
  return blocks.reduce((total, { dimension }) => total + dimension, 0);
}

export function joinConstrained(parts: readonly Constrained[]): Constrained {
  return { values: concat(parts.map(({ values }) => values)), ...sumTerms(parts) };
}

/** A block on the same coordinates, which is given something else or gives something more. */
export function mapBlock<Given, Result, OuterGiven, OuterResult>(
  { dimension, constrain }: Block<Given, Result>,
  outer: (constrain: (given: Given) => Result, given: OuterGiven) => OuterResult,
): Block<OuterGiven, OuterResult> {
  return { dimension, constrain: (free, given) => outer((inner) => constrain(free, inner), given) };
}
