/**
 * The models that are calibrated, each with its prior stated twice: for the library, and as a generator that shares no
 * code with the library's densities or transforms. No predictor has a mean of zero, so that centring is checked too.
 */

import { type FamilyName, type Model, type ModelOptions, model } from "ordinalia";
import type { Random } from "ordinalia/samplers";

type Values = Record<string, number>;

export interface CalibrationCase {
  build(): Model;
  prior(random: Random): Values;
}

const LEVELS = [1, 2, 3, 4];
const THIN_LEVELS = Array.from({ length: 60 }, (_, k) => k + 1);
const STEPS = ["1|2", "2|3", "3|4"];
const GROUPS = ["a", "b", "c", "d", "e", "f"];

/** The responses here only settle the levels and which rows are censored. */
const rows = Array.from({ length: 30 }, (_, i) => ({
  y: 1 + (i % 4),
  top: Math.min(4, 1 + (i % 4) + (i % 3)),
  share: (1 + (i % 4)) / 5,
  yes: i % 2,
  trials: 4 + (i % 5),
  x: 0.5 + 1.5 * Math.sin(2.4 * i),
  z: 0.4 + Math.cos(1.7 * i),
  dose: (i * 3) % 4,
  g: GROUPS[i % 6],
}));
type Row = (typeof rows)[number];

const mean = (of: (row: Row) => number): number => rows.reduce((total, row) => total + of(row), 0) / rows.length;
const [meanX, meanZ] = [mean(({ x }) => x), mean(({ z }) => z)];
const named = (prefix: string, values: readonly number[], labels: readonly string[] = STEPS): Values =>
  Object.fromEntries(values.map((value, k) => [`${prefix}[${labels[k]}]`, value]));
const increases = (values: readonly number[]): boolean => values.every((value, k) => k === 0 || value > values[k - 1]);
const exponential = (random: Random): number => -Math.log(random.uniform());

function until<Value>(draw: () => Value, holds: (value: Value) => boolean): Value {
  for (;;) {
    const value = draw();
    if (holds(value)) return value;
  }
}

function dirichlet(random: Random, size: number): number[] {
  const parts = Array.from({ length: size }, () => exponential(random));
  return parts.map((part) => part / parts.reduce((a, b) => a + b));
}

const ORDINAL_PRIORS = { threshold: "normal([-1, 0, 1], 1)", x: "normal(0, 1)" };
const freeCuts = (random: Random): number[] => [-1, 0, 1].map((centre) => centre + random.normal());
const orderedCuts = (random: Random): number[] => until(() => freeCuts(random), increases);

/** The thresholds' prior holds at the predictors' means, and they are reported at zero. */
function ordinalPrior(random: Random, cuts = orderedCuts(random), shift = 0): Values {
  const x = random.normal();
  const reported = cuts.map((cut) => cut + x * meanX + shift);
  return {
    ...named(
      "threshold",
      reported,
      cuts.map((_, k) => `${k + 1}|${k + 2}`),
    ),
    x,
  };
}

function inducedPrior(random: Random, levels: number): Values {
  const shares = dirichlet(random, levels);
  const below = shares.slice(1).map((_, k) => shares.slice(0, k + 1).reduce((a, b) => a + b));
  return ordinalPrior(
    random,
    below.map((p) => Math.log(p / (1 - p))),
  );
}

function ordinal(
  formula: string | string[],
  options: Partial<ModelOptions>,
  prior: CalibrationCase["prior"],
): CalibrationCase {
  const priors = { ...ORDINAL_PRIORS, ...options.priors };
  return {
    build: () => model(formula, rows, { family: "cumulative", levels: { y: LEVELS }, ...options, priors }),
    prior,
  };
}

const unordered = (family: FamilyName): CalibrationCase =>
  ordinal("y ~ x", { family }, (random) => ordinalPrior(random, freeCuts(random)));

/** Each of `others` is a log-normal parameter of the family, with the mean and sd of its logarithm. */
function regression(family: FamilyName, response: string, others: Record<string, number[]> = {}): CalibrationCase {
  const each = Object.entries(others);
  const priors = Object.fromEntries(each.map(([name, [centre, sd]]) => [name, `lognormal(${centre}, ${sd})`]));
  return {
    build: () =>
      model(`${response} ~ x`, rows, {
        family,
        priors: { Intercept: "normal(0, 0.7)", x: "normal(0, 0.5)", ...priors },
      }),
    prior(random) {
      const x = 0.5 * random.normal();
      const own = each.map(([name, [centre, sd]]) => [name, Math.exp(centre + sd * random.normal())]);
      return { Intercept: 0.7 * random.normal() - x * meanX, x, ...Object.fromEntries(own) };
    },
  };
}

/** A cumulative model's prior is cut down to where the thresholds are in order in every row. */
function categorySpecific(family: FamilyName): CalibrationCase {
  return ordinal("y ~ x + cs(z)", { family, priors: { "cs(z)": "normal(0, 0.5)" } }, (random) => {
    const { cuts, slopes } = until(
      () => ({ cuts: freeCuts(random), slopes: STEPS.map(() => 0.5 * random.normal()) }),
      (drawn) =>
        family !== "cumulative" ||
        rows.every(({ z }) => increases(drawn.cuts.map((cut, k) => cut - drawn.slopes[k] * (z - meanZ)))),
    );
    const moved = cuts.map((cut, k) => cut + slopes[k] * meanZ);
    return { ...ordinalPrior(random, moved), ...named("cs(z)", slopes) };
  });
}

/** The effects of a factor with these labels, and their half-normal spread. */
function groupIntercepts(random: Random, factor: string, labels: readonly string[]): Values {
  const sd = Math.abs(random.normal());
  const effects = labels.map(() => sd * random.normal());
  return { [`sd(1|${factor})`]: sd, ...named(`1|${factor}`, effects, labels) };
}

/** Four by three by two cells of two rows, less a few. */
const cells = Array.from({ length: 44 }, (_, i) => ({
  y: Math.sin(i),
  a: `a${i % 4}`,
  b: `b${(i >> 2) % 3}`,
  c: `c${Math.floor(i / 12) % 2}`,
}));

/** A Gaussian response whose residuals are small beside the groups' spreads. */
function varianceComponents(factors: readonly string[]): CalibrationCase {
  const priors = { Intercept: "normal(0, 2)", sd: "halfNormal(1)", sigma: "lognormal(-2.5, 1)" };
  const labelsOf = (factor: string): string[] => {
    const columns = factor.split(":") as ("a" | "b" | "c")[];
    return [...new Set(cells.map((row) => columns.map((column) => row[column]).join(":")))];
  };
  return {
    build: () =>
      model(`y ~ ${factors.map((factor) => `(1|${factor})`).join(" + ")}`, cells, { family: "gaussian", priors }),
    prior: (random) =>
      Object.assign(
        { Intercept: 2 * random.normal(), sigma: Math.exp(random.normal() - 2.5) },
        ...factors.map((factor) => groupIntercepts(random, factor, labelsOf(factor))),
      ),
  };
}

const RATERS = Array.from({ length: 102 }, (_, k) => `r${k}`);
const ratings = Array.from({ length: 510 }, (_, i) => ({ ...rows[i % 30], rater: RATERS[Math.floor(i / 5)] }));

export const calibrationCases: Record<string, CalibrationCase> = {
  cumulative: ordinal("y ~ x", {}, (random) => ordinalPrior(random)),
  sratio: unordered("sratio"),
  cratio: ordinal("y ~ x", { family: "cratio", link: "cloglog" }, (random) => ordinalPrior(random, freeCuts(random))),
  acat: unordered("acat"),
  bernoulli: regression("bernoulli", "yes"),
  categorical: {
    build: () =>
      model("y ~ x", rows, { family: "categorical", priors: { Intercept: "normal(0, 1)", x: "normal(0, 1)" } }),
    prior(random) {
      const classes = ["2", "3", "4"];
      const slopes = classes.map(() => random.normal());
      const intercepts = slopes.map((slope) => random.normal() - slope * meanX);
      return { ...named("Intercept", intercepts, classes), ...named("x", slopes, classes) };
    },
  },
  gaussian: regression("gaussian", "y", { sigma: [0, 0.5] }),
  t: regression("t", "y", { sigma: [0, 0.5], nu: [2, 0.5] }),
  binomial: regression("binomial", "p(y, trials)"),
  poisson: regression("poisson", "y"),
  negativebinomial: regression("negativebinomial", "y", { alpha: [1, 0.5] }),
  gamma: regression("gamma", "y", { alpha: [1, 0.5] }),
  beta: regression("beta", "share", { kappa: [3.5, 0.4] }),

  "cs, sratio": categorySpecific("sratio"),
  "cs, cumulative": categorySpecific("cumulative"),
  disc: ordinal(["y ~ x", "disc ~ z"], { link: "probit", priors: { "disc(z)": "normal(0, 0.4)" } }, (random) => {
    const slope = 0.4 * random.normal();
    // The thresholds' prior is on the scale that the latent variable has at the mean of z.
    const cuts = orderedCuts(random).map((cut) => cut * Math.exp(-slope * meanZ));
    return { ...ordinalPrior(random, cuts), "disc(z)": slope };
  }),
  mo: ordinal("y ~ x + mo(dose)", { priors: { "mo(dose)": "normal(0, 0.7)" } }, (random) => {
    const [slope, shares] = [0.7 * random.normal(), dirichlet(random, 3)];
    const height = mean(({ dose }) => 3 * shares.slice(0, dose).reduce((a, b) => a + b, 0));
    return {
      ...ordinalPrior(random, orderedCuts(random), slope * height),
      "mo(dose)": slope,
      ...named("mo(dose)", shares, ["0|1", "1|2", "2|3"]),
    };
  }),
  censoring: ordinal("between(y, top) ~ x", {}, (random) => ordinalPrior(random)),
  "induced Dirichlet": ordinal("y ~ x", { priors: { threshold: "inducedDirichlet(1)" } }, (random) =>
    inducedPrior(random, LEVELS.length),
  ),
  "group intercepts": ordinal("y ~ x + (1|g)", { priors: { sd: "halfNormal(1)" } }, (random) => ({
    ...ordinalPrior(random),
    ...groupIntercepts(random, "g", GROUPS),
  })),
  "correlated slopes": ordinal("y ~ x + (1 + x|g)", { priors: { sd: "halfNormal(1)", cor: "lkj(2)" } }, (random) => {
    const [first, second] = [Math.abs(random.normal()), Math.abs(random.normal())];
    // Under LKJ(2), (1 + r)/2 is Beta(2, 2): the median of three uniforms.
    const r = 2 * [0, 1, 2].map(() => random.uniform()).sort((a, b) => a - b)[1] - 1;
    const standard = GROUPS.map(() => random.normal());
    const intercepts = standard.map((u) => first * u);
    const slopes = standard.map((u) => second * (r * u + Math.sqrt(1 - r * r) * random.normal()));
    return {
      ...ordinalPrior(random),
      ...{ "sd(1|g)": first, "sd(x|g)": second, "cor(1,x|g)": r },
      ...named("1|g", intercepts, GROUPS),
      ...named("x|g", slopes, GROUPS),
    };
  }),
  "thin levels": ordinal(
    "y ~ x",
    { levels: { y: THIN_LEVELS }, priors: { threshold: "inducedDirichlet(1)" } },
    (random) => inducedPrior(random, THIN_LEVELS.length),
  ),
  nested: varianceComponents(["a", "a:b", "a:b:c"]),
  "crossed, with cells": varianceComponents(["a", "b", "a:b"]),
  "crossed within groups": varianceComponents(["a", "a:b", "a:c"]),
  "many groups": {
    build: () =>
      model("y ~ x + (1|rater)", ratings, {
        family: "cumulative",
        levels: { y: LEVELS },
        priors: { ...ORDINAL_PRIORS, sd: "halfNormal(1)" },
      }),
    prior: (random) => ({ ...ordinalPrior(random), ...groupIntercepts(random, "rater", RATERS) }),
  },
  "wide factor": {
    build: () =>
      model("y ~ x + rater", ratings, {
        family: "cumulative",
        levels: { y: LEVELS, rater: RATERS },
        priors: { ...ORDINAL_PRIORS, rater: "normal(0, 0.7)" },
      }),
    prior(random) {
      const slopes = RATERS.slice(1).map(() => 0.7 * random.normal());
      const shift = slopes.reduce((a, b) => a + b) / RATERS.length;
      return { ...ordinalPrior(random, orderedCuts(random), shift), ...named("rater", slopes, RATERS.slice(1)) };
    },
  },
};
