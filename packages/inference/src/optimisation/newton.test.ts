import {
  add,
  div,
  exp,
  input,
  log,
  mul,
  neg,
  slice,
  softplus,
  square,
  sub,
  sum,
  wasmDensity,
} from "@ordinalia/autodiff";
import { expect, test } from "vitest";
import { findMaximum } from "./newton.ts";

const vector = (values) => Float64Array.from(values);
function search(logDensity, start) {
  const x = input(start.length);
  return findMaximum(wasmDensity(logDensity(x, slice(x, 0, 1), slice(x, 1, 1)), start.length), vector(start));
}
const logistic = (xs, ys) => (_, a, b) => {
  const eta = add(a, mul(b, vector(xs)));
  return sum(sub(mul(vector(ys), eta), softplus(eta)));
};
const SCALES = vector([1e-6, 1e3, 1, 1e6, 1e-3]);

test.each([
  ["a skewed density", (x) => sum(sub(mul(2.5, x), exp(x))), [-30, 0, 20], Array(3).fill(Math.log(2.5))],
  [
    "Rosenbrock's valley",
    (_, x, y) => neg(add(square(sub(1, x)), mul(100, square(sub(y, square(x)))))),
    [-1.2, 1],
    [1, 1],
  ],
  ["scales from 1e-6 to 1e6", (x) => neg(sum(square(sub(div(x, SCALES), 1)))), [0, 0, 0, 0, 0], SCALES],
  [
    "a logistic regression on a raw calendar year",
    logistic([2020, 2020, 2020, 2021, 2021, 2021, 2021], [0, 0, 1, 0, 1, 1, 1]),
    [0, 0],
    [-Math.log(2) - 2020 * Math.log(6), Math.log(6)],
  ],
])("the maximum of %s is found", (_, logDensity, start, expected) => {
  const { position, factor } = search(logDensity, start);
  expect(factor).toBeDefined();
  for (const [i, x] of position.entries()) expect(x / expected[i]).toBeCloseTo(1, 8);
});

test.each([
  ["complete separation", logistic([0, 0, 1, 1], [0, 0, 1, 1])],
  ["quasi-complete separation", logistic([0, 0, 0, 1, 1], [0, 1, 1, 1, 1])],
  ["separation with a tie in the middle", logistic([1, 2, 3, 3, 4, 5], [0, 0, 0, 1, 1, 1])],
  ["a column that copies another", logistic([1, 1, 1], [0, 1, 1])],
  ["a slope without end", (x) => sum(x)],
])("%s has no maximum", (_, logDensity) => {
  expect(search(logDensity, [0, 0]).factor).toBeUndefined();
});

test("a start outside the support gives nothing", () => {
  expect(search((x) => sum(sub(log(x), x)), [-1, 1])).toBeUndefined();
});
