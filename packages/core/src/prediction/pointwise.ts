/** A fit's observations one by one, for programs that know nothing of weights. */

import { evaluator, logProbabilities, pick, pickResponses, range, selectRows } from "@ordinalia/model";
import { Predictive } from "./predictive.ts";
import type { PredictorBase } from "./predictor.ts";
import { repeatedRows } from "./repeats.ts";

/** Levels are given as their indices. */
export interface Pointwise {
  /** Whether rows are repeated by their weights. */
  repeat: boolean;
  /** Each observation's index in the data. */
  rows: Int32Array;
  /** NaN where it is censored. */
  observed: Float64Array;
  /** Each compiles a function from a draw's number to a value for each observation. */
  logLikelihood(): (draw: number) => Float64Array;
  simulation(seed: number): (draw: number) => Float64Array;
}

/** With `mayRepeat`, each row that has a weight appears as often as that. */
export function pointwise({ sampled, model }: PredictorBase, mayRepeat: boolean): Pointwise {
  const { training } = model;
  const { patterns, events, eventOfRow } = training.observations;
  const fix = 'Save the fit without "logLikelihood" and "posteriorPredictive".';
  const repeat = mayRepeat && training.weights !== undefined;
  const rows = repeat ? repeatedRows(model, fix) : range(training.frame.rowCount);
  const { values, highest } = pickResponses(training.responses, rows);
  return {
    repeat,
    rows: pick(training.frame.sourceRows, rows),
    observed: values.map((value, i) => (highest && highest[i] !== value ? Number.NaN : value)),
    logLikelihood() {
      const run = evaluator(sampled, patterns, (state) => [logProbabilities(sampled.likelihood, state, events)]);
      const places = pick(eventOfRow, rows);
      return (draw) => pick(run(draw)[0], places);
    },
    simulation(seed) {
      const unweighted = { ...training, frame: selectRows(training.frame, rows) };
      const predictive = new Predictive(sampled, unweighted, undefined, seed);
      return (draw) => predictive.numbers(draw);
    },
  };
}
