/** The observations that a check sets against a model: its own rows, or new ones that have a response. */

import type { Rows } from "@ordinalia/core";
import {
  GROUP_OPTIONS,
  isPredictor,
  Model,
  PREDICTIVE_OPTIONS,
  Predictive,
  type Predictor,
  scoresOf,
} from "@ordinalia/core";
import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Data } from "@ordinalia/formula";
import type { Likelihood, Responses, Sampled } from "@ordinalia/model";
import { hasOneProbability, pick, selectRows } from "@ordinalia/model";

export interface CheckOptions {
  /** Rows with a response, such as a test set. Default: the model's own. */
  data?: Data;
  /** Whose effects a multilevel model's predictions have. Default `"known"`; `"new"` draws every group afresh. */
  groups?: "known" | "new" | "typical";
  /** Default 0. */
  seed?: number;
}

export const DATA = PREDICTIVE_OPTIONS.data;
export const SEED = GROUP_OPTIONS.seed;
export const CHECK_OPTIONS = { ...PREDICTIVE_OPTIONS, seed: SEED };

/** Responses to simulate, or probabilities to work out, before draws are thinned. */
export const BUDGET = 20_000_000;

export interface Observed {
  sampled: Sampled;
  /** The draws to average for a best guess. */
  central: Sampled;
  rows: Rows;
  responses: Responses;
  weights: Float64Array;
  seed: number;
}

/**
 * An estimate is set against its own rows as it stands, as R's `simulate` does. Its normal approximation is poor for a
 * threshold that one row decides, and over many of those the simulated data would drift from what the estimate expects.
 */
function drawsFor({ sampled, central, uncertainty }: Predictor, data: Data | undefined): Sampled {
  if (uncertainty.isSample || data !== undefined) return sampled;
  const values = new Float64Array(sampled.values.length);
  for (let at = 0; at < values.length; at += central.values.length) values.set(central.values, at);
  return { ...sampled, values };
}

export function observe(call: string, fit: Predictor, { data, groups, seed = 0 }: CheckOptions): Observed {
  if (!isPredictor(fit)) {
    const given: unknown = fit;
    const what = given instanceof Promise ? "a promise: await it" : given instanceof Model ? "a model" : quote(given);
    throw new OrdinaliaError("unsupported-call", `${call} takes a result of fit(), mle() or map(), not ${what}.`);
  }
  const [sampled, central] = [drawsFor(fit, data), fit.central].map((own) => ({ ...own, groups, seed }));
  const { rows, seen } = new Predictive(sampled, fit.model.training, data, seed).source;
  const { responses, weights = new Float64Array(rows.frame.rowCount).fill(1) } = seen;
  if (responses) return { sampled, central, rows, responses, weights, seed };
  const message = `${call} needs the response ${quote(fit.model.response)} in every row of "data". Add it, or leave out the rows that lack it.`;
  throw new OrdinaliaError("unknown-column", message);
}

const MOST_OBSERVATIONS = 5_000_000;

/** Observations one by one, with the row of each. A row of weight 2.5 is two whole ones, and one that counts as a half. */
export function oneByOne(call: string, weights: Float64Array): { places: Int32Array; worths: Float64Array } {
  const count = weights.reduce((sum, weight) => sum + Math.ceil(weight), 0);
  if (count > MOST_OBSERVATIONS) {
    const message = `${call} takes observations one by one, up to ${counted(MOST_OBSERVATIONS, "observation")}, and there are ${count}. Pass a sample as "data", or count levels with posteriorPredictive().`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const [places, worths] = [new Int32Array(count), new Float64Array(count)];
  for (let row = 0, at = 0; row < weights.length; row++) {
    for (let left = weights[row]; left > 0; left--, at++) {
      places[at] = row;
      worths[at] = Math.min(1, left);
    }
  }
  return { places, worths };
}

export function pickRows(rows: Rows, places: Int32Array): Rows {
  return { ...rows, frame: selectRows(rows.frame, places, []), patternOfRow: pick(rows.patternOfRow, places) };
}

/**
 * The number that stands for each level: 0 and 1 if binary; else its label if labels are numbers, or 1, 2, 3, …. A level
 * outside the scale has none.
 */
export function levelScores({ family, levels, outside }: Likelihood): number[] {
  if (hasOneProbability(family)) return [0, 1];
  return outside === undefined
    ? scoresOf(levels)
    : scoresOf(levels.toSpliced(outside, 1)).toSpliced(outside, 0, Number.NaN);
}

export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
