/** An ordinal model's probabilities as functions of its score, the linear predictor η. */

import type { Expected, LevelDraws } from "@ordinalia/analysis";
import { expectedAt, gridOf, latentAt } from "@ordinalia/analysis";
import { selectRows } from "@ordinalia/model";
import { evenly } from "./density.ts";
import type { HeldOptions } from "./options.ts";
import { type Fitted, heldNote } from "./subject.ts";

export const SCORE_AXIS = "Score (the linear predictor η)";

const POINTS = 41;

/** From where the lowest level is nearly certain to where the highest is. `note` says what else had to be held. */
export function alongScore(
  fitted: Fitted,
  { at, prob }: { at?: HeldOptions["at"]; prob: number },
  derive: (draws: LevelDraws) => Float64Array[],
): { scores: number[]; expected: Expected[][]; note: string | false } {
  const { model } = fitted;
  const grid = gridOf(model, new Map(), at);
  const [{ score, thresholds, quantile }] = latentAt(fitted, grid.rows);
  const margin = 1.4 * (quantile(0.75) - quantile(0.25));
  const scores = evenly([Math.min(...thresholds) - margin, Math.max(...thresholds) + margin], POINTS);
  // Thresholds are uncertain together with the score's origin, which may be far from the data, as the year 0 is. So
  // each draw's score moves from its own value at the typical row.
  const shifts = scores.map((each) => each - score);
  const expected = expectedAt(fitted, selectRows(grid.rows, new Int32Array(POINTS)), { prob, derive, shifts });
  // Predictors matter only through the score, unless they also move thresholds or the discrimination.
  const { responseSpec } = model;
  const matters = Object.keys(responseSpec.predictors).length > 1 || responseSpec.thresholds?.by !== undefined;
  return { scores, expected, note: Boolean(matters) && heldNote(model, grid, at) };
}
