/**
 * Runs of thin levels, as a continuous outcome has. Their gaps are nearly independent gamma variables of small shape,
 * which no map makes normal both singly and in the sums that the slopes depend on. So each run's total gap is one
 * coordinate, and the rest share it out. By Lukacs's theorem those shares are Dirichlet, and independent of the total.
 */

import { add, type Expr, gather, mul, sum } from "@ordinalia/autodiff";
import { range, tally } from "../indexing/indices.ts";
import { type GapGuess, isSparse, PADDING } from "./gaps.ts";
import { halvedShares } from "./halving.ts";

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
  const shares = halvedShares(
    lengths,
    counts.map((own, k) => own + concentrations[k]),
    counts.map((own, k) => gaps[k] / (own + PADDING)),
  );

  return {
    totals: {
      gaps: tally(runs, count, gaps),
      counts: tally(runs, count, counts),
      concentrations: tally(runs, count, concentrations),
    },
    ends,
    share(logTotals, free) {
      const { logShares, logJacobian } = shares(free);
      const ofTotals = sum(
        mul(
          Float64Array.from(lengths, (length) => length - 1),
          logTotals,
        ),
      );
      return { logGaps: add(gather(logTotals, runs), logShares), logJacobian: add(logJacobian, ofTotals) };
    },
  };
}
