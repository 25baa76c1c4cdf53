import { compileValues, constant, input, slice, sub, valuesOf, wasmDensity } from "@ordinalia/autodiff";
import { expect, test } from "vitest";
import tails from "../../reference/tails.json";
import { LINKS } from "../links/index.ts";
import { familyOf } from "./index.ts";

function logProbabilities(family, link, thresholds, eta, events) {
  const levels = [0, 1, 2, 3];
  const state = {
    rowCount: eta.size,
    predictors: { mu: eta, disc: constant(0) },
    categories: [],
    thresholds: { values: thresholds, gaps: sub(slice(thresholds, 1, 2), slice(thresholds, 0, 2)), levels: [levels] },
  };
  const [rows, values, highest] = [0, 1, 2].map((k) => events.map((event) => event[k]));
  const seen = { rows: Int32Array.from(rows), values: Float64Array.from(values), highest: Float64Array.from(highest) };
  return familyOf(family).logProbability(seen, state, { link, levels });
}

const LEVELS = [0, 1, 2, 3].map((level) => [0, level, level]);

test.each(tails)("$family $link at η = $eta, thresholds $thresholds, matches mpmath", (exact) => {
  const x = input(4);
  const kernel = compileValues([logProbabilities(exact.family, exact.link, slice(x, 0, 3), slice(x, 3, 1), LEVELS)]);
  kernel.run(Float64Array.of(...exact.thresholds, exact.eta));
  for (const [k, value] of exact.logProbabilities.entries()) {
    expect(Math.abs(kernel.outputs[0][k] - value) / Math.max(1, Math.abs(value))).toBeLessThan(1e-12);
  }
});

test.each(Object.keys(LINKS))("the %s density is the slope of its distribution", (name) => {
  const link = LINKS[name];
  const z = constant([-3, -0.4, 0, 1.2]);
  const narrow = valuesOf(link.logInterval(sub(z, 5e-7), sub(z, -5e-7), constant(1e-6)));
  for (const [i, value] of valuesOf(link.logPdf(z)).entries()) expect(narrow[i] - Math.log(1e-6)).toBeCloseTo(value, 9);
  expect(Math.exp(valuesOf(link.logCdf(constant(link.quantile(0.2))))[0])).toBeCloseTo(0.2, 12);
});

test.each(Object.keys(LINKS))("the %s link's gradients are right at exactly 0, where its branches meet", (name) => {
  const link = LINKS[name];
  const slopeOf = (fn) => {
    const slope = new Float64Array(1);
    wasmDensity(fn(input(1)), 1).logDensity(new Float64Array(1), slope);
    return slope[0];
  };
  const [pdf, cdf] = [link.logPdf, link.logCdf].map((fn) => Math.exp(valuesOf(fn(constant(0)))[0]));
  expect(slopeOf(link.logCdf)).toBeCloseTo(pdf / cdf, 12);
  expect(slopeOf(link.logSurvival)).toBeCloseTo(-pdf / (1 - cdf), 12);
});
