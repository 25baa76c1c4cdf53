/**
 * A fit as plain data, and back. It holds the model's spec, with every level, design and prior as it was settled, so
 * that no change of a default can touch it.
 */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import type { FitDiagnostics, FitStatistics } from "@ordinalia/inference";
import type { Call, Definition, Inputs, ModelSpec, NumericFamily, Warning } from "@ordinalia/model";
import { assemble, assembleResponses, familyOf, logLikelihoodOf, pick, sampledAt, trainingFor } from "@ordinalia/model";
import { migrateVersion1 } from "./migrations/version-1.ts";
import { Estimate, Fit, Model } from "./model.ts";
import { McmcResult } from "./results/mcmc-result.ts";

/** The arguments of `model()`. A user's own family is `{ name }`. */
export type SavedCall = Omit<Call, "options"> & { options: Record<string, unknown> };

export interface Snapshot {
  call: SavedCall;
  /** Absent from a file of format version 1. */
  spec?: ModelSpec | undefined;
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

/** The options without what they say of columns that the model does not hold, which may be labels of people. */
function ofUsedColumns<Options extends Inputs["reading"]>(options: Options, { columns }: Frame): Options {
  const usedOnly = (lists: object | undefined): object | undefined =>
    lists && !Array.isArray(lists)
      ? Object.fromEntries(Object.entries(lists).filter(([name]) => columns.has(name.normalize())))
      : lists;
  return { ...options, levels: usedOnly(options.levels), missingValues: usedOnly(options.missingValues) };
}

export function takeSnapshot(fit: Fit | Estimate): Snapshot {
  if (!(fit instanceof McmcResult || fit instanceof Estimate)) {
    const given = (fit as unknown) instanceof Promise ? "a promise: await it" : quote(fit);
    throw new OrdinaliaError("unsupported-call", `saveFit() takes a result of fit(), mle() or map(), not ${given}.`);
  }
  const { call, spec, training } = fit.model;
  const { frame, observations } = training;
  const { family } = call.options;
  return {
    call: {
      ...call,
      options: {
        ...ofUsedColumns(call.options, frame),
        family: typeof family === "string" ? family : { name: family.name },
      },
    },
    spec: { ...spec, reading: ofUsedColumns(spec.reading, frame) },
    frame,
    names: fit.names,
    values: fit.sampled.values,
    stats: fit instanceof McmcResult ? fit.stats : [],
    warnings: fit.warnings,
    firstLogLik: logLikelihoodOf(fit.sampled, observations)(0),
    result:
      fit instanceof McmcResult
        ? { diagnostics: fit.diagnostics }
        : { method: fit.method, logLik: fit.logLik, estimates: [...fit.central.values] },
  };
}

function familyFor(saved: unknown, given: NumericFamily | undefined): unknown {
  const name = (saved as Partial<NumericFamily> | undefined)?.name;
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

function rebuild(call: Call, spec: ModelSpec, frame: Frame): Definition {
  const family = familyOf(call.options.family);
  if (!family) throw new OrdinaliaError("invalid-option", `There is no family ${quote(call.options.family)}.`);
  const assembly = assemble(spec, assembleResponses(spec.responses, [family]));
  return { call, assembly, training: trainingFor(assembly, frame) };
}

/** Takes over the snapshot's arrays. */
export async function restoreSnapshot(snapshot: Snapshot, family?: NumericFamily): Promise<Fit | Estimate> {
  const { call, spec, frame, stats, warnings, result } = snapshot;
  const differs = (how: string): never => {
    const fix = family ? "Pass the very family that it was fitted with" : "Load it with the version that saved it";
    const message = `The model that is rebuilt from the file is not the one that was fitted: ${how}. ${fix}, or fit it again.`;
    throw new OrdinaliaError("unreadable-file", message);
  };
  const stated = { ...call, options: { ...call.options, family: familyFor(call.options.family, family) } } as Call;
  const model = new Model(spec ? rebuild(stated, spec, frame) : migrateVersion1(stated, frame));

  const names = model.parameters.map(({ name }) => name);
  const [saved, rebuilt] = [new Set(snapshot.names), new Set(names)];
  const strays = [...names.filter((name) => !saved.has(name)), ...snapshot.names.filter((name) => !rebuilt.has(name))];
  if (strays.length > 0 || names.length !== snapshot.names.length) differs(`only one of them has ${listOf(strays)}`);
  const values = reorder(snapshot.values, snapshot.names, names);
  const logLik = logLikelihoodOf(sampledAt(model.assembly, values), model.training.observations)(0);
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
