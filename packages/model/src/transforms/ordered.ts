/**
 * Ordered thresholds: the middle one, and the gaps outward from it. Anchoring at the middle keeps the posterior well
 * conditioned however many levels there are.
 */

import { add, concat, constant, cumsum, div, type Expr, exp, slice, sub, sum } from "@ordinalia/autodiff";
import { quote } from "@ordinalia/errors";
import { deserializer } from "../indexing/deserializer.ts";
import { range } from "../indexing/indices.ts";
import { refusePrior } from "../priors/prior.ts";
import type { Block, Constrained } from "./block.ts";
import { onto } from "./bounds.ts";
import { type GapGuess, gapsAbove, gapsFrom, isSparse } from "./gaps.ts";
import type { Member } from "./independent.ts";
import { supportOf } from "./independent.ts";
import { findRuns, runsOf } from "./runs.ts";

export interface Ordered extends Constrained {
  /** Each value less the one before. */
  gaps: Expr;
}

export interface Placement {
  /** Added to the starting values, which are those at the linear predictor's origin. */
  shift: Expr;
  /** What each gap must exceed, if not 0. */
  leastGaps?: Expr | undefined;
}

/** Where the search starts, and what is known of the levels between the thresholds. */
export interface Guess extends Omit<GapGuess, "gaps"> {
  values: Float64Array;
  /** Whether the gaps will be sampled from about the gamma distributions that the counts give them. */
  areGammas: boolean;
}

/** With fewer thresholds, the gaps of thin levels are too few to slow a sampler. */
const FEWEST_FOR_RUNS = 24;

/**
 * The gap of a level with no rows can be too small for a double to show. This is added, so that thresholds never tie.
 * It is not added to a gap that rows hold open: below it their likelihood would stop falling, and a chain could stay there.
 */
const LEAST_GAP = 1e-11;

export function differences(values: Expr): Expr {
  const count = values.size - 1;
  return sub(deserializer(values, 1)(count), deserializer(values)(count));
}

/** `logPrior` is the density of the values, to be cut down to the region where they are in order. */
export function orderedBlock(
  members: readonly Member[],
  guess: Guess,
  logPrior: (values: Expr, gaps: Expr, logGaps: Expr) => Expr,
): Block<Placement, Ordered> {
  const count = members.length;
  const support = supportOf(members[0]);
  const odd = members.find(
    (member) => `${supportOf(member)}` !== `${support}` || member.prior.distribution === "horseshoe",
  );
  if (odd) {
    refusePrior(
      `Ordered thresholds need plain priors that all allow the same values, and that of ${quote(odd.name)} is not such. ` +
        'Give one prior for "threshold", or fix them all with constant([…]).',
    );
  }
  const bounded = support[0] > -Infinity;
  const known = { ...guess, gaps: guess.values.slice(1).map((value, k) => value - guess.values[k]) };
  const floors = known.gaps.map((_, k) => (guess.areGammas && !isSparse(known, k) ? 0 : LEAST_GAP));

  return {
    dimension: count,
    constrain(free, { shift, leastGaps }) {
      const isPlain = !leastGaps && !bounded;
      const hasRuns = isPlain && guess.areGammas && count >= FEWEST_FOR_RUNS;
      const { totals, ends, share } = runsOf(hasRuns ? findRuns(known) : range(count - 1), known);
      const middleEnd = Math.floor((ends.length - 1) / 2);
      const middle = ends[middleEnd];
      const read = deserializer(free);
      const [coordinates, halvings] = [read(ends.length), read(count - ends.length)];
      const spaces = deserializer(coordinates, 1)(ends.length - 1);
      const floored = leastGaps && !bounded ? gapsAbove(leastGaps, spaces, totals) : undefined;
      const whole = floored ?? gapsFrom(spaces, totals);
      const { logGaps, logJacobian: ofShares } = share(whole.logGaps, halvings);
      const widths = floored?.gaps ?? add(exp(logGaps), floors);
      const heights = concat([0, cumsum(widths)]);
      const anchor = add(slice(free, 0, 1), bounded ? 0 : add(guess.values[middle], slice(shift, middle, 1)));
      const { values, logJacobian } = onto(support, add(sub(anchor, slice(heights, middle, 1)), heights), 1);
      const gaps = bounded ? differences(values) : widths;
      const pull = (at: Float64Array): ((change: Expr) => Expr) => {
        const slopes = exp(gapsFrom(constant(at.subarray(1)), totals).logSlopes);
        return (change) => concat([slice(change, middleEnd, 1), div(differences(change), slopes)]);
      };
      return {
        values,
        gaps,
        logPrior: logPrior(values, gaps, logGaps),
        logJacobian: add(sum(whole.logSlopes), ofShares, sum(logJacobian)),
        sparsity: isPlain
          ? [
              { kind: "tridiagonal", coordinates, pull },
              { kind: "standard", coordinates: halvings },
            ]
          : [],
      };
    },
  };
}
