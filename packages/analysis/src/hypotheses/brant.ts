/**
 * Brant's test (1990). "Is the response above level j?" is fitted as a binary regression for each j, and a Wald test
 * asks whether the slopes agree. The fits share their rows, so their estimates are correlated: with πⱼ = P(Y > j) and
 * fⱼ its derivative, the scores of fits j ≤ l have covariance Xᵀ·diag(fⱼ/πⱼ · fₗ/(1 − πₗ))·X, for any link.
 */

import { add, compileValues, exp, input, matvec, mul, neg, sub, sum, wasmDensity } from "@ordinalia/autodiff";
import { type Model, needOrder } from "@ordinalia/core";
import { counted, quote } from "@ordinalia/errors";
import { findMaximum } from "@ordinalia/inference";
import type { Link } from "@ordinalia/model";
import {
  cdfOf,
  columnMoments,
  columnNamesOf,
  cutsLatent,
  populationOf,
  stepLabels,
  tally,
  writtenDesign,
} from "@ordinalia/model";
import { dot, inverseCholesky, multiply, transpose } from "@ordinalia/samplers";

/** A chi-squared statistic, or the reason that there is none. */
export type TestStatistic = { statistic: number; df: number } | string;

interface BinaryFit {
  coefficients: Float64Array;
  /** f/π and f/(1 − π) in each row. */
  overAbove: Float64Array;
  overBelow: Float64Array;
}

const MOST_COEFFICIENTS = 600;

function obstacleIn({
  training: { observations },
  responseSpec,
  likelihood,
  parameters,
  warnings,
}: Model): string | undefined {
  const faults: [unknown, string][] = [
    [!cutsLatent(likelihood), "it is for the cumulative family"],
    [parameters.some(({ role }) => role === "spread"), "its binary fits have no group effects or smooths"],
    [parameters.some(({ role }) => role === "share"), "its binary fits have no mo() terms"],
    [parameters.some(({ role, fixed }) => role === "slope" && fixed), "its binary fits have no fixed slopes"],
    [responseSpec.predictors.disc, "its binary fits have no discrimination"],
    [responseSpec.thresholds?.by, "its binary fits have one threshold each"],
    [observations.events.highest, "a censored row may lie on either side of a threshold"],
    [
      warnings.some(({ code }) => code === "collinear" || code === "empty-column"),
      "some columns are empty or copies of others",
    ],
  ];
  return faults.find(([applies]) => applies)?.[1];
}

function fitBinary(
  link: Link,
  x: Float64Array[],
  offset: Float64Array | 0,
  above: Float64Array,
  below: Float64Array,
): BinaryFit | undefined {
  const z = neg(add(matvec(x, input(x.length)), offset));
  const optimum = findMaximum(
    wasmDensity(sum(add(mul(above, link.logSurvival(z)), mul(below, link.logCdf(z)))), x.length),
    new Float64Array(x.length),
  );
  if (!optimum?.factor) return undefined;
  const kernel = compileValues([link.logSurvival(z), link.logCdf(z)].map((tail) => exp(sub(link.logPdf(z), tail))));
  kernel.run(optimum.position);
  return { coefficients: optimum.position, overAbove: kernel.outputs[0].slice(), overBelow: kernel.outputs[1].slice() };
}

/** The covariance of the scores of two fits, the `lower` being at the same threshold or an earlier one. */
function scoreCovariance(x: Float64Array[], weights: Float64Array, lower: BinaryFit, upper: BinaryFit): Float64Array {
  const n = x.length;
  const diagonal = weights.map((weight, i) => weight * lower.overAbove[i] * upper.overBelow[i]);
  const [gram, scaled] = [new Float64Array(n * n), new Float64Array(weights.length)];
  for (const [a, column] of x.entries()) {
    for (let i = 0; i < scaled.length; i++) scaled[i] = column[i] * diagonal[i];
    for (let b = 0; b <= a; b++) gram[a * n + b] = gram[b * n + a] = dot(scaled, x[b]);
  }
  return gram;
}

/** The test of any of the model's design columns, given by name. */
export function brantTest(model: Model): (columns: readonly string[]) => TestStatistic {
  const obstacle = obstacleIn(model);
  if (obstacle) return () => obstacle;
  const { training, responseSpec, likelihood } = model;
  const { patterns, events } = training.observations;
  // Answers outside the scale say nothing of its slopes.
  const { outside = Infinity } = likelihood;
  const eventWeights = training.observations.eventWeights.map((weight, i) =>
    events.values[i] === outside ? 0 : weight,
  );
  const ranks = events.values.map((level) => level - Number(level > outside));
  const patternWeights = tally(events.rows, patterns.rowCount, eventWeights);
  const parts = [responseSpec.predictors.mu, responseSpec.predictors.threshold ?? []]
    .flat()
    .map((predictor) => populationOf(predictor).columns);
  const names = ["", ...columnNamesOf(parts[0])];
  // Centring and scaling a column change neither its test nor another's.
  const standardised = parts
    .flatMap((columns) => writtenDesign(columns, patterns).columns)
    .map((column) => {
      const [{ mean, sd }] = columnMoments([column], patternWeights);
      return column.map((value) => (value - mean) / sd);
    });
  const x = [patternWeights.map(() => 1), ...standardised];
  const [n, steps] = [x.length, stepLabels(needOrder(model, "proportionalOdds()").levels)];
  if (n * steps.length > MOST_COEFFICIENTS)
    return () => `its fits would have over ${counted(MOST_COEFFICIENTS, "coefficient")}`;

  const fits: BinaryFit[] = [];
  for (const [j, step] of steps.entries()) {
    const [above, below] = [0, 1].map(() => new Float64Array(patterns.rowCount));
    for (const [i, row] of events.rows.entries()) (ranks[i] > j ? above : below)[row] += eventWeights[i];
    const fit = fitBinary(cdfOf(likelihood), x, writtenDesign(parts[0], patterns).offset ?? 0, above, below);
    if (!fit)
      return () =>
        `the binary fit at the threshold ${quote(step)} has no finite estimate, since some rows all lie on one side of it`;
    fits.push(fit);
  }
  const singular = "the binary fits' covariance is not positive definite, as happens when a level has few rows";
  const roots = fits.flatMap((fit) => inverseCholesky(scoreCovariance(x, patternWeights, fit, fit), n) ?? []);
  if (roots.length < fits.length) return () => singular;
  const inverses = roots.map((root) => multiply(root, transpose(root, n), n));
  const blocks = fits.map((upper, l) =>
    fits
      .slice(0, l + 1)
      .map((lower, j) =>
        multiply(multiply(inverses[j], scoreCovariance(x, patternWeights, lower, upper), n), inverses[l], n),
      ),
  );
  const covariance = (j: number, a: number, l: number, b: number): number =>
    j <= l ? blocks[l][j][a * n + b] : blocks[j][l][b * n + a];

  return (columns) => {
    // Each slope at each later threshold, less the same slope at the first.
    const pairs = columns.flatMap((name) => steps.slice(1).map((_, j) => [j + 1, names.indexOf(name, 1)]));
    const gaps = Float64Array.from(pairs, ([j, a]) => fits[j].coefficients[a] - fits[0].coefficients[a]);
    const variance = pairs.flatMap(([j, a]) =>
      pairs.map(
        ([l, b]) => covariance(j, a, l, b) - covariance(j, a, 0, b) - covariance(0, a, l, b) + covariance(0, a, 0, b),
      ),
    );
    const df = pairs.length;
    const root = inverseCholesky(Float64Array.from(variance), df);
    if (!root) return singular;
    const whitened = gaps.map((_, k) => gaps.reduce((total, gap, i) => total + gap * root[i * df + k], 0));
    return { statistic: dot(whitened, whitened), df };
  };
}
