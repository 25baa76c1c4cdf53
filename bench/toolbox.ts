/**
 * Each feature of the ordinal toolbox, stated twice under the same priors: for Ordinalia and for brms. Thresholds have
 * flat priors wherever brms would centre the predictors differently.
 */

import { attrition, diabetes } from "ordinalia/datasets";
import { readTable } from "ordinalia/node";
import { type Columns, columnsOf, standardised } from "./columns.ts";
import type { BrmsModel, Workload } from "./workload.ts";

const fixture = (name: string) => readTable(new URL(`../test/fixtures/${name}.csv`, import.meta.url));
const [wineRows, inhalerRows] = await Promise.all([fixture("wine"), fixture("inhaler")]);

const wine = (): Columns => ({
  rating: wineRows.map((row) => Number(row.rating)),
  warm: wineRows.map((row) => Number(row.temp === "warm")),
  contact: wineRows.map((row) => Number(row.contact === "yes")),
});

const inhaler = (): Columns => columnsOf(inhalerRows, ["subject", "rating", "treat", "period", "carry"]);

const SATISFACTION = ["Low", "Medium", "High", "Very_High"];
const EDUCATION = ["Below_College", "College", "Bachelor", "Master", "Doctor"];
const ITEMS = ["EnvironmentSatisfaction", "JobSatisfaction", "RelationshipSatisfaction"] as const;

const careers = (): Columns => ({
  ...columnsOf(attrition(), ["JobLevel", "Age"]),
  education: attrition().map((row) => 1 + EDUCATION.indexOf(row.Education)),
});

const surveyed = attrition().slice(0, 300);

/** One row for each employee and question. */
const questionnaire = (): Columns => ({
  answer: ITEMS.flatMap((item) => surveyed.map((row) => 1 + SATISFACTION.indexOf(row[item]))),
  item: ITEMS.flatMap((_, k) => surveyed.map(() => k + 1)),
  left: ITEMS.flatMap(() => surveyed.map((row) => Number(row.Attrition === "Yes"))),
  overtime: ITEMS.flatMap(() => surveyed.map((row) => Number(row.OverTime === "Yes"))),
});

export const BASELINE = ["age", "sex", "bmi", "bp", "s1", "s2", "s3", "s4", "s5", "s6"];

export const gradedDiabetes = (): Columns => ({
  ...columnsOf(diabetes(), ["grade"]),
  ...standardised(columnsOf(diabetes(), BASELINE)),
});

/** Names for the steps between the levels 1 to `levels`: `prefix1|2]`, `prefix2|3]` and so on. */
const steps = (prefix: string, levels: number): string[] =>
  Array.from({ length: levels - 1 }, (_, k) => `${prefix}${k + 1}|${k + 2}]`);

const subjects = (term: string): string[] => [...new Set(inhaler().subject)].map((id) => `${term}|subject[${id}]`);

const SLOPES = { prior: "normal(0, 2)", class: "b" };
const THRESHOLDS = { prior: "normal(0, 3)", class: "Intercept" };
const FLAT_THRESHOLDS = { prior: "", class: "Intercept" };
const proper = { slopes: SLOPES.prior, threshold: THRESHOLDS.prior };
const flat = { slopes: SLOPES.prior, threshold: "flat()" };

function onWine(options: Workload["options"], family: BrmsModel["family"], priors = [SLOPES, THRESHOLDS]): Workload {
  const formula = "rating ~ warm + contact";
  const names = { b_Intercept: steps("threshold[", 5), b: ["warm", "contact"] };
  return { formula, options: { priors: proper, ...options }, data: wine, brms: { formula, family, priors, names } };
}

export const toolbox: Record<string, Workload> = {
  cs: {
    formula: "rating ~ period + carry + cs(treat)",
    options: { family: "sratio", priors: { ...flat, cs: SLOPES.prior } },
    data: inhaler,
    brms: {
      formula: "rating ~ period + carry + cs(treat)",
      family: { family: "sratio" },
      priors: [SLOPES, FLAT_THRESHOLDS],
      names: { b_Intercept: steps("threshold[", 4), b: ["period", "carry"], bcs: steps("cs(treat)[", 4) },
    },
  },
  disc: {
    formula: ["rating ~ warm + contact", "disc ~ warm"],
    options: { family: "cumulative", link: "probit", priors: { ...proper, disc: "normal(0, 0.5)" } },
    data: wine,
    brms: {
      formula: ["rating ~ warm + contact", "disc ~ 0 + warm"],
      family: { family: "cumulative", link: "probit" },
      priors: [SLOPES, THRESHOLDS, { prior: "normal(0, 0.5)", class: "b", dpar: "disc" }],
      names: { b_Intercept: steps("threshold[", 5), b: ["warm", "contact"], b_disc: ["disc(warm)"] },
    },
  },
  mo: {
    formula: "JobLevel ~ Age + mo(education)",
    options: { family: "cumulative", priors: { ...flat, "shares(mo(education))": "dirichlet(1)" } },
    data: careers,
    brms: {
      formula: "JobLevel ~ Age + mo(education)",
      family: { family: "cumulative" },
      priors: [SLOPES, FLAT_THRESHOLDS],
      names: {
        b_Intercept: steps("threshold[", 5),
        b: ["Age"],
        bsp: ["mo(education)"],
        simo_1: steps("mo(education)[", 5),
      },
    },
  },
  items: {
    formula: "answer ~ left + overtime",
    options: { family: "cumulative", thresholdsBy: "item", priors: flat },
    data: questionnaire,
    brms: {
      formula: "answer | thres(gr = factor(item)) ~ left + overtime",
      family: { family: "cumulative" },
      priors: [SLOPES, FLAT_THRESHOLDS],
      names: {
        ...Object.fromEntries([1, 2, 3].map((item) => [`b_Intercept_${item}`, steps(`threshold[${item}, `, 4)])),
        b: ["left", "overtime"],
      },
    },
  },
  cratio: onWine({ family: "cratio", link: "cloglog" }, { family: "cratio", link: "cloglog" }),
  acat: onWine({ family: "acat" }, { family: "acat" }),
  cauchit: onWine({ family: "cumulative", link: "cauchit" }, { family: "cumulative", link: "cauchit" }),
  curve: {
    formula: "JobLevel ~ poly(Age, 2)",
    options: { family: "cumulative", priors: { ...flat, slopes: "normal(0, 100)" } },
    data: careers,
    brms: {
      formula: "JobLevel ~ poly(Age, 2)",
      family: { family: "cumulative" },
      priors: [{ ...SLOPES, prior: "normal(0, 100)" }, FLAT_THRESHOLDS],
      names: { b_Intercept: steps("threshold[", 5), b: ["poly(Age, 2)[1]", "poly(Age, 2)[2]"] },
    },
  },
  slopes: {
    formula: "rating ~ treat + period + carry + (1 + treat | subject)",
    options: { family: "cumulative", priors: { ...proper, sd: "halfNormal(0.5)", cor: "lkj(2)" } },
    data: inhaler,
    brms: {
      formula: "rating ~ treat + period + carry + (1 + treat | subject)",
      family: { family: "cumulative" },
      priors: [SLOPES, THRESHOLDS, { prior: "normal(0, 0.5)", class: "sd" }, { prior: "lkj(2)", class: "cor" }],
      names: {
        b_Intercept: steps("threshold[", 4),
        b: ["treat", "period", "carry"],
        sd_1: ["sd(1|subject)", "sd(treat|subject)"],
        cor_1: ["cor(1,treat|subject)"],
        r_1_1: subjects("1"),
        r_1_2: subjects("treat"),
      },
    },
  },
  equidistant: onWine(
    { family: "cumulative", thresholds: "equidistant", priors: flat },
    { family: "cumulative", threshold: "equidistant" },
    [SLOPES, FLAT_THRESHOLDS],
  ),
  horseshoe: {
    formula: `grade ~ ${BASELINE.join(" + ")}`,
    options: { family: "cumulative", priors: { ...proper, slopes: "horseshoe(0.1, 2.5, 4)" } },
    data: gradedDiabetes,
    brms: {
      formula: `grade ~ ${BASELINE.join(" + ")}`,
      family: { family: "cumulative" },
      priors: [
        { prior: "horseshoe(scale_global = 0.1, scale_slab = 2.5, df_slab = 4, autoscale = FALSE)", class: "b" },
        THRESHOLDS,
      ],
      names: { b_Intercept: steps("threshold[", 4), b: BASELINE },
    },
  },
};
