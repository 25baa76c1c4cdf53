/** A continuous outcome, whose thresholds have coordinates of their own, against a posterior that is known exactly. */

import { model } from "ordinalia";
import { createRandom, summarise } from "ordinalia/samplers";
import { expect, test } from "vitest";
import { total } from "./draws.testing.ts";
import { cumulative, expectExactPosterior, logNormal, startingWith } from "./posterior.testing.ts";

test("with no predictors, the shares of 300 thin levels are Dirichlet, in few gradients", async () => {
  const random = createRandom(1);
  const counts = Array.from({ length: 300 }, () => [1, 1, 1, 1, 1, 2, 2, 5][Math.floor(8 * random.uniform())]);
  const y = counts.flatMap((count, level) => Array(count).fill(level));
  const priors = { threshold: "inducedDirichlet(0.01)" };
  const fit = await model("y ~ 1", { y }, { family: "cumulative", priors }).fit({ seed: 1, chains: 2, workers: 0 });
  expect(fit.warnings).toEqual([]);
  expect(fit.diagnostics.gradients).toBeLessThan(20_000);

  const below = (k: number) =>
    fit.draws(`threshold[${k}|${k + 1}]`).map((chain) => chain.map((t) => 1 / (1 + Math.exp(-t))));
  // Single levels, parts of a run and sums over many runs each have a beta distribution.
  for (const [from, to] of [
    [0, 1],
    [7, 8],
    [150, 151],
    [297, 298],
    [100, 103],
    [40, 70],
    [20, 250],
  ]) {
    const [lower, upper] = [below(from), below(to)];
    const { mean, sd, mcseMean, mcseSd } = summarise(upper.map((chain, c) => chain.map((p, i) => p - lower[c][i])));
    const rows = y.length + 0.01 * counts.length;
    const share = counts.slice(from + 1, to + 1).reduce((sum, count) => sum + count + 0.01, 0) / rows;
    expect(Math.abs(mean - share)).toBeLessThan(4 * mcseMean);
    expect(Math.abs(sd - Math.sqrt((share * (1 - share)) / (rows + 1)))).toBeLessThan(4 * mcseSd);
  }
});

test.each([1, 2, 3])(
  "the sampler's density of 60 levels, thin, full and empty, is the posterior (%i)",
  async (seed) => {
    const random = createRandom(seed);
    const counts = Array.from({ length: 60 }, () => [0, 1, 1, 1, 1, 1, 2, 3, 30][Math.floor(9 * random.uniform())]);
    const rows = counts.flatMap((count, y) =>
      Array.from({ length: count }, () => ({ y, x: y / 30 + random.normal() })),
    );
    const centre = total(rows.map(({ x }) => x)) / rows.length;
    const priors = { threshold: "normal(0, 3)", x: "normal(0, 1)" };
    const built = model("y ~ x", rows, { family: "cumulative", levels: { y: [...counts.keys()] }, priors });
    await expectExactPosterior(built, (named) => {
      const cuts = startingWith(named, "threshold");
      const ofRows = rows.map(({ y, x }) => Math.log(cumulative(cuts, named.x * x, y)));
      return total([...ofRows, ...cuts.map((cut) => logNormal(cut - named.x * centre, 3)), logNormal(named.x, 1)]);
    });
  },
);
