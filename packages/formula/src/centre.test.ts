import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { designOf, rankOf } from "./design.testing.ts";
import { buildDesign, centreDesign } from "./index.ts";

const ROWS = 72;
const numbers = async (seed) =>
  (await fc.sample(fc.integer({ min: 1, max: 320 }), { seed, numRuns: ROWS, unbiased: true })).map(
    (value) => value / 32,
  );
const cycle = (labels, run) => Array.from({ length: ROWS }, (_, i) => labels[Math.floor(i / run) % labels.length]);
const data = {
  x: await numbers(1),
  z: await numbers(2),
  w: await numbers(3),
  g: cycle(["a", "b", "c"], 1),
  h: cycle(["u", "v"], 3),
  d: cycle([0, 1], 6),
  k: cycle([1, 2, 3, 4], 12),
};

function centred(right, table = data, options = {}) {
  const written = designOf(right, table, options);
  const result = centreDesign(written.spec, written.frame, options.weights);
  const spec = JSON.parse(JSON.stringify(result.spec));
  const columns = buildDesign(spec, written.frame).columns.map((column) => [...column]);
  // scale(x^2) subtracts a mean from squares that are already rounded, so the written column carries their error.
  const errors = written.names.map((name) => {
    const { origin = 0, unit = 1 } =
      written.spec.variables.find((variable) => variable.name === name)?.expression ?? {};
    return (2 * Number.EPSILON * Math.abs(origin)) / unit;
  });
  return { ...result, written: written.columns, errors, columns };
}

const dense = (rows) => rows.map(({ columns, values }) => rows.map((_, j) => values[columns.indexOf(j)] ?? 0));

/** A sum equals its target to within the rounding of its parts. */
function isSum(target, parts, targetError = 0) {
  const size = parts.reduce((sum, part) => sum + Math.abs(part), Math.abs(target));
  return Math.abs(parts.reduce((sum, part) => sum + part, 0) - target) <= 1e-12 * size + targetError;
}

function expectIdentities({ written, errors, columns, shift, map, inverse }) {
  const [a, b] = [dense(map), dense(inverse)];
  for (const [j, column] of written.entries()) {
    expect(
      column.every((value, i) => isSum(value, [shift[j], ...a.map((row, k) => columns[k][i] * row[j])], errors[j])),
    ).toBe(true);
    expect(
      a.every((row, i) =>
        isSum(
          Number(i === j),
          b.map((other, k) => row[k] * other[j]),
        ),
      ),
    ).toBe(true);
  }
}

const CASES = [
  ["x + z + g", "x z"],
  ["x * g", "x"],
  ['C(g, "b") / x', "x"],
  ["g * h / x", "x"],
  ["g:h + g:h:x", "x"],
  ["x * z", "x z"],
  ["(x + z + w)^2", "x z w"],
  ["x * z * g", "x z"],
  ["x + I(x^2) + I(x^3 / 100)", "x"],
  ["(x + I(x * x)) * h", "x"],
  ["x + I((x - 2000)^2)", "x"],
  ["I(2 * x - 2000) * g", "x"],
  ["scale(x) + scale(x^2)", "x"],
  ["x + z + center(x):z", "x z"],
  ["I(x + z) * g", "x + z"],
  ["log(x) * g", "log(x)"],
  ["x + I(2 * x) + x:g + g", "x"],
  ["0 + g + g:x", "x"],
  ["0 + g:h + x", "x"],
  ["x + x:z", "z"],
  ["I(z - 1) + I(z - 1):x", "x"],
  ["x:z", ""],
  ["I(x^2)", ""],
  ["x + I(x^3)", ""],
  ["x + x:g", ""],
  ["0 + x + z", ""],
  ["d * g", ""],
  ["1", ""],
  ["poly(x, 2) * z", "z"],
  ["ns(x, 3) * g * z", "z"],
  ["bs(x, 4):z + z", ""],
  ["poly(x, 3, raw = true)", "x"],
  ["g * poly(x, 2, raw = true) * z", "x z"],
  ["poly(2 * x - 7, 2, raw = true) * h", "x"],
  ["poly(x * z, 2, raw = true)", "x * z"],
  ["poly(x, 2, raw = true):g", ""],
  ["C(g, Sum) * x", "x"],
  ["C(g, Sum) / x", "x"],
  ["C(g, Sum('a')) * C(k, Poly) / x", "x"],
  ["0 + C(k, Poly) + C(k, Poly):x + z", "z x"],
  ["C(k, Poly):C(g, Sum) + C(k, Poly):C(g, Sum):x", "x"],
  ["mo(k) * x", "x"],
  ["mo(k) * x * g + k", "x k"],
  ["mo(k):x + x", ""],
  ["s(x) + g + x:g", "x"],
];

describe("centring", () => {
  test.each(CASES)("%s shifts [%s]", (right, shifted) => {
    const result = centred(right);
    expect(result.origins.map(({ variable }) => variable).join(" ")).toBe(shifted);
    expectIdentities(result);
    if (shifted === "") expect(result.columns).toEqual(result.written);
    if (right.startsWith("0")) expect(result.shift.every((value) => value === 0)).toBe(true);
  });

  const movable = CASES.filter(([, shifted]) => /^[xzw]( [xzw])*$/.test(shifted));
  test.each(movable)("%s ignores the origin and unit of [%s]", async (right, shifted) => {
    const before = centred(right).columns;
    const origin = fc.constantFrom(0, -7, 2000, 1.7e9);
    const property = fc.property(
      fc.constantFrom(...shifted.split(" ")),
      origin,
      fc.constantFrom(1, 3, 1e-6, 1e6),
      (name, by, unit) => {
        const result = centred(right, { ...data, [name]: data[name].map((value) => (value + by) * unit) });
        expectIdentities(result);
        for (const [j, column] of result.columns.entries()) {
          const [size, sizeBefore] = [Math.hypot(...column), Math.hypot(...before[j])];
          // The shifted data is itself rounded, to 2^-53 of its size.
          const tolerance = 1e-14 * (1 + Math.abs(by));
          expect(
            Math.max(...column.map((value, i) => Math.abs(value / size - before[j][i] / sizeBefore))),
          ).toBeLessThan(tolerance);
          if (unit === 1 && !right.includes("scale")) expect(Math.abs(size / sizeBefore - 1)).toBeLessThan(tolerance);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test("a variable is shifted exactly when that leaves the span alone", async () => {
    const terms = fc.array(
      fc.shuffledSubarray(["x", "z", "g", "C(h, Sum)", "I(x^2)", "ns(w, 2)"], { minLength: 1, maxLength: 2 }),
      {
        minLength: 1,
        maxLength: 6,
      },
    );
    const ones = Array(ROWS).fill(1);
    const property = fc.property(terms, (terms) => {
      const right = terms.map((term) => term.join(":")).join(" + ");
      const result = centred(right);
      expectIdentities(result);
      for (const name of ["x", "z"].filter((name) => right.includes(name))) {
        const moved = designOf(right, { ...data, [name]: data[name].map((value) => value + 1) }).columns;
        const isHarmless = rankOf([ones, ...result.written, ...moved]) === rankOf([ones, ...result.written]);
        expect(result.origins.some(({ variable }) => variable === name)).toBe(isHarmless);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("the unit of x is harmless inside a logarithm", () => {
    const scaled = centred("log(x) * g", { ...data, x: data.x.map((value) => value * 1000) });
    expect(scaled.columns.flat()).toEqual(
      centred("log(x) * g")
        .columns.flat()
        .map((value) => expect.closeTo(value, 12)),
    );
  });

  test("origins are weighted means, or the lower of two values", () => {
    const table = { x: [1, 2, 7, 50], two: [2021, 2020, 2021, 0] };
    expect(centred("x * two", table, { weights: Float64Array.of(3, 1, 1, 0) }).origins).toEqual([
      { variable: "x", at: 2.4 },
      { variable: "two", at: 2020 },
    ]);
  });

  test("empty levels and copied columns change nothing", () => {
    const result = centred("(x + z) * g", { ...data, z: data.x }, { levels: { g: ["none", "a", "b", "nil", "c"] } });
    expect(result.origins).toHaveLength(2);
    expectIdentities(result);
  });

  test("raw powers centre as written powers do", () => {
    const [powers, written] = ["poly(x, 2, raw = true)", "x + I(x^2)"].map((right) => centred(right));
    for (const part of ["columns", "shift", "map"]) expect(powers[part]).toEqual(written[part]);
  });

  test("fractional contrasts leave no rounding in the map", () => {
    const { map } = centred("0 + C(k, Poly) + C(k, Poly):x");
    expect(map.map(({ columns }) => columns.length)).toEqual([2, 2, 2, 2, 1, 1, 1, 1]);
  });

  test("main effects give the identity, one entry a row", () => {
    expect(centred("x + z").map).toEqual([0, 1].map((j) => ({ columns: [j], values: [1] })));
  });
});
