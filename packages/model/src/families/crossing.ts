/**
 * Under `cs()` a cumulative model's thresholds move apart or together with the predictors. They keep their order in
 * every training row, but beyond those they can cross, which would give the level between them a negative probability.
 */

import { add, broadcast, type Expr, exp, ifLess, max, mul, neg, sub, toExpr } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";
import { cutsOf } from "./cuts.ts";
import type { Likelihood, State } from "./family.ts";
import { thresholdsOf } from "./likelihood.ts";

const hasMovingThresholds = ({ family }: Likelihood, { categories }: State): boolean =>
  Boolean(thresholdsOf(family)?.ordered) && categories.length > 0;

/** Each row's gap above each step, before any discrimination. */
function gapsOf(state: State): Expr[] {
  const cuts = cutsOf({ ...state, predictors: { ...state.predictors, disc: toExpr(0) } }, state.categories.length);
  const rows = range(state.rowCount);
  const step = (k: number): Int32Array => new Int32Array(rows.length).fill(k);
  return Array.from(range(cuts.steps - 1), (k) => cuts.width(rows, step(k), step(k + 1)));
}

/** A hair above zero, so that rounding cannot bring a repaired gap below it. It is in units of the latent error. */
const LEAST_GAP = 1e-10;

/** The state with each threshold that has fallen below an earlier one raised to it. The level between gets nothing. */
export function withoutCrossings(likelihood: Likelihood, state: State): State {
  if (!hasMovingThresholds(likelihood, state)) return state;
  const least = mul(LEAST_GAP, exp(neg(state.predictors.disc)));
  let lift = toExpr(0);
  const raised = gapsOf(state).map((gap, k) => {
    lift = max(0, add(sub(lift, gap), least));
    return sub(state.categories[k + 1], lift);
  });
  return { ...state, categories: [state.categories[0], ...raised] };
}

/** 1 in the rows where any thresholds cross, and 0 elsewhere. */
export function crosses(likelihood: Likelihood, state: State): Expr {
  const crossed = hasMovingThresholds(likelihood, state) ? gapsOf(state).map((gap) => ifLess(gap, 0, 1, 0)) : [];
  return broadcast(crossed.reduce(max, toExpr(0)), state.rowCount);
}
