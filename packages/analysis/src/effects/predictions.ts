/** Adjusted predictions: what the model expects, on a grid or averaged over rows. */

import type { Predictor } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import { type Effects, effectsTable } from "./effects.ts";
import { EFFECTS_OPTIONS, type EffectsOptions, targetOf } from "./options.ts";
import { needPredictor } from "./summary.ts";

/**
 * Each level's probability, or a numeric response's mean. By default it is averaged over the model's rows.
 *
 * @example
 * predictions(fit, { conditional: { age: [30, 50, 70] }, type: "atLeast" });
 * predictions(fit, { counterfactual: "treatment" }); // if everyone had each treatment
 */
export function predictions(fitted: Predictor, options?: EffectsOptions): Effects {
  needPredictor("predictions()", fitted);
  const checked = checkOptions("predictions()", EFFECTS_OPTIONS, options);
  const { name, ...target } = targetOf("predictions()", fitted.model, checked);
  return effectsTable(fitted, checked, {
    ...target,
    scaleOf: (k) => target.quantity.scales?.[k],
    measure: `Predicted ${name}`,
    questions: [
      { suppose: ({ frame, shares }) => [{ frame, weights: shares }], answers: [{ key: [], derive: ([own]) => own }] },
    ],
  });
}
