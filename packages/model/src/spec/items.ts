/** Recognises the graded response model, whose priors and sampling need care. */

import type { Family } from "../families/family.ts";
import type { PredictorSpec, ResponseSpec } from "./spec.ts";
import { groupTermsOf, populationOf } from "./terms.ts";

export const hasGroupIntercepts = ({ predictors }: ResponseSpec): boolean =>
  groupTermsOf(predictors.mu).some(({ intercept }) => intercept);

/**
 * Whether people answer items that each have their own thresholds and discrimination. People's effects can then be
 * chosen to fit one item exactly, so the likelihood hardly falls as that item's discrimination grows.
 */
export function hasItemDiscriminations(response: ResponseSpec, { parameters }: Family): boolean {
  const item = response.thresholds?.by;
  if (item === undefined || !hasGroupIntercepts(response)) return false;
  const isByItem = (predictor: PredictorSpec): boolean =>
    groupTermsOf(predictor).some(({ grouping }) => grouping.name === item) ||
    populationOf(predictor).columns.written.variables.some(
      ({ expression }) => expression.kind === "column" && expression.name === item,
    );
  return Object.entries(response.predictors).some(
    ([name, predictor]) => "scalesLatent" in parameters[name] && isByItem(predictor),
  );
}
