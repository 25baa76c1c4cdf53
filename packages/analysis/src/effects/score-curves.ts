/** An ordinal model's probabilities as functions of its score, the linear predictor η. */

import type { Predictor } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import { range, selectRows } from "@ordinalia/model";
import { type Expected, expectedAt } from "./expected.ts";
import { latentAt } from "./latent.ts";

const POINTS = 41;
const MOST_ROWS = 200;

/** The scores of the model's own rows, or of some that are evenly spaced among them. */
function observedScores(fitted: Predictor): number[] {
  const { patterns } = fitted.model.training.observations;
  const count = Math.min(MOST_ROWS, patterns.rowCount);
  const chosen = range(count).map((k) => (k * patterns.rowCount) / count);
  return latentAt(fitted, selectRows(patterns, chosen)).map(({ score }) => score);
}

/**
 * From where the lowest level is nearly certain to where the highest is; with no thresholds to say where that is, to
 * either side of the rows' own scores. All but the score is as it is in `row`.
 */
export function scoreCurves(
  fitted: Predictor,
  row: Frame,
  options: Omit<Parameters<typeof expectedAt>[2], "shifts">,
): { scores: number[]; expected: Expected[][] } {
  const [{ score, thresholds, quantile }] = latentAt(fitted, row);
  const margin = 1.4 * (quantile(0.75) - quantile(0.25));
  const marks = thresholds.length > 0 ? thresholds.filter(Number.isFinite) : observedScores(fitted);
  const [low, high] = [Math.min(...marks) - margin, Math.max(...marks) + margin];
  const scores = Array.from(range(POINTS), (k) => low + ((high - low) * k) / (POINTS - 1));
  // Thresholds are uncertain together with the score's origin, which may be far from the data, as the year 0 is. So
  // each draw's score moves from its own value at the row.
  const shifts = scores.map((each) => each - score);
  return { scores, expected: expectedAt(fitted, selectRows(row, new Int32Array(POINTS)), { ...options, shifts }) };
}
