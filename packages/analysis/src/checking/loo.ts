/** Leave-one-out cross-validation by Pareto smoothed importance sampling, and WAIC. Neither refits the model. */

import type { Fit } from "@ordinalia/core";
import { counted, OrdinaliaError } from "@ordinalia/errors";
import type { Warning } from "@ordinalia/model";
import { distinctRows, eventProbabilities, pick, range } from "@ordinalia/model";
import { largestReliableK, leftOut, leftOutWhole, withinSample } from "./densities.ts";
import { type Elpd, type ElpdTerms, elpdOf, inherited, total } from "./elpd.ts";
import { forEachLogLikelihood, needFit, rowWeights } from "./pointwise.ts";

/** The result of `loo()` or `refitLoo()`. */
export interface Loo extends Elpd {
  /** The effective number of parameters. */
  pLoo: number;
  /** For each of the model's rows, how heavy the tail of its importance ratios is. It is 0 where none were needed. */
  paretoK: number[];
  /** The largest Pareto k at which a row's estimate is reliable: 0.7, or less with under 2,200 draws. */
  threshold: number;
}

/** The result of `waic()`. */
export interface Waic extends Elpd {
  /** The effective number of parameters. */
  pWaic: number;
}

/** Fewer draws leave no tail to fit. */
const FEWEST_DRAWS = 25;
const LARGEST_WAIC_PENALTY = 0.4;

/**
 * The rows that have weight, sorted into kinds with the same result. One observation leaves at a time, so a row of
 * weight 5 loses 1 of it, and a row of weight 0.3 all that it has.
 */
export function kindsOfRow({ model: { training } }: Fit): {
  rows: Int32Array;
  weights: Float64Array;
  kindOfRow: Int32Array;
  /** A row of each kind, and the weight that it loses. */
  examples: Int32Array;
  shares: Float64Array;
} {
  const all = rowWeights(training);
  const rows = range(all.length).filter((row) => all[row] > 0);
  const weights = pick(all, rows);
  const shares = weights.map((weight) => Math.min(1, weight));
  const { ids, firsts } = distinctRows([pick(training.observations.eventOfRow, rows), shares], rows.length);
  return { rows, weights, kindOfRow: ids, examples: pick(rows, firsts), shares: pick(shares, firsts) };
}

interface Score {
  elpd: number;
  penalty: number;
  paretoK?: number;
}

interface Scorer {
  ofLogs(draws: Float64Array, share: number): Score;
  /** A quicker way, from the likelihoods of an observation that leaves whole, where it has one. */
  ofLikelihoods?(draws: Float64Array): Score | undefined;
}

function termsOf(fit: Fit, method: "loo" | "waic", scorerFor: (drawCount: number) => Scorer): ElpdTerms {
  needFit(`${method}()`, fit);
  const { drawCount } = fit.sampled;
  if (drawCount < FEWEST_DRAWS) {
    const message = `${method}() needs at least ${FEWEST_DRAWS} draws, and the fit has ${drawCount}. Fit it with more.`;
    throw new OrdinaliaError("unsupported-call", message);
  }
  const { rows, weights, kindOfRow, examples, shares } = kindsOfRow(fit);
  const { ofLogs, ofLikelihoods } = scorerFor(drawCount);
  const scores: (Score | undefined)[] = Array.from(examples, () => undefined);
  const scoreSome = (
    wanted: (kind: number) => boolean,
    score: (draws: Float64Array, share: number) => Score | undefined,
    of?: typeof eventProbabilities,
  ): void => {
    const kinds = range(examples.length).filter(wanted);
    const visit = (draws: Float64Array, i: number): void => {
      scores[kinds[i]] = score(draws, shares[kinds[i]]);
    };
    forEachLogLikelihood(fit, pick(examples, kinds), visit, of);
  };
  if (ofLikelihoods) scoreSome((kind) => shares[kind] === 1, ofLikelihoods, eventProbabilities);
  scoreSome((kind) => !scores[kind], ofLogs);
  const byRow = (key: keyof Score): Float64Array =>
    Float64Array.from(kindOfRow, (kind) => scores[kind]?.[key] as number);
  return {
    model: fit.model,
    method,
    rows,
    weights,
    elpd: byRow("elpd"),
    penalty: byRow("penalty"),
    ...(method === "loo" && { paretoK: byRow("paretoK") }),
  };
}

function observationsAbove(limit: number, values: Float64Array, { weights }: ElpdTerms): number {
  return total(
    values.map((value) => Number(!(value <= limit))),
    weights,
  );
}

export function looOf(fit: Fit, terms: ElpdTerms, more: { notes?: string[]; warnings?: Warning[] } = {}): Loo {
  const own = terms.paretoK as Float64Array;
  const paretoK = new Array<number>(fit.model.training.frame.rowCount).fill(0);
  for (const [i, row] of terms.rows.entries()) paretoK[row] = own[i];
  const threshold = largestReliableK(fit.sampled.drawCount);
  const [bad, limit] = [observationsAbove(threshold, own, terms), Number(threshold.toFixed(2))];
  const worst = own.reduce((a, b) => Math.max(a, b)).toFixed(2);
  const warnings = [...inherited(fit.warnings), ...(more.warnings ?? [])];
  const notes = [...(more.notes ?? [])];
  if (bad > 0) {
    const message = `Pareto k is above ${limit} for ${counted(bad, "observation")} (at most ${worst}), so elpd may be too high. Use refitLoo() or kFold().`;
    warnings.unshift({ code: "high-pareto-k", message });
  } else notes.push(`Every Pareto k is below ${limit}: the largest is ${worst}.`);
  return elpdOf(terms, "pLoo", { paretoK, threshold, warnings }, notes);
}

/**
 * How well the model predicts each observation from all the others, estimated from the one fit. A frequency weight of
 * 5 is five observations.
 *
 * @example
 * const { elpd, se, pLoo, paretoK } = loo(fit);
 */
export function loo(fit: Fit): Loo {
  const terms = termsOf(fit, "loo", (drawCount) => {
    const [within, without, whole] = [withinSample(drawCount), leftOut(drawCount), leftOutWhole(drawCount)];
    return {
      ofLogs(draws, share) {
        const { elpd, paretoK } = without(draws, share);
        return { elpd, paretoK, penalty: within(draws).lpd - elpd };
      },
      ofLikelihoods(draws) {
        const found = whole(draws);
        return found && { ...found, penalty: found.lpd - found.elpd };
      },
    };
  });
  return looOf(fit, terms);
}

/** The widely applicable information criterion, on the scale of `loo`, which is the more robust of the two. */
export function waic(fit: Fit): Waic {
  const terms = termsOf(fit, "waic", (drawCount) => {
    const within = withinSample(drawCount);
    return {
      ofLogs(draws, share) {
        const { lpd, variance } = within(draws);
        return { elpd: lpd - share * variance, penalty: share * variance };
      },
    };
  });
  const bad = observationsAbove(LARGEST_WAIC_PENALTY, terms.penalty, terms);
  const message = `The penalty is above ${LARGEST_WAIC_PENALTY} for ${counted(bad, "observation")}, so WAIC is unreliable. Use loo().`;
  const own = bad > 0 ? [{ code: "high-waic-penalty", message }] : [];
  return elpdOf(terms, "pWaic", { warnings: [...own, ...inherited(fit.warnings)] });
}
