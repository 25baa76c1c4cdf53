/** An ordinal model's probabilities as functions of its score, the linear predictor η. */

import type { Expected, LevelDraws } from "@ordinalia/analysis";
import { expectedAt, gridOf, latentAt } from "@ordinalia/analysis";
import { range, selectRows } from "@ordinalia/model";
import { evenly } from "./density.ts";
import type { HeldOptions } from "./options.ts";
import { type Fitted, heldNote } from "./subject.ts";

export const SCORE_AXIS = "Score (the linear predictor η)";

const POINTS = 41;

const MOST_ROWS = 200;

/** The scores of the model's own rows, or of some that are evenly spaced among them. */
function scoresSeen(fitted: Fitted): number[] {
  const { patterns } = fitted.model.training.observations;
  const count = Math.min(MOST_ROWS, patterns.rowCount);
  const rows = selectRows(
    patterns,
    range(count).map((k) => (k * patterns.rowCount) / count),
  );
  return latentAt(fitted, rows).map(({ score }) => score);
}

/**
 * From where the lowest level is nearly certain to where the highest is; with no thresholds to say where that is, to
 * either side of the rows' own scores. `note` says what else had to be held.
 */
export function alongScore(
  fitted: Fitted,
  { at, prob, onScale }: { at?: HeldOptions["at"]; prob: number; onScale?: boolean },
  derive: (draws: LevelDraws) => Float64Array[],
): { scores: number[]; expected: Expected[][]; note: string | false } {
  const { model } = fitted;
  const grid = gridOf(model, new Map(), at);
  const [{ score, thresholds, quantile }] = latentAt(fitted, grid.rows);
  const margin = 1.4 * (quantile(0.75) - quantile(0.25));
  const marks = thresholds.length > 0 ? thresholds.filter(Number.isFinite) : scoresSeen(fitted);
  const scores = evenly([Math.min(...marks) - margin, Math.max(...marks) + margin], POINTS);
  // Thresholds are uncertain together with the score's origin, which may be far from the data, as the year 0 is. So
  // each draw's score moves from its own value at the typical row.
  const shifts = scores.map((each) => each - score);
  const expected = expectedAt(fitted, selectRows(grid.rows, new Int32Array(POINTS)), { prob, derive, shifts, onScale });
  // Predictors matter only through the score, unless they also move thresholds or the discrimination.
  const { responseSpec } = model;
  const matters = Object.keys(responseSpec.predictors).length > 1 || responseSpec.thresholds?.by !== undefined;
  return { scores, expected, note: Boolean(matters) && heldNote(model, grid, at) };
}
