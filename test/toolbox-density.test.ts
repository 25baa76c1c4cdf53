/** The toolbox's priors, transforms and likelihoods, against densities written out by hand and independent draws. */

import { model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { evenly, simulate } from "./data.testing.ts";
import { expectMean, logistic, mean, total } from "./draws.testing.ts";
import { cumulative, expectExactPosterior, logNormal, startingWith } from "./posterior.testing.ts";

const rowOf = (random, i) => ({ x: 1 + random.normal(), a: i % 4, open: i % 3 === 0 });
const effectOf = ({ x, a }) => 0.5 * x + 0.3 * a - 1;
const rows = simulate(2, 120, rowOf, effectOf, [-1.5, -0.5, 0.5, 1.5]);
const centre = mean(rows.map(({ x }) => x));

const priors = { threshold: "normal(0, 3)", x: "normal(0, 2)" };
const options = { family: "cumulative", priors };
const sumOver = (items, term) => total(items.map(term));
const cutsOf = (p) => startingWith(p, "threshold");
const normalPriors = (p, cuts = cutsOf(p)) =>
  logNormal(p.x, 2) + sumOver(cuts, (cut) => logNormal(cut - centre * p.x, 3));
const logLikelihood = (p, data = rows) => sumOver(data, ({ x, y }) => Math.log(cumulative(cutsOf(p), p.x * x, y)));

describe("the sampled density is exactly that of", () => {
  test.each([
    ["equidistant", [0, 3]],
    ["symmetric", [1, 2, 3]],
  ])("%s thresholds", (thresholds, free) => {
    const m = model("y ~ x", rows, { ...options, thresholds });
    const implied = m.parameters.slice(0, 4).flatMap(({ name }, k) => (free.includes(k) ? [] : name));
    const stated = (p) => free.map((k) => cutsOf(p)[k]);
    return expectExactPosterior(m, (p) => normalPriors(p, stated(p)) + logLikelihood(p), { implied });
  });

  // The longer run is transported, and both have levels with no rows.
  test.each([12, 60])("the induced Dirichlet on %i levels", (count) => {
    const data = simulate(2, 120, rowOf, effectOf, evenly(count - 1, -2, 2)).filter(({ y }) => y !== 5);
    const levels = { y: [...Array(count).keys()] };
    const m = model("y ~ x", data, { ...options, levels, priors: { ...priors, threshold: "inducedDirichlet(0.4)" } });
    const middle = mean(data.map(({ x }) => x));
    return expectExactPosterior(
      m,
      (p) => {
        const cuts = cutsOf(p).map((cut) => cut - middle * p.x);
        const shares = sumOver(levels.y, (level) => (0.4 - 1) * Math.log(cumulative(cuts, 0, level)));
        const slopes = sumOver(cuts, (cut) => Math.log(logistic(cut) * logistic(-cut)));
        return logNormal(p.x, 2) + shares + slopes + logLikelihood(p, data);
      },
      { reach: 0.3 },
    );
  });

  test("cs() in a cumulative model, whose thresholds stay in order in every row", () =>
    expectExactPosterior(
      model("y ~ cs(x)", rows, { ...options, priors: { threshold: priors.threshold, cs: priors.x } }),
      (p) => {
        const slopes = startingWith(p, "cs(x)");
        const at = (x) => cutsOf(p).map((cut, k) => cut - slopes[k] * x);
        for (const { x } of rows) expect(at(x)).toEqual(at(x).sort((a, b) => a - b));
        const prior = sumOver(slopes, (slope) => logNormal(slope, 2)) + sumOver(at(centre), (cut) => logNormal(cut, 3));
        return prior + sumOver(rows, ({ x, y }) => Math.log(cumulative(at(x), 0, y)));
      },
      { reach: 0.2 },
    ));

  test("a monotonic effect in an interaction", () => {
    const given = { threshold: "flat()", slopes: "normal(0, 2)", "shares(mo(a))": "dirichlet([1, 2, 3])" };
    return expectExactPosterior(
      model("y ~ mo(a) * x", rows, { ...options, priors: given }),
      (p) => {
        const shares = startingWith(p, "mo(a)[");
        const eta = ({ a, x }) => 3 * total(shares.slice(0, a)) * (p["mo(a)"] + p["mo(a):x"] * x) + p.x * x;
        const slopes = sumOver(["mo(a)", "x", "mo(a):x"], (name) => logNormal(p[name], 2));
        const likelihood = sumOver(rows, (row) => Math.log(cumulative(cutsOf(p), eta(row), row.y)));
        return slopes + sumOver(shares, (share, k) => k * Math.log(share)) + likelihood;
      },
      { implied: ["mo(a)[2|3]"] },
    );
  });

  test("a discrimination, with the thresholds' prior on the latent scale at its predictor's mean", () => {
    const m = model(["y ~ x", "disc ~ x"], rows, { ...options, priors: { ...priors, disc: "normal(0, 0.5)" } });
    return expectExactPosterior(m, (p) => {
      const disc = (x) => Math.exp(p["disc(x)"] * x);
      const cuts = sumOver(cutsOf(p), (cut) => logNormal(cut - centre * p.x, 3 / disc(centre)));
      const likelihood = sumOver(rows, ({ x, y }) => Math.log(cumulative(cutsOf(p), p.x * x, y, y, disc(x))));
      return cuts + logNormal(p.x, 2) + logNormal(p["disc(x)"], 0.5) + likelihood;
    });
  });

  const normalised = (weights) => weights.map((weight) => weight / total(weights));
  const sequential = (stops) => [...stops, 1].map((stop, k) => stops.slice(0, k).reduce((p, s) => p * (1 - s), stop));
  const PROBABILITIES = {
    cumulative: (cuts) => [0, 1, 2, 3, 4].map((level) => cumulative(cuts, 0, level)),
    sratio: (cuts) => sequential(cuts.map(logistic)),
    cratio: (cuts) => sequential(cuts.map((cut) => 1 - logistic(-cut))),
    acat: (cuts) => normalised([0, 1, 2, 3, 4].map((level) => Math.exp(-total(cuts.slice(0, level))))),
  };
  const RANGES = {
    "atLeast(y, open)": ({ y, open }) => [y, open ? 4 : y],
    "atMost(y, open)": ({ y, open }) => [open ? 0 : y, y],
    "between(y, high)": ({ y, high }) => [y, high],
  };
  const censored = rows.map((row) => ({ ...row, high: Math.min(4, row.y + row.a) }));

  describe.each(Object.keys(PROBABILITIES))("a censored %s model", (family) => {
    test.each(Object.keys(RANGES))("%s", (response) =>
      expectExactPosterior(model(`${response} ~ x`, censored, { family, priors }), (p) => {
        const likelihood = sumOver(censored, (row) => {
          const [low, high] = RANGES[response](row);
          return Math.log(total(PROBABILITIES[family](cutsOf(p).map((cut) => cut - p.x * row.x)).slice(low, high + 1)));
        });
        return normalPriors(p) + likelihood;
      }),
    );
  });
});

const mapped = (chains, f) => chains.map((chain) => chain.map(f));

describe("prior draws", () => {
  test("of the induced Dirichlet give the levels Dirichlet probabilities", async () => {
    const alphas = [0.5, 1, 2, 3, 1.5];
    const m = model("y ~ 1", rows, { family: "cumulative", priors: { threshold: `inducedDirichlet([${alphas}])` } });
    const prior = await m.priorPredictive({ seed: 1 });
    for (const [k, name] of prior.names.entries()) {
      // The probability up to a level is beta.
      const [a, all] = [total(alphas.slice(0, k + 1)), total(alphas)];
      expectMean(mapped(prior.draws(name), logistic), a / all);
      const squares = mapped(prior.draws(name), (cut) => logistic(cut) ** 2);
      expectMean(squares, (a * (a + 1)) / (all * (all + 1)));
    }
  });

  test("of monotonic shares have beta marginals", async () => {
    const m = model("y ~ mo(a)", rows, { family: "cumulative", priors: { "shares(mo(a))": "dirichlet([1, 2, 3])" } });
    const prior = await m.priorPredictive({ seed: 1 });
    for (const a of [1, 2, 3]) {
      const shares = prior.draws(`mo(a)[${a - 1}|${a}]`);
      expectMean(shares, a / 6);
      const squares = mapped(shares, (share) => share ** 2);
      expectMean(squares, (a * (a + 1)) / 42);
    }
  });

  test("of the horseshoe match direct simulation, for each standard deviation of a column", async () => {
    const random = createRandom(1);
    const halfCauchy = () => Math.abs(random.normal() / random.normal());
    const direct = Array.from({ length: 50_000 }, () => {
      const slabSquared = (4 * 2 ** 2) / sumOver([1, 2, 3, 4], () => random.normal() ** 2);
      const local = (0.3 * halfCauchy() * halfCauchy()) ** 2;
      return Math.abs(random.normal()) * Math.sqrt((slabSquared * local) / (slabSquared + local));
    });
    const m = model("y ~ x + a", rows, { family: "cumulative", priors: { slopes: "horseshoe(0.3, 2, 4)" } });
    const slopes = (await m.priorPredictive({ seed: 1 })).draws("a");
    for (const bound of [0.01, 0.1, 1, 3]) {
      const share = mean(direct.map((size) => Number(size < bound)));
      const below = mapped(slopes, (slope) => Number(Math.abs(slope) * Math.sqrt(1.25) < bound));
      expectMean(below, share, Math.sqrt((share * (1 - share)) / direct.length));
    }
  });
});
