/** The latent variable of a cumulative model: η plus an error divided by the discrimination d, cut at the thresholds. */

import { add, broadcast, concat, constant, div, exp, valuesOf } from "@ordinalia/autodiff";
import type { Predictor } from "@ordinalia/core";
import { meanOver, needOrder } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import type { CdfLinkName } from "@ordinalia/model";
import { cutsOf, LINKS, range, withoutCrossings } from "@ordinalia/model";

export interface Latent {
  /** η. */
  score: number;
  /** The thresholds as this row sees them, with any `cs()` effects taken off. */
  thresholds: number[];
  /** The latent variable's density, distribution function and quantiles, measured from the score. */
  density(errors: readonly number[]): number[];
  below(errors: readonly number[]): number[];
  quantile(share: number): number;
}

/** For each row of an ordinal model, in a typical group, with η, d and the thresholds at their means or estimates. */
export function latentAt({ model, central }: Predictor, rows: Frame): Latent[] {
  const steps = needOrder(model, "latent()").levels.length - 1;
  const width = steps + 2;
  const means = meanOver({ ...central, groups: "typical" }, rows, {
    width,
    cells(state) {
      const { rowCount, predictors } = state;
      const [score, disc] = [broadcast(predictors.mu, rowCount), broadcast(exp(predictors.disc), rowCount)];
      const cuts = cutsOf(withoutCrossings(model.likelihood, state), steps);
      const thresholds = Array.from(range(steps), (k) =>
        add(score, div(cuts.at(range(rowCount), new Int32Array(rowCount).fill(k)), disc)),
      );
      return concat([score, disc, ...thresholds]);
    },
  });
  const link = LINKS[model.link as CdfLinkName];
  return Array.from(range(rows.rowCount), (row) => {
    const [score, disc, ...thresholds] = means.subarray(row * width, (row + 1) * width);
    const evaluate = (logOf: typeof link.logCdf, errors: readonly number[]): number[] => [
      ...valuesOf(exp(logOf(constant(errors.map((error) => disc * error))))),
    ];
    return {
      score,
      thresholds,
      density: (errors) => evaluate(link.logPdf, errors).map((height) => disc * height),
      below: (errors) => evaluate(link.logCdf, errors),
      quantile: (share) => link.quantile(share) / disc,
    };
  });
}
