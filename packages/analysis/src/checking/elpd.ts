/** What every estimate of the expected log predictive density has in common: a total of pointwise terms. */

import type { Displayable, Exportable, Model, Table } from "@ordinalia/core";
import { attach, displayed, table, warningLines } from "@ordinalia/core";
import { counted } from "@ordinalia/errors";
import type { Warning } from "@ordinalia/model";
import { tally } from "@ordinalia/model";
import type { WeightedRows } from "../scoring/folds.ts";

/** Terms, each for `weights[i]` like observations in one of the model's rows. */
export interface ElpdTerms extends WeightedRows {
  model: Model;
  method: "loo" | "waic" | "k-fold";
  elpd: Float64Array;
  /** How far each falls short of its density given all the data. */
  penalty: Float64Array;
  paretoK?: Float64Array;
  folds?: Int32Array;
  /** If whole groups were left out, each term's group. */
  clusters?: Int32Array | undefined;
}

export interface PointwiseRow {
  /** The row's index in the data, from 0. */
  row: number;
  /** How many observations have these numbers. */
  weight: number;
  elpd: number;
  /** Its part of the effective number of parameters. */
  p: number;
  paretoK?: number;
}

/** An estimate of the expected log predictive density. Higher is better. */
export interface Elpd extends Displayable, Exportable {
  /** The expected log predictive density of new data like the model's own. Higher is better. */
  elpd: number;
  se: number;
  /** Reasons to doubt the estimate, each with its remedy. */
  warnings: readonly Warning[];
  /** The numbers of one observation in each row. Rows of weight 0 have none. */
  pointwise(): Table<PointwiseRow>;
  /** @internal */
  readonly terms: ElpdTerms;
}

export function total(values: Float64Array, weights: Float64Array): number {
  return values.reduce((sum, value, i) => sum + weights[i] * value, 0);
}

/**
 * √(n·variance), over observations. Those of one left-out group share the error in its effect, so there the groups'
 * departures from the mean are added up first, and n counts groups.
 */
export function standardError(values: Float64Array, { weights, clusters }: ElpdTerms): number {
  const count = weights.reduce((a, b) => a + b);
  const mean = total(values, weights) / count;
  const departures = values.map((value, i) => weights[i] * (value - mean));
  if (!clusters)
    return Math.sqrt(
      (total(
        values.map((value) => value - mean),
        departures,
      ) *
        count) /
        (count - 1),
    );
  const sums = tally(clusters, clusters.reduce((a, b) => Math.max(a, b)) + 1, departures);
  const groups = new Set(clusters).size;
  return Math.sqrt((total(sums, sums) * groups) / (groups - 1));
}

export const tenths = (value: number): string => (Number.isNaN(value) ? "–" : value.toFixed(1));

/** A fit's own warnings bear on all that is worked out from it. */
export function inherited(warnings: readonly Warning[], whose = "The fit"): Warning[] {
  if (warnings.length === 0) return [];
  const message = `${whose} has ${counted(warnings.length, "warning")}. The first: ${warnings[0].message}`;
  return [{ code: "fit-warnings", message }];
}

/** Adds the terms up. `penaltyName` is the field for the effective number of parameters. */
export function elpdOf<Name extends string, More extends object>(
  terms: ElpdTerms,
  penaltyName: Name,
  more: More & { warnings: readonly Warning[] },
  notes: readonly string[] = [],
): Elpd & Record<Name, number> & More {
  const { model, method, rows, weights, elpd, penalty, paretoK } = terms;
  const fields: Record<string, unknown> = {
    elpd: total(elpd, weights),
    se: standardError(elpd, terms),
    [penaltyName]: total(penalty, weights),
    ...more,
  };
  const pointwise = (): Table<PointwiseRow> =>
    table(
      Array.from(rows, (row, i) => ({
        row: model.training.frame.sourceRows[row],
        weight: weights[i],
        elpd: elpd[i],
        p: penalty[i],
        ...(paretoK && { paretoK: paretoK[i] }),
      })).sort((a, b) => a.row - b.row),
    );
  attach(fields, { terms, pointwise });
  return displayed(fields, {
    headings: { elpd: `elpd ${method}`, se: "se", [penaltyName]: `p ${method}` },
    formats: { elpd: tenths, se: tenths, [penaltyName]: tenths },
    notes: [...notes, ...warningLines(more.warnings)],
  }) as Displayable as Elpd & Record<Name, number> & More;
}
