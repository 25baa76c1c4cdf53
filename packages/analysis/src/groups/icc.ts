/**
 * The latent intraclass correlation: the share of the latent variable's variance, given the predictors, that is between
 * groups. A variance that differs from row to row is averaged over the model's rows (Johnson 2014).
 */

import { type Expr, mul, sum } from "@ordinalia/autodiff";
import type { Fit, Model, Table } from "@ordinalia/core";
import { average, indexOfParameter, intervalHeadings, McmcResult, PROB_OPTION, table } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, quote } from "@ordinalia/errors";
import { mean } from "@ordinalia/formula";
import type { GroupSpec, State } from "@ordinalia/model";
import { columnNamesOf, evaluator, groupTermsOf, range, writtenDesign } from "@ordinalia/model";
import { hdi } from "@ordinalia/samplers";

export interface IccRow {
  /** A grouping factor, or in the last row all of several, joined by " + ". */
  group: string;
  mean: number;
  lower: number;
  upper: number;
}

function refuse(reason: string): never {
  throw new OrdinaliaError("unsupported-call", `icc() ${reason}`);
}

/** The variance of the error in each row. */
function errorVariance({ family, link, likelihood, responseSpec }: Model): (state: State) => Expr {
  if (groupTermsOf(responseSpec.predictors.threshold).length > 0)
    refuse("would differ at each threshold, since cs() holds group effects. Compare their spreads in summary().");
  return (state) =>
    likelihood.family.latentVariance?.(state, likelihood) ??
    refuse(
      `needs a latent error with a variance, and the ${family} family with the ${link} link has none. Compare the spreads in summary().`,
    );
}

/** The mean over rows of zᵀΣz, where z is a row of the term's design, from a draw of the reported parameters. */
function termVariance({ parameters, training }: Model, term: GroupSpec): (draw: Float64Array) => number {
  const { patterns, patternWeights } = training.observations;
  const names = [...(term.intercept ? ["1"] : []), ...columnNamesOf(term.columns)];
  const design = [
    ...(term.intercept ? [patternWeights.map(() => 1)] : []),
    ...writtenDesign(term.columns, patterns).columns,
  ];
  const group = term.grouping.name;
  const spreads = names.map((name) => indexOfParameter(parameters, `sd(${name}|${group})`));
  const parts = names.flatMap((first, a) =>
    names.flatMap((second, b) => {
      const correlation = parameters.findIndex(({ name }) => name === `cor(${first},${second}|${group})`);
      if (a !== b && correlation < 0) return [];
      const products = design[a].map((value, row) => value * design[b][row]);
      const moment = mean(products, patternWeights);
      return (draw: Float64Array) =>
        moment * draw[spreads[a]] * draw[spreads[b]] * (a === b ? 1 : 2 * draw[correlation]);
    }),
  );
  return (draw) => parts.reduce((total, part) => total + part(draw), 0);
}

/**
 * The latent intraclass correlation of each grouping factor, with its highest density interval (94% by default). With
 * intercepts alone it is sd²/(sd² + the link's variance), the correlation between two latent responses of one group.
 *
 * @example
 * console.log(icc(await model("rating ~ x + (1 | rater)", data, { family: "cumulative" }).fit()));
 */
export function icc(fit: Fit, options?: { prob?: number }): Table<IccRow> {
  if (!(fit instanceof McmcResult)) refuse(`needs the result of a model's fit(), awaited, not ${quote(fit)}.`);
  const { prob } = checkOptions("icc()", PROB_OPTION, options);
  const { model, sampled } = fit;
  const within = errorVariance(model);
  const terms = groupTermsOf(model.responseSpec.predictors.mu);
  if (terms.length === 0)
    refuse(`needs group effects on ${model.response}. Add a term such as (1 | id) to its formula.`);

  const { patterns, patternWeights } = model.training.observations;
  const shares = patternWeights.map((weight) => weight / model.observations);
  const error = evaluator(sampled, patterns, (state) => {
    const variance = within(state);
    return [variance.size === 1 ? variance : sum(mul(shares, variance))];
  });
  const [draws, width] = [new Float64Array(range(sampled.drawCount)), model.parameters.length];
  const totals = draws.map((draw) => error(draw)[0][0]);
  const between = new Map<string, Float64Array>();
  const all = draws.map(() => 0);
  for (const term of terms) {
    const variance = termVariance(model, term);
    const own = between.get(term.grouping.name) ?? draws.map(() => 0);
    between.set(term.grouping.name, own);
    for (const draw of draws) {
      const added = variance(sampled.values.subarray(draw * width, (draw + 1) * width));
      for (const tally of [own, all, totals]) tally[draw] += added;
    }
  }
  if (between.size > 1) between.set([...between.keys()].join(" + "), all);

  const rows = Array.from(between, ([group, variances]) => {
    const ratios = variances.map((variance, draw) => variance / totals[draw]);
    return { group, mean: average(ratios), ...hdi(ratios, prob) };
  });
  return table(rows, { headings: { group: "", mean: "icc", ...intervalHeadings("hdi", prob) } });
}
