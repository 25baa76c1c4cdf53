/** What a family expects in every row. Results hold all rows' first numbers, then all rows' second, and so on. */

import type { Expr } from "@ordinalia/autodiff";
import { add, broadcast, concat, exponentiate } from "@ordinalia/autodiff";
import { columnRuns, hasSeparateColumns } from "../indexing/columns.ts";
import { pick, range } from "../indexing/indices.ts";
import { withoutCrossings } from "./crossing.ts";
import type { Events, Likelihood, State } from "./family.ts";
import { logProbabilities } from "./likelihood.ts";

/** Each event's probability or density, with as few logarithms on the way as may be. */
export function eventProbabilities(likelihood: Likelihood, state: State, events: Events): Expr {
  // A softmax is of log odds, which must not underflow.
  const isExponentiated = likelihood.family.levels?.dependsOn !== "all";
  const logs = logProbabilities({ ...likelihood, isExponentiated }, state, events);
  return broadcast(exponentiate(logs), logs.size);
}

/** The probability of each range of levels, from `lowest[k]` to `highest[k]`. */
export function rangeProbabilities(
  likelihood: Likelihood,
  state: State,
  lowest: ArrayLike<number>,
  highest: ArrayLike<number>,
): Expr {
  const { family, levels } = likelihood;
  const { rowCount } = state;
  const dependsOn = family.levels?.dependsOn;
  const ordered = withoutCrossings(likelihood, state);
  const probabilities = (rows: Int32Array, low: Int32Array, high: Int32Array): Expr =>
    eventProbabilities(likelihood, ordered, { rows, values: new Float64Array(low), highest: new Float64Array(high) });
  const [from, to] = [Int32Array.from(lowest), Int32Array.from(highest)];
  const asEvents = (low: Int32Array, high: Int32Array): Expr[] =>
    columnRuns(rowCount, low.length).map(({ rows, columns }) =>
      probabilities(rows, pick(low, columns), pick(high, columns)),
    );
  if (dependsOn === "neighbours" || !hasSeparateColumns(rowCount, levels.length)) return concat(asEvents(from, to));
  // A range takes every level's probability in any case.
  const each = asEvents(range(levels.length), range(levels.length));
  return concat(Array.from(from, (low, k) => add(0, ...each.slice(low, to[k] + 1).reverse())));
}

/** Each level's probability; for a numeric response, its mean. */
export function expectedResponse(likelihood: Likelihood, state: State): Expr {
  const all = range(likelihood.levels.length);
  const mean = likelihood.family.mean?.(state, likelihood);
  return mean ? broadcast(mean, state.rowCount) : rangeProbabilities(likelihood, state, all, all);
}
