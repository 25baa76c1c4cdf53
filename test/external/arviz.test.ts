import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { model, priorSensitivity } from "ordinalia";
import { loadFit, saveFit } from "ordinalia/node";
import { afterAll, beforeAll, expect, test } from "vitest";
import { housing, wine } from "../data.testing.ts";

const folder = mkdtempSync(join(tmpdir(), "ordinalia-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SCRIPT = `
import json, sys
import arviz as az
import numpy as np

def describe(path):
    data = az.from_netcdf(path)
    groups = list(data.children)
    def variable(own):
        first = own.isel(chain=-1, draw=7, missing_dims="ignore")
        labels = own[own.dims[-1]].values.tolist()
        return dict(dims=own.dims, type=str(own.dtype), labels=labels, values=np.ravel(first).tolist(), mean=float(own.mean()))
    result = {group: {name: variable(data[group][name]) for name in data[group].data_vars} for group in groups}
    result["ess"] = az.ess(data)["temp"].values.tolist() if "temp" in result["posterior"] else None
    result["summary"] = list(az.summary(data).index)
    if "log_likelihood" in groups:
        loo = az.loo(data)
        result["elpd"] = float(loo.elpd)
        result["psense"] = {}
        for group in ["prior", "likelihood"]:
            found = az.psense(data, group=group, alphas=(1 / 1.01, 1.01))
            # A fixed parameter has NaN, which JSON lacks.
            result["psense"][group] = np.nan_to_num(np.concatenate([np.ravel(own) for own in found[list(result["posterior"])].values()])).tolist()
    return result

print(json.dumps([describe(path) for path in sys.argv[1:]]))
`;

const EXTRAS = { logLikelihood: true, posteriorPredictive: true };
const options = { seed: 1, workers: 0 };
const cumulative = { family: "cumulative" };
const odd = wine.map((row) => ({
  "y/z": row.rating,
  chain: row.temp,
  draw: row.bottle,
  "a/b": row.contact,
  é: row.judge,
}));
const levels = { Sat: ["Low", "Medium", "High"] };
const fits = {};
const opened = {};

beforeAll(async () => {
  const built = model("rating ~ temp + bottle", wine, cumulative);
  fits.wine = await built.fit(options);
  fits.odd = await model("`y/z` ~ chain + draw + `a/b` + é", odd, cumulative).fit(options);
  fits.weighted = await model("Sat ~ Infl", housing, { ...cumulative, levels, weights: "Freq" }).fit(options);
  const narrow = { ...cumulative, priors: { temp: "normal(0, 0.5)" } };
  fits.grouped = await model("rating ~ temp + contact + (1 | judge)", wine, narrow).fit(options);
  fits.migrated = await loadFit(new URL("../fixtures/saved/version-1.nc", import.meta.url));
  fits.laplace = await built.fit({ seed: 1, sampler: "laplace" });
  fits.mle = await built.mle();
  const paths = Object.keys(fits).map((name) => join(folder, `${name}.nc`));
  for (const [k, fit] of Object.values(fits).entries()) await saveFit(fit, paths[k], k < 5 ? EXTRAS : {});
  const results = JSON.parse(execFileSync("python", ["-c", SCRIPT, ...paths], { encoding: "utf8" }));
  for (const [k, name] of Object.keys(fits).entries()) opened[name] = results[k];
});

const drawOf = (fit, name) => fit.draws(name).at(-1)[7];

test("ArviZ finds each term with its labels, the sampler's statistics and the data", () => {
  const { posterior, sample_stats, observed_data, summary, ess } = opened.wine;
  expect(summary).toEqual(fits.wine.names);
  expect(posterior.threshold).toMatchObject({
    dims: ["chain", "draw", "threshold_dim"],
    labels: ["1|2", "2|3", "3|4", "4|5"],
  });
  expect(Object.values(posterior).flatMap(({ values }) => values)).toEqual(
    fits.wine.names.map((name) => drawOf(fits.wine, name)),
  );
  expect(ess[0] / fits.wine.summary({ names: "temp" })[0].essBulk).toBeCloseTo(1, 2);
  expect(Object.keys(sample_stats)).toEqual([
    "lp",
    "lprior",
    "energy",
    "diverging",
    "tree_depth",
    "n_steps",
    "acceptance_rate",
    "step_size",
  ]);
  expect(sample_stats.diverging.type).toBe("bool");
  expect(sample_stats.energy.values).toEqual([fits.wine.stats[3].energy[7]]);
  expect(observed_data.rating.values).toEqual(wine.map((row) => row.rating));
});

test("the log likelihood is the cumulative logit's, row by row", () => {
  const value = (name) => drawOf(fits.wine, name);
  for (const [i, { rating, temp, bottle }] of wine.entries()) {
    const eta = (temp === "warm" ? value("temp[warm]") : 0) + bottle * value("bottle");
    const below = (k) => (k === 0 ? 0 : k === 5 ? 1 : 1 / (1 + Math.exp(eta - value(`threshold[${k}|${k + 1}]`))));
    expect(opened.wine.log_likelihood.rating.values[i]).toBeCloseTo(Math.log(below(rating) - below(rating - 1)), 10);
  }
  expect(new Set(opened.wine.posterior_predictive.rating.values)).toEqual(new Set([1, 2, 3, 4, 5]));
});

test("a row of weight five is five observations", async () => {
  const { observed_data, posterior_predictive, elpd } = opened.weighted;
  const repeated = housing.flatMap((row) => new Array(row.Freq).fill(levels.Sat.indexOf(row.Sat)));
  expect(observed_data.Sat.values).toEqual(repeated);
  expect(new Set(posterior_predictive.Sat.values.slice(0, housing[0].Freq)).size).toBeGreaterThan(1);
  // With 1,681 observations and 4 parameters, leave-one-out is close to the AIC.
  expect(Math.abs(elpd + (await fits.weighted.model.mle()).aic / 2)).toBeLessThan(0.5);
});

// ArviZ smooths a tail whose length follows the weights' effective sample size, which moves the third digit. With that
// size held at the number of draws, the two agree to five.
test.for(["wine", "weighted", "grouped", "migrated"])("psense agrees with priorSensitivity(): %s", (name) => {
  const [fit, { psense, log_prior }] = [fits[name], opened[name]];
  expect(log_prior.lprior.values).toEqual([fit.stats.at(-1).logPrior[7]]);
  for (const row of priorSensitivity(fit))
    for (const group of ["prior", "likelihood"])
      expect(
        Math.abs(psense[group][fit.names.indexOf(row.name)] / row[group] - 1),
        `${row.name}, ${group}`,
      ).toBeLessThan(0.01);
});

test("odd names, Laplace fits and estimates open too", () => {
  expect(Object.keys(opened.odd.posterior)).toEqual(["threshold", "chain_1", "draw_1", "a_b", "é"]);
  expect(opened.odd.posterior.draw_1.values).toEqual([drawOf(fits.odd, "draw")]);
  for (const name of ["laplace", "mle"]) {
    expect([opened[name].sample_stats, opened[name].log_prior]).toEqual([undefined, undefined]);
    expect(opened[name].posterior.bottle.values).toEqual([drawOf(fits[name], "bottle")]);
  }
});
