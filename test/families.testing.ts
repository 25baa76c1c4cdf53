/**
 * What every family must do. The families come from their table, and each gets a response by what it declares, so a new
 * one is picked up with no edit here unless it brings a new support.
 */

import { chiSquaredTail } from "@ordinalia/core";
import { cutsLatent, evaluator, familyOf, logProbabilities, predictedOf, selectRows } from "@ordinalia/model";
import { describeFamilies, halfNormal, model, uniform } from "ordinalia";
import { add, div, exp, ifLess, log, log1p, mul, neg, square, sub } from "ordinalia/ops";
import { describe, expect, test } from "vitest";
import { BACKENDS, checkDerivatives } from "../packages/autodiff/src/backends.testing.ts";
import { posteriorOf } from "../packages/inference/src/sampling/posterior.ts";
import { evenly } from "./data.testing.ts";
import { expectClose, expectMean, logistic, total } from "./draws.testing.ts";
import { PLOTS } from "./plots.testing.ts";
import { data as columns } from "./reference/families.json";

/** `grade` has the levels 0 to 3. `top` is the upper end of a range that starts at it, and never leaves 0. `z` and `id` are noise. */
export const rows = columns.x.map((_, i) => {
  const row = Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells[i]]));
  const grade = [8.5, 10, 11.5].filter((cut) => cut < row.real).length;
  return { ...row, grade, top: grade && Math.min(3, grade + (i % 3)), z: Math.sin(i * i), id: `s${i % 8}` };
});

/** Families as users write them: one with a density, and one with counts and a parameter under the logit. */
const OWN = [
  {
    name: "own lognormal",
    support: "positive",
    links: ["log"],
    parameters: { sigma: { prior: () => halfNormal(1) } },
    logDensity: (y, { mu, sigma }) =>
      sub(mul(-0.5, square(div(sub(log(y), log(mu)), sigma))), add(log(sigma), log(y), 0.5 * Math.log(2 * Math.PI))),
    mean: ({ mu, sigma }) => mul(mu, exp(mul(0.5, square(sigma)))),
    simulate: (random, { mu, sigma }) => mu * Math.exp(sigma * random.normal()),
  },
  {
    name: "own hurdle geometric",
    support: "count",
    links: ["log"],
    parameters: { psi: { link: "logit", prior: () => uniform(0, 1) } },
    logDensity: (y, { mu, psi }) =>
      ifLess(y, 0.5, log1p(neg(psi)), sub(add(log(psi), mul(sub(y, 1), log(mu))), mul(y, log1p(mu)))),
    mean: ({ mu, psi }) => mul(psi, add(1, mu)),
    simulate: (random, { mu, psi }) =>
      random.uniform() < psi ? 1 + Math.floor(Math.log(random.uniform()) / Math.log(mu / (1 + mu))) : 0,
  },
];

/** Whole numbers, each a cell of width 1. */
const wholeNumbers = (count) => Array.from({ length: count }, (_, y) => ({ y, width: 1, top: y }));

/** The midpoint rule in t, where y = at(t). */
function cellsAlong(at, from, to) {
  const step = (to - from) / 1999;
  return evenly(2000, from, to).map((t) => ({
    y: at(t),
    width: (step * (at(t + 1e-4) - at(t - 1e-4))) / 2e-4,
    top: at(t + step / 2),
  }));
}

/** By a family's support, or the order of its levels: a response, and cells that cover all that it can be. */
const RESPONSES = {
  real: { response: "heavy", cells: cellsAlong((t) => 10 + Math.sinh(t), -12, 12) },
  positive: { response: "size", cells: cellsAlong(Math.exp, -15, 10) },
  proportion: { response: "share", cells: cellsAlong(logistic, -18, 18) },
  count: { response: "clumped", cells: wholeNumbers(500) },
  successes: { response: "p(hits, n)", cells: wholeNumbers(rows[0].n + 1) },
  stated: { response: "grade", censored: "between(grade, top)", cells: wholeNumbers(4) },
  sorted: { response: "yes", cells: wholeNumbers(2) },
  none: { response: "kind", cells: wholeNumbers(3) },
};

export const FAMILIES = [...describeFamilies().map(({ name }) => name), ...OWN].map((family) => {
  const declared = familyOf(family);
  const { response, censored = response, cells } = RESPONSES[declared.support ?? declared.levels.order];
  const others = [...predictedOf(declared).keys()].filter((name) => name !== "mu");
  return {
    name: declared.name,
    family,
    declared,
    cells,
    formula: `${response} ~ x + g`,
    censored: `${censored} ~ x`,
    /** With group effects, and a formula for every other parameter that can have one. */
    full: [`${response} ~ x + g + (1 | id)`, ...others.map((name) => `${name} ~ z`)],
  };
});

/** Every pair of a family and a link. The usual ones are each family with its default, and each link with its first family. */
export const LINKED = FAMILIES.flatMap((each) =>
  each.declared.links.map((link, k) => {
    const first = FAMILIES.find(({ declared }) => declared.links.includes(link));
    return { ...each, link, isUsual: k === 0 || each === first };
  }),
);

/** The probability or density of each event at one of the model's patterns, averaged over the draws. */
export function probabilitiesOf(sampled, patterns, events) {
  const at = evaluator(sampled, patterns, (state) => [exp(logProbabilities(sampled.likelihood, state, events))]);
  const means = new Float64Array(events.rows.length);
  for (let draw = 0; draw < sampled.drawCount; draw++)
    for (const [i, value] of at(draw)[0].entries()) means[i] += value / sampled.drawCount;
  return [...means];
}

export function expectDerivatives(backend, { joint }, reach = 0.1) {
  const position = Float64Array.from({ length: joint.dimension }, (_, k) => reach * Math.sin(3 * k + 1));
  return checkDerivatives(backend, (free) => posteriorOf(joint)(free).logDensity, position);
}

/** Every plot that a fit's family offers, by name, except those whose needs are `skipped`. */
export function plotsOf(fitted, skipped = []) {
  const { likelihood } = fitted.model;
  const { levels } = likelihood.family;
  const met = {
    any: true,
    chains: true,
    by: true,
    levels,
    order: levels?.order === "stated",
    cumulative: cutsLatent(likelihood),
  };
  return Object.entries(PLOTS)
    .filter(([, { needs }]) => met[needs] && !skipped.includes(needs))
    .map(([name, { draw }]) => [name, draw({ fitted, x: "x", by: "g" })]);
}

export const plainModel = ({ formula, family, link }, data = rows) => model(formula, data, { family, link });

/** Whether counts in bins are within chance of their probabilities, by a chi-squared test at the 0.0001 level. */
export function expectFrequencies(draws, edges, probabilities) {
  const counts = probabilities.map(() => 0);
  for (const draw of draws) counts[edges.filter((edge) => edge < draw).length]++;
  const statistic = total(probabilities.map((p, k) => (counts[k] - draws.length * p) ** 2 / (draws.length * p)));
  expect(chiSquaredTail(statistic, edges.length)).toBeGreaterThan(1e-4);
}

/** Neighbouring cells, joined until each bin has 8% of the probability. */
function binsOf(cells, masses) {
  const [edges, probabilities] = [[], [0]];
  for (const [k, mass] of masses.entries()) {
    if (probabilities.at(-1) > 0.08 && total(probabilities) < 0.98) {
      edges.push(cells[k - 1].top);
      probabilities.push(0);
    }
    probabilities[edges.length] += mass;
  }
  return [edges, probabilities];
}

/** A family's density under a link: its derivatives, its total, its mean and its simulator. */
export function conformLinks(subjects) {
  describe.each(subjects)("$name with the $link link", (subject) => {
    const { family, link, declared, cells, censored } = subject;

    test.each(Object.keys(BACKENDS))("has the derivatives of finite differences on %s", (backend) =>
      expectDerivatives(backend, model(censored, rows.slice(0, 16), { family, link })),
    );

    test("has probabilities that sum to 1, and predicts and simulates by them", async () => {
      const fit = await plainModel(subject).fit({ seed: 1, sampler: "laplace", chains: 1, draws: 10 });
      const first = selectRows(fit.model.training.frame, Int32Array.of(0));
      const probabilitiesAt = (values, highest = undefined) =>
        probabilitiesOf(fit.sampled, first, {
          rows: new Int32Array(values.length),
          values: Float64Array.from(values),
          highest: highest && Float64Array.from(highest),
          trials: declared.support === "successes" ? new Float64Array(values.length).fill(rows[0].n) : undefined,
        });
      const masses = probabilitiesAt(cells.map(({ y }) => y)).map((density, k) => density * cells[k].width);
      expect(total(masses)).toBeCloseTo(1, cells[0].width === 1 ? 12 : 6);

      const predicted = fit.predict([rows[0]]).map((row) => row.mean);
      const trials = declared.support === "successes" ? rows[0].n : 1;
      if (declared.levels) expectClose(predicted, masses, 1e-12);
      else expect(total(masses.map((mass, k) => mass * cells[k].y)) / trials / predicted[0]).toBeCloseTo(1, 5);

      if (declared.levels?.order === "stated")
        expectClose(
          probabilitiesAt([1, 2, 1], [2, 3, 3]),
          [[1, 3], [2], [1]].map((ends) => total(masses.slice(...ends))),
          1e-12,
        );

      const simulated = await fit.posteriorPredictive({ seed: 1, data: Array(600).fill(rows[0]) });
      const draws = [...simulated].flat().map((y) => (declared.levels ? fit.model.levels.indexOf(y) : y));
      expectFrequencies(draws, ...binsOf(cells, masses));
    });
  });
}

/** Draws from another back end, by parameter, have the means of a fit on wasm. */
export async function expectSamePosterior(m, drawsOf) {
  for (const { name, mean, sd, mcseMean } of (await m.fit({ seed: 2 })).summary())
    if (sd > 0) expectMean(drawsOf(name), mean, mcseMean);
}
