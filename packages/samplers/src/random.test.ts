import { expect, test } from "vitest";
import { dot } from "./algebra/linear-algebra.ts";
import { createRandom } from "./random.ts";

const N = 100_000;
const take = (next, count = N) => Float64Array.from({ length: count }, next);
const stream = (seed, index) => {
  const random = createRandom(seed, index);
  return take(() => random.normal());
};

test("a seed and a stream fix the numbers", () => {
  expect(stream(7, "a").subarray(0, 50)).toEqual(stream(7, "a").subarray(0, 50));
});

test("normals have the right moments, tail and independence", () => {
  const x = stream(1, 0);
  const near = (f, truth, variance) =>
    expect(Math.abs(x.reduce((sum, v, i) => sum + f(v, i), 0) / N - truth)).toBeLessThan(4 * Math.sqrt(variance / N));
  near((v) => v, 0, 1);
  near((v) => v ** 2, 1, 2);
  near((v) => v ** 4, 3, 96);
  near((v) => +(v > 3), 0.00135, 0.00135);
  near((v, i) => v * x[(i + 1) % N], 0, 1);
});

test("neighbouring seeds and streams are uncorrelated", () => {
  const streams = [stream(1, 0), stream(1, 1), stream(2, 0), stream(0, 1), stream(1, 11), stream(11, 1)];
  for (const [i, a] of streams.entries()) {
    for (const b of streams.slice(0, i)) expect(Math.abs(dot(a, b))).toBeLessThan(4 * Math.sqrt(N));
  }
});

test.each([
  ["seeds", (i) => createRandom(i, 0)],
  ["streams", (i) => createRandom(0, i)],
])("the first numbers of consecutive %s are uniform in pairs", (_, make) => {
  const first = take((_, i) => make(i).uniform(), 20_000);
  const cells = new Float64Array(100);
  for (let i = 0; i < first.length; i += 2) cells[10 * Math.floor(10 * first[i]) + Math.floor(10 * first[i + 1])]++;
  const chiSquared = cells.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(Math.abs(chiSquared - 99)).toBeLessThan(4 * Math.sqrt(198));
});
