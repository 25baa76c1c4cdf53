/**
 * The few dense operations that whitening needs, on flat row-major arrays. They run inside fits that take less time
 * than a matrix library takes to load.
 */

/** In four sums, so that no addition waits for the one before. */
export function dot(a: Float64Array, b: Float64Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}

/** y ← y + scale·x. */
export function addScaled(y: Float64Array, scale: number, x: Float64Array): void {
  for (let i = 0; i < y.length; i++) y[i] += scale * x[i];
}

/** Views of a matrix's rows. */
export function rowsOf(matrix: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: matrix.length / width }, (_, i) => matrix.subarray(i * width, (i + 1) * width));
}

export function diagonalMatrix(diagonal: Float64Array): Float64Array {
  const n = diagonal.length;
  const matrix = new Float64Array(n * n);
  for (let i = 0; i < n; i++) matrix[i * n + i] = diagonal[i];
  return matrix;
}

export function transpose(a: Float64Array, n: number): Float64Array {
  const result = new Float64Array(n * n);
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) result[j * n + i] = a[i * n + j];
  return result;
}

/** The product of two n × n matrices. Zeros in the first cost nothing. */
export function multiply(a: Float64Array, b: Float64Array, n: number): Float64Array {
  const result = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < n; k++) {
      const entry = a[i * n + k];
      if (entry !== 0) for (let j = 0; j < n; j++) result[i * n + j] += entry * b[k * n + j];
    }
  }
  return result;
}

/**
 * y ← A·x for a lower or an upper triangular A, its zeros stored. This is most of a sampler's own work in a step, so
 * four rows share each pass over x; past the end, the last row stands in.
 */
export function multiplyTriangular(a: Float64Array, lower: boolean, x: Float64Array, y: Float64Array): void {
  const n = x.length;
  for (let i0 = 0; i0 < n; i0 += 4) {
    const i1 = Math.min(i0 + 1, n - 1);
    const i2 = Math.min(i0 + 2, n - 1);
    const i3 = Math.min(i0 + 3, n - 1);
    const end = lower ? i3 + 1 : n;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    for (let j = lower ? 0 : i0; j < end; j++) {
      const entry = x[j];
      sum0 += a[i0 * n + j] * entry;
      sum1 += a[i1 * n + j] * entry;
      sum2 += a[i2 * n + j] * entry;
      sum3 += a[i3 * n + j] * entry;
    }
    y[i0] = sum0;
    y[i1] = sum1;
    y[i2] = sum2;
    y[i3] = sum3;
  }
}

/** The lower-triangular L with LLᵀ = A, read from A's lower triangle; nothing unless A is positive definite. */
export function cholesky(a: Float64Array, n: number): Float64Array | undefined {
  const lower = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = a[i * n + j];
      for (let k = 0; k < j; k++) sum -= lower[i * n + k] * lower[j * n + k];
      if (j < i) lower[i * n + j] = sum / lower[j * n + j];
      else if (sum > 1e-14 * a[i * n + i] && sum < Infinity) lower[i * n + i] = Math.sqrt(sum);
      else return undefined;
    }
  }
  return lower;
}

/** The inverse of a lower-triangular matrix. */
export function invertLower(lower: Float64Array, n: number): Float64Array {
  const inverse = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    inverse[i * n + i] = 1;
    for (let k = 0; k < i; k++) {
      for (let j = 0; j <= k; j++) inverse[i * n + j] -= lower[i * n + k] * inverse[k * n + j];
    }
    for (let j = 0; j <= i; j++) inverse[i * n + j] /= lower[i * n + i];
  }
  return inverse;
}

/**
 * The lower-triangular L with LLᵀ = A⁻¹. Reversing a flat matrix reverses its rows and columns, which swaps upper and
 * lower triangles, so A itself is never inverted.
 */
export function inverseCholesky(a: Float64Array, n: number): Float64Array | undefined {
  const lower = cholesky(a.toReversed(), n);
  return lower && transpose(invertLower(lower, n), n).reverse();
}
