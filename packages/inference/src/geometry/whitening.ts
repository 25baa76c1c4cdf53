/**
 * Whitens the population parameters: finds R with RRᵀ the inverse of their precision, from products with that precision.
 *
 * Thresholds come first and are tridiagonal among themselves; the rest are few, and dense. So the precision is an
 * arrow, which takes three products and one more for each of the rest, and R costs O(thresholds × the rest) to apply.
 */

import {
  concat,
  constant,
  cumsum,
  type Expr,
  gradient,
  input,
  matvec,
  mul,
  sub,
  sum,
  valuesOf,
} from "@ordinalia/autodiff";
import { deserializer } from "@ordinalia/model";
import { dot, inverseCholesky } from "@ordinalia/samplers";

export type Linear = (x: Expr) => Expr;

/** A linear map at numbers. */
export function at(map: Linear, x: Float64Array): Float64Array {
  return x.length === 0 ? x : valuesOf(map(constant(x)));
}

/** A square linear map's transpose at numbers, which is the gradient of yᵀ·map(x). */
export function transposeAt(map: Linear, y: Float64Array): Float64Array {
  return y.length === 0 ? y : valuesOf(gradient(sum(mul(y, map(input(y.length)))), y.length));
}

/**
 * G⁻ᵀ, where GGᵀ is the tridiagonal matrix. Its recurrence xₖ = zₖ/dₖ + aₖxₖ₊₁ is a running sum once scaled by the
 * products Pₖ = a₀…aₖ₋₁, and starts again wherever those would vanish.
 */
function tridiagonalRoot(diagonal: Float64Array, beside: Float64Array): Linear {
  const [pivots, products] = [diagonal.slice(), diagonal.map(() => 1)];
  const lengths = [0];
  for (let k = 0, below = 0; k < diagonal.length; k++) {
    // Away from the mode the matrix need not be definite, and any positive pivot still gives a valid map.
    const rest = diagonal[k] - below ** 2;
    pivots[k] = Math.sqrt(rest > 0 ? rest : Math.abs(diagonal[k]) || 1);
    below = beside[k] / pivots[k];
    const next = (-products[k] * below) / pivots[k];
    lengths[lengths.length - 1]++;
    if (Math.abs(Math.log(Math.abs(next))) < 400) products[k + 1] = next;
    else lengths.push(0);
  }
  const segments = { lengths: Int32Array.from(lengths), reverse: true };
  return (z) =>
    mul(
      products.map((p) => 1 / p),
      cumsum(
        mul(
          products.map((p, k) => p / pivots[k]),
          z,
        ),
        segments,
      ),
    );
}

/** The root of a matrix's inverse, by columns. One that is not definite has its diagonal raised until it is. */
function denseRoot(matrix: Float64Array, n: number): Float64Array[] {
  for (let ridge = 0; ridge < 1e30; ridge = 10 * ridge || 1e-6) {
    const raised = matrix.map((entry, place) =>
      place % (n + 1) === 0 ? entry + ridge * (1 + Math.abs(entry)) : entry,
    );
    const root = inverseCholesky(raised, n);
    if (root) return Array.from({ length: n }, (_, j) => Float64Array.from({ length: n }, (_, i) => root[i * n + j]));
  }
  return Array.from({ length: n }, (_, j) => new Float64Array(n).fill(1, j, j + 1));
}

/**
 * The first `chained` of `size` coordinates belong to thresholds, and `pull` turns a change in those thresholds into
 * the change in their coordinates.
 */
export function whitening(
  precisionTimes: (x: Float64Array) => Float64Array,
  size: number,
  chained: number,
  pull: Linear,
): Linear {
  const rest = size - chained;
  const padded = (head: Float64Array): Float64Array => {
    const x = new Float64Array(size);
    x.set(head);
    return x;
  };
  // Moving every third threshold at once reads off three bands, since no row of the matrix meets two of them.
  const bands = [0, 1, 2].slice(0, chained).map((colour) => {
    const probe = new Float64Array(chained).map((_, k) => Number(k % 3 === colour));
    return transposeAt(pull, precisionTimes(padded(at(pull, probe))).subarray(0, chained));
  });
  const band = (offset: number): Float64Array =>
    new Float64Array(chained).map((_, k) => (k + offset < chained ? bands[(k + offset) % 3][k] : 0));
  const root = tridiagonalRoot(band(0), band(1));
  const thresholds: Linear = (z) => pull(root(z));

  const columns = Array.from({ length: rest }, (_, j) =>
    precisionTimes(new Float64Array(size).fill(1, chained + j, chained + j + 1)),
  );
  const border = columns.map((column) => transposeAt(thresholds, column.subarray(0, chained)));
  const schur = new Float64Array(rest * rest).map((_, place) => {
    const [i, j] = [Math.floor(place / rest), place % rest];
    return columns[j][chained + i] - dot(border[i], border[j]);
  });
  const restRoot = denseRoot(schur, rest);

  return (z) => {
    const read = deserializer(z);
    const [head, tail] = [read(chained), read(rest)];
    const others = rest > 0 ? matvec(restRoot, tail) : tail;
    return chained > 0 ? concat([thresholds(sub(head, matvec(border, others))), others]) : others;
  };
}
