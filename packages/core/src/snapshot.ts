/**
 * A fit as plain data, and back. It holds the model's spec, with every level, design and prior as it was settled, so
 * that no change of a default can touch it.
 */

import { formatNumber, listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import type { FitDiagnostics, FitStatistics, ReportedMaximum } from "@ordinalia/inference";
import { locateMaximum } from "@ordinalia/inference";
import type { Call, NumericFamily, Warning } from "@ordinalia/model";
import { logLikelihoodOf, pick, restore, sampledAt } from "@ordinalia/model";
import { migrateVersion1 } from "./migrations/version-1.ts";
import { Estimate, Fit, Model } from "./model.ts";
import { McmcResult } from "./results/mcmc-result.ts";
import type { EstimateRow } from "./results/point-estimate.ts";

/** The arguments of `model()`. A user's own family is `{ name }`. */
export type SavedCall = Omit<Call, "options"> & { options: Record<string, unknown> };

export interface Snapshot {
  call: SavedCall;
  /** The model's spec, unchecked until it is restored. A file of format version 1 has none. */
  spec?: unknown;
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

/** An option without what it says of columns that the model does not hold, which may be labels of people. */
function ofUsedColumns(lists: object | undefined, { columns }: Frame): object | undefined {
  if (!lists || Array.isArray(lists)) return lists;
  return Object.fromEntries(Object.entries(lists).filter(([name]) => columns.has(name.normalize())));
}

export function takeSnapshot(fit: Fit | Estimate): Snapshot {
  if (!(fit instanceof McmcResult || fit instanceof Estimate)) {
    const given = (fit as unknown) instanceof Promise ? "a promise: await it" : quote(fit);
    throw new OrdinaliaError("unsupported-call", `saveFit() takes a result of fit(), mle() or map(), not ${given}.`);
  }
  const { call, spec, training } = fit.model;
  const { frame, observations } = training;
  const { family } = call.options;
  const [levels, missingValues] = [spec.reading.levels, spec.reading.missingValues].map((lists) =>
    ofUsedColumns(lists, frame),
  );
  return {
    call: {
      ...call,
      options: {
        ...call.options,
        levels,
        missingValues,
        family: typeof family === "string" ? family : { name: family.name },
      },
    },
    spec: { ...spec, reading: { ...spec.reading, levels, missingValues } },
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

const logLikAt = (model: Model, values: Float64Array): number =>
  logLikelihoodOf(sampledAt(model.assembly, values), model.training.observations)(0);

/**
 * Standard errors and profiles need the optimiser's own coordinates, so the maximum is searched for again. If the search
 * now ends elsewhere, they are those of the saved values, and a warning says so.
 */
async function estimateAt(model: Model, saved: ReportedMaximum): Promise<[Estimate, ...Warning[]] | undefined> {
  const found = await model[saved.method]().catch((error: unknown) => {
    if (error instanceof OrdinaliaError) return error;
    throw error;
  });
  const stays = ({ estimate, se }: EstimateRow, k: number): boolean =>
    agrees(saved.values[k], estimate) || Math.abs(saved.values[k] - estimate) <= se / 1000;
  if (found instanceof Estimate && found.summary({ names: found.names }).every(stays)) return [found];
  const located = agrees(saved.logLik, logLikAt(model, saved.values)) && locateMaximum(model, saved);
  if (!located) return undefined;
  const now = found instanceof Estimate ? `Its log likelihood there is ${formatNumber(found.logLik)}.` : found.message;
  const message = `These are the saved estimates, but ${saved.method}() now ends elsewhere. ${now}`;
  return [new Estimate(model, located), { code: "estimate-moved", message }];
}

/** Takes over the snapshot's arrays. */
export async function restoreSnapshot(snapshot: Snapshot, family?: NumericFamily): Promise<Fit | Estimate> {
  const { frame, stats, warnings, result } = snapshot;
  const differs = (how: string): never => {
    const fix = family ? "Pass the very family that it was fitted with" : "Load it with the version that saved it";
    const message = `The model that is rebuilt from the file is not the one that was fitted: ${how}. ${fix}, or fit it again.`;
    throw new OrdinaliaError("unreadable-file", message);
  };
  const { options } = snapshot.call;
  const stated = { ...snapshot.call, options: { ...options, family: familyFor(options.family, family) } } as Call;
  const { call, spec } = "spec" in snapshot ? { call: stated, spec: snapshot.spec } : migrateVersion1(stated, frame);
  const model = new Model({ call, ...restore(spec, frame, family) });
  if (model.formulas[0] !== model.responseSpec.syntax.text) differs("its formula is not that of its spec");

  const names = model.parameters.map(({ name }) => name);
  const [saved, rebuilt] = [new Set(snapshot.names), new Set(names)];
  const strays = [...names.filter((name) => !saved.has(name)), ...snapshot.names.filter((name) => !rebuilt.has(name))];
  if (strays.length > 0) differs(`only one of them has ${listOf(strays)}`);
  if (names.length !== rebuilt.size || names.length !== snapshot.names.length) differs("two parameters share a name");
  const values = reorder(snapshot.values, snapshot.names, names);
  const first = logLikAt(model, values);
  if (!agrees(snapshot.firstLogLik, first))
    differs(`the first draw's log likelihood is ${first}, and was ${snapshot.firstLogLik}`);
  if ("diagnostics" in result) return new Fit(model, { values, stats: [...stats], ...result }, warnings);

  const { method, logLik } = result;
  const estimates = reorder(Float64Array.from(result.estimates), snapshot.names, names);
  const [estimate, ...doubts] =
    (await estimateAt(model, { method, logLik, values: estimates })) ??
    differs("its estimates do not have the log likelihood that was saved with them");
  // Another version or machine may stop a rounding error away, so the saved numbers replace the new ones.
  estimate.central.values.set(estimates);
  Object.assign(estimate.sampled, { values, drawCount: values.length / names.length });
  const penalised = (each: number): number => each * estimate.df - 2 * logLik;
  const scores = { logLik, aic: penalised(2), bic: penalised(Math.log(model.observations)) };
  const known = warnings.filter(({ code }) => !doubts.some((doubt) => doubt.code === code));
  return Object.assign(estimate, scores, { warnings: [...known, ...doubts] });
}
