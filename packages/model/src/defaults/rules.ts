/** What a set of default priors is told, and what it decides. */

import { formatNumber } from "@ordinalia/errors";
import type { SmoothSpec } from "@ordinalia/formula";
import { mean, standardDeviation } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import type { Likelihood, Moments, PredictedParameter } from "../families/family.ts";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";
import type { ColumnsSpec, GroupSpec, PopulationSpec, PredictorPriors, PriorSpec, ResponseSpec } from "../spec/spec.ts";
import { uncentring } from "../terms/group-effects.ts";

export interface ResponseFacts {
  response: ResponseSpec;
  likelihood: Likelihood;
  observations: Observations;
}

export interface PredictorFacts extends ResponseFacts {
  /** The parameter that it models. That of `cs()` is `mu`. */
  declared: PredictedParameter;
  population: PopulationSpec;
  /** Whether the user gave a prior: for each class or step, to any intercept and then to each slope. */
  isGiven: readonly (readonly boolean[])[];
  /** Whether the user gave one to what locates the predictor: the thresholds, or an intercept. */
  isLocated: boolean;
}

export interface PredictorDefaults extends PredictorPriors {
  /** In the layout of `isGiven`. */
  coefficients: PriorSpec[][];
  /** The unit in which a horseshoe takes slope j. */
  horseshoe(j: number): Pick<PriorSpec, "scale" | "information">;
  /** With any basis of the centred columns in which they apply. */
  spreads(group: GroupSpec, isGiven: readonly boolean[]): { priors: PriorSpec[]; basis?: number[][] | undefined };
  smooth(spec: SmoothSpec): PriorSpec;
}

export interface ThresholdFacts extends ResponseFacts {
  ordered: boolean;
  /** The observations of each level of the set, and the thresholds that fit them with no predictors. */
  counts: Float64Array;
  marginal: Float64Array;
  /** Whether the induced Dirichlet could cover the set. */
  canBeJoint: boolean;
}

export interface DefaultPriors {
  /** From where a numeric variable is measured. */
  centre(values: Float64Array, weights?: Float64Array): number;
  /** Whether `|` makes a group's effects correlated. */
  correlates(declared: PredictedParameter): boolean;
  /** Whether the thresholds' prior applies where every predictor is 0. */
  thresholdsAtZero: boolean;
  predictor(facts: PredictorFacts): PredictorDefaults;
  /** An argument may list a value for each threshold. */
  thresholds(facts: ThresholdFacts): Prior;
}

/** The response's moments; for successes, those of the share that succeed. A constant response counts as varying by 1. */
export function responseMoments({ events: { values, trials }, eventWeights }: Observations): Moments {
  const shares = trials ? values.map((y, i) => (y + 0.5) / (trials[i] + 1)) : values;
  const centre = mean(shares, eventWeights);
  return { mean: centre, sd: standardDeviation(shares, centre, eventWeights) || 1 };
}

/** A plausible value of a predictor, and the change in it that counts as an effect of size 1. */
export function locationOf({
  declared,
  likelihood,
  observations,
}: Omit<PredictorFacts, "population" | "isGiven" | "isLocated">): { middle: number; unit: number } {
  const moments = responseMoments(observations);
  if (declared.link) return { middle: MEAN_LINKS[declared.link].at(declared.typical?.(moments) ?? 1), unit: 1 };
  if (likelihood.levels.length > 0) return { middle: 0, unit: 1 };
  const link = MEAN_LINKS[likelihood.link];
  const located = link.at(moments.mean);
  return { middle: Number.isFinite(located) ? located : 0, unit: link.unit(moments.mean, moments.sd) || 1 };
}

/** Whether an intercept, or a parameter that stands in for one, takes up a shift of the predictor. */
export const absorbsShift = ({ declared, population }: PredictorFacts): boolean =>
  population.intercept || !(declared.intercept || declared.scalesLatent);

/** The mean and standard deviation of each column. One that is 0 in every row counts as varying by 1. */
export function columnMoments(columns: readonly Float64Array[], weights: Float64Array): Moments[] {
  return columns.map((column) => {
    const centre = mean(column, weights);
    return { mean: centre, sd: standardDeviation(column, centre, weights) || 1 };
  });
}

/**
 * The first of some bases for a group's correlated effects that will do, and whether each spread in it differs from that
 * which is reported. A user's prior is on a spread as reported, so a basis that would change that spread will not do.
 */
export function chooseBasis(
  group: GroupSpec,
  bases: number[][][],
  isGiven: readonly boolean[],
): { basis?: number[][]; moved: boolean[] } {
  for (const basis of group.correlated ? bases : []) {
    const moved = uncentring(group, basis).map((row, i) => row.some((entry, j) => entry !== Number(i === j)));
    if (!moved.some((is, c) => is && isGiven[c])) return { basis, moved };
  }
  return { moved: [] };
}

/** The basis in which a group's intercept is its effect at a row of the centred columns. */
export function basisAt({ intercept }: GroupSpec, row: readonly number[]): number[][] {
  const size = row.length + Number(intercept);
  return Array.from({ length: size }, (_, i) =>
    Array.from({ length: size }, (_, j) => (intercept && i === 0 && j > 0 ? -row[j - 1] : Number(i === j))),
  );
}

/** Says where a default prior on a slope applies, if that is not at zero. */
export function originNote({ origins, inverse }: ColumnsSpec, j: number): string | undefined {
  if (inverse[j].columns.length === 1) return undefined;
  return `with ${origins.map(({ variable, at }) => `${variable} measured from ${formatNumber(at)}`).join(", ")}`;
}

export const AT_MEANS = "at the predictors' means";
export const AT_TYPICAL_ROW = "at a typical row";
