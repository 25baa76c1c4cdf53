/**
 * Randomised quantile residuals (Dunn and Smyth 1996). An observation covers a stretch of its predictive distribution
 * function, from P(Y < y) to P(Y ≤ y). A point drawn evenly from that stretch is uniform if the model is right.
 */

import type { Predictor, Table } from "@ordinalia/core";
import { attach, expectation, meanOver, table } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import { mean, standardDeviation } from "@ordinalia/formula";
import { responseSimulator } from "@ordinalia/model";
import { createRandom, normalQuantile } from "@ordinalia/samplers";
import { thinned } from "../effects/expected.ts";
import {
  BUDGET,
  CHECK_OPTIONS,
  type CheckOptions,
  levelScores,
  type Observed,
  observe,
  oneByOne,
  percent,
} from "./observed.ts";

export interface ResidualRow {
  /** The row's index in the data, from 0. A row of weight 5 has five residuals. */
  row: number;
  /** The response that the model expects. Levels count as their labels if those are numbers, or as 1, 2, 3, …. */
  fitted: number;
  /** Standard normal if the model is right. */
  residual: number;
  /** How much it counts. Present only if some weights have fractions. */
  weight?: number;
}

/** The result of `quantileResiduals()`: a row for each observation. */
export type Residuals = Table<ResidualRow> & { readonly reading: string };

/** For each row, the predictive probability below its response, at it, and above it. */
interface CdfIntervals {
  below: Float64Array;
  at: Float64Array;
  above: Float64Array;
}

/** Each pattern's probabilities of the levels, end to end; for a numeric response, its mean. */
export function expectedValues({ central, rows }: Observed): Float64Array {
  const quantity = expectation(central.likelihood);
  return meanOver(thinned(central, rows.patterns.rowCount * quantity.width, BUDGET), rows.patterns, quantity);
}

function ofLevels({ sampled, rows, responses }: Observed, probabilities: Float64Array): CdfIntervals {
  const width = sampled.likelihood.levels.length;
  const { values, highest = values } = responses;
  const [below, at, above] = [0, 1, 2].map(() => new Float64Array(values.length));
  for (const [i, pattern] of rows.patternOfRow.entries())
    for (let k = 0; k < width; k++)
      (k < values[i] ? below : k > highest[i] ? above : at)[i] += probabilities[pattern * width + k];
  return { below, at, above };
}

/** A family gives no distribution function, so the response is ranked among simulated ones, as one more of them. */
export function ofNumbers({ rows, responses: { values, trials }, ...source }: Observed): CdfIntervals {
  const sampled = thinned(source.sampled, values.length, BUDGET);
  const simulate = responseSimulator(sampled, rows, source.seed, trials);
  const each = 1 / (sampled.drawCount + 1);
  const [below, at, above] = [0, each, 0].map((start) => new Float64Array(values.length).fill(start));
  for (let draw = 0; draw < sampled.drawCount; draw++) {
    const made = simulate(draw);
    for (let i = 0; i < made.length; i++) (made[i] < values[i] ? below : made[i] > values[i] ? above : at)[i] += each;
  }
  return { below, at, above };
}

/** The nearer tail keeps its digits. One that underflows counts as the smallest that does not. */
function normalScore(below: number, above: number): number {
  const score = normalQuantile(Math.max(1e-300, Math.min(below, above) / (below + above)));
  return below < above ? score : -score;
}

/**
 * A residual for each observation, which is standard normal if the model is right, whatever the family.
 *
 * @example
 * const largest = quantileResiduals(fit).toSorted((a, b) => b.residual - a.residual).slice(0, 5);
 */
export function quantileResiduals(fit: Predictor, options?: CheckOptions): Residuals {
  const call = "quantileResiduals()";
  const source = observe(call, fit, checkOptions(call, CHECK_OPTIONS, options));
  const { likelihood } = source.sampled;
  const { family } = likelihood;
  const { places, worths } = oneByOne(call, source.weights);
  const expected = expectedValues(source);
  const { below, at, above } = family.support ? ofNumbers(source) : ofLevels(source, expected);
  const scores = family.support ? [1] : levelScores(likelihood);
  const fitted = Float64Array.from(source.rows.patternOfRow, (pattern, i) => {
    const own = expected.subarray(pattern * scores.length);
    const onScale = likelihood.outside === undefined ? 1 : 1 - own[likelihood.outside];
    const each = scores.reduce((sum, score, k) => (k === likelihood.outside ? sum : sum + score * own[k]), 0) / onScale;
    return each * (source.responses.trials?.[i] ?? 1);
  });

  const random = createRandom(source.seed, "residuals");
  const residuals = new Float64Array(places).map((i) => {
    const share = random.uniform();
    return normalScore(below[i] + share * at[i], above[i] + (1 - share) * at[i]);
  });
  const hasFractions = worths.some((worth) => worth < 1);
  const rows = Array.from(places, (i, k) => ({
    row: source.rows.frame.sourceRows[i],
    fitted: fitted[i],
    residual: residuals[k],
    ...(hasFractions && { weight: worths[k] }),
  }));
  const centre = mean(residuals, worths);
  const far = mean(
    residuals.map((residual) => Number(Math.abs(residual) > 1.96)),
    worths,
  );
  const reading =
    `The residuals have mean ${Number(centre.toFixed(2))} and sd ${standardDeviation(residuals, centre, worths).toFixed(2)}, ` +
    `and ${percent(far)} lie beyond ±1.96. A right model gives about 0, 1 and 5%, and so can a wrong one.`;
  return attach(table(rows, { notes: [reading] }), { reading });
}
