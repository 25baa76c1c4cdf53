/** The uncertainty of each threshold, on the scale of cumulative probability. */

import { atOrBelow, expectedDraws, gridOf } from "@ordinalia/analysis";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { quantity, span } from "../parts/channels.ts";
import { packed } from "../parts/data.ts";
import { histogram, rangeOf } from "../parts/density.ts";
import { scaleNote, thresholdColours } from "../parts/levels.ts";
import { HELD_OPTIONS, type HeldOptions } from "../parts/options.ts";
import { type Fitted, heldNote, needFitted, needOrder, wordingOf } from "../parts/subject.ts";
import { single } from "../parts/theme.ts";

/**
 * A histogram of the draws of P(Y ≤ k) at each threshold, at typical values of the predictors unless `at` gives
 * others. Past 12 levels, some thresholds stand for the rest.
 *
 * @example
 * await plot.thresholdHistograms(fit).save("thresholds.svg");
 */
export function thresholdHistograms(fitted: Fitted, options?: HeldOptions): Plot {
  const call = "thresholdHistograms()";
  needFitted(call, fitted);
  const { model } = fitted;
  needOrder(call, model);
  const { at, title, width = 520, height = 220 } = checkOptions(call, HELD_OPTIONS, options);
  const grid = gridOf(model, new Map(), at);
  const cumulative = atOrBelow(expectedDraws(fitted, grid.rows, { onScale: true })[0]);
  const colour = thresholdColours(model, width);
  const rows = colour.steps.flatMap((k, step) => {
    const sorted = cumulative[k].sort();
    // The row's own set of thresholds may end before this one.
    if (sorted[sorted.length - 1] === 0 || sorted[0] > 1 - 1e-12) return [];
    const [low, high] = rangeOf(sorted, 0);
    const bins = histogram(sorted, [Math.max(0, low), Math.min(1, high)], 24);
    return bins.flatMap(({ from, to, count }) =>
      [from, to].map((x) => ({ level: colour.values[step], x, density: count / sorted.length / (to - from) })),
    );
  });
  const x = span("x", "Cumulative probability", width, [0, 1]);
  const y = quantity("density", "Density", height);
  return single(
    {
      title: title ?? `${wordingOf(fitted).source} cumulative probability at each threshold`,
      notes: ["A histogram of the draws for each threshold.", heldNote(model, grid, at), scaleNote(model), colour.note],
      width,
      height,
    },
    {
      ...packed(rows),
      mark: { type: "area", opacity: 0.85 },
      encoding: { x, y: { ...y, stack: null }, color: colour.channel },
    },
  );
}
