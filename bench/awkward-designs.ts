/** Simulated data on which a default prior is easily too tight or too wide, with the slopes that made it. */

import { createRandom, type Random } from "ordinalia/samplers";
import { RECIPES } from "./responses.ts";

type Row = Record<string, number | string>;

interface Design {
  terms: string;
  rows?: number;
  intercept?: number;
  /** By the names that a fit gives them. */
  slopes: Record<string, number>;
  row(random: Random, i: number): Row;
}

const DOSES = [0, 1, 3, 10, 30, 100, 1000];

export const DESIGNS: Record<string, Design> = {
  "a normal predictor": { terms: "x", slopes: { x: -0.8 }, row: (random) => ({ x: random.normal() }) },
  "a skewed predictor": {
    terms: "x",
    intercept: 1,
    slopes: { x: -0.8 },
    row: (random) => ({ x: Math.exp(2.5 * random.normal()) }),
  },
  "one far value": { terms: "x", slopes: { x: -0.8 }, row: (random, i) => ({ x: i ? random.normal() : 9999 }) },
  "doses by decades": { terms: "x", intercept: 1.5, slopes: { x: -0.4 }, row: (_, i) => ({ x: DOSES[i % 7] }) },
  "two nearly equal columns": {
    terms: "before + after",
    slopes: { before: 0.8, after: -0.8 },
    row(random) {
      const before = 500 + 100 * random.normal();
      return { before, after: before + random.normal() };
    },
  },
  "a strong factor": {
    terms: "g",
    intercept: -2,
    slopes: { "g[b]": 2.5, "g[c]": 4 },
    row: (_, i) => ({ g: "abc"[i % 3] }),
  },
  "a rare outcome": {
    terms: "x",
    rows: 1000,
    intercept: -4.5,
    slopes: { x: 1 },
    row: (random) => ({ x: random.normal() }),
  },
  "four carriers": { terms: "x", slopes: { x: 1 }, row: (_, i) => ({ x: Number(i < 4) }) },
};

const CUTS = [-1, 0, 1];
const logistic = (random: Random): number => Math.log(1 / random.uniform() - 1);
const gumbel = (random: Random): number => -Math.log(-Math.log(random.uniform()));
const recipe =
  (family: "bernoulli" | "poisson" | "negativebinomial") =>
  (random: Random, eta: number): number =>
    RECIPES[family]?.response?.(random, eta, Math.exp(eta)) as number;

/** A response for a linear predictor, under each family's default link. */
export const RESPONSES = {
  cumulative(random: Random, eta: number): number {
    const latent = eta + logistic(random);
    return CUTS.filter((cut) => cut < latent).length;
  },
  sratio: (random: Random, eta: number): number => [...CUTS, Infinity].findIndex((cut) => eta + logistic(random) < cut),
  /** Class 2 has the design's slopes, and class 1 half of them. */
  categorical(random: Random, eta: number): number {
    const utilities = [0, eta / 2, eta].map((utility) => utility + gumbel(random));
    return utilities.indexOf(Math.max(...utilities));
  },
  bernoulli: recipe("bernoulli"),
  poisson: recipe("poisson"),
  negativebinomial: recipe("negativebinomial"),
  gaussian: (random: Random, eta: number): number => eta + random.normal(),
};

export type SimulatedFamily = keyof typeof RESPONSES;

export function awkwardData(
  name: string,
  family: SimulatedFamily,
  seed: number,
): { formula: string; rows: Row[]; slopes: [string, number][] } {
  const { terms, rows = 210, intercept = 0, slopes, row } = DESIGNS[name];
  const random = createRandom(seed, `${name}, ${family}`);
  const term = (own: Row, key: string): number => Number(own[key] ?? key === `g[${own.g}]`);
  return {
    formula: `y ~ ${terms}`,
    slopes: Object.entries(slopes).map(([key, slope]) => [family === "categorical" ? `${key}[2]` : key, slope]),
    rows: Array.from({ length: rows }, (_, i) => {
      const own = row(random, i);
      const eta = Object.entries(slopes).reduce((sum, [key, slope]) => sum + slope * term(own, key), intercept);
      return { ...own, y: RESPONSES[family](random, eta) };
    }),
  };
}
