/**
 * A design's coefficients as the effects of an analysis of variance, which no choice of contrasts or of a reference changes.
 *
 * The coefficient of each product of numeric variables is a function on the grid of the factors' levels. Averaged over
 * the other factors, it gives a table for each set of factors in the design. A number with two values counts as a factor.
 */

import { type Run, runsOf } from "./atoms.ts";
import { basisColumns } from "./basis.ts";
import type { SparseRow } from "./change-of-basis.ts";
import { subsetsOf } from "./coding.ts";
import { type Combination, codingOf } from "./contrasts.ts";
import { levelCodes, product } from "./design.ts";
import { evaluate } from "./expression.ts";
import type { Frame } from "./frame.ts";
import { firstDistinct } from "./moments.ts";
import type { DesignSpec, FactorVariable } from "./spec.ts";

/** A product of numeric variables, columns of curves and `mo()` variables. */
export interface NumericPart {
  /** The product at the rows, but for its `mo()` variables. Absent if nothing else is in it. */
  values: Float64Array | undefined;
  /** The product of its `mo()` variables' numbers of steps. */
  steps: number;
  /** Whether it is one B-spline, which is a smooth indicator. */
  isBSpline: boolean;
}

export interface AnovaEffect {
  /** What it multiplies, unless that is 1. */
  numeric: NumericPart | undefined;
  /** Its factors and two-valued numbers, as indices of variables. */
  factors: number[];
  /** The levels of those factors that have more than two. Along the others, a cell is the difference between the two. */
  levels: FactorVariable["levels"][];
  /** Each cell of the table as a combination of the design's coefficients. The first factor varies fastest. */
  cells: SparseRow[];
  /** The columns that are in the design for its sake, and the product of the gaps of its two-valued numbers. */
  columns: number[];
  gap: number;
}

export interface Anova {
  effects: AnovaEffect[];
  /** Each factor's or two-valued number's level at the rows, by the index of its variable. */
  codes: Map<number, Int32Array>;
}

/** Fractional contrasts sum to 0 only to within this. */
const ROUNDING = 1e-12;

export function anovaOf(spec: DesignSpec, frame: Frame): Anova {
  const { variables } = spec;
  const [codes, pairs, columns] = [
    new Map<number, Int32Array>(),
    new Map<number, number[]>(),
    new Map<number, Float64Array[]>(),
  ];
  for (const [index, variable] of variables.entries()) {
    if (variable.kind === "factor") codes.set(index, levelCodes(variable, frame));
    if (variable.kind === "factor" || variable.kind === "monotonic") continue;
    const values = evaluate(variable.expression, frame);
    const pair = firstDistinct(values, 3).sort((a, b) => a - b);
    if (variable.kind === "numeric" && pair.length === 2) {
      pairs.set(index, pair);
      codes.set(
        index,
        Int32Array.from(values, (value) => Number(value === pair[1])),
      );
    } else
      columns.set(
        index,
        variable.kind === "curve" ? basisColumns(variable.basis, values, variable.name, frame) : [values],
      );
  }
  const codings = variables.map((variable) => (variable.kind === "factor" ? codingOf(variable) : undefined));
  const levelsOf = (index: number): FactorVariable["levels"] =>
    pairs.get(index) ?? (variables[index] as FactorVariable).levels;
  const factorsOf = ({ numeric, block }: Run): number[] =>
    [...numeric.filter((index) => pairs.has(index)), ...block.map(({ variable }) => variable)].sort((a, b) => a - b);
  const othersOf = ({ numeric }: Run): number[] => numeric.filter((index) => !pairs.has(index)).sort((a, b) => a - b);

  function numericPart(run: Run): NumericPart | undefined {
    const members = othersOf(run).map((index) => variables[index]);
    if (members.length === 0) return undefined;
    const parts = othersOf(run).flatMap(
      (index) =>
        columns
          .get(index)
          ?.slice(run.curves.get(index) ?? 0)
          .slice(0, 1) ?? [],
    );
    return {
      values: parts.length > 0 ? product(parts, members[0].name, frame) : undefined,
      steps: members.reduce((count, member) => count * (member.kind === "monotonic" ? member.levels.length - 1 : 1), 1),
      isBSpline: members.every((member) => member.kind === "curve" && member.basis.kind === "b-spline"),
    };
  }

  /** Adds a run's columns to the cells of a table of some of its factors. */
  function addRun(run: Run, factors: readonly number[], cells: SparseRow[]): void {
    for (const [place, cell] of run.cells.entries()) {
      let entries: Combination = [[0, 1]];
      let stride = 1;
      for (const index of factorsOf(run)) {
        const [level, { length }] = [cell.get(index) as number, levelsOf(index)];
        const isFull = run.block.some(({ variable, full }) => full && variable === index);
        let coded: Combination = isFull
          ? [[level, 1]]
          : (codings[index]?.contrast(level) ?? [...(pairs.get(index) ?? []).entries()]);
        const weighed = (weightOf: (level: number) => number): Combination => [
          [0, coded.reduce((total, [k, value]) => total + weightOf(k) * value, 0)],
        ];
        if (!factors.includes(index)) coded = weighed(() => 1 / length);
        else if (length === 2) coded = weighed((k) => 2 * k - 1);
        const kept = codings[index] ? coded.filter(([, value]) => Math.abs(value) > ROUNDING) : coded;
        entries = kept.flatMap(([k, value]) =>
          entries.map(([at, weight]): Combination[number] => [at + k * stride, weight * value]),
        );
        if (factors.includes(index) && length > 2) stride *= length;
      }
      for (const [at, weight] of entries) {
        cells[at].columns.push(run.places[place]);
        cells[at].values.push(weight);
      }
    }
  }

  const byNumeric = Map.groupBy(
    runsOf(spec),
    (run) => `${othersOf(run).map((index) => `${index}.${run.curves.get(index)}`)}`,
  );
  const effects = [...byNumeric.values()].flatMap((runs) => {
    const [numeric, members] = [numericPart(runs[0]), runs.map((run) => new Set(factorsOf(run)))];
    // A factor that is coded in full brings in the effects both with it and without it.
    return runs.flatMap((run) =>
      subsetsOf(run.block.filter(({ full }) => full)).map((absent): AnovaEffect => {
        const factors = factorsOf(run).filter((index) => !absent.some(({ variable }) => variable === index));
        const levels = factors.map(levelsOf).filter(({ length }) => length > 2);
        const size = levels.reduce((count, { length }) => count * length, 1);
        const cells = Array.from({ length: size }, (): SparseRow => ({ columns: [], values: [] }));
        for (const [r, other] of runs.entries())
          if (factors.every((index) => members[r].has(index))) addRun(other, factors, cells);
        const gap = factors.reduce((all, index) => all * (pairs.get(index)?.reduce((low, high) => high - low) ?? 1), 1);
        return { numeric, factors, levels, cells, columns: run.places, gap };
      }),
    );
  });
  return { effects, codes };
}
