/** However group effects are transported for the sampler, its density is exactly that of the printed model. */

import { buildSmooth } from "@ordinalia/formula";
import { termsOf } from "@ordinalia/model";
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { model } from "ordinalia";
import { describe, expect, test } from "vitest";
import { standardise } from "../packages/model/src/defaults/standardised.ts";
import { evenly, simulate } from "./data.testing.ts";
import { expectMean, logistic, mean, total } from "./draws.testing.ts";
import { cumulative, expectExactPosterior, logNormal, startingWith } from "./posterior.testing.ts";

const rowOf = (random, i) => ({
  x: 1 + random.normal(),
  f: "abc"[Math.floor(3 * random.uniform())],
  school: i % 2,
  room: i % 4,
  pupil: i % 8,
  item: i % 5,
});
const effectOf = (row) => 0.5 * row.x + Math.sin(3 * row.pupil) + 0.4 * row.item - 1;
const rows = simulate(1, 160, rowOf, effectOf, [-1, 0, 1]);
const xs = rows.map(({ x }) => x);
const centre = mean(xs);

const priors = { threshold: "normal(0, 3)", x: "normal(0, 2)", sd: "exponential(1)" };
const options = { family: "cumulative", priors };
const sumOver = (items, term) => total(items.map(term));

function population(p, at = centre) {
  const cuts = startingWith(p, "threshold");
  return logNormal(p.x, 2) + sumOver(cuts, (cut) => logNormal(cut - at * p.x, 3));
}

const logLikelihood = (p, added, data = rows) =>
  sumOver(data, (row, i) => Math.log(cumulative(startingWith(p, "threshold"), p.x * row.x + added(row, i), row.y)));

/** Exponential spreads, LKJ correlations, and multivariate normal effects. */
function hierarchy(p, group, terms = ["1"], eta = 2) {
  const sds = terms.map((term) => p[`sd(${term}|${group})`]);
  const correlation = terms.map((a) =>
    terms.map((b) => p[`cor(${a},${b}|${group})`] ?? p[`cor(${b},${a}|${group})`] ?? Number(a === b)),
  );
  const factor = new CholeskyDecomposition(new Matrix(correlation));
  const logDeterminant = 2 * sumOver(factor.lowerTriangularMatrix.diag(), Math.log);
  const effects = terms.map((term, c) => startingWith(p, `${term}|${group}[`).map((effect) => effect / sds[c]));
  const distances = factor.solve(new Matrix(effects)).mul(effects).sum();
  const normaliser = effects[0].length * (0.5 * logDeterminant + sumOver(sds, Math.log));
  return -total(sds) + (eta - 1) * logDeterminant - 0.5 * distances - normaliser;
}

const own = (p, row, group, term = "1") =>
  p[
    `${term}|${group}[${group
      .split(":")
      .map((name) => row[name])
      .join(":")}]`
  ];
const line = (p, row, group) => own(p, row, group) + row.x * own(p, row, group, "x");

describe("the transport's Jacobian is exact for", () => {
  test.each([
    ["(1|pupil)", ["pupil"]],
    ["(1|pupil) + (1|item)", ["pupil", "item"]],
    ["(1|school/room/pupil)", ["school", "school:room", "school:room:pupil"]],
    ["(1|room) + (1|pupil) + (1|item)", ["room", "pupil", "item"]],
    ["(1|room:item) + (1|room) + (1|item) + (1|school)", ["room:item", "room", "item", "school"]],
  ])("%s", (terms, groups) =>
    expectExactPosterior(
      model(`y ~ x + ${terms}`, rows, options),
      (p) =>
        population(p) +
        sumOver(groups, (group) => hierarchy(p, group)) +
        logLikelihood(p, (row) => sumOver(groups, (group) => own(p, row, group))),
    ),
  );

  test.each(["|", "||"])("slopes with %s, nested in others", (bar) =>
    expectExactPosterior(
      model(`y ~ x + (1 + x ${bar} pupil) + (1 + x ${bar} room)`, rows, options),
      (p) =>
        population(p) +
        sumOver(["pupil", "room"], (group) => hierarchy(p, group, ["1", "x"])) +
        logLikelihood(p, (row) => line(p, row, "pupil") + line(p, row, "room")),
    ),
  );

  test("four correlated effects, with a factor's among them", () =>
    expectExactPosterior(
      model("y ~ x + (1 + x + f | item)", rows, { ...options, priors: { ...priors, cor: "lkj(3)" } }),
      (p) =>
        population(p) +
        hierarchy(p, "item", ["1", "x", "f[b]", "f[c]"], 3) +
        logLikelihood(p, (row) => line(p, row, "item") + (own(p, row, "item", `f[${row.f}]`) ?? 0)),
    ));

  test("default priors, which are on the effects at a typical row", () => {
    const m = model("y ~ x + (1 + x | item)", rows, {
      ...options,
      priors: { threshold: priors.threshold, x: priors.x },
    });
    const [width] = m.parameters.find(({ name }) => name === "sd(x|item)").prior.args;
    const { columns } = termsOf(m.responseSpec.predictors.mu, "groups")[0].terms[0];
    const typical = columns.origins[0].at + standardise(columns, m.training.observations).typical[0];
    return expectExactPosterior(m, (p) => {
      const [a, b, r] = [p["sd(1|item)"], p["sd(x|item)"], p["cor(1,x|item)"]];
      const moved = Math.sqrt(a * a + 2 * typical * r * a * b + (typical * b) ** 2);
      const movedCorrelation = (r * a + typical * b) / moved;
      // The shear keeps volumes of covariance matrices, and d(covariance) ∝ a²b² da db dr on either side of it.
      const jacobian = 2 * Math.log(a / moved);
      const prior = logNormal(moved, 2.5) + logNormal(b, width) + Math.log(1 - movedCorrelation ** 2);
      const effects = hierarchy(p, "item", ["1", "x"], 1) + a + b;
      return population(p) + prior + jacobian + effects + logLikelihood(p, (row) => line(p, row, "item"));
    });
  });

  const scaled = (sd, effects) => -sd + sumOver(effects, (effect) => logNormal(effect, sd));

  test("two factors crossed within a third, with some cells empty", () => {
    const data = rows.filter(({ room, f }) => f !== "cab"[room]);
    const groups = ["room:item", "room:f", "room"];
    return expectExactPosterior(
      model("y ~ x + (1|room:item) + (1|room:f) + (1|room)", data, options),
      (p) =>
        population(p, mean(data.map(({ x }) => x))) +
        sumOver(groups, (group) => hierarchy(p, group)) +
        logLikelihood(p, (row) => sumOver(groups, (group) => own(p, row, group)), data),
    );
  });

  test("many groups", () => {
    const data = rows.map((row, i) => ({ ...row, pupil: i % 50 }));
    return expectExactPosterior(
      model("y ~ x + (1|pupil)", data, options),
      (p) => population(p) + hierarchy(p, "pupil") + logLikelihood(p, (row) => own(p, row, "pupil"), data),
    );
  });

  test("a dispersion beside groups", () => {
    const given = { Intercept: "normal(0, 3)", x: priors.x, sd: priors.sd, sigma: "exponential(1)" };
    return expectExactPosterior(model("y ~ x + (1 + x|room)", rows, { family: "gaussian", priors: given }), (p) => {
      const residual = (row) => row.y - p.Intercept - p.x * row.x - line(p, row, "room");
      return (
        logNormal(p.Intercept + centre * p.x, 3) +
        logNormal(p.x, 2) -
        p.sigma +
        hierarchy(p, "room", ["1", "x"]) +
        sumOver(rows, (row) => logNormal(residual(row), p.sigma))
      );
    });
  });

  test("groups in the discrimination", () =>
    expectExactPosterior(model(["y ~ x + (1|room)", "disc ~ (1|room)"], rows, options), (p) => {
      const likelihood = sumOver(rows, (row) => {
        const [eta, disc] = [p.x * row.x + own(p, row, "room"), Math.exp(p[`disc(1|room[${row.room}])`])];
        return Math.log(cumulative(startingWith(p, "threshold"), eta, row.y, row.y, disc));
      });
      const varying = scaled(p["disc(sd(1|room))"], startingWith(p, "disc(1|"));
      return population(p) + hierarchy(p, "room") + varying + likelihood;
    }));

  test("groups in cs()", () =>
    expectExactPosterior(model("y ~ x + cs((1|room))", rows, { ...options, family: "sratio" }), (p) => {
      const steps = ["0|1", "1|2", "2|3"];
      const effect = (room, step) => p[`cs(1|room[${room}])[${step}]`];
      const likelihood = sumOver(rows, ({ x, y, room }) =>
        sumOver(steps.slice(0, y + 1), (step, k) => {
          const stop = logistic(p[`threshold[${step}]`] - p.x * x - effect(room, step));
          return Math.log(k === y ? stop : 1 - stop);
        }),
      );
      const effects = (step) => [0, 1, 2, 3].map((room) => effect(room, step));
      return population(p) + sumOver(steps, (step) => scaled(p[`cs(sd(1|room))[${step}]`], effects(step))) + likelihood;
    }));

  test("a smooth beside groups", () => {
    const { x: _, ...others } = priors;
    const m = model("y ~ s(x) + (1|room)", rows, { ...options, priors: { ...others, "s(x)": priors.x } });
    const basis = buildSmooth(termsOf(m.responseSpec.predictors.mu, "smooth")[0], m.training.frame);
    return expectExactPosterior(m, (named) => {
      const p = { ...named, x: named["s(x)"] };
      const weights = startingWith(p, "basis");
      const added = (row, i) => own(p, row, "room") + sumOver(weights, (weight, k) => weight * basis[k][i]);
      return population(p) + hierarchy(p, "room") + scaled(p["sd(s(x))"], weights) + logLikelihood(p, added);
    });
  });

  test("a long run of thresholds beside groups", () => {
    const data = simulate(1, 160, rowOf, effectOf, evenly(36, -2, 2));
    const m = model("y ~ x + (1|pupil)", data, { ...options, levels: { y: [...Array(37).keys()] } });
    return expectExactPosterior(
      m,
      (p) => population(p) + hierarchy(p, "pupil") + logLikelihood(p, (row) => own(p, row, "pupil"), data),
    );
  });
});

test("prior correlations have LKJ's beta marginals, and effects have their spreads", async () => {
  const m = model("y ~ x + (1 + x + f | school)", rows, { ...options, priors: { ...priors, cor: "lkj(1.5)" } });
  const prior = await m.priorPredictive({ seed: 1, draws: 500 });
  const powers = (name, power) => prior.draws(name).map((chain) => chain.map((value) => value ** power));
  const correlations = prior.names.filter((name) => name.startsWith("cor"));
  expect(correlations).toHaveLength(6);
  for (const name of correlations) {
    expectMean(powers(name, 1), 0);
    // In q dimensions, (1 + r)/2 is Beta(a, a) with a = η − 1 + q/2.
    expectMean(powers(name, 2), 1 / (2 * 2.5 + 1));
  }
  expectMean(powers("sd(x|school)", 1), 1);
  const sizes = prior.draws("f[c]|school[1]").map((chain) => chain.map(Math.abs));
  expectMean(sizes, Math.sqrt(2 / Math.PI));
});
