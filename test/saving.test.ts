import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { constant, halfNormal, model, normal } from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import * as io from "ordinalia/io";
import { loadFit, saveFit } from "ordinalia/node";
import { abs, div, log, mul, neg, sub } from "ordinalia/ops";
import { afterAll, describe, expect, test } from "vitest";
import { housing, refusal, wine } from "./data.testing.ts";
import known from "./fixtures/saved/version-1.json";

const folder = mkdtempSync(join(tmpdir(), "ordinalia-"));
afterAll(() => rmSync(folder, { recursive: true }));

const QUICK = { seed: 1, draws: 60, chains: 2, workers: 0 };
const cumulative = { family: "cumulative" };
const patients = diabetes().slice(0, 120);
const weight = Object.keys(housing[0]).at(-1);
const SATISFACTION = { Sat: ["Low", "Medium", "High"] };
const holed = wine.map((row, i) => ({
  ...row,
  temp: i === 3 ? null : row.temp,
  response: i === 9 ? 99 : row.response,
}));
const ODD = ["chain", "draw", "a/b", "a_b", ".", "__proto__", "threshold_dim", "é\u0007 x", "ü".repeat(300)];
const odd = patients.map((row) =>
  Object.fromEntries([["y", row.grade], ...ODD.map((name, k) => [name, Object.values(row)[k]])]),
);

const CASES = {
  "factors and an interaction": ["rating ~ temp * contact", wine, cumulative],
  "learned transforms": [
    "grade ~ scale(bmi) + I(scale(bp)^2) + C(sex)",
    patients,
    { family: "sratio", link: "cloglog" },
  ],
  "a second formula": [["rating ~ temp + contact", "disc ~ temp"], wine, { ...cumulative, link: "probit" }],
  "grouped, structured thresholds": [
    "rating ~ temp",
    wine,
    { ...cumulative, thresholds: "equidistant", thresholdsBy: "contact" },
  ],
  "weights and labels": ["Sat ~ Infl + Cont", housing, { ...cumulative, weights: weight, levels: SATISFACTION }],
  "dropped rows": ["rating ~ temp + response", holed, { family: "acat", missing: "drop", missingValues: [99] }],
  "priors and a fixed parameter": [
    "rating ~ temp + contact",
    wine,
    { ...cumulative, defaultPriors: "bambi", priors: { temp: constant(-0), contact: normal(0, 1) } },
  ],
  censoring: ["atLeast(rating, bottle > 7) ~ temp", wine, cumulative],
  "a numeric response": [["progression ~ bmi", "sigma ~ C(sex)"], patients, { family: "gaussian" }],
  "a binary condition": ["I(grade > 2) ~ bmi", patients, { family: "bernoulli" }],
  classes: ["grade ~ bmi + C(sex)", patients, { family: "categorical" }],
  trials: ["p(rating, judge + 5) ~ temp + offset(bottle / 10)", wine, { family: "binomial" }],
  "correlated group effects": ["rating ~ temp + (1 + temp | judge) + (1 | bottle)", wine, cumulative],
  "category-specific and monotonic effects": ["rating ~ cs(contact) + mo(bottle)", wine, { family: "sratio" }],
  "a smooth and a polynomial": ["grade ~ s(bmi) + poly(bp, 2)", patients, cumulative],
  "a dot with a column removed": ["rating ~ . - response - judge - bottle", wine, cumulative],
  "a dot after its columns are named": ["rating ~ contact + (. - response - judge - bottle)^2", wine, cumulative],
  "a dot in a second formula": [["rating ~ contact", "disc ~ . - response - judge - bottle"], wine, cumulative],
  "names that NetCDF forbids": [`y ~ ${ODD.map((name) => `\`${name}\``).join(" + ")}`, odd, cumulative],
};

/** Everything that a user can see of a result. `toEqual` compares numbers bit for bit. */
async function everything(result, data) {
  return {
    printed: [String(result), String(result.model), result.toHTML()],
    fields: [result.names, result.warnings, result.diagnostics, result.stats, result.logLik, result.aic, result.bic],
    rows: [result.model.rows, result.model.dropped],
    draws: result.names.map((name) => result.draws(name)),
    predictions: [[...result.predict(data.slice(0, 12))], result.model.levels.length > 0 && result.probabilities()],
    simulated: (await result.posteriorPredictive({ seed: 2 })).responses(0),
  };
}

async function expectRoundTrip(result, data, options) {
  const loaded = await io.loadFit(await io.saveFit(result), options);
  expect(loaded.constructor).toBe(result.constructor);
  expect(await everything(loaded, data)).toEqual(await everything(result, data));
  return loaded;
}

describe("a loaded fit is the saved one", () => {
  test.for(Object.keys(CASES))("with %s", async (name) => {
    await expectRoundTrip(await model(...CASES[name]).fit(QUICK), CASES[name][1]);
  });

  test.for(["hmc", "laplace"])("drawn by %s", async (sampler) => {
    await expectRoundTrip(await model("rating ~ temp", wine, cumulative).fit({ ...QUICK, sampler }), wine);
  });

  test("of a single draw, whose diagnostics are not numbers", async () => {
    const fit = await model("rating ~ temp", wine, cumulative).fit({ seed: 1, draws: 1, chains: 1 });
    expect((await expectRoundTrip(fit, wine)).diagnostics.ebfmi).toEqual([Number.NaN]);
  });

  test.for(["mle", "map"])("estimated by %s", async (method) => {
    const estimate = await model("rating ~ temp + contact", wine, { ...cumulative, priors: { temp: constant(2) } })[
      method
    ]();
    const loaded = await expectRoundTrip(estimate, wine);
    expect(loaded.covariance()).toEqual(estimate.covariance());
    expect([...loaded.summary({ interval: "profile" })]).toEqual([...estimate.summary({ interval: "profile" })]);
  });
});

test("a family of the user's own is passed again", async () => {
  const family = (width) => ({
    name: "laplace",
    support: "real",
    links: ["identity"],
    parameters: { scale: { prior: () => halfNormal(100) } },
    logDensity: (y, { mu, scale }) => sub(neg(log(mul(2, scale))), div(abs(sub(y, mu)), mul(width, scale))),
    simulate: (random, { mu, scale }) => mu + scale * Math.log(random.uniform() / random.uniform()),
  });
  const fit = await model("progression ~ bmi", patients, { family: family(1) }).fit(QUICK);
  await expectRoundTrip(fit, patients, { family: family(1) });

  const bytes = await io.saveFit(fit);
  const message = async (given) => (await refusal(() => io.loadFit(bytes, { family: given }))).message;
  expect(await message(undefined)).toMatch(
    /^The fit uses a family of your own, "laplace".*loadFit\(file, \{ family \}\)/,
  );
  expect(await message({ ...family(1), name: "other" })).toMatch(/was given "other"/);
  expect(await message({ ...family(1), logDensity: undefined })).toMatch(/needs the option "logDensity"/);
  expect(await message(family(2))).toMatch(/log likelihood.*the very family/);
});

test("the file holds no column that the model does not use", async () => {
  const rows = wine.map(({ rating, temp }, i) => ({ rating, temp, who: `Secret ${i % 2}`, remark: "Private" }));
  const options = { ...cumulative, levels: { who: ["Secret 0", "Secret 1"] }, missingValues: { remark: ["Private"] } };
  for (const formula of ["rating ~ temp", "rating ~ . - who - remark"]) {
    const text = Buffer.from(await io.saveFit(await model(formula, rows, options).fit(QUICK))).toString("latin1");
    expect(text).toContain("warm");
    expect(text).not.toMatch(formula.includes(".") ? /Secret|Private/ : /Secret|Private|"who"|"remark"/);
  }
});

test("observations that cannot be counted or held are refused", async () => {
  const weighted = async (w, option) =>
    model(
      "rating ~ temp",
      wine.map((row) => ({ ...row, w })),
      { ...cumulative, [option]: "w" },
    ).fit(QUICK);
  const [fractional, vast] = [await weighted(0.5, "likelihoodWeights"), await weighted(1e8, "weights")];
  expect((await refusal(() => io.saveFit(fractional, { logLikelihood: true }))).message).toMatch(/not whole numbers/);
  expect((await refusal(() => io.saveFit(vast, { posteriorPredictive: true }))).code).toBe("limit-exceeded");
  expect((await io.saveFit(vast)).length).toBeLessThan(100_000);
});

test("saves to a path, and leaves an old file whole when it cannot", async () => {
  const built = model("rating ~ temp", wine, cumulative);
  const [fit, path] = [await built.fit(QUICK), join(folder, "fit.nc")];
  await saveFit(fit, path, { logLikelihood: true, posteriorPredictive: true });
  expect(String(await loadFit(path))).toBe(String(fit));

  const before = readFileSync(path);
  expect((await refusal(() => saveFit(built, path))).message).toMatch(/takes a result of fit\(\)/);
  expect((await refusal(() => saveFit(built.mle(), path))).message).toMatch(/await it/);
  expect((await refusal(() => saveFit(fit, path, { loglikelihood: true }))).message).toMatch(/"logLikelihood"/);
  expect((await refusal(() => saveFit(fit, join(folder, "absent", "fit.nc")))).message).toMatch(
    /folder does not exist/,
  );
  expect((await refusal(() => saveFit(fit, folder))).message).toMatch(/is a folder/);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(["fit.nc"]);

  writeFileSync(path, before.subarray(0, 20_000));
  expect((await refusal(() => loadFit(path))).message).toMatch(/fit\.nc: The saved fit is damaged.*cut short/);
});

test("the version 1 file opens, with the numbers that it had when it was saved", async () => {
  const fit = await loadFit(new URL("fixtures/saved/version-1.nc", import.meta.url));
  expect(fit.model).toMatchObject({ levels: known.levels, dropped: 2, observations: known.observations });
  expect(fit.warnings).toEqual(known.warnings);
  expect(Object.fromEntries(fit.names.map((name) => [name, fit.draws(name)[1][7]]))).toEqual(known.oneDraw);
  const probabilities = fit.probabilities(known.rows).flat();
  for (const [k, p] of known.probabilities.flat().entries()) expect(probabilities[k]).toBeCloseTo(p, 12);
});
