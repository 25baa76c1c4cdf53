/** Walks combinations of the ordinal features, checking what must hold for every one. */

import { compileValues, input } from "@ordinalia/autodiff";
import { familyOf, sampledAt, thresholdsOf } from "@ordinalia/model";
import { describeFamilies, model } from "ordinalia";
import { loadFit, saveFit } from "ordinalia/io";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { expectation } from "../../packages/core/src/prediction/quantities.ts";
import { meanOver } from "../../packages/core/src/prediction/stream.ts";
import { simulate } from "../data.testing.ts";
import { total } from "../draws.testing.ts";
import { expectDerivatives } from "../families.testing.ts";

const data = simulate(
  7,
  300,
  (random, i) => ({
    x: 50 + 4 * random.normal(),
    z: random.normal(),
    w: random.normal(),
    arm: ["a", "b"][i % 2],
    dose: Math.floor(4 * random.uniform()),
    item: ["p", "q"][Math.floor(2 * random.uniform())],
    id: i % 5,
    open: random.uniform() < 0.1,
    count: 1 + (i % 3),
  }),
  ({ x, z, dose, arm }) => 0.1 * (x - 50) + 0.4 * z + 0.3 * (dose - 1.5) + (arm === "b" ? 0.3 : -0.3),
  [-1.5, -0.5, 0.5, 1.5],
).map((row) => ({ ...row, top: row.open && row.y > 0 ? Math.min(4, row.y + 1) : row.y }));

const CHOICES = {
  family: describeFamilies().flatMap(({ name, needsOrder }) => (needsOrder ? name : [])),
  link: ["logit", "probit", "cloglog", "loglog", "cauchit"],
  response: ["y", "atLeast(y, open)", "atMost(y, open)", "between(y, top)"],
  main: [
    "x",
    "poly(x, 2)",
    "ns(x, df = 2)",
    "bs(x, df = 4)",
    "mo(dose) * x",
    "x * C(dose, Sum)",
    "x + offset(0.2 * w)",
  ],
  specific: ["", " + cs(arm)"],
  random: [
    "",
    "",
    "",
    " + (1 | id)",
    " + (1 + z | id)",
    " + (1 + z || id) + (1 | count)",
    " + (1 | id/item)",
    " + s(z, k = 5)",
  ],
  disc: [[], [], ["disc ~ w"], ["disc ~ w"], ["disc ~ w + (1 | id)"]],
  thresholds: ["flexible", "equidistant", "symmetric"],
  thresholdsBy: [undefined, "item"],
  weights: [undefined, "count"],
  priors: [{}, {}, { slopes: "horseshoe()" }, { threshold: "inducedDirichlet(1)" }, { slopes: "constant(0.01)" }],
  defaultPriors: [undefined, undefined, "bambi"],
};

/** The choices, without those that the family does not offer. */
function offered(chosen) {
  const family = familyOf(chosen.family);
  const link = family.links.includes(chosen.link) ? chosen.link : undefined;
  if (thresholdsOf(family)) return { ...chosen, link };
  const priors = { ...(chosen.priors.slopes && chosen.priors) };
  return { ...chosen, link, priors, specific: "", disc: [], thresholds: undefined, thresholdsBy: undefined };
}

/** Each option's choices are dealt round in a shuffled order, so that a short walk still uses every one. */
function walk(count) {
  const random = createRandom(5);
  const decks = Object.entries(CHOICES).map(([name, choices]) => {
    const deck = Array.from({ length: count }, (_, i) => [random.uniform(), choices[i % choices.length]]);
    return [name, deck.sort((a, b) => a[0] - b[0]).map(([, choice]) => choice)];
  });
  return Array.from({ length: count }, (_, i) => {
    const {
      response,
      main,
      specific,
      random: groups,
      disc,
      ...options
    } = offered(Object.fromEntries(decks.map(([name, deck]) => [name, deck[i]])));
    const formulas = [`${response} ~ ${main}${specific}${groups}`, ...disc];
    return { formulas, options, title: `${formulas.join("; ")} ${JSON.stringify(options)}` };
  });
}

const needsNoDirichlet = ({ family, thresholds, priors }) =>
  priors.threshold && (!thresholdsOf(familyOf(family)).ordered || thresholds !== "flexible");

describe.each(walk(Number(process.env.ORDINALIA_COMBINATIONS ?? 24)))("$title", ({ formulas, options }) => {
  if (needsNoDirichlet(options)) {
    test("is refused with the reason", () =>
      expect(() => model(formulas, data, options)).toThrow(/cumulative model's flexible/));
    return;
  }

  /** The log likelihood, from each row's probabilities of the levels. An answer outside the scale is never censored. */
  function logLikOf(probabilitiesAt) {
    const [[first], bottom] = [formulas, Number(familyOf(options.family).levels.onScale !== undefined)];
    const logs = data.map(({ y, top, open, count }, i) => {
      const isCensored = open && y >= bottom;
      const lowest = first.startsWith("atMost") && isCensored ? bottom : y;
      const highest = first.startsWith("atLeast") && isCensored ? 4 : first.startsWith("between") ? top : y;
      return (options.weights ? count : 1) * Math.log(total(probabilitiesAt(i).slice(lowest, highest + 1)));
    });
    return total(logs);
  }

  test("has the gradients of finite differences on both back ends", async () => {
    const m = model(formulas, data.slice(0, 60), { ...options, levels: { y: [0, 1, 2, 3, 4] } });
    for (const backend of ["wasm", "tfjs"]) await expectDerivatives(backend, m, 0.02);
  });

  test("gives probabilities that sum to 1, and the same ones once saved", async () => {
    const fit = await model(formulas, data, options).fit({ seed: 1, chains: 1, draws: 20, tune: 30, maxTreeDepth: 4 });
    const rows = data.slice(0, 12);
    const probabilities = fit.probabilities(rows);
    for (const row of probabilities) {
      expect(Math.min(...row)).toBeGreaterThanOrEqual(0);
      expect(row.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
    }
    expect((await loadFit(await saveFit(fit))).probabilities(rows)).toEqual(probabilities);
  });

  test("predicts from its reported values, group effects included, the likelihood that it samples", () => {
    const m = model(formulas, data, options);
    const { values, logLikelihood } = m.joint.at(input(m.joint.dimension));
    const kernel = compileValues([values, logLikelihood()]);
    kernel.run(Float64Array.from({ length: m.joint.dimension }, (_, i) => 0.1 * Math.sin(3 * i + 1)));
    const probabilities = meanOver(
      sampledAt(m.assembly, kernel.outputs[0]),
      m.training.frame,
      expectation(m.likelihood),
    );
    expect(logLikOf((i) => [...probabilities.subarray(5 * i, 5 * i + 5)])).toBeCloseTo(kernel.outputs[1][0], 6);
  });

  test("predicts from its reported estimates the likelihood that it maximised", async () => {
    const m = model(formulas, data, options);
    if (m.parameters.some(({ role }) => role === "spread")) return expect(m.mle()).rejects.toThrow(/joint mode/);
    const estimate = await m.mle();
    const probabilities = estimate.probabilities();
    expect(logLikOf((i) => probabilities[i])).toBeCloseTo(estimate.logLik, 6);
  });
});
