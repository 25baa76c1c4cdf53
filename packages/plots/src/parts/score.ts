/** What the plots of probabilities against the score share. */

import type { Expected, LevelDraws } from "@ordinalia/analysis";
import { gridOf, outlineOf, scoreCurves } from "@ordinalia/analysis";
import type { HeldOptions } from "./options.ts";
import { type Fitted, heldNote } from "./subject.ts";

export const SCORE_AXIS = "Score (the linear predictor η)";

/** `note` says what had to be held besides the score. */
export function alongScore(
  fitted: Fitted,
  { at, prob, onScale }: { at?: HeldOptions["at"]; prob: number; onScale?: boolean },
  derive: (draws: LevelDraws) => Float64Array[],
): { scores: number[]; expected: Expected[][]; note: string | false } {
  const { model } = fitted;
  const grid = gridOf(model, new Map(), at);
  const note = !outlineOf(model).hasOnePredictor && heldNote(model, grid, at);
  return { ...scoreCurves(fitted, grid.rows, { prob, derive, onScale }), note };
}
