import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import reference from "../reference/bases.json" with { type: "json" };
import { designOf, refusal } from "./design.testing.ts";
import { buildDesign, buildSmooth, learnSmooth, readNewFrame } from "./index.ts";

const { data, counts, both } = reference;
const weights = Float64Array.from(counts);
const repeated = Object.fromEntries(
  Object.entries(data).map(([name, cells]) => [name, cells.flatMap((cell, i) => Array(counts[i]).fill(cell))]),
);
const saved = (spec) => JSON.parse(JSON.stringify(spec));

function expectColumns(actual, expected, tolerance) {
  expect(actual.map((column) => column.length)).toEqual(expected.map((column) => column.length));
  for (const [j, column] of expected.entries()) {
    const size = Math.max(...column.map(Math.abs));
    expect(Math.max(...column.map((value, i) => Math.abs(value - actual[j][i])))).toBeLessThanOrEqual(tolerance * size);
  }
}

function smoothOf(right, table, options = {}, rows = table) {
  const { resolved, frame, spec } = designOf(right, table, options);
  return buildSmooth(saved(learnSmooth(resolved.smooths[0], frame, options.weights)), readNewFrame(spec, rows));
}

describe("curves and contrasts", () => {
  test.each(reference.cases)("$formula is R's, weighted or repeated, and beyond the data", ({ formula, columns }) => {
    for (const { spec } of [designOf(formula, data, { weights }), designOf(formula, repeated)]) {
      expectColumns(buildDesign(saved(spec), readNewFrame(spec, both)).columns, columns, 1e-10);
    }
  });

  test.each([
    ["poly(x, 2) * z", "poly(x, 2)[1] poly(x, 2)[2] z poly(x, 2)[1]:z poly(x, 2)[2]:z"],
    ["C(a, Sum)", "C(a, Sum)[p] C(a, Sum)[q]"],
    ["C(a, Sum(omit='p'))", "C(a, Sum(omit='p'))[q] C(a, Sum(omit='p'))[r]"],
    ["C(k,Poly())", "C(k,Poly())[.L] C(k,Poly())[.Q] C(k,Poly())[.C] C(k,Poly())[^4]"],
  ])("%s is named %s", (right, names) => expect(designOf(right, data).names.join(" ")).toBe(names));

  test("a curve's columns are labelled by number, and knots may be in brackets", () => {
    const { spec, columns } = designOf("ns(z, knots = [-0.5, 0.5])", data);
    expect(spec.terms[0].labels).toEqual(["1", "2", "3"]);
    expect(columns).toEqual(designOf("ns(z, knots = c(-0.5, 0.5))", data).columns);
  });

  test.each(["poly(t, 5)", "bs(t, df = 6)", "ns(t, 4)"])("%s is accurate for years and timestamps", (right) => {
    const steps = data.x.map((x) => Math.round(10 * x));
    for (const t of [steps.map((step) => 1990 + step), steps.map((step) => 1.7e12 + 864e5 * step)]) {
      expectColumns(designOf(right, { t }).columns, designOf(right, { t: steps }).columns, 1e-12);
    }
  });

  test("rows of weight 0 teach nothing, and fractional weights spread the knots", () => {
    const knots = (x, w) =>
      designOf("ns(x, 4)", { x }, { weights: Float64Array.from(w) }).spec.variables[0].basis.knots;
    expect(knots([1, 2, 4, 8, 16, 99], [1, 1, 1, 1, 1, 0])).toEqual([1, 2, 4, 8, 16]);
    expect(knots([1, 2, 4, 8, 16], Array(5).fill(0.125))).toEqual([1, 2, 4, 8, 16]);
  });

  test("polynomial contrasts follow leading numbers, never the alphabet", () => {
    const { columns } = designOf("C(d, Poly)", { d: ["10 mg", "5 mg", "20 mg"] });
    expectColumns([columns[0]], [[0, -Math.SQRT1_2, Math.SQRT1_2]], 1e-15);
    expect(refusal(() => designOf("C(a, Poly)", data))).toContain("levels: { a:");
  });

  test.each([
    ["poly(k, 5)", /^invalid-data: "k" has 5 distinct values/],
    ["ns(k, df = 101)", /^limit-exceeded/],
    ["poly(x, 2.5)", /whole number from 1 to 20/],
    ["poly(x, z)", /one predictor/],
    ["poly(a, 2)", /holds labels/],
    ["bs(x, df = 2)", /from 3 to 100/],
    ["bs(x, knot = 1)", /Did you mean "knots"/],
    ["bs(x, df = 6, knots = 1)", /not both/],
    ["ns(x, knots = [1, z])", /must be numbers/],
    ["ns(x, knots = [1, 2)", /Expected an operator or "]"/],
    ["ns(x, knots = 50)", /knot 50 is not inside/],
    ["ns(tied, 1, Boundary.knots = 3)", /two different numbers/],
    ["bs(tied, df = 12, degree = 1)", /Too many knots of "tied"/],
    ["log(poly(x, 2))", /several columns/],
    ["s(k, k = 6)", /Lower k to 5/, smoothOf],
    ["s(I(x > 1))", /2 distinct values/, smoothOf],
  ])("%s is refused", (right, message, run = designOf) => expect(refusal(() => run(right, data))).toMatch(message));
});

describe("smooths", () => {
  test.each(reference.smooths)("with $k knots the columns are mgcv's, up to sign", ({ k, columns }) => {
    const right = `s(x, k = ${k})`;
    for (const ours of [smoothOf(right, data, { weights }, both), smoothOf(right, repeated, {}, both)]) {
      const signed = ours.map((column, j) => column.map((value) => value * Math.sign(column[0] * columns[j][0])));
      expectColumns(signed, columns, 1e-9);
    }
  });

  test("the columns are orthogonal to 1, x and each other, shrink in turn, and have a mean square of 1 in all", async () => {
    const rows = fc.uniqueArray(fc.tuple(fc.integer({ min: 0, max: 400 }), fc.integer({ min: 1, max: 50 })), {
      minLength: 3,
      maxLength: 60,
      selector: ([x]) => x,
    });
    const property = fc.property(rows, fc.boolean(), (rows, skewed) => {
      const x = rows.map(([value]) => (skewed ? Math.exp(value / 40) : value));
      const weights = Float64Array.from(rows, ([, weight]) => weight);
      const total = weights.reduce((sum, weight) => sum + weight);
      const inner = (a, b) => weights.reduce((sum, weight, i) => sum + weight * a[i] * b[i], 0) / total;
      const columns = smoothOf("s(x)", { x }, { weights });
      const squares = columns.map((column) => inner(column, column));
      expect(columns).toHaveLength(Math.min(10, x.length) - 2);
      expect(squares.reduce((sum, square) => sum + square)).toBeCloseTo(1, 9);
      expect(squares).toEqual(squares.toSorted((a, b) => b - a));
      for (const [j, column] of columns.entries()) {
        for (const other of [x.map(() => 1), x, ...columns.slice(0, j)]) {
          expect(Math.abs(inner(column, other))).toBeLessThan(1e-8 * Math.sqrt(squares[j] * inner(other, other)));
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("the origin and unit of x change nothing", () => {
    const x = Array.from({ length: 28 }, (_, i) => i);
    for (const moved of [x.map((value) => 1.7e12 + 864e5 * value), x.map((value) => value * 1e-9)]) {
      expectColumns(smoothOf("s(x)", { x: moved }), smoothOf("s(x)", { x }), 1e-10);
    }
  });

  test("the straight line is an ordinary term, and counts as x in the coding of others", () => {
    const { names, columns } = designOf("s(x, k = 5) + a + x:a", data);
    expect(names).toEqual(["s(x)", "a[q]", "a[r]", "x:a[q]", "x:a[r]"]);
    expect(columns[0]).toEqual(data.x);
  });
});
