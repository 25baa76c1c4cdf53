/** Quantiles of a response with ordered levels: the lowest level whose cumulative probability reaches each share. */

import type { Frame } from "@ordinalia/formula";
import type { Likelihood } from "@ordinalia/model";
import { range } from "@ordinalia/model";
import { forEachCell } from "./cell-draws.ts";
import { emptyIntervals, type Intervals } from "./intervals.ts";
import type { OpenEnd } from "./open-ends.ts";
import { atLeast, quantileLevels } from "./quantities.ts";
import type { Uncertainty } from "./uncertainty.ts";

export interface QuantileRequest {
  /** The distribution of a response that is on the scale. */
  scale: Likelihood;
  shares: readonly number[];
  scores: readonly number[];
  prob: number;
  open: OpenEnd | undefined;
}

/** The quantile in each draw. It is not reached if half of the draws or more put it in an open end. */
function ofDraws({ points, interval }: Uncertainty, patterns: Frame, request: QuantileRequest): Intervals {
  const { shares, scores, prob, open } = request;
  const { mean, lower, upper } = emptyIntervals(patterns.rowCount * shares.length);
  forEachCell(points, patterns, quantileLevels(request.scale, shares), (draws, pattern, k) => {
    let beyond = 0;
    for (let draw = 0; draw < draws.length; draw++) {
      if (draws[draw] === open?.level) beyond++;
      draws[draw] = scores[draws[draw]];
    }
    const at = pattern * shares.length + k;
    ({ estimate: mean[at], lower: lower[at], upper: upper[at] } = interval(draws, prob));
    if (2 * beyond >= draws.length) mean[at] = Number.NaN;
  });
  return { mean, lower, upper };
}

/** A quantile moves in steps, so it has no derivative. Its interval ends where those of P(Y ≥ k) cross its share. */
function ofBands({ points, interval }: Uncertainty, patterns: Frame, request: QuantileRequest): Intervals {
  const { shares, scores, prob, open } = request;
  const passing = atLeast(request.scale, range(scores.length).subarray(1));
  const levels = emptyIntervals(patterns.rowCount * shares.length);
  forEachCell(points, patterns, passing, (values, pattern, step) => {
    const { estimate, lower, upper } = interval(values, prob, passing.scales?.[step]);
    for (let k = 0, at = pattern * shares.length; k < shares.length; k++, at++) {
      levels.mean[at] += Number(1 - estimate < shares[k]);
      levels.lower[at] += Number(1 - lower < shares[k]);
      levels.upper[at] += Number(1 - upper < shares[k]);
    }
  });
  const [from, to] = [levels.lower, levels.upper].map((ends) => ends.map((level) => scores[level]));
  return {
    mean: levels.mean.map((level) => (level === open?.level ? Number.NaN : scores[level])),
    lower: from.map((score, at) => Math.min(score, to[at])),
    upper: from.map((score, at) => Math.max(score, to[at])),
  };
}

/** A quantile that lies in an open end is NaN, and an interval that gets there has no end on that side. */
export function quantileIntervals(uncertainty: Uncertainty, patterns: Frame, request: QuantileRequest): Intervals {
  const intervals = (uncertainty.isSample ? ofDraws : ofBands)(uncertainty, patterns, request);
  const { open, scores } = request;
  if (!open) return intervals;
  const isTop = (open.side === "upper") === scores[0] < scores[scores.length - 1];
  const [side, end] = isTop ? (["upper", Infinity] as const) : (["lower", -Infinity] as const);
  return { ...intervals, [side]: intervals[side].map((score) => (score === scores[open.level] ? end : score)) };
}
