/** Default priors leave informative data alone, ignore how the data are coded, and hold sparse data within reason. */

import * as fc from "fast-check";
import { horseshoe, model } from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { awkwardData, DESIGNS, RESPONSES } from "../bench/awkward-designs.ts";
import { evenly } from "./data.testing.ts";
import { expectClose, pooled } from "./draws.testing.ts";

const SAMPLING = { seed: 1, chains: 2, workers: 0 };
const family = "cumulative";
const median = (fit, name) => {
  const draws = pooled(fit, name).toSorted((a, b) => a - b);
  return draws[draws.length >> 1];
};
const patients = (change) => diabetes().map((row, i) => ({ ...row, ...change(row, i) }));
const trials = (events, size) =>
  Object.entries(events).flatMap(([g, k]) => Array.from({ length: size }, (_, i) => ({ g, y: Number(i < k) })));

async function expectAsUnderFlatPriors(formula, data, options) {
  const m = model(formula, data, options);
  const flat = m.parameters.filter(({ role }) => ["slope", "intercept", "threshold"].includes(role));
  const priors = Object.fromEntries(flat.map(({ name }) => [name, "flat"]));
  const [ours, unheld] = [await m.fit(SAMPLING), await model(formula, data, { ...options, priors }).fit(SAMPLING)];
  for (const { name, sd } of unheld.summary())
    expect(Math.abs(median(ours, name) - median(unheld, name)) / sd, name).toBeLessThan(0.5);
}

describe("the posterior is within half a standard deviation of that under flat priors", () => {
  const doses = { dose: [0, 1, 3, 10, 30, 100, 1000], k: [1, 3, 8, 19, 20, 20, 20], n: Array(7).fill(20) };
  const far = patients((_, i) => i === 8 && { bmi: 9999 });
  const paired = patients(({ s1, bmi }) => ({ before: 5 * s1, after: 5 * s1 + bmi }));
  const skewed = patients(({ bmi }) => ({ m: Math.exp(bmi / 1.5) / 1e7 }));

  test.each([
    ["p(k, n) ~ dose", doses, "binomial"],
    ["p(k, n) ~ 1", { k: [2], n: [100_000] }, "binomial"],
    ["y ~ g", trials({ a: 3, b: 30, c: 41 }, 50), "bernoulli"],
    ["grade ~ bmi", far, family],
    ["grade ~ before + after", paired, family],
    ["grade ~ m", skewed, family],
    ["grade ~ cs(bmi)", far, "sratio"],
    ["grade ~ cs(before) + cs(after)", paired, "acat"],
    [["progression ~ 1", "sigma ~ before + after"], paired, "gaussian"],
  ])("in %s", (formula, data, name) => expectAsUnderFlatPriors(formula, data, { family: name }));

  const families = Object.keys(RESPONSES);
  const informative = Object.keys(DESIGNS).filter((design) => design !== "four carriers");
  test.each(informative.flatMap((design, k) => [k, k + 3].map((at) => [design, families[at % families.length]])))(
    "with %s, in a %s model",
    (design, name) => {
      const { formula, rows } = awkwardData(design, name, 1);
      return expectAsUnderFlatPriors(formula, rows, { family: name });
    },
  );

  const random = createRandom(1);
  const simulated = (count, rowOf, etaOf, cuts) =>
    Array.from({ length: count }, (_, i) => {
      const row = rowOf(i);
      const latent = etaOf(row) + Math.log(1 / random.uniform() - 1);
      return { ...row, y: cuts.filter((cut) => cut < latent).length };
    });

  test.each([
    ["half of the rows are", (i) => ({ x: 1000 * (i % 2) + random.normal() }), ({ x }) => x],
    ["most rows are", (i) => ({ x: i % 8 ? random.normal() : 100 + 5 * random.normal() }), ({ x }) => (x - 100) / 2],
  ])("when %s far off, in an end level", (_, rowOf, etaOf) =>
    expectAsUnderFlatPriors("y ~ x", simulated(480, rowOf, etaOf, [-1, 0, 1]), { family }),
  );

  test("when a factor all but decides the level", () => {
    const rows = simulated(
      600,
      (i) => ({ g: i % 6 }),
      ({ g }) => 3 * g,
      evenly(5, 1, 13),
    );
    return expectAsUnderFlatPriors("y ~ C(g)", rows, { family });
  });

  // Flat priors are no neutral standard here: they favour whatever discrimination makes the thresholds large.
  test("for a discrimination, taking the maximum likelihood for them", async () => {
    const m = model(["grade ~ bmi", "disc ~ before + after"], paired, { family });
    const fit = await m.fit(SAMPLING);
    for (const { name, estimate, se } of (await m.mle()).summary({ names: ["disc(before)", "disc(after)"] }))
      expect(Math.abs(median(fit, name) - estimate) / se, name).toBeLessThan(0.5);
  });

  test("for a monotonic effect that is all in one step", () => {
    const rows = Array.from({ length: 600 }, (_, i) => ({
      a: i % 6,
      y: Number(i % 6 > 4 ? i % 300 > 6 : i % 97 === 0),
    }));
    return expectAsUnderFlatPriors("y ~ mo(a)", rows, { family: "bernoulli" });
  });

  test("for a horseshoe's large slope, on a column with one far value", async () => {
    const fit = await model("grade ~ bmi + age", far, { family, priors: { slopes: horseshoe() } }).fit(SAMPLING);
    const [{ estimate, se }] = (await model("grade ~ bmi + age", far, { family }).mle()).summary({ names: "bmi" });
    expect(Math.abs(median(fit, "bmi") - estimate) / se).toBeLessThan(0.5);
  });

  test("and a group slope's prior is not narrowed by one far value", () => {
    const width = (data) =>
      model("grade ~ bmi + (0 + bmi | fold)", data, { family }).parameters.find(({ role }) => role === "spread").prior
        .args[0];
    expect(width(far) / width(diabetes())).toBeCloseTo(1, 1);
  });
});

describe("predictions are the same", () => {
  const rows = diabetes()
    .slice(0, 60)
    .map((row, i) => ({ ...row, g: "abc"[i % 3], h: "uv"[(i >> 2) % 2], high: Number(row.grade > 2) }));
  const predicted = async (formula, data, options) => {
    const mode = await model(formula, data, options).map();
    return mode.model.levels.length > 0 ? mode.probabilities() : mode.predict().map(({ mean }) => mean);
  };
  const MODELS = [
    ["high ~ g + h", "bernoulli"],
    ["grade ~ g * h + bmi", family],
    ["grade ~ g * bmi + h", "acat"],
    ["grade ~ cs(g) + cs(h)", "sratio"],
    ["grade ~ g + h", "categorical"],
    [["grade ~ g + h + bmi", "disc ~ g + h"], family],
    [["progression ~ g + h", "sigma ~ g + h"], "gaussian"],
  ];

  test.each(MODELS)("whichever level is the reference, in %s", async (formula, name) => {
    const expected = await predicted(formula, rows, { family: name });
    const order = (levels) => fc.shuffledSubarray(levels, { minLength: levels.length });
    const holds = async (levels) =>
      expectClose(await predicted(formula, rows, { family: name, levels }), expected, 1e-6);
    await fc.assert(fc.property(fc.record({ g: order([..."abc"]), h: order([..."uv"]) }), holds), {
      seed: 1,
      numRuns: 3,
    });
  });

  test.each(MODELS)("whether two groups are words or numbers, in %s", async (formula, name) => {
    const expected = await predicted(formula, rows, { family: name });
    for (const codes of [
      { u: 0, v: 1 },
      { u: 2, v: 1 },
    ]) {
      const coded = rows.map((row) => ({ ...row, h: codes[row.h] }));
      expectClose(await predicted(formula, coded, { family: name }), expected, 1e-6);
    }
  });
});

describe("carriers who are all in the top level get a log odds ratio of a few units", () => {
  const top = diabetes().flatMap(({ grade }, i) => (grade === 4 ? [i] : []));
  test.each([
    [1, family, "grade"],
    [4, family, "grade"],
    [2, "sratio", "grade"],
    [2, "bernoulli", "I(grade > 3)"],
  ])("%i, in a %s model", async (count, name, response) => {
    const rows = patients((_, i) => ({ gene: Number(top.slice(0, count).includes(i)) }));
    const fit = await model(`${response} ~ gene`, rows, { family: name }).fit(SAMPLING);
    expect(median(fit, "gene")).toBeGreaterThan(2);
    expect(median(fit, "gene")).toBeLessThan(7);
    expect(fit.summary({ names: "gene" })[0].upper).toBeLessThan(15);
  });
});
