/** The statistics that a predictive check knows by name, and the reading of a user's own. */

import { oneOf, quote, refuseOption } from "@ordinalia/errors";
import { mean, standardDeviation } from "@ordinalia/formula";
import type { Likelihood } from "@ordinalia/model";
import { hasMean, hasScale, pick, range } from "@ordinalia/model";
import * as v from "valibot";
import { levelScores } from "./observed.ts";

/**
 * A number that describes a data set, from its responses in the rows' order. One outside a hurdle's scale is NaN.
 * A row of weight 5 appears five times, so `weights` are all 1 unless the model's have fractions.
 */
export type Statistic = (responses: Float64Array, weights: Float64Array) => number;

function shareOf(value: number): Statistic {
  return (y, weights) => {
    let [part, whole] = [0, 0];
    for (let i = 0; i < y.length; i++) {
      whole += weights[i];
      if (y[i] === value || Object.is(y[i], value)) part += weights[i];
    }
    return part / whole;
  };
}

/** Where the weight divides exactly, it is midway between the two sides. */
function median(y: Float64Array, weights: Float64Array): number {
  const even = weights.every((weight) => weight === 1);
  const order = even ? undefined : range(y.length).sort((a, b) => y[a] - y[b]);
  const sorted = y.toSorted();
  let above = weights.reduce((a, b) => a + b) / 2;
  for (let i = 0; ; i++) {
    above -= order ? weights[order[i]] : 1;
    if (above <= 0) return above === 0 ? (sorted[i] + sorted[i + 1]) / 2 : sorted[i];
  }
}

const NAMED = {
  mean,
  sd: (y, weights) => standardDeviation(y, mean(y, weights), weights),
  median,
  min: (y) => y.reduce((a, b) => Math.min(a, b)),
  max: (y) => y.reduce((a, b) => Math.max(a, b)),
  zeros: shareOf(0),
} satisfies Record<string, Statistic>;

/** `"shares"` stands for the share of each level. */
export type StatisticName = keyof typeof NAMED | "shares";

export type Statistics = StatisticName | readonly StatisticName[] | Statistic | Readonly<Record<string, Statistic>>;

const NAME = oneOf([...Object.keys(NAMED), "shares"] as StatisticName[]);
const isFunction = (given: unknown): boolean => typeof given === "function";

export const STATISTIC_OPTION = v.optional(
  v.lazy((given): v.GenericSchema<Statistics> => {
    if (typeof given === "string") return NAME;
    if (Array.isArray(given)) return v.pipe(v.array(NAME), v.minLength(1, "one name or more"));
    const members = isFunction(given) ? [given] : Object.values(given ?? {});
    const isValid = members.length > 0 && members.every(isFunction);
    return v.custom(() => isValid, "a name, an array of names, a function, or an object of functions");
  }),
);

function named(name: StatisticName, likelihood: Likelihood): [string, Statistic][] {
  const { family, levels } = likelihood;
  if (name === "shares") {
    if (levels.length === 0)
      refuseOption(`The ${family.name} family has no levels, so no "shares". Use another statistic.`);
    return levelScores(likelihood).map((score, k) => [`share of ${levels[k]}`, shareOf(score)]);
  }
  if (!hasMean(family))
    refuseOption(`Categories have no order, so no ${quote(name)}. Use "shares", or a function of your own.`);
  if (likelihood.outside === undefined) return [[name, NAMED[name]]];
  const onScale: Statistic = (y, weights) => {
    const rows = range(y.length).filter((i) => !Number.isNaN(y[i]));
    return rows.length > 0 ? NAMED[name](pick(y, rows), pick(weights, rows)) : Number.NaN;
  };
  return [[name, onScale]];
}

/** A user's function gets copies, since it may sort them. */
function own(name: string, statistic: Statistic, hasFractions: boolean): [string, Statistic] {
  if (hasFractions && statistic.length < 2)
    refuseOption(
      `The weights have fractions, which ${quote(name)} would ignore. Write it as (responses, weights) => ….`,
    );
  const checked: Statistic = (y, weights) => {
    const value: unknown = statistic(y.slice(), statistic.length === 1 ? weights : weights.slice());
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    return refuseOption(`The function ${quote(name)} must return a number, not ${quote(value)}.`);
  };
  return [name, checked];
}

function usual({ family }: Likelihood): StatisticName[] {
  if (family.levels) return hasScale(family) ? ["mean", "sd"] : [hasMean(family) ? "mean" : "shares"];
  return ["mean", "sd", family.support === "count" ? "zeros" : "min", "max"];
}

export function readStatistics(
  given: Statistics | undefined,
  likelihood: Likelihood,
  hasFractions: boolean,
): [name: string, statistic: Statistic][] {
  if (given === undefined) {
    const { outside } = likelihood;
    const others = usual(likelihood).flatMap((name) => named(name, likelihood));
    return outside === undefined ? others : [...others, named("shares", likelihood)[outside]];
  }
  if (typeof given === "function") return [own(given.name || "statistic", given, hasFractions)];
  if (typeof given === "string" || Array.isArray(given))
    return ([given].flat() as StatisticName[]).flatMap((name) => named(name, likelihood));
  return Object.entries(given).map(([name, statistic]) => own(name, statistic, hasFractions));
}
