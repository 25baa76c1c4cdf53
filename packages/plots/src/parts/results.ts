/** Plots of checks take the check's result, or a fit on which to run it with its defaults. */

import { isPredictor, type Predictor } from "@ordinalia/core";
import { describeGiven, refuse } from "./subject.ts";

/** `field` is one that only a result of the check, called `name`, has. */
export function resultOf<Given extends Predictor, Result extends object>(
  call: string,
  given: Given | Result,
  [name, check]: [string, (fitted: Given) => Result],
  field: keyof Result,
): Result {
  if (isPredictor(given)) return check(given as Given);
  if (field in Object(given)) return given as Result;
  return refuse(`${call} needs a fit or the result of ${name}(), not ${describeGiven(given)}.`);
}

/** At most `most` members, evenly spaced from the first to the last. */
export function evenlySpaced<Member>(all: readonly Member[], most: number): readonly Member[] {
  if (all.length <= most) return all;
  return Array.from({ length: most }, (_, k) => all[Math.round((k * (all.length - 1)) / (most - 1))]);
}
