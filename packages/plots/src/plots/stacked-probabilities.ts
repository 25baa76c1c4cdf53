/** The levels' probabilities, stacked against the score. */

import { atOrBelow, ofSets } from "@ordinalia/analysis";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import { probability, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { levelColours, levelSets } from "../parts/levels.ts";
import { HELD_OPTIONS, type HeldOptions } from "../parts/options.ts";
import { alongScore, SCORE_AXIS } from "../parts/score.ts";
import { capitalised, type Fitted, needFitted, needOrder, wordingOf } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * Every level's probability against the linear predictor, as areas that add up to 1. More than 40 levels are merged
 * into runs.
 *
 * @example
 * await plot.stackedProbabilities(await m.mle()).save("stacked.svg");
 */
export function stackedProbabilities(fitted: Fitted, options?: HeldOptions): Plot {
  const call = "stackedProbabilities()";
  needFitted(call, fitted);
  const { model } = fitted;
  needOrder(call, model);
  const { at, title, width = 440, height = 250 } = checkOptions(call, HELD_OPTIONS, options);
  const merged = levelSets(model, 40, 8);
  const colour = levelColours(model, merged, width);
  const { scores, expected, note } = alongScore(fitted, { at, prob: 0.5 }, (draws) =>
    atOrBelow(ofSets(draws, merged.sets)),
  );
  const rows = expected.flatMap((cells, row) =>
    cells.map(({ mean }, k) => ({
      score: scores[row],
      level: colour.values[k],
      from: cells[k - 1]?.mean ?? 0,
      to: mean,
    })),
  );
  return single(
    {
      title: title ?? `Probability of each level of ${named(model.response)}, by score`,
      notes: [
        `${capitalised(wordingOf(fitted).centre)}s. A band's height is its level's probability.`,
        note,
        merged.note,
      ],
      width,
      height,
    },
    {
      ...packed(rows),
      mark: { type: "area", stroke: "white", strokeWidth: 0.4 },
      encoding: {
        x: span("score", SCORE_AXIS, width),
        y: probability("to", "Probability", height, true),
        y2: { field: "from" },
        color: colour.channel,
      },
    },
  );
}
