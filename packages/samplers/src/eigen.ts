/** Eigenvalues and eigenvectors of a symmetric matrix (Golub and Van Loan, Matrix Computations, section 8.3). */

import { addScaled, diagonalMatrix, dot, rowsOf } from "./algebra/linear-algebra.ts";

export interface Eigensystem {
  values: Float64Array;
  /** Orthonormal, one for each value. */
  vectors: Float64Array[];
}

export function symmetricEigen(matrix: Float64Array, n: number): Eigensystem {
  const rows = rowsOf(matrix.slice(), n);
  const vectors = rowsOf(diagonalMatrix(new Float64Array(n).fill(1)), n);
  tridiagonalise(rows, vectors);
  const values = Float64Array.from(rows, (row, i) => row[i]);
  const beside = Float64Array.from(rows, (row, i) => row[i + 1] ?? 0);
  const negligible = (i: number): boolean =>
    !(Math.abs(beside[i]) > Number.EPSILON * (Math.abs(values[i]) + Math.abs(values[i + 1])));

  for (let last = n - 1, sweeps = 0; last > 0 && sweeps < 30 * n; ) {
    let first = last;
    while (first > 0 && !negligible(first - 1)) first--;
    if (first === last) last--;
    else {
      shiftedQrSweep(values, beside, vectors, first, last);
      sweeps++;
    }
  }
  return { values, vectors };
}

/** Householder reflections I − vvᵀ clear each row past its first superdiagonal entry, and gather in `basis`. */
function tridiagonalise(rows: Float64Array[], basis: Float64Array[]): void {
  const n = rows.length;
  const v = new Float64Array(n);
  const w = new Float64Array(n);
  for (let k = 0; k < n - 2; k++) {
    v.set(rows[k]);
    v.fill(0, 0, k + 1);
    const norm = Math.sqrt(dot(v, v)) * (v[k + 1] < 0 ? -1 : 1);
    if (norm === 0) continue;
    v[k + 1] += norm;
    const scale = 1 / Math.sqrt(norm * v[k + 1]);
    for (let i = k + 1; i < n; i++) v[i] *= scale;
    rows[k][k + 1] = -norm;

    for (let i = k + 1; i < n; i++) w[i] = dot(rows[i], v);
    addScaled(w, -dot(v, w) / 2, v);
    for (let i = k + 1; i < n; i++) {
      const row = rows[i];
      for (let j = k + 1; j < n; j++) row[j] -= v[i] * w[j] + w[i] * v[j];
    }

    w.fill(0);
    for (let i = k + 1; i < n; i++) addScaled(w, v[i], basis[i]);
    for (let i = k + 1; i < n; i++) addScaled(basis[i], -v[i], w);
  }
}

/** One implicit QR step with Wilkinson's shift: Givens rotations chase a bulge from `first` down to `last`. */
function shiftedQrSweep(d: Float64Array, e: Float64Array, basis: Float64Array[], first: number, last: number): void {
  const half = (d[last - 1] - d[last]) / 2;
  const shift = d[last] - e[last - 1] ** 2 / (half + (half < 0 ? -1 : 1) * Math.hypot(half, e[last - 1]));
  let kept = d[first] - shift;
  let bulge = e[first];
  for (let k = first; k < last; k++) {
    const radius = Math.sqrt(kept * kept + bulge * bulge);
    const c = kept / radius;
    const s = bulge / radius;
    if (k > first) e[k - 1] = radius;
    const gap = d[k + 1] - d[k];
    const moved = s * (s * gap + 2 * c * e[k]);
    d[k] += moved;
    d[k + 1] -= moved;
    e[k] = c * s * gap + (c * c - s * s) * e[k];
    kept = e[k];
    bulge = s * e[k + 1];
    e[k + 1] *= c;

    const upper = basis[k];
    const lower = basis[k + 1];
    for (let j = 0; j < upper.length; j++) {
      const entry = upper[j];
      upper[j] = c * entry + s * lower[j];
      lower[j] = c * lower[j] - s * entry;
    }
  }
}
