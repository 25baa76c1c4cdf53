import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkDerivatives } from "./backends.testing.ts";
import * as op from "./index.ts";

const wave = (n, phase = 0) => Float64Array.from({ length: n }, (_, i) => Math.sin(1.7 * i + phase));
const positive = (x) => op.add(op.square(x), 0.3);
const other = (x) => op.gather(x, Int32Array.of(4, 2, 0, 1, 3));
const matrix = (rows, width) =>
  Array.from({ length: width }, (_, j) => wave(rows, j).map((v, i) => v * Math.cos(i * j)));
const places = (n, place) => Int32Array.from({ length: n }, (_, i) => place(i));

const CASES = {
  broadcast: (x) => op.broadcast(op.slice(x, 1, 1), 7),
  neg: op.neg,
  abs: op.abs,
  sqrt: (x) => op.sqrt(positive(x)),
  exp: op.exp,
  expm1: op.expm1,
  log: (x) => op.log(positive(x)),
  log1p: (x) => op.log1p(positive(x)),
  add: (x) => op.add(x, other(x), op.slice(x, 2, 1)),
  sub: (x) => op.sub(op.slice(x, 2, 1), op.sub(x, other(x))),
  mul: (x) => op.mul(x, other(x), op.slice(x, 2, 1)),
  div: (x) => op.div(x, positive(other(x))),
  max: (x) => op.max(x, other(x)),
  min: (x) => op.min(x, other(x)),
  ifLess: (x) => op.ifLess(x, 0.1, op.exp(x), op.slice(x, 0, 1)),
  softplus: op.softplus,
  logistic: op.logistic,
  mills: (x) => op.mills(positive(x)),
  log1mexp: (x) => op.log1mexp(positive(x)),
  logSumExp: (x) => op.logSumExp([0, x, other(x)]),
  angle: (x) => op.angle(positive(other(x)), x),
  largest: op.largest,
  lgamma: (x) => op.lgamma(positive(x)),
  sum: (x) => op.sum(op.exp(x)),
  gather: (x) =>
    op.gather(
      x,
      places(301, (i) => (i * i) % 5),
    ),
  "gather in runs": (x) =>
    op.gather(
      x,
      places(601, (i) => Math.floor(i / 150)),
    ),
  scatter: (x) => op.scatter(x, Int32Array.of(2, 0, 2, 5, 0), 7),
  matvec: (x) => op.matvec(matrix(531, 5), x),
  matvecTransposed: (x) => op.matvecTransposed(matrix(5, 19), x),
  cumsum: (x) => op.cumsum(x),
  "cumsum in segments": (x) => op.cumsum(x, { lengths: Int32Array.of(2, 0, 3) }),
  "cumsum in reverse": (x) => op.cumsum(x, { lengths: Int32Array.of(1, 4), reverse: true }),
  "overlapping slices": (x) => op.sub(op.slice(x, 1, 4), op.slice(x, 0, 4)),
  concat: (x) => op.concat([op.slice(x, 3, 2), 0.5, op.exp(x), op.slice(x, 0, 0)]),
  "hoisted past an unused negative": (x) =>
    op.log(
      op.gather(
        x,
        places(40, (i) => i % 2),
      ),
    ),
  "hoisted from repeated data": (x) => {
    const counts = Float64Array.from({ length: 300 }, (_, i) => (i * 7) % 11);
    const scale = op.exp(op.slice(x, 0, 1));
    return op.add(op.log(op.add(scale, counts)), op.mul(op.log1p(op.div(counts, scale)), op.matvec(matrix(300, 5), x)));
  },
  "merged logarithms": (x) => op.mul(0.01, op.sum(op.softplus(op.matvec(matrix(777, 5), x)))),
  "factored exponentials": (x) => {
    const [eta, below, above] = [
      op.matvec(matrix(1100, 5), x),
      ...[0, 1].map((k) =>
        op.gather(
          x,
          places(1100, (i) => k + Math.floor(i / 400)),
        ),
      ),
    ];
    return op.mul(0.01, op.sum(op.add(op.softplus(op.sub(below, eta)), op.softplus(op.sub(eta, above)))));
  },
  "a split product": (x) => {
    const long = op.add(
      op.matvec(matrix(1500, 5), x),
      op.gather(
        x,
        places(1500, (i) => i % 3),
      ),
    );
    return op.concat([op.logistic(op.slice(long, 0, 701)), op.slice(long, 701, 799)]);
  },
};

const POSITION = Float64Array.of(0.7, 1.3, -0.4, -1.1, 0.25);

describe.each(["wasm", "tfjs"])("%s agrees with finite differences", (backend) => {
  test.each(Object.keys(CASES))("%s", async (name) => {
    const scalar = (x) => {
      const y = CASES[name](x);
      return op.sum(op.add(op.mul(wave(y.size, 1), y), op.mul(0.1, op.square(y))));
    };
    await checkDerivatives(backend, scalar, POSITION);
  });
});

test("random compositions survive the compiler's passes", async () => {
  const resize = (y, n) =>
    op.gather(
      y,
      places(n, (i) => Math.floor((i * y.size) / n)),
    );
  const moves = [
    (a) => op.logistic(a),
    (a) => op.log1p(op.square(a)),
    (a) => op.neg(op.softplus(a)),
    (a, b) => op.mul(op.logistic(a), resize(b, a.size)),
    (a, b) => op.sub(a, op.div(op.sum(b), b.size)),
    (a, b) => op.concat([a, b]),
    (a, _, n) => resize(a, n),
    (a, _, n) => op.slice(a, Math.floor(a.size / 3), Math.ceil(Math.min(n, a.size / 2))),
    (a) => op.div(op.cumsum(a), a.size),
    (a, _, n) => op.matvec(matrix(n, 3), resize(a, 3)),
    (a, _, n) =>
      op.div(
        op.scatter(
          a,
          places(a.size, (i) => (7 * i) % n),
          n,
        ),
        a.size,
      ),
  ];
  const move = fc.tuple(fc.nat(moves.length - 1), fc.nat(), fc.nat(), fc.constantFrom(1, 2, 5, 33, 256, 257, 1100));
  const property = fc.property(fc.array(move, { minLength: 2, maxLength: 12, size: "max" }), async (program) => {
    const build = (x) => {
      const made = [x];
      const recent = (k) => made[made.length - 1 - (k % Math.min(3, made.length))];
      for (const [k, a, b, n] of program) made.push(moves[k](recent(a), recent(b), n));
      return op.add(0, ...made.slice(-3).map((y) => op.div(op.sum(y), y.size)));
    };
    await checkDerivatives("wasm", build, POSITION);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

describe("the kernel's elementary functions", () => {
  const run = (fn, values) => {
    const kernel = op.compileValues([fn(op.input(values.length))]);
    kernel.run(Float64Array.from(values));
    return [...kernel.outputs[0]];
  };
  const magnitudes = Array.from({ length: 4000 }, (_, i) => 10 ** (-20 + (22.8 * i) / 4000));
  const signed = [...magnitudes, ...magnitudes.map((x) => -x)];

  test.each([
    ["exp", signed],
    ["expm1", signed],
    ["log", [...magnitudes, ...magnitudes.map((x) => 1 + x), 1e300, 1e-300]],
    ["log1p", signed.filter((x) => x > -1)],
  ])("%s is within four units in the last place of Math's", (name, values) => {
    const errors = run(op[name], values).map((y, i) => Math.abs(y - Math[name](values[i])) / (Math.abs(y) || 1));
    expect(Math.max(...errors)).toBeLessThan(4 * Number.EPSILON);
  });

  test.each(["exp", "expm1", "log", "log1p"])("%s has Math's limits", (name) => {
    const edges = [0, -800, Infinity, -Infinity, NaN, ...(name.startsWith("exp") ? [800] : [-1])];
    expect(run(op[name], edges)).toEqual(edges.map((x) => Math[name](x)));
  });

  // python -c "from mpmath import *; print([erfc(x/sqrt(2))/2/npdf(x) for x in (0,1,8,45)], [loggamma(x) for x in (1e-9,.5,7.25,1e9)])"
  test("mills and lgamma match mpmath", () => {
    const actual = [...run(op.mills, [0, 1, 8, 45]), ...run(op.lgamma, [1e-9, 0.5, 7.25, 1e9])];
    const exact = [
      1.2533141373155003, 0.6556795424187984, 0.1231319632579323, 0.022211264503002377, 20.723265836369194,
      0.5723649429247001, 7.0521854507385395, 19723265827.503716,
    ];
    for (const [i, value] of exact.entries()) expect(Math.abs(actual[i] / value - 1)).toBeLessThan(1e-13);
  });

  test("merged logarithms neither overflow nor hide a zero", () => {
    const density = op.wasmDensity(op.sum(op.log(op.input(601))), 601);
    const at = (values) => density.logDensity(values, new Float64Array(601));
    const huge = new Float64Array(601).fill(1e300);
    expect(at(huge)).toBeCloseTo(601 * 300 * Math.LN10, 8);
    expect(at(huge.with(300, 0))).toBe(-Infinity);
    expect(at(huge.with(7, -1))).toBeNaN();
  });
});

test("a kernel's image computes the same after crossing to a worker", () => {
  const { kernel } = op.wasmDensity(op.sum(op.softplus(op.matvec(matrix(100, 5), op.input(5)))), 5);
  const copy = op.Kernel.fromImage(structuredClone(kernel.image()));
  const [first, second] = [new Float64Array(5), new Float64Array(5)];
  expect(copy.valueAndGradient(POSITION, second)).toBe(kernel.valueAndGradient(POSITION, first));
  expect(second).toEqual(first);
});

test("vectors of unequal sizes are refused", () => {
  expect(() => op.add(op.input(3), wave(4))).toThrow(/sizes 3 and 4/);
});

test.each([
  [0, 800],
  [0, -800],
  [705, 709.2],
  [-712, -709],
  [900, 899],
])("factored exponentials stay exact at τ = %d and η = %d", (tau, eta) => {
  const x = op.input(2);
  const rows = op.matvec([new Float64Array(1000).fill(1)], op.slice(x, 1, 1));
  const density = op.wasmDensity(op.sum(op.softplus(op.sub(op.slice(x, 0, 1), rows))), 2);
  const gradient = new Float64Array(2);
  const z = tau - eta;
  expect(density.logDensity(Float64Array.of(tau, eta), gradient) / 1000).toBeCloseTo(
    Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))),
    10,
  );
  expect(gradient[0] / 1000).toBeCloseTo(1 / (1 + Math.exp(-z)), 10);
});

test("a sum of logarithms weighted by counts equals its folded value", async () => {
  const counts = Float64Array.from({ length: 400 }, (_, i) => (i === 7 ? 1000 : (i * i) % 11));
  await checkDerivatives(
    "wasm",
    (x) => op.neg(op.sum(op.mul(counts, op.softplus(op.matvec(matrix(400, 5), x))))),
    POSITION,
  );
});

test("only a slice of the input has an offset", () => {
  const x = op.input(6);
  expect([x, op.slice(op.slice(x, 1, 4), 2, 2)].map(op.offsetOf)).toEqual([0, 3]);
  for (const other of [op.exp(x), op.slice(op.cumsum(x), 2, 2), op.constant(1)])
    expect(() => op.offsetOf(other)).toThrow(/slice of the input/);
});
