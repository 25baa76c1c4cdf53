import { expect, test } from "vitest";
import { outerRows } from "./graph/hull.ts";
import { add, compileValues, gatherAmong, input, largestOfEach, matvec, slice, square, sub } from "./index.ts";

/** Lehmer's generator, on (−1, 1). */
const stream = (seed: number) => () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2 ** 30 - 1;
};

const COLUMNS: Record<string, (u: number) => number> = {
  c: (u) => u,
  t: (u) => Math.round(3 * u),
  b: (u) => Number(u > 0.3),
  k: () => 2,
};

/** A letter for each column: continuous, tied, binary or constant. */
function design(letters: string, rows: number) {
  const next = stream(12345 + letters.length);
  return { next, columns: [...letters].map((letter) => new Float64Array(rows).map(() => COLUMNS[letter](next()))) };
}

const at = (columns: Float64Array[], slopes: Float64Array, row: number) =>
  columns.reduce((total, column, j) => total + column[row] * slopes[j], 0);

test.each(["c", "cc", "ctb", "bb", "k", "cccc", "ccccc"])(
  "largestOfEach() of an affine vector is that of all rows: %s",
  (letters) => {
    const { next, columns } = design(letters, 700);
    const x = input(columns.length + 1);
    const vector = sub(slice(x, columns.length, 1), matvec(columns, slice(x, 0, columns.length)));
    const kernel = compileValues([largestOfEach([vector, square(vector), slice(x, 0, 1)])]);
    for (let trial = 0; trial < 50; trial++) {
      const point = new Float64Array(x.size).map(next);
      kernel.run(point);
      const all = columns[0].map((_, row) => point[columns.length] - at(columns, point, row));
      expect(kernel.outputs[0][0]).toBeCloseTo(Math.max(...all), 12);
      expect(kernel.outputs[0][1]).toBeCloseTo(Math.max(...all.map((value) => value * value)), 12);
      expect(kernel.outputs[0][2]).toBe(point[0]);
    }
  },
);

test("few scattered rows are outer ones, and all rows of a parabola are", () => {
  const { columns } = design("cc", 2000);
  expect(outerRows(columns).length).toBeLessThan(60);
  expect(outerRows([columns[0], columns[0].map((x) => x * x)]).length).toBe(2000);
});

test.each([20, 900])("gatherAmong() takes %i elements from the vectors named", (count) => {
  const { next, columns } = design("cb", 50);
  const x = input(10);
  const vectors = [0, 3, 6].map((first) => add(matvec(columns, slice(x, first, 2)), slice(x, first + 2, 1)));
  const [which, rows] = [4, 50].map((size) => new Int32Array(count).map(() => (size * (next() + 1)) / 2));
  const kernel = compileValues([gatherAmong([...vectors, slice(x, 9, 1)], 50, which, rows)]);
  const point = new Float64Array(10).map(next);
  kernel.run(point);
  for (const [i, k] of which.entries()) {
    const expected = k === 3 ? point[9] : at(columns, point.subarray(3 * k), rows[i]) + point[3 * k + 2];
    expect(kernel.outputs[0][i]).toBeCloseTo(expected, 12);
  }
});
