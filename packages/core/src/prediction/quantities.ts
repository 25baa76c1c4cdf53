/** What can be predicted for a row, besides each level's probability: functions of its whole distribution over levels. */

import { add, concat, type Expr, ifLess, mul, scatter, sub } from "@ordinalia/autodiff";
import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Likelihood, State } from "@ordinalia/model";
import { columnRuns, expectedResponse, pick, quantileFinder, range, rangeProbabilities } from "@ordinalia/model";
import { interpolator, mayInterpolate } from "./interpolation.ts";
import { type OpenEnd, openEndOf, refuseBeyond } from "./open-ends.ts";
import { CLOGLOG, clamped, LOG, LOGIT, LOGLOG, PLAIN, rescaled, type Scale } from "./scales.ts";
import type { Quantity } from "./stream.ts";

/**
 * The scale of the probability of some levels. It is the logit, as in `ordinal::clm`, unless they run to one end under
 * an extreme-value link: one tail is then so thin that an interval on the logit scale would span everything.
 */
export function probabilityScale({ family, link }: Likelihood, hasLowest: boolean, hasHighest: boolean): Scale {
  if (hasLowest === hasHighest || (link !== "cloglog" && link !== "loglog")) return LOGIT;
  return (hasLowest === Boolean(family.levels?.linksLower)) === (link === "cloglog") ? CLOGLOG : LOGLOG;
}

/** The probability of each range of levels, from `lowest[k]` to `highest[k]`. */
export function ranges(likelihood: Likelihood, lowest: ArrayLike<number>, highest: ArrayLike<number>): Quantity {
  const { family, levels } = likelihood;
  const isLocal = family.levels?.dependsOn === "neighbours";
  return {
    width: lowest.length,
    cost: isLocal ? lowest.length : Math.max(lowest.length, levels.length),
    scales: Array.from(lowest, (low, k) => probabilityScale(likelihood, low === 0, highest[k] === levels.length - 1)),
    cells: (state) => rangeProbabilities(likelihood, state, lowest, highest),
  };
}

const MEAN_SCALES = { real: PLAIN, positive: LOG, count: LOG, proportion: LOGIT, successes: LOGIT };

/** Each level's probability; for a numeric response, its mean. */
export function expectation(likelihood: Likelihood): Quantity {
  const { family, levels } = likelihood;
  if (!family.support) return ranges(likelihood, range(levels.length), range(levels.length));
  return {
    width: 1,
    scales: [MEAN_SCALES[family.support]],
    cells: (state) => expectedResponse(likelihood, state),
  };
}

/** The number that each level stands for: its label if all labels are numbers, and otherwise 1, 2, 3, …. */
export function scoresOf(levels: readonly Label[]): number[] {
  const numbers = levels.map(Number);
  return numbers.every((score, k) => Number.isFinite(score) && (k === 0 || score > numbers[k - 1]))
    ? numbers
    : levels.map((_, k) => k + 1);
}

/** Whether the scores are the levels' own labels. */
export const areOwnNumbers = (scores: readonly number[], levels: readonly Label[]): boolean =>
  scores.every((score, k) => score === Number(levels[k]));

/** The probability of each of the `levels` or any above it. */
export function atLeast(likelihood: Likelihood, levels: ArrayLike<number>): Quantity {
  return ranges(likelihood, levels, new Int32Array(levels.length).fill(likelihood.levels.length - 1));
}

/** The probability of a level above each value. Numbers need not be levels, if the levels are numbers. */
export function exceeding(likelihood: Likelihood, values: readonly Label[]): Quantity {
  const { levels } = likelihood;
  const areNumbers = areOwnNumbers(scoresOf(levels), levels);
  const firsts = values.map((value) => {
    if (areNumbers && Number.isFinite(Number(value)))
      return levels.filter((level) => Number(level) <= Number(value)).length;
    const k = levels.map(String).indexOf(String(value));
    if (k >= 0) return k + 1;
    throw new OrdinaliaError(
      "unknown-level",
      `The response has no level ${quote(value)}. ${suggestion(String(value), levels.map(String))}`,
    );
  });
  const open = openEndOf(likelihood);
  const beyond = firsts.indexOf(open?.side === "upper" ? levels.length : 0);
  if (open && beyond >= 0)
    refuseBeyond(open, `the probability above ${quote(values[beyond])}`, 'Give values within the levels as "above".');
  const within = atLeast(
    likelihood,
    firsts.map((k) => Math.min(k, levels.length - 1)),
  );
  const isPossible = (rowCount: number): Float64Array =>
    new Float64Array(range(rowCount * firsts.length)).map((cell) =>
      Number(firsts[Math.floor(cell / rowCount)] < levels.length),
    );
  return { ...within, cells: (state, first) => mul(isPossible(state.rowCount), within.cells(state, first)) };
}

/** Both a mean and a quantile are the lowest score, plus each step's height times how far the row climbs it. */
function climbed(likelihood: Likelihood, scores: readonly number[], climbs: ((passing: Expr) => Expr)[]): Quantity {
  const passing = atLeast(likelihood, range(scores.length).subarray(1));
  const heights = Float64Array.from(scores.slice(1), (score, k) => score - scores[k]);
  return {
    width: climbs.length,
    cost: scores.length,
    cells(state: State, first) {
      const { rowCount } = state;
      const [probabilities, runs] = [passing.cells(state, first), columnRuns(rowCount, passing.width)];
      const gained = (climb: (passing: Expr) => Expr): Expr[] =>
        runs.map(({ rows, columns, of }) =>
          scatter(mul(pick(heights, columns), climb(of(probabilities))), rows, rowCount),
        );
      return concat(climbs.map((climb) => add(scores[0], ...gained(climb))));
    },
  };
}

export function meanScore(likelihood: Likelihood, scores: readonly number[]): Quantity {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  // With two levels the mean is a probability in other units.
  const scale =
    scores.length === 2
      ? rescaled(probabilityScale(likelihood, false, true), scores[0], scores[1] - scores[0])
      : clamped(low, high);
  const mean = { ...climbed(likelihood, scores, [(passing) => passing]), scales: [scale] };
  return {
    ...mean,
    // A mean is smooth in η, and needs no digits far in any tail.
    shortcut: (sampled, rows) =>
      mayInterpolate(sampled, rows, mean)
        ? interpolator(sampled, [rows], mean, ({ at }, [state]) => at(state))
        : undefined,
  };
}

/** The response's own mean depends on how far an open end reaches. `given` scores say what to count it as. */
export function checkMean(likelihood: Likelihood, given: readonly number[] | undefined): OpenEnd | undefined {
  const { levels } = likelihood;
  const open = openEndOf(likelihood);
  if (!open || given || !areOwnNumbers(scoresOf(levels), levels)) return open;
  const fix = `Ask for probabilities or quantiles; or give the levels as "scores", for the restricted mean that counts it as ${levels[open.level]}.`;
  return refuseBeyond(open, "the mean", fix);
}

/** The index of the lowest level whose cumulative probability reaches each of the `shares`. */
export function quantileLevels(likelihood: Likelihood, shares: readonly number[]): Quantity {
  const climbs = shares.map((share) => (passing: Expr) => ifLess(sub(1, passing), share, 1, 0));
  return {
    ...climbed(likelihood, [...likelihood.levels.keys()], climbs),
    shortcut: (sampled, rows) =>
      sampled.likelihood === likelihood ? quantileFinder(sampled, rows, shares) : undefined,
  };
}
