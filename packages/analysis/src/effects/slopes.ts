/** Slopes: the derivative of a prediction with respect to a predictor, by central differences in double precision. */

import { log } from "@ordinalia/autodiff";
import type { Model, Predictor, Quantity } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import { cellsOf } from "@ordinalia/model";
import * as v from "valibot";
import { comparing, difference, predictorsToChange, statesOf } from "./comparisons.ts";
import { type Effects, effectsTable, type Question } from "./effects.ts";
import { EFFECTS_OPTIONS, type EffectsOptions, targetOf } from "./options.ts";
import { neighbours } from "./steps.ts";
import { needPredictor } from "./summary.ts";

export interface SlopesOptions extends EffectsOptions {
  /** The predictors to differentiate by. Default: each in turn. A factor, or a number with two values, gives differences. */
  wrt?: string | readonly string[];
  /** Default `"dydx"`. An "e" in place of a "d" takes that variable's logarithm, so `"eyex"` is the elasticity. */
  slope?: "dydx" | "dyex" | "eydx" | "eyex";
}

const OPTIONS = {
  ...EFFECTS_OPTIONS,
  wrt: v.optional(v.union([v.string(), v.array(v.string())], "a predictor's name or an array of names")),
  slope: v.optional(oneOf(["dydx", "dyex", "eydx", "eyex"]), "dydx"),
};

function differentiating(model: Model, name: string, slope: string): Question {
  const isElasticity = slope.endsWith("ex");
  const sidesOf = neighbours(model, name, isElasticity);
  return {
    suppose({ frame, shares }) {
      const sides = sidesOf(frame);
      const [at, below, above] = [frame, ...sides].map((own) => cellsOf(own, name));
      const weights = shares.map((share, i) => (share * (isElasticity ? at[i] : 1)) / (above[i] - below[i]));
      return [{ frame: sides[1], weights, baseline: sides[0] }];
    },
    answers: [{ key: Object.entries({ term: name, contrast: slope }), derive: ([own]) => own }],
  };
}

/**
 * The rate at which each level's probability, or a numeric response's mean, changes with a predictor. By default it is
 * averaged over the model's rows, which gives the average marginal effect.
 *
 * @example
 * slopes(fit, { wrt: "age", conditional: { age: [30, 50, 70] }, type: "mean" });
 */
export function slopes(fitted: Predictor, options?: SlopesOptions): Effects {
  needPredictor("slopes()", fitted);
  const { model } = fitted;
  const checked = checkOptions("slopes()", OPTIONS, options);
  const { wrt, slope, groups } = checked;
  const { name, quantity, levels } = targetOf("slopes()", model, checked);
  const isRelative = slope.startsWith("ey");
  // The logarithm is taken in the kernel, which is before the average over groups and not after it.
  if (isRelative && groups === "population")
    throw new OrdinaliaError(
      "invalid-option",
      `The slope ${quote(slope)} cannot be averaged over all groups. Set "groups" to "typical" or "known".`,
    );
  const logged: Quantity = { ...quantity, cells: (state, first) => log(quantity.cells(state, first)) };
  return effectsTable(fitted, checked, {
    quantity: isRelative ? logged : quantity,
    levels,
    measure: `Slope of the ${isRelative ? "log of the " : ""}${name}`,
    neutral: 0,
    questions: predictorsToChange("slopes()", model, checked, wrt).map((term) =>
      statesOf(model, term) ? comparing(model, term, difference) : differentiating(model, term, slope),
    ),
  });
}
