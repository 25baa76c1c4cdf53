/**
 * Coordinates for the gaps between ordered thresholds. A gap is nearly a gamma variable whose shape is the count of its
 * level, so each map is chosen to make such a variable close to normal. Any increasing map would give the same posterior.
 */

import { add, div, type Expr, gather, log, log1mexp, max, mul, neg, scatter, softplus, sub } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import { pick, range } from "../indexing/indices.ts";

/** What is known of the gaps before fitting. */
export interface GapGuess {
  gaps: Float64Array;
  /** The observations of the level that each gap holds. */
  counts: Float64Array;
  /** What the prior adds to each count. */
  concentrations: Float64Array;
}

export interface Gaps {
  logGaps: Expr;
  /** log(d gap/d coordinate), for each. */
  logSlopes: Expr;
}

/** log(log(1 + eˣ)), which is x itself long before the inner logarithm underflows. */
function logSoftplus(x: Expr): Expr {
  const raised = max(x, -40);
  return add(log(softplus(raised)), sub(x, raised));
}

/** Near zero the cube root is rounded off over this width, so that it stays positive. This width suits shapes from 1 to 5. */
const ROUNDING = 0.22;

/** Wilson and Hilferty's cube root. */
function cubed(free: Expr, guessed: Float64Array): Gaps {
  const x = div(add(1, div(free, 3)), ROUNDING);
  const logRoot = add(logSoftplus(x), portable.log(ROUNDING));
  return {
    logGaps: add(log(guessed), mul(3, logRoot)),
    logSlopes: sub(add(log(guessed), mul(2, logRoot)), softplus(neg(x))),
  };
}

const EULER = 0.5772156649;

/**
 * For a shape α far below 1, P(gap < g) ≈ exp(−α·E₁(g/scale)). The coordinate is the logit of that probability, with
 * the exponential integral inverted roughly: exactly for small gaps, and with the right tail for large ones.
 */
function sparse(free: Expr, scales: Float64Array, shapes: Float64Array): Gaps {
  const t = div(softplus(neg(free)), shapes);
  const x = sub(-EULER, add(t, log1mexp(t)));
  return {
    logGaps: add(log(scales), logSoftplus(x)),
    logSlopes: sub(log(div(scales, shapes)), add(softplus(neg(x)), log1mexp(t), softplus(free))),
  };
}

/** Starting values give every level this many more observations, so that none is empty. */
export const PADDING = 0.25;

/** Whether gap k may be smaller than its guess by many orders of magnitude. */
export const isSparse = ({ counts, concentrations }: GapGuess, k: number): boolean =>
  counts[k] + concentrations[k] < 0.6;

export function gapsFrom(free: Expr, guess: GapGuess): Gaps {
  const { gaps, counts, concentrations } = guess;
  const all = range(gaps.length);
  const [few, many] = [all.filter((k) => isSparse(guess, k)), all.filter((k) => !isSparse(guess, k))];
  const shapes = pick(counts, few).map((count, i) => count + concentrations[few[i]]);
  const [a, b] = [
    sparse(
      gather(free, few),
      pick(gaps, few).map((gap) => gap / PADDING),
      shapes,
    ),
    cubed(gather(free, many), pick(gaps, many)),
  ];
  const merged = (field: keyof Gaps): Expr =>
    add(scatter(a[field], few, all.length), scatter(b[field], many, all.length));
  return { logGaps: merged("logGaps"), logSlopes: merged("logSlopes") };
}

/**
 * Gaps that must exceed `least`, which moves with other parameters. Far from that floor a gap is linear in its
 * coordinate, so the floor's kinks do not show; within about a standard error of it, the gap bends away.
 */
export function gapsAbove(least: Expr, free: Expr, { gaps, counts }: GapGuess): Gaps & { gaps: Expr } {
  const softness = gaps.map((gap, k) => gap / Math.sqrt(counts[k] + 1));
  const excess = div(sub(mul(gaps, add(1, free)), least), softness);
  const above = add(least, mul(softness, softplus(excess)));
  return { gaps: above, logGaps: log(above), logSlopes: neg(softplus(neg(excess))) };
}
