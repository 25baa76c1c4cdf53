/**
 * Runs of thin levels, as a continuous outcome has. Their gaps are nearly independent gamma variables of small shape,
 * which no map makes normal both singly and in the sums that the slopes depend on. So each run's total gap is one
 * coordinate, and is shared out by halving the run again and again. By Lukacs's theorem each such share is a beta
 * variable that is independent of the total and of the other shares, and one coordinate makes it close to normal.
 */

import {
  add,
  cumsum,
  div,
  type Expr,
  gather,
  log,
  mul,
  neg,
  scatter,
  softplus,
  sqrt,
  square,
  sub,
  sum,
} from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { pick, range, tally } from "../indexing/indices.ts";
import { type GapGuess, isSparse, PADDING } from "./gaps.ts";

/** A gamma variable of this shape is as good as normal in its cube root. */
const ENOUGH_SHAPE = 32;
/** Over a wider run the latent density changes too much for its gaps to have one scale. */
const WIDEST_RUN = 0.4;

/** Each gap's run. */
export function findRuns(guess: GapGuess): Int32Array {
  const { gaps, counts, concentrations } = guess;
  let [run, shape, width] = [-1, Infinity, 0];
  return range(gaps.length).map((k) => {
    const own = isSparse(guess, k) ? Infinity : counts[k] + concentrations[k];
    [shape, width] = [shape + own, width + gaps[k]];
    if (shape > ENOUGH_SHAPE || width > WIDEST_RUN) [run, shape, width] = [run + 1, own, gaps[k]];
    return run;
  });
}

/** Gaps `from` to `to` are divided before gap `at`. */
function halvings(lengths: Int32Array): Record<"from" | "at" | "to", Int32Array> {
  const [from, at, to]: number[][] = [[], [], []];
  const halve = (first: number, end: number): void => {
    if (end - first < 2) return;
    const middle = (first + end) >> 1;
    halve(first, middle);
    from.push(first);
    at.push(middle);
    to.push(end);
    halve(middle, end);
  };
  let first = 0;
  for (const length of lengths) {
    halve(first, first + length);
    first += length;
  }
  return { from: Int32Array.from(from), at: Int32Array.from(at), to: Int32Array.from(to) };
}

/**
 * Close to the logit of the beta(a, b) quantile at Φ(z), less its median. It is A·h(z) − B·h(−z), where
 * h(z) = (z + √(z² + k))²/4 rises from 0 to z², so it increases and has a beta's tails. k matches the slope at 0, and
 * A ± B come near the least Fisher divergence from a normal for shapes from 1 to 16. Any increasing map would give the same posterior.
 */
function betaLogit(z: Expr, a: Float64Array, b: Float64Array): { logit: Expr; logSlopes: Expr } {
  const even = a.map((_, i) => ((1 / b[i] + 1 / a[i]) * (0.85 + 0.15 / Math.max(1, a[i] * b[i]))) / 4);
  const odd = a.map((_, i) => (1 / b[i] - 1 / a[i]) / 5);
  const k = a.map((_, i) => (1 / (a[i] - 0.215) + 1 / (b[i] - 0.215)) / (even[i] * even[i]));
  const root = sqrt(add(square(z), k));
  const secant = add(mul(even, root), mul(odd, z));
  return { logit: mul(z, secant), logSlopes: log(add(secant, mul(z, add(odd, div(mul(even, z), root))))) };
}

export interface Runs {
  /** What is known of the runs' totals. */
  totals: GapGuess;
  /** The thresholds at the ends of runs. */
  ends: Int32Array;
  /** The gaps, from their runs' totals and a coordinate for each halving. */
  share(logTotals: Expr, free: Expr): { logGaps: Expr; logJacobian: Expr };
}

/** `runs` has each gap's run. A run of one gap has nothing to share out. */
export function runsOf(runs: Int32Array, { gaps, counts, concentrations }: GapGuess): Runs {
  const count = (runs.at(-1) ?? -1) + 1;
  const lengths = new Int32Array(tally(runs, count));
  const ends = new Int32Array(count + 1);
  for (const [run, length] of lengths.entries()) ends[run + 1] = ends[run] + length;

  const { from, at, to } = halvings(lengths);
  const halves = (values: Float64Array): Float64Array[] =>
    [
      [from, at],
      [at, to],
    ].map(([first, end]) => Float64Array.from(at, (_, i) => values.subarray(first[i], end[i]).reduce((x, y) => x + y)));
  const [a, b] = halves(counts.map((own, k) => own + concentrations[k]));
  const [[left, right], [leftRows, rightRows]] = [halves(gaps), halves(counts.map((own) => own + PADDING))];
  // Each half's scale is its guessed width for each row, and a gamma's median is about its shape less 0.3.
  const medians = a.map((_, i) =>
    portable.log(((left[i] / leftRows[i]) * (a[i] - 0.3)) / ((right[i] / rightRows[i]) * (b[i] - 0.3))),
  );
  const inner = range(at.length).filter((i) => runs[to[i]] === runs[at[i]]);

  return {
    totals: {
      gaps: tally(runs, count, gaps),
      counts: tally(runs, count, counts),
      concentrations: tally(runs, count, concentrations),
    },
    ends,
    share(logTotals, free) {
      const { logit, logSlopes } = betaLogit(free, a, b);
      const logOdds = add(medians, logit);
      const logRight = neg(softplus(logOdds));
      // A log gap is the sum of the log shares of the halves that it lies in: a running sum of steps at their ends.
      const steps = add(
        scatter(add(logRight, logOdds), from, runs.length),
        scatter(neg(logOdds), at, runs.length),
        scatter(neg(gather(logRight, inner)), pick(to, inner), runs.length),
      );
      const logGaps = add(gather(logTotals, runs), cumsum(steps, { lengths }));
      // Each halving gives the Jacobian left·right/whole, and the product of those telescopes.
      const logJacobian = free.size > 0 ? add(sub(sum(logGaps), sum(logTotals)), sum(logSlopes)) : sum(free);
      return { logGaps, logJacobian };
    },
  };
}
