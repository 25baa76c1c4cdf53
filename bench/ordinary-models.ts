/** A seeded generator of the models that people ordinarily fit, each with data simulated to suit it. */

import { describeFamilies, type FamilyDescription, type LinkName, model, OrdinaliaError } from "ordinalia";
import { createRandom, type Random } from "ordinalia/samplers";
import type { FitJob } from "./first-fit.ts";
import { GROUPINGS, type Part, pick, TERMS } from "./ordinary-terms.ts";
import { RECIPES, type Recipe, TRIALS } from "./responses.ts";
import { logit } from "./simulated.ts";

export interface OrdinaryModel extends FitJob {
  rows: number;
  /** What it is made of, such as `link: probit` and `groups: nested`. */
  kinds: string[];
  /** The numbers that a fit must handle: each row's terms and steps, and a hundred for each parameter. */
  size: number;
}

const FEWEST_ROWS = 30;

/** What each term's contribution, whose standard deviation is about 0.5, is multiplied by. */
const STRENGTHS = { weak: 0.2, moderate: 1, strong: 4 };

/** A positive mean that is linear on the link's scale, for all but extreme values of `eta`. */
function meanUnder(link: LinkName, eta: number): number {
  if (link === "log") return Math.exp(1.5 + Math.min(eta / 3, 5));
  const linear = Math.max(1 + eta / 25, 0.1);
  return 25 * (link === "inverse" ? 1 / linear : link === "sqrt" ? linear ** 2 : linear);
}

/** A family with no recipe of its own borrows the first whose values it accepts. */
function recipeFor({ name, hasLevels }: FamilyDescription): Recipe {
  const accepts = ({ response }: Recipe): boolean => {
    if (!response) return false;
    const random = createRandom(1, "support");
    try {
      model("y ~ 1", { y: Array.from({ length: 50 }, () => response(random, 0, 1)) }, { family: name });
      return true;
    } catch (error) {
      if (error instanceof OrdinaliaError) return false;
      throw error;
    }
  };
  const { gaussian = {}, gamma = {}, beta = {}, negativebinomial = {} } = RECIPES;
  return RECIPES[name] ?? ((!hasLevels && [gaussian, gamma, beta, negativebinomial].find(accepts)) || {});
}

/** Cuts the latent values at their quantiles, so that every level occurs. A skew makes the top levels rare. */
function cut(latent: number[], levels: number, skew: number): number[] {
  const sorted = latent.toSorted((a, b) => a - b);
  const places = Array.from({ length: levels - 1 }, (_, k) => ((k + 1) / levels) ** skew * latent.length);
  const thresholds = places.map((place) => sorted[Math.floor(place)]);
  return latent.map((value) => 1 + thresholds.filter((threshold) => threshold <= value).length);
}

/** Half are ordinal, and half use their family's default link. */
function chooseFamily(random: Random): [FamilyDescription, LinkName] {
  const isOrdinal = random.uniform() < 0.5;
  const family = pick(
    random,
    describeFamilies().filter(({ needsOrder }) => needsOrder === isOrdinal),
  );
  return [family, random.uniform() < 0.5 ? family.links[0] : pick(random, family.links)];
}

/** Model number `index` of the seed's sequence. Its rows are log-uniform from 30 to `mostRows`. */
export function ordinaryModel(seed: number, index: number, mostRows: number): OrdinaryModel {
  const random = createRandom(seed, `ordinary ${index}`);
  const rows = Math.round(FEWEST_ROWS * (mostRows / FEWEST_ROWS) ** random.uniform());
  const [family, link] = chooseFamily(random);
  const isOrdinal = family.needsOrder;
  const hasThresholds = isOrdinal && family.name !== "stereotype";
  const { response } = recipeFor(family);
  const levels = response ? 2 : pick(random, isOrdinal && rows > 200 ? [3, 4, 5, 7, 11, 30] : [3, 4, 5]);
  const [strength, multiplier] = pick(random, Object.entries(STRENGTHS));

  const termKinds = Object.keys(TERMS).filter((kind) => kind !== "cs()" || (hasThresholds && levels <= 7));
  const chosen = Array.from({ length: pick(random, rows < 100 ? [1, 2] : [1, 2, 3, 4]) }, () =>
    pick(random, termKinds),
  );
  const grouping = random.uniform() < 0.4 ? undefined : pick(random, Object.keys(GROUPINGS));
  const parts: Part[] = chosen.map((kind, j) => TERMS[kind](random, rows, "abcd"[j]));
  if (grouping) parts.push(GROUPINGS[grouping](random, rows, "g"));

  const eta = Array.from({ length: rows }, (_, i) => multiplier * parts.reduce((sum, part) => sum + part.effect(i), 0));
  const latent = () => eta.map((value) => value + logit(random.uniform()));
  const y = response
    ? eta.map((value) => response(random, value, meanUnder(link, value)))
    : cut(latent(), levels, pick(random, [1, 0.4]));
  const data = Object.assign({ y }, ...parts.map(({ columns }) => columns));
  const isBinomial = family.name === "binomial";
  if (isBinomial) data.trials = Array(rows).fill(TRIALS);
  const formula = [`${isBinomial ? "p(y, trials)" : "y"} ~ ${parts.map(({ text }) => text).join(" + ")}`];
  const scale = hasThresholds ? "disc" : RECIPES[family.name]?.others?.[0];
  if (scale && random.uniform() < 0.15) {
    data.arm = Array.from(y, (_, i) => (i % 2 ? "treated" : "control"));
    formula.push(`${scale} ~ arm`);
  }

  const total = (key: "width" | "parameters") => parts.reduce((sum, part) => sum + part[key], 0);
  const classes = family.name === "categorical" ? levels - 1 : 1;
  const steps = family.name === "cumulative" ? 2 : levels - 1;
  return {
    formula,
    options: { family: family.name, link },
    data,
    rows,
    kinds: [
      `family: ${family.name}`,
      `link: ${link}`,
      ...(response ? [] : [`levels: ${levels}`]),
      `data: ${strength}`,
      ...new Set(chosen.map((kind) => `term: ${kind}`)),
      `groups: ${grouping ?? "none"}`,
      ...(formula.length > 1 ? ["a second formula"] : []),
    ],
    size: rows * (classes * total("width") + steps) + 100 * (classes * total("parameters") + levels),
  };
}
