/**
 * Prior sensitivity by power-scaling (Kallioinen, Paananen, Bürkner and Vehtari 2023). Raising the prior, or the
 * likelihood, to a power α near 1 reweights each draw by its (α − 1)th power, so nothing is fitted again.
 */

import type { Checked, Fit, Table } from "@ordinalia/core";
import { attach, average, NAMES_OPTION, selectParameters, table, warningLines } from "@ordinalia/core";
import { checkOptions, counted, listOf, OrdinaliaError } from "@ordinalia/errors";
import { logLikelihoodOf, pick, range } from "@ordinalia/model";
import { paretoSmooth, pooled } from "@ordinalia/samplers";
import * as v from "valibot";
import { largestReliableK } from "./densities.ts";
import { inherited } from "./elpd.ts";
import { needFit } from "./pointwise.ts";

export interface SensitivityOptions {
  /** Parameters or whole terms. Default: all that are free, but the effects of single groups. */
  names?: string | readonly string[];
  /** The sensitivity from which a parameter is flagged. Default 0.05. */
  threshold?: number;
}

export interface SensitivityRow {
  name: string;
  /** How fast its posterior changes with the power of the prior, and with that of the likelihood. */
  prior: number;
  likelihood: number;
  /** The slope of its mean in the prior's power, in posterior standard deviations: which way the priors pull it. */
  pull: number;
  /** Sensitive to both: the priors and the data may disagree. To the prior alone: the data say little about it. */
  diagnosis: "prior-data conflict" | "weak likelihood" | null;
}

/** The result of `priorSensitivity()`: a row for each parameter. */
export type Sensitivity = Checked<Table<SensitivityRow>> & { readonly threshold: number; readonly reading: string };

const POWERS = [1 / 1.01, 1.01];
const isPositive = (given: unknown): boolean => typeof given === "number" && given > 0;
const OPTIONS = { ...NAMES_OPTION, threshold: v.optional(v.custom<number>(isPositive, "a number above 0"), 0.05) };

/** Smoothed importance weights that add up to 1. */
function reweighted(logDensities: Float64Array, power: number): { weights: Float64Array; paretoK: number } {
  const logRatios = logDensities.map((value) => (power - 1) * value);
  const paretoK = paretoSmooth(logRatios);
  const top = logRatios.reduce((a, b) => Math.max(a, b));
  const ratios = logRatios.map((value) => Math.exp(value - top));
  const sum = ratios.reduce((a, b) => a + b);
  return { weights: ratios.map((ratio) => ratio / sum), paretoK };
}

/**
 * The cumulative Jensen–Shannon distance (Nguyen and Vreeken 2015) between the draws' distribution function P and the
 * weighted one Q: √(∫ P·log₂(P/M) + Q·log₂(Q/M) / ∫ P + Q), with M their mean. The draws rise or fall in order.
 */
function distance(sorted: Float64Array, weights: Float64Array): number {
  let [q, divergence, bound] = [0, 0, 0];
  for (let i = 0; i < sorted.length - 1; i++) {
    const p = (i + 1) / sorted.length;
    q += weights[i];
    const [width, middle] = [Math.abs(sorted[i + 1] - sorted[i]), (p + q) / 2];
    divergence += width * (p * Math.log2(p / middle) + (q > 0 ? q * Math.log2(q / middle) : 0));
    bound += width * (p + q);
  }
  return bound > 0 ? Math.sqrt(Math.max(0, divergence) / bound) : 0;
}

/** The distance for each doubling of the power, from whichever end it is larger, averaged over both powers. */
function sensitivity(sorted: Float64Array, order: Int32Array, scalings: readonly { weights: Float64Array }[]): number {
  const slopes = scalings.map(({ weights }, k) => {
    const own = pick(weights, order);
    const larger = Math.max(distance(sorted, own), distance(sorted.toReversed(), own.reverse()));
    return larger / Math.abs(Math.log2(POWERS[k]));
  });
  return (slopes[0] + slopes[1]) / 2;
}

/** d E(θ)/dα = Cov(θ, log prior), over the standard deviation of θ. */
function pullOn(draws: Float64Array, logPriors: Float64Array): number {
  const [centre, typical] = [average(draws), average(logPriors)];
  if (draws.every((value) => value === draws[0])) return 0;
  const covariance = average(draws.map((value, i) => (value - centre) * (logPriors[i] - typical)));
  return covariance / Math.sqrt(average(draws.map((value) => (value - centre) ** 2)));
}

function readingOf(rows: readonly SensitivityRow[]): string {
  const sentence = (diagnosis: SensitivityRow["diagnosis"], meaning: string): string[] => {
    const own = rows.filter((row) => row.diagnosis === diagnosis).sort((a, b) => b.prior - a.prior);
    const most = `${own.length > 3 ? "most of all " : ""}${listOf(own.slice(0, 3).map(({ name }) => name))}`;
    return own.length > 0 ? [`For ${own.length} of ${counted(rows.length, "parameter")} (${most}), ${meaning}.`] : [];
  };
  const found = [
    ...sentence("prior-data conflict", "both the priors and the data move the posterior, so the two may disagree"),
    ...sentence("weak likelihood", "the priors move the posterior and the data hardly do"),
  ];
  if (found.length === 0)
    return "Making the priors a little stronger or weaker hardly moves any parameter that was checked.";
  return [...found, "Check that the priors say what you mean, or fit again with wider ones and compare."].join(" ");
}

/**
 * How much each parameter's posterior depends on the priors, and on the data. In a multilevel model the priors of the
 * spreads are scaled, and the distribution of the groups' effects is not.
 *
 * @example
 * const flagged = priorSensitivity(fit).filter(({ diagnosis }) => diagnosis);
 */
export function priorSensitivity(fit: Fit, options?: SensitivityOptions): Sensitivity {
  needFit("priorSensitivity()", fit);
  const { names, threshold } = checkOptions("priorSensitivity()", OPTIONS, options);
  if (fit.stats.length === 0) {
    const message = `priorSensitivity() needs draws from the posterior itself, not an approximation. Use sampler: "nuts".`;
    throw new OrdinaliaError("unsupported-call", message);
  }
  const { sampled, model } = fit;
  const { drawCount } = sampled;
  const chosen = selectParameters(model.parameters, names).filter((k) => names || !model.parameters[k].fixed);
  const logLikelihood = logLikelihoodOf(sampled, model.training.observations);
  const logPriors = pooled(fit.stats.map(({ logPrior }) => logPrior));
  const logLikelihoods = logPriors.map((_, draw) => logLikelihood(draw));
  const scalings = [logPriors, logLikelihoods].map((own) => POWERS.map((power) => reweighted(own, power)));

  const rows = chosen.map((k): SensitivityRow => {
    const draws = pooled(fit.draws(fit.names[k]));
    const order = range(drawCount).sort((a, b) => draws[a] - draws[b]);
    const sorted = pick(draws, order);
    const [prior, likelihood] = scalings.map((own) => sensitivity(sorted, order, own));
    const diagnosis = prior < threshold ? null : likelihood < threshold ? "weak likelihood" : "prior-data conflict";
    return { name: fit.names[k], prior, likelihood, pull: pullOn(draws, logPriors), diagnosis };
  });

  const worst = Math.max(...scalings.flat().map(({ paretoK }) => paretoK));
  const message = `The reweighted draws have a Pareto k of ${worst.toFixed(2)}, so the sensitivities are rough. Raise draws.`;
  const rough = worst > largestReliableK(drawCount) ? [{ code: "high-pareto-k", message }] : [];
  const [reading, warnings] = [readingOf(rows), [...rough, ...inherited(fit.warnings)]];
  const fixed = (digits: number) => (value: number) => Number(value.toFixed(digits)).toFixed(digits);
  const result = table(rows, {
    headings: { name: "", prior: "prior", likelihood: "likelihood", pull: "pull", diagnosis: "diagnosis" },
    formats: { prior: fixed(3), likelihood: fixed(3), pull: fixed(2) },
    notes: [reading, ...warningLines(warnings)],
  });
  return attach(result, { threshold, reading, warnings });
}
