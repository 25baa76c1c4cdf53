/** Finds the terms in a predictor's expression. */

import type { DesignSpec } from "@ordinalia/formula";
import type { Family } from "../families/family.ts";
import { thresholdsOf } from "../families/likelihood.ts";
import type { ColumnsSpec, GroupSpec, PopulationSpec, PredictorSpec, ResponseSpec, TermSpec } from "./spec.ts";

type TermOf<Kind> = Extract<TermSpec, { kind: Kind }>;

export function termsOf<Kind extends TermSpec["kind"]>(
  predictor: PredictorSpec | undefined,
  kind: Kind,
): TermOf<Kind>[] {
  if (predictor?.kind === "sum") return predictor.operands.flatMap((operand) => termsOf(operand, kind));
  if (predictor?.kind === "product") return Object.values(predictor.factors).flatMap((factor) => termsOf(factor, kind));
  return predictor?.kind === kind ? [predictor as TermOf<Kind>] : [];
}

/** The factors of a predictor's products, by name, and the sum of its other terms. */
export function splitProducts(predictor: PredictorSpec): { rest: PredictorSpec; factors: [string, PredictorSpec][] } {
  if (predictor.kind === "product")
    return { rest: { kind: "sum", operands: [] }, factors: Object.entries(predictor.factors) };
  if (predictor.kind !== "sum") return { rest: predictor, factors: [] };
  const parts = predictor.operands.map(splitProducts);
  return {
    rest: { kind: "sum", operands: parts.map(({ rest }) => rest) },
    factors: parts.flatMap(({ factors }) => factors),
  };
}

/** A formula's predictor has one such term, even if that is empty. */
export function populationOf(predictor: PredictorSpec): PopulationSpec {
  return termsOf(predictor, "population")[0];
}

export function groupTermsOf(predictor: PredictorSpec | undefined): GroupSpec[] {
  return termsOf(predictor, "groups").flatMap(({ terms }) => terms);
}

/** The names of a design's columns. */
export function columnNamesOf({ written }: ColumnsSpec): string[] {
  return written.terms.flatMap((term) => term.columns);
}

/** Every design of a response: those of its predictors, and those that vary by group. */
export function designsOf({ predictors }: Pick<ResponseSpec, "predictors">): DesignSpec[] {
  return Object.values(predictors)
    .flatMap((predictor) => [...termsOf(predictor, "population"), ...groupTermsOf(predictor)])
    .map(({ columns }) => columns.written);
}

/** Whether `cs()` moves thresholds that must stay in order, so that beyond the training rows they may cross. */
export function mayCross({ predictors }: ResponseSpec, family: Family): boolean {
  return Boolean(thresholdsOf(family)?.ordered && predictors.threshold);
}
