/** The probability of each level or a lower one. */

import { atOrBelow } from "@ordinalia/analysis";
import type { Plot } from "../drawing/plot.ts";
import { byLevel, type LevelOptions } from "../parts/by-level.ts";
import { type Fitted, needFitted, needOrder, wordingOf } from "../parts/subject.ts";

/**
 * P(Y ≤ k) for each level k, at typical values of the predictors unless `at` gives others.
 *
 * @example
 * await plot.cumulativeProbabilities(fit).save("cumulative.svg");
 */
export function cumulativeProbabilities(fitted: Fitted, options?: LevelOptions): Plot {
  const call = "cumulativeProbabilities()";
  needFitted(call, fitted);
  needOrder(call, fitted.model);
  const title = `${wordingOf(fitted).source} cumulative probability`;
  return byLevel(fitted, options, {
    call,
    title,
    axis: "Probability of this level or lower",
    derive: atOrBelow,
    asBars: false,
  });
}
