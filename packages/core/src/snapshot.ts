/**
 * A fit as plain data, and back. The model is kept as the call that made it, never as what was learned from it, so
 * that a snapshot outlives changes to the internals.
 */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import { pick, range, selectRows } from "./data/distinct.ts";
import { pickResponses } from "./data/observations.ts";
import { repeatedRows } from "./data/repeats.ts";
import { Estimate } from "./estimation/estimate.ts";
import type { Family } from "./families/numeric.ts";
import { Fit } from "./fit.ts";
import { Model } from "./model.ts";
import { Predictive } from "./prediction/predictive.ts";
import { evaluator, type Sampled } from "./prediction/stream.ts";
import type { FitDiagnostics, FitStatistics } from "./sampling/sample.ts";
import { logLikelihood, logLikelihoods } from "./structure/likelihood.ts";
import { type Preparation, plan, prepare } from "./structure/preparation.ts";
import type { Warning } from "./terms/term.ts";

export interface Call {
  formulas: readonly string[];
  /** The columns that the formulas are read against: those used, and any that they name only to remove. */
  columnNames: string[];
  /** Those of them that "." passes over. */
  rowLabels?: readonly string[] | undefined;
  /** The options of `model()`. A user's own family is `{ name }`. */
  options: Record<string, unknown>;
}

export interface Snapshot {
  call: Call;
  frame: Frame;
  names: readonly string[];
  /** draws × names, row-major. An estimate's are those of its normal approximation. */
  values: Float64Array;
  stats: readonly FitStatistics[];
  warnings: readonly Warning[];
  /** The data's log likelihood under the first draw. A rebuilt model must agree, or it is not the same model. */
  firstLogLik: number;
  result: { diagnostics: FitDiagnostics } | { method: Estimate["method"]; logLik: number; estimates: number[] };
}

function callOf(preparation: Preparation): Call {
  const { formulas, settings, columns } = preparation;
  const usedOnly = (lists: object | undefined): object | undefined =>
    lists && !Array.isArray(lists)
      ? Object.fromEntries(Object.entries(lists).filter(([name]) => columns.includes(name.normalize())))
      : lists;
  const options = { ...settings, levels: usedOnly(settings.levels), missingValues: usedOnly(settings.missingValues) };
  const family = typeof settings.family === "string" ? settings.family : { name: settings.family.name };
  return {
    formulas,
    columnNames: [...preparation.mentioned],
    rowLabels: preparation.rowLabels,
    options: { ...options, family },
  };
}

function firstLogLik(sampled: Sampled): number {
  const { preparation } = sampled;
  return evaluator(sampled, preparation.observations.patterns, (state) => [logLikelihood(preparation, state)])(0)[0][0];
}

export function takeSnapshot(fit: Fit | Estimate): Snapshot {
  if (!(fit instanceof Fit || fit instanceof Estimate)) {
    const given = (fit as unknown) instanceof Promise ? "a promise: await it" : quote(fit);
    throw new OrdinaliaError("unsupported-call", `saveFit() takes a result of fit(), mle() or map(), not ${given}.`);
  }
  const { preparation } = fit.model;
  return {
    call: callOf(preparation),
    frame: preparation.frame,
    names: fit.names,
    values: fit.sampled.values,
    stats: fit instanceof Fit ? fit.stats : [],
    warnings: fit.warnings,
    firstLogLik: firstLogLik(fit.sampled),
    result:
      fit instanceof Fit
        ? { diagnostics: fit.diagnostics }
        : { method: fit.method, logLik: fit.logLik, estimates: [...fit.central.values] },
  };
}

function familyFor(saved: unknown, given: Family | undefined): unknown {
  const name = (saved as Partial<Family> | undefined)?.name;
  const refuse = (message: string): never => {
    throw new OrdinaliaError("invalid-option", message);
  };
  if (name === undefined) {
    return given ? refuse(`The fit's family, ${quote(saved)}, is built in. Remove the option "family".`) : saved;
  }
  const own = `The fit uses a family of your own, ${quote(name)}`;
  if (!given) return refuse(`${own}, and a file holds no code. Pass it again: loadFit(file, { family }).`);
  return given.name === name ? given : refuse(`${own}, but loadFit() was given ${quote(given.name)}.`);
}

/** Rows of `values`, whose columns are `from`, with their columns put in the order `to`. */
function reorder(values: Float64Array, from: readonly string[], to: readonly string[]): Float64Array {
  const places = new Map(from.map((name, k) => [name, k]));
  const order = to.map((name) => places.get(name) as number);
  if (order.every((place, k) => place === k)) return values;
  for (let at = 0; at < values.length; at += to.length) values.set(pick(values.subarray(at), order), at);
  return values;
}

/** Far above rounding, and far below any change of meaning. */
const agrees = (a: number, b: number): boolean => Object.is(a, b) || Math.abs(a - b) <= 1e-8 * (1 + Math.abs(a));

/** Takes over the snapshot's arrays. */
export async function restoreSnapshot(snapshot: Snapshot, family?: Family): Promise<Fit | Estimate> {
  const { call, frame, stats, warnings, result } = snapshot;
  const differs = (how: string): never => {
    const fix = family ? "Pass the very family that it was fitted with" : "Load it with the version that saved it";
    const message = `The model that is rebuilt from the file is not the one that was fitted: ${how}. ${fix}, or fit it again.`;
    throw new OrdinaliaError("unreadable-file", message);
  };
  const options = { ...call.options, family: familyFor(call.options.family, family) };
  const model = new Model(prepare(plan(call.formulas, call.columnNames, options, call.rowLabels), frame));
  const { preparation, structure } = model;

  const names = model.parameters.map(({ name }) => name);
  const [saved, rebuilt] = [new Set(snapshot.names), new Set(names)];
  const strays = [...names.filter((name) => !saved.has(name)), ...snapshot.names.filter((name) => !rebuilt.has(name))];
  if (strays.length > 0 || names.length !== snapshot.names.length) differs(`only one of them has ${listOf(strays)}`);
  const values = reorder(snapshot.values, snapshot.names, names);
  const logLik = firstLogLik({ preparation, structure, values, drawCount: 1 });
  if (!agrees(snapshot.firstLogLik, logLik))
    differs(`the first draw's log likelihood is ${logLik}, and was ${snapshot.firstLogLik}`);
  if ("diagnostics" in result) return new Fit(model, { values, stats: [...stats], ...result }, warnings);

  // Profile intervals need the optimiser's own coordinates, so the maximum is found again. Another version or
  // machine may stop a rounding error away, so the saved numbers then replace the new ones.
  const estimate = await model[result.method]();
  const estimates = reorder(Float64Array.from(result.estimates), snapshot.names, names);
  const moved = estimate.summary({ names }).find(({ name, estimate: now, se }) => {
    const then = estimates[names.indexOf(name)];
    return !(agrees(then, now) || Math.abs(then - now) <= se / 1000);
  });
  if (moved) differs(`the estimate of ${quote(moved.name)} has moved to ${moved.estimate}`);
  estimate.central.values.set(estimates);
  Object.assign(estimate.sampled, { values, drawCount: values.length / names.length });
  const penalised = (each: number): number => each * estimate.df - 2 * result.logLik;
  const scores = { logLik: result.logLik, aic: penalised(2), bic: penalised(Math.log(model.observations)) };
  return Object.assign(estimate, scores, { warnings });
}

/** A fit's observations one by one, for programs that know nothing of weights. Levels are given as their indices. */
export interface Pointwise {
  /** Each observation's index in the data. */
  rows: Int32Array;
  /** NaN where it is censored. */
  observed: Float64Array;
  /** Each compiles a function from a draw's number to a value for each observation. */
  logLikelihood(): (draw: number) => Float64Array;
  simulation(seed: number): (draw: number) => Float64Array;
}

/** With `repeat`, each row appears as often as its weight. */
export function pointwise({ sampled }: Fit | Estimate, repeat: boolean): Pointwise {
  const { preparation } = sampled;
  const { patterns, events, eventOfRow } = preparation.observations;
  const fix = 'Save the fit without "logLikelihood" and "posteriorPredictive".';
  const rows = repeat ? repeatedRows(preparation, fix) : range(preparation.frame.rowCount);
  const { values, highest } = pickResponses(preparation.responses, rows);
  return {
    rows: pick(preparation.frame.sourceRows, rows),
    observed: values.map((value, i) => (highest && highest[i] !== value ? Number.NaN : value)),
    logLikelihood() {
      const run = evaluator(sampled, patterns, (state) => [logLikelihoods(preparation, state, events)]);
      const places = pick(eventOfRow, rows);
      return (draw) => pick(run(draw)[0], places);
    },
    simulation(seed) {
      const unweighted = { ...preparation, frame: selectRows(preparation.frame, rows) };
      const predictive = new Predictive({ ...sampled, preparation: unweighted }, undefined, seed);
      return (draw) => predictive.numbers(draw);
    },
  };
}
