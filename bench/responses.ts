/** How to simulate each family's response from a linear predictor. */

import type { FamilyName } from "ordinalia";
import type { Random } from "ordinalia/samplers";
import { logit } from "./simulated.ts";

export const TRIALS = 10;

const inverseLogit = (z: number): number => 1 / (1 + Math.exp(-z));
const sumOf = (count: number, term: () => number): number =>
  Array.from({ length: count }, term).reduce((a, b) => a + b);
/** A gamma variate of mean 1 and a whole shape. */
const noise = (random: Random, shape: number): number => sumOf(shape, () => -Math.log(random.uniform())) / shape;

function count(random: Random, mean: number): number {
  let events = 0;
  for (let time = noise(random, 1); time < mean; time += noise(random, 1)) events++;
  return events;
}

export interface Recipe {
  /** The parameters besides slopes and the intercept or thresholds. */
  others?: string[];
  /** What locates the predictor. Default: the intercept, or for ordered levels the thresholds. */
  location?: string;
  /** Whether the peers' programs lack the family, so that Ordinalia is timed alone. */
  alone?: boolean;
  /** Bounded responses follow `eta`, and the rest a positive `mean`. By default, one of several ordered levels. */
  response?(random: Random, eta: number, mean: number): number;
}

export const RECIPES: Partial<Record<FamilyName, Recipe>> = {
  cumulative: {},
  sratio: {},
  cratio: {},
  acat: {},
  stereotype: { location: "alpha", alone: true },
  hurdle_cumulative: { alone: true },
  categorical: { location: "Intercept" },
  bernoulli: { response: (random, eta) => Number(logit(random.uniform()) < eta) },
  binomial: { response: (random, eta) => sumOf(TRIALS, () => Number(logit(random.uniform()) < eta / 2)) },
  gaussian: { others: ["sigma"], response: (random, _, mean) => mean + random.normal() },
  t: { others: ["sigma", "nu"], response: (random, _, mean) => mean + random.normal() / Math.sqrt(noise(random, 2)) },
  gamma: { others: ["alpha"], response: (random, _, mean) => mean * noise(random, 4) },
  beta: { others: ["kappa"], response: (random, eta) => inverseLogit((eta + random.normal()) / 2) },
  poisson: { response: (random, _, mean) => count(random, mean) },
  negativebinomial: { others: ["alpha"], response: (random, _, mean) => count(random, mean * noise(random, 4)) },
};
