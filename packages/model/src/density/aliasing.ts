/** Finds design columns that the data cannot tell apart. */

import { listOf, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import { addScaled, createRandom, dot } from "@ordinalia/samplers";
import { predictedOf } from "../families/likelihood.ts";
import { exclusiveColumns } from "../indexing/exclusive.ts";
import { pick, range, tally } from "../indexing/indices.ts";
import { setsOf } from "../spec/counts.ts";
import { centredDesign } from "../spec/designs.ts";
import type { ThresholdsSpec } from "../spec/spec.ts";
import { populationOf } from "../spec/terms.ts";
import type { AssembledResponse, Assembly } from "./assemble.ts";
import type { Warning } from "./warning.ts";

/** A column is dependent when this little of it is left after taking out those before it. */
const TOLERANCE = 1e-8;

/**
 * Short stand-ins for long columns: each row is added to two places, with weights that look random. Linear relations
 * survive that exactly, and new ones almost surely do not arise, so the check costs O(rows·p + p³), not O(rows·p²).
 */
function sketch(columns: readonly Float64Array[]): Float64Array[] {
  const [rows, width] = [columns[0].length, 2 * columns.length + 32];
  if (rows <= 2 * width) return columns.map((column) => column.slice());
  const sketches = columns.map(() => new Float64Array(2 * width));
  for (let first = 0; first < rows; first += 1024) {
    const hashes = Int32Array.from({ length: Math.min(1024, rows - first) }, (_, i) => {
      const mixed = Math.imul(first + i + 1, 0x9e3779b1);
      return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 1;
    });
    const [near, far] = [hashes.map((hash) => hash % width), hashes.map((hash) => width + ((hash >>> 14) % width))];
    for (const [j, column] of columns.entries()) {
      const out = sketches[j];
      for (let i = 0; i < hashes.length; i++) {
        const value = column[first + i] * (hashes[i] & 1024 ? hashes[i] + 2 ** 30 : -hashes[i] - 2 ** 30);
        out[near[i]] += value;
        out[far[i]] += value;
      }
    }
  }
  return sketches;
}

/** For each column that earlier ones add up to, which those are. By Gram and Schmidt, which uses the columns up. */
function eliminate(columns: readonly Float64Array[]): Map<number, number[]> {
  const found = new Map<number, number[]>();
  const basis: { vector: Float64Array; recipe: Float64Array }[] = [];
  for (const [j, vector] of columns.entries()) {
    const length = Math.sqrt(dot(vector, vector));
    for (let i = 0; i < vector.length; i++) vector[i] /= length || 1;
    const recipe = new Float64Array(columns.length).fill(1, j, j + 1);
    for (const earlier of basis) {
      const overlap = dot(earlier.vector, vector);
      addScaled(vector, -overlap, earlier.vector);
      addScaled(recipe, -overlap, earlier.recipe);
    }
    const left = Math.sqrt(dot(vector, vector));
    if (left < TOLERANCE)
      found.set(
        j,
        [...recipe.keys()].filter((k) => k < j && Math.abs(recipe[k]) > 1e-6),
      );
    else basis.push({ vector: vector.map((x) => x / left), recipe: recipe.map((x) => x / left) });
  }
  return found;
}

/** Columns that are independent in a few rows are so in all, which nearly always settles it. */
function dependencies(columns: readonly Float64Array[]): Map<number, number[]> {
  const [rows, few] = [columns[0].length, 2 * columns.length + 64];
  const sample = range(few).map((k) => (k * rows) / few);
  const isSettled = rows > 4 * few && eliminate(columns.map((column) => pick(column, sample))).size === 0;
  return isSettled ? new Map() : eliminate(sketch(columns));
}

/** A column with less than this left of it is too near rounding error for a shortcut. */
const CLEARLY_LEFT = 1e-6;

/**
 * Whether a shortcut shows the columns to be independent. A factor's columns are orthogonal, so they are taken out of
 * each of the others in O(rows), and only those others are left to check.
 */
function areClearlyIndependent(columns: readonly Float64Array[]): boolean {
  const [factor] = exclusiveColumns(columns);
  if (!factor || columns.length - factor.count > MOST_COMBINED) return false;
  const { first, count, codes, values } = factor;
  const overlaps = (column: Float64Array): Float64Array =>
    tally(
      codes,
      count + 1,
      column.map((x, i) => x * values[i]),
    );
  const squares = overlaps(values).with(count, Infinity);
  if (squares.includes(0)) return false;
  const others = columns.toSpliced(first, count);
  const left = others.map((column) => {
    const slopes = overlaps(column).map((overlap, code) => overlap / squares[code]);
    return column.map((x, i) => x - slopes[codes[i]] * values[i]);
  });
  const isLeft = left.every((column, j) => dot(column, column) > CLEARLY_LEFT ** 2 * dot(others[j], others[j]));
  return isLeft && (left.length === 0 || dependencies(left).size === 0);
}

/** Past this many columns the p³ of `dependencies` takes seconds, and soon minutes. */
const MOST_COMBINED = 600;

/** The same for columns that are empty or multiples of one other, in O(rows·p): multiples have the same direction. */
function copies(columns: readonly Float64Array[], hasIntercept: boolean): Map<number, number[]> {
  const random = createRandom(0, "copies");
  const probe = columns[0].map(() => random.normal());
  const [found, firsts] = [new Map<number, number[]>(), new Map<string, number>()];
  for (const [j, column] of columns.entries()) {
    const mean = hasIntercept ? column.reduce((a, b) => a + b) / column.length : 0;
    const centred = column.map((x) => x - mean);
    const key = Math.abs(dot(centred, probe) / Math.sqrt(dot(centred, centred))).toFixed(11);
    if (column.every((x) => x === 0)) found.set(j, []);
    else if (firsts.has(key)) found.set(j, [firsts.get(key) as number]);
    else firsts.set(key, j);
  }
  return found;
}

/** The columns that share one predictor and have a free slope, named, after whatever stands in for its intercept. */
function namedColumns(
  { components, response }: AssembledResponse,
  models: string,
  rows: Frame,
  fixed: ReadonlySet<string>,
): [string, Float64Array][] {
  const sharing = components.flatMap(({ predictor, declared, name }) =>
    predictor && (name === models || (models === "mu" && declared.shape === "step")) ? [predictor] : [],
  );
  const sets = models === "mu" ? setsOf(rows, response.thresholds?.by) : undefined;
  const intercepts = sets
    ? (response.thresholds as ThresholdsSpec).sets.map((_, set) =>
        Float64Array.from(sets, (own) => Number(own === set)),
      )
    : [new Float64Array(rows.rowCount).fill(1)];
  const slopes = sharing.flatMap(({ spec, copies }) => {
    const { columns } = populationOf(spec);
    const slots = copies.map((own) => own.filter(({ role }) => role === "slope"));
    return centredDesign(columns, rows).columns.flatMap((column, j): [string, Float64Array][] =>
      slots.every((own) => fixed.has(own[j].name)) ? [] : [[slots[0][j].keys?.at(-1) ?? slots[0][j].name, column]],
    );
  });
  const hasIntercept = populationOf(sharing[0].spec).columns.written.intercept;
  return [...(hasIntercept ? intercepts.map((column): [string, Float64Array] => ["", column]) : []), ...slopes];
}

/** `rows` are the distinct training rows of the response. */
export function aliasedColumns({ parameters }: Assembly, assembled: AssembledResponse, rows: Frame): Warning[] {
  const fixed = new Set(parameters.filter((parameter) => parameter.fixed).map(({ name }) => name));
  const { response, likelihood } = assembled;
  return [...predictedOf(likelihood.family).keys()].flatMap((models) => {
    const named = Object.hasOwn(response.predictors, models) ? namedColumns(assembled, models, rows, fixed) : [];
    if (named.length === 0) return [];
    const columns = named.map(([, column]) => column);
    if (areClearlyIndependent(columns)) return [];
    const found = columns.length > MOST_COMBINED ? copies(columns, named[0][0] === "") : dependencies(columns);
    return [...found].flatMap(([j, partners]): Warning[] => {
      const name = named[j][0];
      if (name === "") return [];
      if (partners.length === 0) {
        const message = `No row has ${quote(name)}, so the data say nothing about it. Remove the unused level, or the interaction.`;
        return [{ code: "empty-column", message }];
      }
      const others = partners.map((k) => named[k][0]).filter(Boolean);
      const source = others.length > 0 ? listOf(others) : response.thresholds ? "the thresholds" : "the intercept";
      return [
        {
          code: "collinear",
          message: `${quote(name)} follows exactly from ${source}, so the data cannot tell their effects apart. Remove one of them.`,
        },
      ];
    });
  });
}
