/** The latent variable of a cumulative model: η plus an error divided by the discrimination d, cut at the thresholds. */

import { add, broadcast, concat, constant, div, exp, valuesOf } from "@ordinalia/autodiff";
import type { Predictor } from "@ordinalia/core";
import { meanOver, needOrder } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import type { CdfLinkName } from "@ordinalia/model";
import { cutsOf, LINKS, range, setsOf, withoutCrossings } from "@ordinalia/model";

export interface Latent {
  /** η. */
  score: number;
  /**
   * The threshold above each level of the scale as this row sees it, with any `cs()` effects taken off; none, if the
   * family has none. Those beyond the levels of the row's own set are infinite.
   */
  thresholds: number[];
  /** The latent variable's density, distribution function and quantiles, measured from the score. */
  density(errors: readonly number[]): number[];
  below(errors: readonly number[]): number[];
  quantile(share: number): number;
}

/** For each row of an ordinal model, in a typical group, with η, d and the thresholds at their means or estimates. */
export function latentAt({ model, central }: Predictor, rows: Frame): Latent[] {
  const { levels } = needOrder(model, "latent()");
  const { thresholds: spec } = model.responseSpec;
  const steps = spec ? levels.length - 1 : 0;
  const width = steps + 2;
  const means = meanOver({ ...central, groups: "typical" }, rows, {
    width,
    cells(state) {
      const { rowCount, predictors } = state;
      const [score, disc] = [broadcast(predictors.mu, rowCount), broadcast(exp(predictors.disc ?? 0), rowCount)];
      if (!spec) return concat([score, disc]);
      const cuts = cutsOf(withoutCrossings(model.likelihood, state), steps);
      const thresholds = Array.from(range(steps), (k) =>
        add(score, div(cuts.at(range(rowCount), new Int32Array(rowCount).fill(k)), disc)),
      );
      return concat([score, disc, ...thresholds]);
    },
  });
  const [link, sets] = [LINKS[model.link as CdfLinkName], setsOf(rows, spec?.by)];
  return Array.from(range(rows.rowCount), (row) => {
    const [score, disc, ...own] = means.subarray(row * width, (row + 1) * width);
    const ownLevels = spec?.sets[sets?.[row] ?? 0].levels ?? [];
    const bounds = [-Infinity, ...own.slice(0, ownLevels.length - 1), Infinity];
    let passed = 0;
    const thresholds = own.map((_, k) => bounds[ownLevels[passed] === k ? ++passed : passed]);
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
