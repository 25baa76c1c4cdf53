/** Operations on vectors of rows that take far less work when the vectors are affine in a few columns of data. */

import { add, broadcast, max, mul, toExpr, unbroadcast } from "./elementwise.ts";
import type { Expr, Operand } from "./expr.ts";
import { outerRows } from "./hull.ts";
import { concat, gather, matvec, slice } from "./structural.ts";

type Columns = readonly Float64Array[];

/** X·slopes + intercept. A scalar has no columns. */
interface Affine {
  columns?: Columns | undefined;
  slopes: Expr;
  intercept: Expr;
}

function affineOf(expr: Expr): Affine | undefined {
  const node = unbroadcast(expr);
  if (node.size === 1) return { slopes: toExpr(0), intercept: node };
  if (node.op === "matvec") return { columns: node.columns, slopes: node.args[0], intercept: toExpr(0) };
  if (node.op !== "add" && node.op !== "sub") return undefined;
  const [a, b] = node.args.map(affineOf);
  if (!a || !b || (a.columns && b.columns && a.columns !== b.columns)) return undefined;
  const combined = (field: "slopes" | "intercept"): Expr => add(a[field], mul(node.op === "sub" ? -1 : 1, b[field]));
  return { columns: a.columns ?? b.columns, slopes: combined("slopes"), intercept: combined("intercept") };
}

/** A stretch of rows of each vector. Those that are affine in the same columns stay so. */
export function sliceEach(vectors: readonly Expr[], start: number, size: number): Expr[] {
  const sliced = new Map<Columns, Columns>();
  return vectors.map((vector) => {
    const affine = affineOf(vector);
    if (!affine) return slice(vector, start, size);
    if (!affine.columns) return affine.intercept;
    const columns = sliced.getOrInsertComputed(affine.columns, (all) =>
      all.map((column) => column.subarray(start, start + size)),
    );
    return add(matvec(columns, broadcast(affine.slopes, columns.length)), affine.intercept);
  });
}

function atRows(column: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i]];
  return picked;
}

/** The largest of each `width`-th element, found by comparing the two halves again and again. */
function largestByHalves(node: Expr, width: number): Expr {
  const half = width * Math.ceil(node.size / width / 2);
  if (node.size <= width) return node;
  return largestByHalves(max(slice(node, 0, half), slice(node, node.size - half, half)), width);
}

/** The largest element. */
export const largest = (x: Operand): Expr => largestByHalves(toExpr(x), 1);

const hulls = new WeakMap<Columns, Columns>();

/** An affine vector is largest at a corner of its rows' convex hull, so no other row need be computed. */
function candidatesOf(vector: Expr): Expr {
  const affine = affineOf(vector);
  if (!affine?.columns) return vector;
  const outer = hulls.getOrInsertComputed(affine.columns, (columns) => {
    const rows = outerRows(columns);
    return columns.map((column) => atRows(column, rows));
  });
  return add(affine.intercept, matvec(outer, affine.slopes));
}

/** The largest element of each vector. */
export function largestOfEach(vectors: readonly Expr[]): Expr {
  const candidates = vectors.map(candidatesOf);
  const [width, length] = [vectors.length, Math.max(...candidates.map(({ size }) => size))];
  const starts = [0];
  for (const { size } of candidates) starts.push(starts[starts.length - 1] + size);
  const interleaved = new Int32Array(width * length).map(
    (_, i) => starts[i % width] + (Math.floor(i / width) % candidates[i % width].size),
  );
  return largestByHalves(gather(concat(candidates), interleaved), width);
}

/**
 * `vectors[which[i]][rows[i]]` for each i, where every vector has `rowCount` elements or one for all. If few elements of
 * affine vectors are wanted, each is worked out from its own vector's slopes.
 */
export function gatherAmong(vectors: readonly Expr[], rowCount: number, which: Int32Array, rows: Int32Array): Expr {
  const affines = vectors.flatMap((vector) => affineOf(vector) ?? []);
  const { columns = [] } = affines.find((affine) => affine.columns) ?? {};
  const areAlike = affines.length === vectors.length && affines.every((own) => (own.columns ?? columns) === columns);
  // An element costs about a gather for each column one way, and a third of one, and a copy, the other.
  if (!areAlike || 3 * (columns.length + 1) * rows.length > (columns.length + 5) * vectors.length * rowCount) {
    const all = concat(vectors.map((vector) => broadcast(vector, rowCount)));
    return gather(
      all,
      which.map((k, i) => k * rowCount + rows[i]),
    );
  }
  const own = (coefficient: (affine: Affine) => Expr): Expr => gather(concat(affines.map(coefficient)), which);
  return add(
    own(({ intercept }) => intercept),
    ...columns.map((column, j) =>
      mul(
        atRows(column, rows),
        own(({ slopes }) => slice(broadcast(slopes, columns.length), j, 1)),
      ),
    ),
  );
}
