/** The probability of each level. */

import type { Plot } from "../drawing/plot.ts";
import { byLevel, type LevelOptions } from "../parts/by-level.ts";
import { asWritten, type Labelling } from "../parts/labelling.ts";
import { type Fitted, needFitted, needLevels, wordingOf } from "../parts/subject.ts";

const call = "levelProbabilities()";

/**
 * Each level's probability with its interval, at typical values of the predictors unless `at` gives others.
 *
 * @example
 * await plot.levelProbabilities(fit, { at: { action: 1 } }).save("levels.svg");
 */
export function levelProbabilities(fitted: Fitted, options?: LevelOptions): Plot {
  needFitted(call, fitted);
  needLevels(call, fitted.model);
  return labelledLevelProbabilities(fitted, asWritten(fitted.model), options);
}

export function labelledLevelProbabilities(fitted: Fitted, labelling: Labelling, options?: LevelOptions): Plot {
  const title = `${wordingOf(fitted).source} probability of each level`;
  return byLevel(fitted, options, {
    call,
    title,
    axis: "Probability",
    derive: (draws) => draws,
    asBars: true,
    labelling,
  });
}
