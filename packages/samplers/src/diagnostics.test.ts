import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import reference from "../reference/diagnostics.json";
import { Sorter } from "./diagnostics/sorting.ts";
import { createSummariser, essBulk, essTail, hdi, mcseMean, mcseSd, quantile, rHat, summarise } from "./index.ts";
import { normals } from "./targets.testing.ts";

function expectFigures(actual, expected) {
  for (const [name, value] of Object.entries(expected)) {
    if (value === null) expect(actual[name], name).toBeNaN();
    else expect(Math.abs(actual[name] - value), name).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(value)));
  }
}

/** Where the two disagree, we follow R. docs/samplers.md has the reasons. */
const ARVIZ_DIFFERS = ["odd length", "one chain", "two values", "short", "constant"];
const shared = createSummariser();

describe.each(Object.entries(reference.cases))("%s", (name, { chains: lists, posterior, arviz, quantile30 }) => {
  const chains = lists.map((chain) => Float64Array.from(chain));

  test("equals R's posterior", () => {
    expectFigures(shared.summarise(chains), posterior);
    for (const [figure, f] of Object.entries({ rHat, essBulk, essTail, mcseMean, mcseSd })) {
      expect(f(chains)).toBe(summarise(chains)[figure]);
    }
    expect(quantile(chains, 0.3)).toBeCloseTo(quantile30, 12);
  });

  test("equals ArviZ", () => {
    const interval = { lower: arviz.lower, upper: arviz.upper };
    expectFigures(summarise(chains), ARVIZ_DIFFERS.includes(name) ? interval : arviz);
    expect(hdi(chains)).toEqual(interval);
  });
});

test("draws that are not finite, or too few, have no diagnostics", () => {
  const spoilt = (value) => [normals(50, 1).with(7, value)];
  for (const chains of [spoilt(Number.NaN), spoilt(Infinity), [[1], [2]], [[1, 2, 3]]]) {
    expectFigures(summarise(chains), { rHat: null, essBulk: null, essTail: null, mcseMean: null, mcseSd: null });
  }
  expect(hdi([1, Number.NaN, 2]).lower).toBeNaN();
});

test("units do not matter", () => {
  const chains = [normals(100, 1), normals(100, 2)];
  expect(shared.convergence(chains.map((chain) => chain.map((x) => x * 2 ** -80)))).toEqual(shared.convergence(chains));
});

test("misshapen chains and probabilities are refused", () => {
  expect(() => rHat(normals(10, 1))).toThrow(/single chain as \[draws\]/);
  expect(() => rHat([normals(10, 1), normals(9, 1)])).toThrow(/Chain 1 has length 9/);
  expect(() => hdi([1, 2], 94)).toThrow(/from 0 to 1, not 94/);
});

test("the bucket sort sorts any doubles, and says where each came from", async () => {
  const check = (values) => {
    const sorter = new Sorter(values.length);
    const sorted = values.slice();
    sorter.sort(sorted);
    expect(sorted.every((value, i) => i === 0 || sorted[i - 1] <= value)).toBe(true);
    expect(sorted).toEqual(Float64Array.from(sorter.order, (i) => values[i]));
    expect(new Set(sorter.order).size).toBe(values.length);
  };
  await fc.assert(fc.property(fc.float64Array({ noNaN: true, maxLength: 300, size: "max" }), check), { seed: 1 });
});

test("selecting the tails finds the interval that a full sort does", async () => {
  const shapes = [Number, Math.round, (x) => Math.exp(9 * x), (_, i) => i, (_, i) => i % 25, () => 1];
  const check = (n, prob, shape, seed) => {
    const values = normals(n, seed).map(shape);
    const sorted = values.toSorted();
    const span = Math.floor(prob * n);
    const widths = sorted.subarray(span).map((upper, i) => upper - sorted[i]);
    const best = widths.indexOf(Math.min(...widths));
    const { lower, upper } = hdi(values, prob);
    expect([lower + 0, upper + 0]).toEqual([sorted[best] + 0, sorted[best + span] + 0]);
  };
  const probs = fc.constantFrom(0.3, 0.8, 0.94, 0.999);
  const property = fc.property(fc.integer({ min: 1, max: 5000 }), probs, fc.constantFrom(...shapes), fc.nat(), check);
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
