/** What a family expects in every row. Results hold all rows' first numbers, then all rows' second, and so on. */

import type { Expr } from "@ordinalia/autodiff";
import { broadcast, exp, exponentiate } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";
import { withoutCrossings } from "./crossing.ts";
import type { Likelihood, State } from "./family.ts";
import { logProbabilities } from "./likelihood.ts";

/** The probability of each range of levels, from `lowest[k]` to `highest[k]`. */
export function rangeProbabilities(
  likelihood: Likelihood,
  state: State,
  lowest: ArrayLike<number>,
  highest: ArrayLike<number>,
): Expr {
  const { rowCount } = state;
  const cells = range(rowCount * lowest.length);
  const each = (ends: ArrayLike<number>): Float64Array =>
    new Float64Array(cells).map((cell) => ends[Math.floor(cell / rowCount)]);
  const events = { rows: cells.map((cell) => cell % rowCount), values: each(lowest), highest: each(highest) };
  const logs = logProbabilities(likelihood, withoutCrossings(likelihood, state), events);
  // A softmax's terms are large and cancel, so they must stay together.
  return likelihood.family.levels?.dependsOn === "all" ? exp(logs) : broadcast(exponentiate(logs), logs.size);
}

/** Each level's probability; for a numeric response, its mean. */
export function expectedResponse(likelihood: Likelihood, state: State): Expr {
  const all = range(likelihood.levels.length);
  const mean = likelihood.family.mean?.(state, likelihood);
  return mean ? broadcast(mean, state.rowCount) : rangeProbabilities(likelihood, state, all, all);
}
