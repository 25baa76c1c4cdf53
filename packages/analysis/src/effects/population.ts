/** The rows that an effect is evaluated at, and the groups of them that are averaged. */

import type { Model, Rows } from "@ordinalia/core";
import { groupsOf, moreColumns, readRows, rowsOfFrame } from "@ordinalia/core";
import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import {
  type Column,
  columnNames,
  type Data,
  evaluateNumeric,
  type Frame,
  type Label,
  placeOf,
  readFrame,
} from "@ordinalia/formula";
import type { GroupsOption, Sampled } from "@ordinalia/model";
import { distinctRows, pick, range, readWeights, selectRows, tally } from "@ordinalia/model";
import { effectPredictors, findPredictor, gridOf, readChosen, valuesAlong } from "./grid.ts";

/** Predictors by name, at their usual values; or an object that gives each one's values. */
export type PredictorValues = string | readonly string[] | Readonly<Record<string, Label | readonly Label[]>>;

/** The columns that tell one row of a result from another. */
export type Key = [name: string, value: Label][];

export interface Population {
  /** The predictors alone. */
  frame: Frame;
  weights: Float64Array | undefined;
  groupOfRow: Int32Array;
  groupCount: number;
  /** The rows of the result. Several may share a group. */
  entries: { key: Key; group: number }[];
  /** On a grid, the predictors that do not vary. */
  held: Map<string, Label>;
}

const USUAL_VALUES = 20;
const MOST_COMBINATIONS = 100_000;

function namesAndValues(given: PredictorValues = []): [string, (Label | readonly Label[])?][] {
  return typeof given === "string" || Array.isArray(given)
    ? [given].flat().map((name) => [name])
    : Object.entries(given);
}

/** Rows have their own groups' effects. So does a grid that names its groups, and any other is of a typical group. */
export function groupsOption(
  model: Model,
  { groups, conditional }: { groups?: GroupsOption; conditional?: PredictorValues },
): GroupsOption {
  const isGrouping = ([typed]: [string, unknown?]): boolean =>
    !effectPredictors(model).includes(findPredictor(model, typed, "known"));
  return groups ?? (conditional === undefined || namesAndValues(conditional).some(isGrouping) ? "known" : "typical");
}

export function chooseValues(
  model: Model,
  option: string,
  given: PredictorValues | undefined,
  groups?: GroupsOption,
): Map<string, Label[]> {
  const chosen = new Map(
    namesAndValues(given).map(([typed, values]) => {
      const name = findPredictor(model, typed, groups);
      return [name, values === undefined ? valuesAlong(model, name, USUAL_VALUES).values : [values].flat()];
    }),
  );
  const count = [...chosen.values()].reduce((product, { length }) => product * length, 1);
  if (count <= MOST_COMBINATIONS) return chosen;
  const message = `The option ${quote(option)} makes ${counted(count, "combination")}; the limit is ${counted(MOST_COMBINATIONS, "combination")}. Give fewer values.`;
  throw new OrdinaliaError("limit-exceeded", message);
}

/** Every combination. The last predictor varies fastest. */
export function combinations(chosen: ReadonlyMap<string, readonly Label[]>): Key[] {
  return [...chosen].reduce<Key[]>(
    (keys, [name, values]) => keys.flatMap((key) => values.map((value): Key => [...key, [name, value]])),
    [[]],
  );
}

/** The same rows, with some predictors given one value in all of them. */
export function withValues(model: Model, frame: Frame, values: Key): Frame {
  if (values.length === 0) return frame;
  const predictors = values.map(([name]) => name);
  const one = readChosen(model.spec, predictors, [Object.fromEntries(values)]);
  const all = selectRows(one, new Int32Array(frame.rowCount));
  return { ...frame, columns: new Map([...frame.columns, ...all.columns]) };
}

function gridRows({ assembly: { spec }, groups }: Sampled, { rows }: { rows: Frame }): Rows {
  const unnamed = spec.groupingOnly.filter((name) => !rows.columns.has(name));
  if (groups === "known" && unnamed.length > 0) {
    const message = `A grid belongs to no known ${quote(unnamed[0])}. Name some in "conditional", or set "groups" to "typical", "population" or "new".`;
    throw new OrdinaliaError("invalid-option", message);
  }
  const unseen: Column = { kind: "factor", codes: new Int32Array(rows.rowCount), levels: ["new"] };
  const columns = new Map([...rows.columns, ...unnamed.map((name) => [name, unseen] as const)]);
  return rowsOfFrame(spec, { ...rows, columns });
}

/** The column of `data` that says how much each of its rows counts. The model's codes for missing values are not its. */
function countsOf({ data, frame }: Rows, name: string): Float64Array {
  if (data === undefined)
    throw new OrdinaliaError("invalid-option", 'The option "count" names a column of "data". Give "data" too.');
  const own = readFrame(data, [name]);
  const all = evaluateNumeric({ kind: "name", name, span: { start: 0, end: name.length } }, own, name);
  const row = all.findIndex((count) => count < 0);
  if (row >= 0) {
    const message = `The count ${quote(name)} is ${all[row]} in ${placeOf(own, row)}. Counts cannot be negative: correct the row.`;
    throw new OrdinaliaError("invalid-data", message);
  }
  const counts = pick(all, frame.sourceRows);
  if (counts.some((count) => count > 0)) return counts;
  throw new OrdinaliaError("invalid-data", `Every count in ${quote(name)} is 0, which leaves no rows to average.`);
}

/** New rows are weighted if they have the model's column of weights. */
function weightsOf({ spec, training }: Model, rows: Rows): Float64Array | undefined {
  const name = spec.weights;
  if (rows.data === undefined || name === undefined) return rows.data ? undefined : training.weights;
  if (!columnNames(rows.data).some((other) => other.normalize() === name)) return undefined;
  const frame = moreColumns(spec, rows, [name]);
  if (frame) return readWeights(frame, name);
  throw new OrdinaliaError("missing-values", `The weight ${quote(name)} has missing values. Fill them in.`);
}

function averagedBy(
  sampled: Sampled,
  rows: Rows,
  names: readonly string[],
  weights?: Float64Array,
): Pick<Population, "groupOfRow" | "groupCount" | "entries"> {
  const factors = names.map((name) => groupsOf(sampled, rows, name.normalize()));
  const { ids, firsts } = distinctRows(
    factors.map(({ codes }) => codes),
    rows.frame.rowCount,
  );
  const totals = tally(ids, firsts.length, weights);
  const order = (a: number, b: number): number =>
    factors.reduce((sign, { codes }) => sign || codes[firsts[a]] - codes[firsts[b]], 0);
  const keyOf = (row: number): Key => factors.map(({ codes, labels }, j) => [names[j], labels[codes[row]] as Label]);
  const entries = [...range(firsts.length)]
    .filter((group) => totals[group] > 0)
    .sort(order)
    .map((group) => ({ key: keyOf(firsts[group]), group }));
  return { groupOfRow: ids, groupCount: firsts.length, entries };
}

export function rowsToAverage(
  model: Model,
  sampled: Sampled,
  options: {
    conditional?: PredictorValues;
    data?: Data;
    count?: string;
    averageBy?: boolean | string | readonly string[];
  },
): Population {
  const { conditional, data, count, averageBy = conditional === undefined } = options;
  if (conditional !== undefined && data !== undefined)
    throw new OrdinaliaError("invalid-option", 'The options "conditional" and "data" both choose the rows. Keep one.');
  const varied = chooseValues(model, "conditional", conditional, sampled.groups);
  const grid = conditional === undefined ? undefined : gridOf(model, varied);
  const rows = grid ? gridRows(sampled, grid) : readRows(model.spec, model.training.frame, data, sampled.groups);
  const held = grid?.held ?? new Map();
  const frame = selectRows(rows.frame, range(rows.frame.rowCount), rows.patterns.columns.keys());
  const counts = count === undefined ? undefined : countsOf(rows, count);
  if (averageBy === false) {
    const keys = grid ? combinations(varied) : Array.from(frame.sourceRows, (row): Key => [["row", row]]);
    const entries = keys.map((key, i) => ({ key, group: rows.patternOfRow[i] }));
    return {
      frame,
      weights: undefined,
      groupOfRow: rows.patternOfRow,
      groupCount: rows.patterns.rowCount,
      entries,
      held,
    };
  }
  const weights = grid ? undefined : (counts ?? weightsOf(model, rows));
  const names = averageBy === true ? [] : [...new Set([averageBy].flat())];
  return { frame, weights, held, ...averagedBy(sampled, rows, names, weights) };
}
