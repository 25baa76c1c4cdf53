/** Ranks models by how well they predict observations that were left out. */

import type { Checked, Table } from "@ordinalia/core";
import { attach, Fit, table, warningLines } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import * as v from "valibot";
import { checkSameRows } from "../comparison/same-data.ts";
import { type Elpd, type ElpdTerms, standardError, tenths, total } from "./elpd.ts";
import { loo, waic } from "./loo.ts";
import { needFit } from "./pointwise.ts";
import { stackingWeights } from "./stacking.ts";

/** A row of `compare()`. */
export interface RankedModel {
  name: string;
  /** 1 for the best. */
  rank: number;
  elpd: number;
  se: number;
  /** The effective number of parameters. */
  p: number;
  /** Its elpd less the best model's, so 0 or below. */
  elpdDiff: number;
  /** The standard error of that difference, from the paired observations. */
  seDiff: number;
  /** Its share in the mixture of the models that predicts best. It is not the probability that the model is true. */
  weight: number;
}

export interface CompareOptions {
  /** How fits are scored. Default `"loo"`. */
  method?: "loo" | "waic";
}

/** `reading` says in a sentence what the table shows. Like `warnings`, it is not enumerable. */
export type ModelRanking = Checked<Table<RankedModel>> & { readonly reading: string };

/** Below this, a difference is small, and its standard error is not to be trusted (Sivula and others 2020). */
const SMALL_DIFFERENCE = 4;

const isScored = (given: unknown): given is Elpd => (given as Partial<Elpd> | undefined)?.terms !== undefined;

function checkSameTerms(names: readonly string[], all: readonly ElpdTerms[]): void {
  const same = (a?: ArrayLike<number>, b?: ArrayLike<number>): boolean =>
    a?.length === b?.length && Array.from(a ?? []).every((value, i) => value === b?.[i]);
  for (const [k, terms] of all.entries()) {
    const pair = `${quote(names[0])} and ${quote(names[k])}`;
    if (terms.method !== all[0].method) {
      const message = `compare() needs one kind of score, but ${pair} have ${all[0].method} and ${terms.method}. Score both the same way.`;
      throw new OrdinaliaError("invalid-option", message);
    }
    if ((["rows", "weights", "folds", "clusters"] as const).every((field) => same(terms[field], all[0][field])))
      continue;
    const message = `compare() needs the same folds, but ${pair} have different ones. Give kFold() the same options for both.`;
    throw new OrdinaliaError("invalid-option", message);
  }
}

function readingOf([best, ...others]: readonly RankedModel[]): string {
  const close = others.filter(({ elpdDiff, seDiff }) => !(-elpdDiff > Math.max(SMALL_DIFFERENCE, 2 * seDiff)));
  if (close.length > 0) {
    const names = close.map(({ name }) => quote(name)).join(" or ");
    return `${quote(best.name)} scores highest, but is not clearly better than ${names}: the gap is under ${SMALL_DIFFERENCE}, or within two standard errors.`;
  }
  const [{ name, elpdDiff, seDiff }] = others;
  return `${quote(best.name)} is expected to predict best: it leads ${quote(name)} by ${tenths(-elpdDiff)}, with a standard error of ${tenths(seDiff)}.`;
}

/**
 * Ranks fits of the same observations, best first, with differences and stacking weights. In place of fits it takes
 * results of `loo`, `waic`, `refitLoo` or `kFold`.
 *
 * @example
 * console.log(compare({ additive: fitA, interaction: fitB }));
 */
export function compare(models: Readonly<Record<string, Fit | Elpd>>, options?: CompareOptions): ModelRanking {
  const { method } = checkOptions("compare()", { method: v.optional(oneOf(["loo", "waic"]), "loo") }, options);
  const isNamed = typeof models === "object" && models !== null && !(models instanceof Fit);
  const entries = isNamed ? Object.entries(models) : [];
  if (entries.length < 2)
    throw new OrdinaliaError(
      "invalid-option",
      "compare() needs two fits or more, by name: compare({ a: fitA, b: fitB }).",
    );
  for (const [name, given] of entries) if (!isScored(given)) needFit(`For ${quote(name)}, compare()`, given);
  checkSameRows(
    "compare()",
    Object.fromEntries(entries.map(([name, given]) => [name, (isScored(given) ? given.terms : given).model])),
  );

  const names = entries.map(([name]) => name);
  const scores = entries.map(([, given]): Elpd => (isScored(given) ? given : { loo, waic }[method](given)));
  const all = scores.map(({ terms }) => terms);
  checkSameTerms(names, all);
  const best = scores.reduce((a, b) => (b.elpd > a.elpd ? b : a));
  const shares = stackingWeights(
    all.map(({ elpd }) => elpd),
    best.terms.weights,
  );
  const rows = scores
    .map(({ elpd, se, terms }, k) => ({
      name: names[k],
      rank: 0,
      elpd,
      se,
      p: total(terms.penalty, terms.weights),
      elpdDiff: elpd - best.elpd,
      seDiff: standardError(
        terms.elpd.map((value, i) => value - best.terms.elpd[i]),
        terms,
      ),
      weight: shares[k],
    }))
    .sort((a, b) => b.elpd - a.elpd)
    .map((row, k) => ({ ...row, rank: k + 1 }));
  const warnings = scores.flatMap((score, k) =>
    score.warnings.map(({ code, message }) => ({ code, message: `${quote(names[k])}: ${message}` })),
  );
  const reading = readingOf(rows);
  const ranking = table(rows, {
    headings: {
      name: "",
      elpd: `elpd ${best.terms.method}`,
      se: "se",
      p: "p",
      elpdDiff: "difference",
      seDiff: "se difference",
      weight: "weight",
    },
    formats: { elpd: tenths, se: tenths, p: tenths, elpdDiff: tenths, seDiff: tenths, weight: (w) => w.toFixed(3) },
    notes: [reading, ...warningLines(warnings)],
  });
  return attach(ranking, { warnings, reading });
}
