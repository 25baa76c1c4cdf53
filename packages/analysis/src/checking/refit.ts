/**
 * Cross-validation by fitting again. A refit is the same model, with the same design and priors, whose left-out
 * observations have no weight. So it is what `loo` approximates, and a group or a level with no rows left is drawn from
 * its population or its prior.
 */

import type { Fit } from "@ordinalia/core";
import { groupsOf, Model, Predictive } from "@ordinalia/core";
import { checkOptions, columnName, counted, OrdinaliaError, quote, wholeNumber } from "@ordinalia/errors";
import type { Data, FactorColumn, Label } from "@ordinalia/formula";
import type { FitOptions } from "@ordinalia/inference";
import type { Warning } from "@ordinalia/model";
import { distinctRows, pick, range } from "@ordinalia/model";
import { createRandom } from "@ordinalia/samplers";
import * as v from "valibot";
import { firstDifference } from "../comparison/same-data.ts";
import { columnFolds, type Fold, groupedFolds, randomFolds, type WeightedRows } from "../scoring/folds.ts";
import { ESTIMATION_OPTIONS } from "../scoring/learning.ts";
import { within } from "../scoring/response.ts";
import { withinSample } from "./densities.ts";
import { type Elpd, type ElpdTerms, elpdOf, inherited } from "./elpd.ts";
import { kindsOfRow, type Loo, loo, looOf } from "./loo.ts";
import { DATA, SEED } from "./observed.ts";
import { forEachLogLikelihood, needFit, rowWeights } from "./pointwise.ts";

export interface RefitOptions {
  /** The options of `fit()`, such as `signal`. Default: the fit's own sampler, chains, draws and seed. */
  sampling?: FitOptions;
}

export interface RefitLooOptions extends RefitOptions {
  /** Observations whose Pareto k is above this are refitted. Default: the `threshold` of `loo`. */
  above?: number;
}

export interface GroupOutOptions extends RefitOptions {
  /** The model's data again, if the column of groups or folds is one that the model does not use. */
  data?: Data;
}

export interface KFoldOptions extends GroupOutOptions {
  /** How many folds to deal, or a column that gives each row's fold. Default 10. */
  folds?: number | string;
  /** A column whose groups are each kept in one fold. */
  groups?: string;
  /** Fixes the folds. Default 0, so that fits of the same rows get the same ones. */
  seed?: number;
}

/** The result of `kFold()` or `leaveOneGroupOut()`. */
export interface KFold extends Elpd {
  /** The effective number of parameters. */
  pKFold: number;
  /** How many fits were made. */
  folds: number;
}

const MOST_REFITS = 1000;
const SAMPLING = { sampling: ESTIMATION_OPTIONS.sampling };

function checkRefits(call: string, count: number, fix: string): void {
  if (count <= MOST_REFITS) return;
  const message = `${call} would need ${counted(count, "refit")}, and makes at most ${MOST_REFITS}. ${fix}`;
  throw new OrdinaliaError("limit-exceeded", message);
}

/** The log of the posterior mean likelihood, for each of some of the model's rows. */
function logDensities(fit: Fit, rows: Int32Array): Float64Array {
  const { ids, firsts } = distinctRows([pick(fit.model.training.observations.eventOfRow, rows)], rows.length);
  const [score, densities] = [withinSample(fit.sampled.drawCount), new Float64Array(firsts.length)];
  forEachLogLikelihood(fit, pick(rows, firsts), (draws, i) => {
    densities[i] = score(draws).lpd;
  });
  return pick(densities, ids);
}

/** The log density of each portion's rows, given all but that portion. */
async function heldOut(
  fit: Fit,
  portions: readonly (WeightedRows & { place: string })[],
  sampling: FitOptions | undefined,
): Promise<{ densities: Float64Array[]; warnings: Warning[] }> {
  const { call, assembly, training } = fit.model;
  const { observations } = training;
  const { sampler, chains, draws, seed } = fit.diagnostics;
  const densities: Float64Array[] = [];
  const troubles: Warning[] = [];
  for (const { rows, weights, place } of portions) {
    const eventWeights = observations.eventWeights.slice();
    for (const [i, row] of rows.entries()) {
      const event = observations.eventOfRow[row];
      eventWeights[event] = Math.max(0, eventWeights[event] - weights[i]);
    }
    const model = new Model({
      call,
      assembly,
      training: { ...training, observations: { ...observations, eventWeights } },
    });
    const refit = await within(`Without ${place}`, () => model.fit({ sampler, chains, draws, seed, ...sampling }));
    densities.push(logDensities(refit, rows));
    const [first] = refit.warnings.slice(model.warnings.length);
    if (first) troubles.push({ code: first.code, message: `without ${place}: ${first.message}` });
  }
  const message = `${troubles.length} of ${counted(portions.length, "refit")} had warnings. The first, ${troubles[0]?.message}`;
  return { densities, warnings: troubles.length > 0 ? [{ code: "refit-warnings", message }] : [] };
}

export async function runRefitLoo(fit: Fit, options?: RefitLooOptions): Promise<Loo> {
  needFit("refitLoo()", fit);
  const { above, sampling } = checkOptions(
    "refitLoo()",
    { ...SAMPLING, above: v.optional(v.number("a number")) },
    options,
  );
  const approximate = loo(fit);
  const { examples, shares, kindOfRow } = kindsOfRow(fit);
  const bad = range(examples.length).filter(
    (kind) => !(approximate.paretoK[examples[kind]] <= (above ?? approximate.threshold)),
  );
  checkRefits("refitLoo()", bad.length, "Use kFold().");
  const portions = Array.from(bad, (kind) => ({
    rows: pick(examples, [kind]),
    weights: pick(shares, [kind]),
    place: `row ${fit.model.training.frame.sourceRows[examples[kind]] + 1} (counting from 1)`,
  }));
  const { densities, warnings } = await heldOut(fit, portions, sampling);

  const exact = new Map(densities.map(([density], i) => [bad[i], density]));
  const { terms } = approximate;
  const elpd = terms.elpd.map((value, i) => exact.get(kindOfRow[i]) ?? value);
  const penalty = terms.penalty.map((value, i) => value + (terms.elpd[i] - elpd[i]));
  const paretoK = (terms.paretoK as Float64Array).map((k, i) => (exact.has(kindOfRow[i]) ? 0 : k));
  return looOf(
    fit,
    { ...terms, elpd, penalty, paretoK },
    { notes: [`Made ${counted(bad.length, "refit")}.`], warnings },
  );
}

function columnOf(call: string, { sampled, model }: Fit, name: string, data: Data | undefined): FactorColumn {
  const own = model.training.frame;
  const { rows, seen } = new Predictive(sampled, model.training, data, 0).source;
  if (
    rows.frame.rowCount !== own.rowCount ||
    rows.frame.sourceRows.some((row, i) => row !== own.sourceRows[i]) ||
    firstDifference(own, rows.frame) >= 0 ||
    seen.responses?.values.some((value, i) => value !== model.training.responses.values[i])
  ) {
    const message = `${call} reads only ${quote(name)} from "data", which must have the model's own ${counted(own.rowCount, "row")}, in order.`;
    throw new OrdinaliaError("invalid-data", message);
  }
  const { codes, labels } = groupsOf(sampled, rows, name);
  return { kind: "factor", codes, levels: labels as Label[] };
}

async function overFolds(fit: Fit, folds: Fold[], { sampling }: RefitOptions, groups?: FactorColumn): Promise<KFold> {
  const portions = folds.map((fold, k) => ({ ...fold, place: `fold ${k + 1}` }));
  const { densities, warnings } = await heldOut(fit, portions, sampling);
  const rows = Int32Array.from(folds.flatMap((fold) => [...fold.rows]));
  const elpd = Float64Array.from(densities.flatMap((own) => [...own]));
  const terms: ElpdTerms = {
    model: fit.model,
    method: "k-fold",
    rows,
    weights: Float64Array.from(folds.flatMap((fold) => [...fold.weights])),
    elpd,
    penalty: logDensities(fit, rows).map((lpd, i) => lpd - elpd[i]),
    folds: Int32Array.from(folds.flatMap((fold, k) => Array.from(fold.rows, () => k))),
    clusters: groups && pick(groups.codes, rows),
  };
  const note = `From ${counted(folds.length, "refit")}${groups ? ", each without whole groups" : ""}.`;
  return elpdOf(terms, "pKFold", { folds: folds.length, warnings: [...warnings, ...inherited(fit.warnings)] }, [note]);
}

const KFOLD_OPTIONS = {
  ...SAMPLING,
  folds: v.optional(
    v.union([wholeNumber(2, MOST_REFITS), columnName], `a whole number from 2 to ${MOST_REFITS}, or a column's name`),
    10,
  ),
  groups: v.optional(columnName),
  data: DATA,
  seed: SEED,
};

export async function runKFold(fit: Fit, options?: KFoldOptions): Promise<KFold> {
  needFit("kFold()", fit);
  const { folds, groups, data, seed, sampling } = checkOptions("kFold()", KFOLD_OPTIONS, options);
  const { training } = fit.model;
  const weights = rowWeights(training);
  if (typeof folds === "string") {
    if (groups !== undefined)
      throw new OrdinaliaError("invalid-option", 'A column of "folds" leaves "groups" nothing to do. Remove one.');
    const given = columnFolds(folds, weights, columnOf("kFold()", fit, folds, data));
    checkRefits("kFold()", given.length, `Pass ${quote(folds)} as "groups".`);
    return overFolds(fit, given, { sampling });
  }
  const random = createRandom(seed, "folds");
  const by = groups === undefined ? undefined : columnOf("kFold()", fit, groups, data);
  // Folds with equal shares of each level would flatter a model, by hiding the error in its thresholds.
  const dealt = by ? groupedFolds(folds, weights, random, by) : randomFolds(folds, weights, random);
  return overFolds(fit, dealt, { sampling }, by);
}

export async function runGroupsOut(fit: Fit, groups: string, options?: GroupOutOptions): Promise<KFold> {
  const call = "leaveOneGroupOut()";
  needFit(call, fit);
  const { data, sampling } = checkOptions(call, { ...SAMPLING, data: DATA }, options);
  if (typeof groups !== "string")
    throw new OrdinaliaError("invalid-option", `${call} needs the name of a column of groups, not ${quote(groups)}.`);
  const by = columnOf(call, fit, groups.normalize(), data);
  const folds = columnFolds(groups, rowWeights(fit.model.training), by);
  checkRefits(call, folds.length, `Use kFold(fit, { groups: ${quote(groups)} }).`);
  return overFolds(fit, folds, { sampling }, by);
}
