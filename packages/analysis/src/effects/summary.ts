/** A derived quantity as a row of a table. */

import type { Scale, Uncertainty } from "@ordinalia/core";
import { intervalHeadings, isPredictor, type Predictor, warningLines } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Warning } from "@ordinalia/model";

export interface Summarised {
  /** The posterior mean; or, for `mle()` and `map()`, the value at the estimate. */
  estimate: number;
  sd: number;
  /** The ends of the highest density interval, or of an estimate's Wald interval. */
  lower: number;
  upper: number;
}

export function needPredictor(call: string, given: unknown): void {
  if (isPredictor(given)) return;
  const what = given instanceof Promise ? "a promise. Await it first" : quote(given);
  throw new OrdinaliaError("unsupported-call", `${call} needs the result of fit(), mle() or map(), not ${what}.`);
}

export function summarised(uncertainty: Uncertainty, values: Float64Array, prob: number, scale?: Scale): Summarised {
  const { estimate, lower, upper } = uncertainty.interval(values.slice(), prob, scale);
  return { estimate, sd: uncertainty.sd(values), lower, upper };
}

/** A share of the draws. That none or all of them agree does not make a thing certain. */
export function formatShare(share: number): string {
  if (Number.isNaN(share)) return "–";
  return share < 0.001 ? "<0.001" : share > 0.999 ? ">0.999" : share.toFixed(3);
}

export const isEstimate = ({ uncertainty }: Predictor): boolean => !uncertainty.isSample;

export function summaryHeadings(fitted: Predictor, prob: number): Record<keyof Summarised, string> {
  const [sd, interval] = isEstimate(fitted) ? ["se", ""] : ["sd", "hdi"];
  return { estimate: "estimate", sd, ...intervalHeadings(interval, prob) };
}

/** What is derived from a fit is no more to be trusted than the fit. */
export const warningsOf = (fitted: Predictor & { warnings?: readonly Warning[] }): Warning[] => [
  ...(fitted.warnings ?? []),
];

export function closingNotes(fitted: Predictor, warnings: readonly Warning[]): string[] {
  return [
    ...(isEstimate(fitted) ? ["Intervals and probabilities come from the estimate's normal approximation."] : []),
    ...warningLines(warnings),
  ];
}
