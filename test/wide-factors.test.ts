/** Factors of many levels, whose columns are gathered and whitened in ways of their own. */

import { model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { expect, test } from "vitest";
import { total } from "./draws.testing.ts";
import { cumulative, expectExactPosterior, logNormal, startingWith } from "./posterior.testing.ts";

/** Early jobs have far more rows than late ones. */
function survey(rows: number, jobs: number) {
  const random = createRandom(rows);
  return Array.from({ length: rows }, (_, i) => {
    const job = i < jobs ? i : Math.floor(jobs * random.uniform() ** 2);
    const x = 1 + random.normal();
    const latent = x + Math.sin(job) + random.normal();
    return {
      job: `j${100 + job}`,
      sector: `s${job % 3}`,
      pay: job / 7,
      x,
      latent,
      y: Number(latent > 0) + Number(latent > 2),
    };
  });
}

test("the sampler's density with a slope and an effect for each of 70 jobs is the posterior", async () => {
  const rows = survey(300, 70);
  const priors = { threshold: "normal(0, 3)", slopes: "normal(0, 1)" };
  const built = model("y ~ x * job", rows, { family: "cumulative", priors });
  await expectExactPosterior(built, (named) => {
    const etas = rows.map(({ x, job }) => x * (named.x + (named[`x:job[${job}]`] ?? 0)) + (named[`job[${job}]`] ?? 0));
    const cuts = startingWith(named, "threshold");
    return total([
      ...rows.map(({ y }, i) => Math.log(cumulative(cuts, etas[i], y))),
      ...cuts.map((cut) => logNormal(cut - total(etas) / rows.length, 3)),
      ...[...startingWith(named, "x"), ...startingWith(named, "job")].map((slope) => logNormal(slope, 1)),
    ]);
  });
});

test("a Gaussian posterior over 150 unequal jobs is whitened, and agrees with its closed form", async () => {
  const rows = survey(1500, 150);
  const priors = { sigma: "constant(1)", Intercept: "normal(0, 1000)", job: "normal(0, 1000)" };
  const fit = await model("latent ~ job", rows, { family: "gaussian", priors }).fit({ seed: 1, chains: 2, workers: 0 });
  expect(fit.diagnostics.gradients).toBeLessThan(8000);
  const jobs = Map.groupBy(rows, ({ job }) => job);
  const meanOf = (job: string) => total(jobs.get(job).map(({ latent }) => latent)) / jobs.get(job).length;
  for (const job of ["j101", "j170", "j249"]) {
    const [{ mean, sd, mcseMean, mcseSd }] = fit.summary({ names: [`job[${job}]`] });
    expect(Math.abs(mean - meanOf(job) + meanOf("j100"))).toBeLessThan(4 * mcseMean);
    expect(Math.abs(sd - Math.sqrt(1 / jobs.get(job).length + 1 / jobs.get("j100").length))).toBeLessThan(4 * mcseSd);
  }
});

test.each([
  ["x + job", 0],
  ["x * job", 0],
  ["job + pay", 1],
  ["job + sector", 2],
  ["job + x + I(x + pay)", 1],
])("y ~ %s has %i columns that follow from others", (terms, count) => {
  const { warnings } = model(`y ~ ${terms}`, survey(600, 20), { family: "cumulative" });
  expect(warnings.map(({ code }) => code)).toEqual(Array(count).fill("collinear"));
});
