import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as portable from "./index.ts";

const roundings = (ours, theirs) => (ours === theirs ? 0 : Math.abs(ours / theirs - 1) / Number.EPSILON);

test.each([
  ["exp", -700, 709.7],
  ["expm1", -700, 700],
  ["log", Number.MIN_VALUE, Number.MAX_VALUE],
  ["log1p", -0.999999, 1e300],
  ["sin", -6.2, 6.2],
  ["tan", -Math.PI / 2, Math.PI / 2],
])("%s is within 4 roundings of the engine's own", async (name, min, max) => {
  const evenly = fc.nat(1e9).map((n) => Math.max(min, -8) + (n / 1e9) * (Math.min(max, 8) - Math.max(min, -8)));
  const isClose = (x) => roundings(portable[name](x), Math[name](x)) <= 4;
  await fc.assert(fc.property(fc.oneof(evenly, fc.double({ min, max, noNaN: true })), isClose), {
    seed: 1,
    numRuns: 5000,
  });
});

test.each(["exp", "expm1", "log", "log1p"])("%s has the engine's limits", (name) => {
  for (const x of [0, Infinity, -Infinity, Number.NaN, -746, -800]) expect(portable[name](x)).toBe(Math[name](x));
});

test("powers, and logarithms to a base", () => {
  for (const x of [0, 0.3, -2.5, 10, 1234.5])
    for (const y of [0, 1, 2, 3, -2, 0.5, -0.75, 65]) {
      if (Number.isNaN(x ** y)) expect(portable.power(x, y)).toBeNaN();
      else
        expect(roundings(portable.power(x, y), x ** y)).toBeLessThanOrEqual(
          4 + Math.abs(y * Math.log(Math.abs(x) || 1)),
        );
    }
  expect([1000, 0.001, 1, 0].map((x) => portable.logTo(10, x))).toEqual([3, -3, 0, -Infinity]);
  expect(portable.logTo(2, 10)).toBeCloseTo(Math.log2(10), 14);
});
