/** Each cumulative probability as a curve against the score. */

import { atOrBelow } from "@ordinalia/analysis";
import { PROB_OPTION } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import type { LevelOptions } from "../parts/by-level.ts";
import { probability, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { scaleNote, thresholdColours } from "../parts/levels.ts";
import { ribbon } from "../parts/marks.ts";
import { HELD_OPTIONS } from "../parts/options.ts";
import { alongScore, SCORE_AXIS } from "../parts/score.ts";
import { type Fitted, intervalNote, needFitted, needOrder } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * P(Y ≤ k) against the linear predictor, a curve with its band for each threshold. Past 12 levels, some thresholds
 * stand for the rest.
 *
 * @example
 * await plot.cumulativeCurves(await m.mle()).save("curves.svg");
 */
export function cumulativeCurves(fitted: Fitted, options?: LevelOptions): Plot {
  const call = "cumulativeCurves()";
  needFitted(call, fitted);
  const { model } = fitted;
  needOrder(call, model);
  const {
    title,
    width = 440,
    height = 250,
    ...given
  } = checkOptions(call, { ...HELD_OPTIONS, ...PROB_OPTION }, options);
  const colour = thresholdColours(model, width);
  const { scores, expected, note } = alongScore(fitted, { ...given, onScale: true }, (draws) => {
    const cumulative = atOrBelow(draws);
    return colour.steps.map((k) => cumulative[k]);
  });
  const rows = expected.flatMap((cells, row) =>
    cells.map((cell, k) => ({ score: scores[row], level: colour.values[k], ...cell })),
  );
  return single(
    {
      title: title ?? `Cumulative probabilities of ${named(model.response)}, by score`,
      notes: [intervalNote(fitted, given.prob), note, scaleNote(model), colour.note],
      width,
      height,
    },
    {
      ...packed(rows),
      encoding: { x: span("score", SCORE_AXIS, width), color: colour.channel },
      layer: ribbon(probability("mean", "Probability of this level or lower", height, true)),
    },
  );
}
