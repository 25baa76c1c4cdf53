/** The probability of stopping at each level, once it is reached. */

import { stoppingAt } from "@ordinalia/analysis";
import type { Plot } from "../drawing/plot.ts";
import { byLevel, type LevelOptions } from "../parts/by-level.ts";
import { type Fitted, needFitted, needOrder } from "../parts/subject.ts";

/**
 * P(Y = k | Y ≥ k) for each level k, at typical values of the predictors unless `at` gives others. For an sratio
 * model with its predictors at 0, these are the inverse links of the thresholds.
 *
 * @example
 * await plot.stoppingProbabilities(fit, { at: { TotalWorkingYears: 0 } }).save("stopping.svg");
 */
export function stoppingProbabilities(fitted: Fitted, options?: LevelOptions): Plot {
  const call = "stoppingProbabilities()";
  needFitted(call, fitted);
  needOrder(call, fitted.model);
  const title = "Probability of stopping at a level, once it is reached";
  return byLevel(fitted, options, { call, title, axis: "Probability of stopping", derive: stoppingAt, asBars: false });
}
