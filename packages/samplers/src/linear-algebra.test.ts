import * as fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { cholesky, inverseCholesky } from "./algebra/linear-algebra.ts";
import { symmetricEigen } from "./eigen.ts";
import { changeOfVariables } from "./metric.ts";
import { normals } from "./targets.testing.ts";

const forAll = (check) =>
  fc.assert(fc.property(fc.integer({ min: 1, max: 14 }), fc.nat(), check), { seed: 1, numRuns: 60 });
const matrix = (flat, n) => Matrix.from1DArray(flat.length / n, n, flat);
const flat = (m) => Float64Array.from(m.to1DArray());
const expectEqual = (a, b) => expect(Matrix.sub(a, b).norm()).toBeLessThan(1e-9);
const positive = (n, seed) =>
  matrix(normals(2 * n * n, seed), n)
    .transpose()
    .mmul(matrix(normals(2 * n * n, seed), n))
    .add(Matrix.eye(n));

test("the factor of the inverse is lower triangular, and inverts", () =>
  forAll((n, seed) => {
    const lower = matrix(inverseCholesky(flat(positive(n, seed)), n), n);
    expect(lower.to2DArray().every((row, i) => row.slice(i + 1).every((entry) => entry === 0))).toBe(true);
    expectEqual(lower.mmul(lower.transpose()).mmul(positive(n, seed)), Matrix.eye(n));
  }));

test("singular, indefinite and NaN matrices have no Cholesky factor", () => {
  for (const corner of [1, 2, Number.NaN]) expect(cholesky(Float64Array.of(1, corner, corner, 1), 2)).toBeUndefined();
});

test("eigenvectors are orthonormal and rebuild the matrix, with repeated and negative eigenvalues too", () =>
  forAll((n, seed) => {
    for (const a of [positive(n, seed).sub(Matrix.eye(n).mul(2 * n)), Matrix.ones(n, n), Matrix.eye(n)]) {
      const { values, vectors } = symmetricEigen(flat(a), n);
      const rows = new Matrix(vectors);
      expectEqual(rows.mmul(rows.transpose()), Matrix.eye(n));
      expectEqual(rows.transpose().mmul(Matrix.diag(values)).mmul(rows), a);
    }
  }));

test("each kind of metric applies its matrix, its inverse and its transpose", () =>
  forAll((n, seed) => {
    const centre = normals(n, seed + 1);
    const factor = cholesky(flat(positive(n, seed)), n);
    const scales = normals(n, seed + 2).map(Math.exp);
    const u = Matrix.columnVector(symmetricEigen(factor, n).vectors[0]);
    const stretched = Matrix.diag(scales).mmul(Matrix.eye(n).add(u.mmul(u.transpose()).mul(4)));
    for (const [metric, a] of [
      [{ kind: "dense", centre, factor }, matrix(factor, n)],
      [{ kind: "lowRank", centre, scales, directions: flat(u), stretches: Float64Array.of(5) }, stretched],
    ]) {
      const variables = changeOfVariables(metric);
      const [z, x, out] = [normals(n, seed + 3), new Float64Array(n), new Float64Array(n)];
      variables.toPosition(z, x);
      expectEqual(matrix(x, 1), a.mmul(matrix(z, 1)).add(matrix(centre, 1)));
      variables.toWhitened(x, out);
      expectEqual(matrix(out, 1), matrix(z, 1));
      variables.pullBack(z, out);
      expectEqual(matrix(out, 1), a.transpose().mmul(matrix(z, 1)));
    }
  }));
