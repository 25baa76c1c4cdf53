/** Whether each term of an ordinal model has the same effect at every threshold. */

import type { Checked, Table } from "@ordinalia/core";
import {
  attach,
  chiSquaredTail,
  Estimate,
  Fit,
  formatP,
  isPredictor,
  Model,
  needOrder,
  PROB_OPTION,
  type Predictor,
  table,
  warningLines,
} from "@ordinalia/core";
import { checkOptions, listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { FitOptions } from "@ordinalia/inference";
import { maximiseLikelihood } from "@ordinalia/inference";
import type { Warning } from "@ordinalia/model";
import * as v from "valibot";
import { compare } from "../checking/compare.ts";
import { tenths } from "../checking/elpd.ts";
import { loo } from "../checking/loo.ts";
import { brantTest, type TestStatistic } from "./brant.ts";
import { sharedTerms } from "./relaxed.ts";
import {
  ALL,
  effectsOf,
  likelihoodRatio,
  orReason,
  type RelaxedFit,
  relaxedFits,
  SPARED,
  type ThresholdEffect,
} from "./relaxed-fits.ts";

export interface ProportionalOddsOptions {
  /** Default: every term with one slope for all thresholds, and then all of them together. */
  terms?: string | readonly string[];
  /** Whether to sample each `cs()` model and compare it by `loo`. Default: only if a fit is given. */
  bayesian?: boolean;
  /** The options of those fits. Default: the given fit's sampler, chains, draws and seed. */
  sampling?: FitOptions;
  /** The probability inside each interval of `effects`. Default 0.94. */
  prob?: number;
}

/** A test that cannot be made is NaN, and `notes` says why. */
export interface ProportionalOddsRow {
  /** "(all)" for the terms together. */
  term: string;
  df: number;
  brant: number;
  brantP: number;
  /** Twice the log likelihood that `cs()` adds. */
  likelihoodRatio: number;
  likelihoodRatioP: number;
  /** The elpd that `cs()` adds, and its standard error. Above 0 favours a slope for each threshold. */
  elpdDiff?: number;
  seDiff?: number;
}

/** The result of `proportionalOdds()`: a row for each term, and one for all together. */
export type ProportionalOdds = Checked<Table<ProportionalOddsRow>> & {
  /** Each slope at each threshold, from the model with its term in `cs()`. */
  readonly effects: Table<ThresholdEffect>;
  /** What the table shows, in a sentence or two. */
  readonly reading: string;
  readonly notes: readonly string[];
  /** What was tested, and whether `effects` come from freeing all terms together. */
  readonly about: { model: Model; prob: number; together: boolean };
};

const OPTIONS = {
  ...PROB_OPTION,
  terms: v.optional(v.union([v.string(), v.array(v.string())], "a term or an array of terms")),
  bayesian: v.optional(v.boolean("true or false")),
  sampling: v.optional(v.custom<FitOptions>((given) => typeof given === "object", "an object of fit()'s options")),
};

const LEVEL = 0.05;

/** The likelihood-ratio test speaks where there is one. Many terms are many chances, so Bonferroni's rule applies. */
function readingOf(rows: readonly ProportionalOddsRow[]): string {
  const pOf = ({ likelihoodRatioP, brantP }: ProportionalOddsRow): number =>
    likelihoodRatioP >= 0 ? likelihoodRatioP : brantP;
  const terms = rows.filter(({ term }) => term !== ALL);
  const tested = terms.filter((row) => pOf(row) >= 0);
  const named = (some: readonly ProportionalOddsRow[]): string => listOf(some.map(({ term }) => term));
  const rejected = tested.filter((row) => pOf(row) < LEVEL / tested.length);
  const test = tested.every((row) => row.likelihoodRatioP >= 0) ? " by the likelihood-ratio test" : " by Brant's test";
  const rule = `the 5% level${test}${tested.length > 1 ? `, allowing for ${tested.length} tests` : ""}`;
  const better = terms.filter(({ elpdDiff = 0, seDiff = 0 }) => elpdDiff > Math.max(4, 2 * seDiff));
  return [
    rejected.length > 0
      ? `The effect of ${named(rejected)} differs between thresholds at ${rule}. With many rows even a slight difference does, so judge its size from the effects at each threshold.`
      : tested.length > 0 &&
        `No single term's effect differs between thresholds at ${rule}. That does not show that the effects are equal.`,
    rejected.length === 0 &&
      rows.some((row) => row.term === ALL && pOf(row) < LEVEL) &&
      "Taken together, the terms do differ.",
    terms.some(({ elpdDiff }) => elpdDiff !== undefined && !Number.isNaN(elpdDiff))
      ? `By loo, cs() predicts clearly better for ${better.length > 0 ? named(better) : "no single term"}.`
      : tested.length === 0 && "No test could be made.",
  ]
    .filter(Boolean)
    .join(" ");
}

function tabulate(
  model: Model,
  brant: ReturnType<typeof brantTest>,
  refits: readonly RelaxedFit[],
  prob: number,
  bayes?: { fit: Fit; warnings: Warning[] },
): ProportionalOdds {
  const isMultilevel = model.parameters.some(({ role }) => role === "spread");
  const base = isMultilevel
    ? "group effects and smooths have no maximum likelihood estimate"
    : orReason(() => new Estimate(model, maximiseLikelihood(model)));
  const reasons = new Map<string, string[]>();
  const note = (reason: string, term: string): unknown => reasons.set(reason, [...(reasons.get(reason) ?? []), term]);
  const rows = refits.map((refit): ProportionalOddsRow => {
    const { name, columns, wider, estimate, gain } = refit;
    const df = columns.length * (needOrder(model, "proportionalOdds()").levels.length - 2);
    const added = typeof wider === "string" ? df : wider.joint.dimension - model.joint.dimension;
    const read = (test: string, outcome: TestStatistic): number[] => {
      if (typeof outcome !== "string") return [outcome.statistic, chiSquaredTail(outcome.statistic, outcome.df)];
      if (outcome !== SPARED) note(`No ${test}@: ${outcome}.`, name);
      return [Number.NaN, Number.NaN];
    };
    const [wald, ratio] = [
      read("Brant test", brant(columns)),
      read("likelihood-ratio test", likelihoodRatio(base, refit, added)),
    ];
    if (typeof estimate === "string" && ratio[0] >= 0)
      note(
        "The likelihood ratio@ is a limit, since some slopes run to infinity or thresholds touch. Its p-value is rough.",
        name,
      );
    return {
      term: name,
      df: added,
      brant: wald[0],
      brantP: wald[1],
      likelihoodRatio: ratio[0],
      likelihoodRatioP: ratio[1],
      ...(bayes && { elpdDiff: Number.NaN, seDiff: Number.NaN, ...gain }),
    };
  });
  const notes = [...reasons].map(([reason, terms]) =>
    reason.replace("@", () => (terms.length < rows.length ? ` for ${listOf(terms)}` : "")),
  );
  const [reading, warnings] = [readingOf(rows), bayes?.warnings ?? []];
  const has = (field: keyof ProportionalOddsRow): boolean => rows.some((row) => Number.isFinite(row[field]));
  const printed = table(rows, {
    headings: {
      term: "term",
      df: "df",
      ...(has("brant") && { brant: "Brant", brantP: "p" }),
      ...(has("likelihoodRatio") && { likelihoodRatio: "likelihood ratio", likelihoodRatioP: "p" }),
      ...(bayes && { elpdDiff: "elpd gain", seDiff: "se" }),
    },
    formats: { brantP: formatP, likelihoodRatioP: formatP, elpdDiff: tenths, seDiff: tenths },
    notes: [reading, ...notes, ...warningLines(warnings)],
  });
  const together = refits[0].wider === SPARED;
  const shown = refits.filter(({ name }) => (name === ALL) === together);
  const effects = table(shown.flatMap((refit) => effectsOf(refit, bayes?.fit ?? base, prob)));
  return attach(printed, { effects, reading, notes, warnings, about: { model, prob, together } });
}

/** The quickest answer, with no sampling. Where Brant's test speaks for each term, one refit frees them all together. */
export function classicalProportionalOdds(model: Model, prob: number): ProportionalOdds {
  const brant = brantTest(model);
  const isEnough = typeof brant(sharedTerms(model).flatMap(({ columns }) => columns)) !== "string";
  return tabulate(model, brant, relaxedFits(model, undefined, isEnough), prob);
}

/** The work of `proportionalOdds()`. */
export async function testProportionalOdds(
  subject: Model | Predictor,
  options?: ProportionalOddsOptions,
): Promise<ProportionalOdds> {
  const model = isPredictor(subject) ? subject.model : subject;
  if (!(model instanceof Model))
    throw new OrdinaliaError(
      "unsupported-call",
      `proportionalOdds() needs a model, a fit or an estimate, not ${quote(subject)}.`,
    );
  const {
    terms,
    prob,
    sampling,
    bayesian = subject instanceof Fit || sampling !== undefined,
  } = checkOptions("proportionalOdds()", OPTIONS, options);
  if (sampling && !bayesian)
    throw new OrdinaliaError("invalid-option", 'The option "sampling" is for bayesian: true. Remove it.');
  const refits = relaxedFits(model, terms);
  if (!bayesian) return tabulate(model, brantTest(model), refits, prob);

  const fit = subject instanceof Fit ? subject : await model.fit(sampling);
  const { sampler, chains, draws, seed } = fit.diagnostics;
  const common = loo(fit);
  const warnings: Warning[] = [];
  for (const refit of refits) {
    if (typeof refit.wider === "string") continue;
    refit.fit = await refit.wider.fit({ sampler, chains, draws, seed, ...sampling });
    const specific = loo(refit.fit);
    refit.gain = { elpdDiff: specific.elpd - common.elpd, seDiff: compare({ common, specific })[1].seDiff };
    warnings.push(
      ...specific.warnings.map(({ code, message }) => ({
        code,
        message: `With cs() for ${quote(refit.name)}: ${message}`,
      })),
    );
  }
  return tabulate(model, brantTest(model), refits, prob, { fit, warnings: [...common.warnings, ...warnings] });
}
