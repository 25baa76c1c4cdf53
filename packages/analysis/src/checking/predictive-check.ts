/** Predictive checks (Gelman, Meng and Stern 1996): a statistic of the data against its values in simulated data. */

import type { Predictor, Rows, Table } from "@ordinalia/core";
import { attach, average, groupsOf, intervalHeadings, PROB_OPTION, table } from "@ordinalia/core";
import { checkOptions, columnName, counted, OrdinaliaError, quote, wholeNumber } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Responses, Sampled } from "@ordinalia/model";
import { evaluator, expectedResponse, pick, pickResponses, range, responseSimulator } from "@ordinalia/model";
import { createRandom, quantileOfSorted } from "@ordinalia/samplers";
import * as v from "valibot";
import { thinned } from "../effects/expected.ts";
import {
  BUDGET,
  CHECK_OPTIONS,
  type CheckOptions,
  levelScores,
  observe,
  oneByOne,
  percent,
  pickRows,
} from "./observed.ts";
import { readStatistics, STATISTIC_OPTION, type Statistics } from "./statistics.ts";

export interface StatisticCheckOptions extends CheckOptions {
  /** Default: the mean and sd, with the extremes of a numeric response; for categories, their shares. */
  statistic?: Statistics;
  /** A column whose groups are checked apart. For one that the model does not use, pass `data` too. */
  by?: string;
  /** The probability inside each central interval. Default 0.94. */
  prob?: number;
  /** How many data sets to simulate, from 400 up, if the fit has as many draws. Default 1,000; fewer past 20,000 observations. */
  draws?: number;
}

export interface StatisticRow {
  /** Present when checking by group. */
  group?: Label;
  statistic: string;
  /** With censored rows, its mean over the ways in which the fit fills them in. */
  observed: number;
  /** Of the simulated values. */
  mean: number;
  lower: number;
  upper: number;
  /** The share of simulated values above the observed one, counting ties as half. Near 0 or 1, the model misses. */
  p: number;
}

/** The result of `predictiveCheck()`: a row for each group and statistic. */
export type StatisticCheck = Table<StatisticRow> & {
  /** For each row, its statistic in every simulated data set where that is a number, in increasing order. */
  readonly simulated: readonly Float64Array[];
  /** The column of the groups, and the probability inside each interval. */
  readonly by: string | undefined;
  readonly prob: number;
  readonly reading: string;
};

const OPTIONS = {
  ...CHECK_OPTIONS,
  ...PROB_OPTION,
  statistic: STATISTIC_OPTION,
  by: v.optional(columnName),
  draws: v.optional(wholeNumber(400, 1_000_000)),
};

const USUAL_DRAWS = 1000;
const MOST_VALUES = 20_000_000;

/** A function that gives the observed levels, with each censored one drawn from those that it allows, under one draw. */
function completer(
  sampled: Sampled,
  { patterns, patternOfRow }: Rows,
  { values, highest = values }: Responses,
  seed: number,
): ((draw: number) => Float64Array) | undefined {
  const censored = range(values.length).filter((i) => highest[i] > values[i]);
  if (censored.length === 0) return undefined;
  const run = evaluator(sampled, patterns, (state) => [expectedResponse(sampled.likelihood, state)]);
  const random = createRandom(seed, "censored");
  return (draw) => {
    const [[probabilities], levels] = [run(draw), values.slice()];
    for (const i of censored) {
      // Each level replaces the choice so far with its share of the probability so far.
      for (let level = values[i], mass = 0; level <= highest[i]; level++) {
        const probability = probabilities[level * patterns.rowCount + patternOfRow[i]];
        mass += probability;
        if (random.uniform() * mass < probability) levels[i] = level;
      }
    }
    return levels;
  };
}

/** Draws in which either value is NaN are left out. */
function summarise(seen: Float64Array, all: Float64Array, prob: number) {
  const defined = range(all.length).filter((draw) => !Number.isNaN(all[draw]) && !Number.isNaN(seen[draw]));
  const [observed, simulated] = [pick(seen, defined), pick(all, defined)];
  const above = simulated.map((value, draw) =>
    // Equal data in another order may differ by rounding.
    value === observed[draw] || Math.abs(value / observed[draw] - 1) < 1e-12 ? 0.5 : Number(value > observed[draw]),
  );
  simulated.sort();
  const end = (share: number): number => (defined.length > 0 ? quantileOfSorted(simulated, share) : Number.NaN);
  return {
    observed: seen.every((value) => value === seen[0]) ? seen[0] : average(observed),
    mean: average(simulated),
    lower: end((1 - prob) / 2),
    upper: end((1 + prob) / 2),
    p: average(above),
    simulated,
  };
}

function readingOf(rows: readonly StatisticRow[], prob: number): string {
  const checked = rows.filter(({ p }) => !Number.isNaN(p));
  const outside = checked.filter(({ p }) => Math.abs(p - 0.5) > prob / 2).length;
  const where = `the central ${percent(prob)} of the simulated values`;
  if (checked.length === 0) return "No statistic is a number in both the observed and the simulated data.";
  if (outside === 0) return `No observed statistic lies outside ${where}.`;
  const chance = Number(((1 - prob) * checked.length).toFixed(1));
  return `${outside} of ${counted(checked.length, "observed statistic")} ${outside === 1 ? "lies" : "lie"} outside ${where}; chance would put about ${chance} there.`;
}

/**
 * Sets statistics of the observed responses against the same statistics of data simulated from the fit.
 *
 * @example
 * console.log(predictiveCheck(fit, { statistic: "sd", by: "action" }));
 * console.log(predictiveCheck(fit, { statistic: { extremes: (y) => y.filter((x) => x === 1 || x === 7).length } }));
 */
export function predictiveCheck(fit: Predictor, options?: StatisticCheckOptions): StatisticCheck {
  const call = "predictiveCheck()";
  const { statistic, by, prob, draws, ...scenario } = checkOptions(call, OPTIONS, options);
  const source = observe(call, fit, scenario);
  const { likelihood } = source.sampled;
  const { places, worths } = oneByOne(call, source.weights);
  const hasFractions = worths.some((worth) => worth < 1);
  const statistics = readStatistics(statistic, likelihood, hasFractions);
  const sampled = thinned(source.sampled, 1, draws ?? Math.min(USUAL_DRAWS, BUDGET / places.length));
  const { drawCount } = sampled;

  const { codes, labels } = groupsOf(sampled, source.rows, by);
  const members = labels.map((): number[] => []);
  for (const [i, row] of places.entries()) members[codes[row]].push(i);
  const groups = labels
    .map((label, g) => ({ label, own: Int32Array.from(members[g]), weights: pick(worths, members[g]) }))
    .filter(({ own }) => own.length > 0);
  const width = groups.length * statistics.length;
  if (width * drawCount > MOST_VALUES) {
    const message = `${call} would keep ${counted(width, "statistic")} for each of ${counted(drawCount, "draw")}. Lower "draws", or group by a column with fewer values than ${quote(by)}.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }

  const [rows, responses] = [pickRows(source.rows, places), pickResponses(source.responses, places)];
  const simulate = responseSimulator(sampled, rows, source.seed, responses.trials);
  const scores = likelihood.family.levels && levelScores(likelihood);
  const measure = (values: Float64Array): number[] =>
    groups.flatMap(({ own, weights }) => {
      const y = pick(values, own);
      if (scores) for (let i = 0; i < y.length; i++) y[i] = scores[y[i]];
      return statistics.map(([, of]) => of(y, weights));
    });
  const complete = completer(sampled, rows, responses, source.seed);
  const [seen, made] = [0, 1].map(() => Array.from({ length: width }, () => new Float64Array(drawCount)));
  let observed = measure(responses.values);
  for (let draw = 0; draw < drawCount; draw++) {
    if (complete) observed = measure(complete(draw));
    for (const [at, value] of measure(simulate(draw)).entries()) {
      made[at][draw] = value;
      seen[at][draw] = observed[at];
    }
  }

  const summaries = made.map((own, at) => summarise(seen[at], own, prob));
  const tidy = summaries.map(({ simulated: _, ...numbers }, at): StatisticRow => {
    const { label } = groups[Math.floor(at / statistics.length)];
    return {
      ...(label !== undefined && { group: label }),
      statistic: statistics[at % statistics.length][0],
      ...numbers,
    };
  });
  const reading = readingOf(tidy, prob);
  const headings = {
    ...(by !== undefined && { group: by }),
    statistic: "statistic",
    observed: "observed",
    mean: "simulated",
    ...intervalHeadings("", prob),
    p: "p",
  };
  const result = table(tidy, { headings, formats: { p: (p) => p.toFixed(3) }, notes: [reading] });
  return attach(result, { simulated: summaries.map(({ simulated }) => simulated), by, prob, reading });
}
