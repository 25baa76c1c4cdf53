/** Probabilities in proportion to the exponentials of one score for each level. */

import { add, broadcast, concat, type Expr, gather, logSumExp, sub } from "@ordinalia/autodiff";
import * as portable from "@ordinalia/portable";
import type { Marginal } from "./family.ts";
import type { Outcomes } from "./outcomes.ts";
import { byCase } from "./outcomes.ts";

/** Added to a score to leave its level out of a sum. It is finite so that gradients are too. */
const EXCLUDED = -1e300;

export function logSoftmax(outcomes: Outcomes, scores: readonly (Expr | number)[], rowCount: number): Expr {
  const total = logSumExp(scores);
  const logShares = scores.map((score) => broadcast(sub(score, total), rowCount));
  return byCase(outcomes, (lowest, highest) => (lowest === highest ? "exact" : "range"), {
    exact: ({ rows, lowest }) =>
      gather(
        concat(logShares),
        rows.map((row, i) => lowest[i] * rowCount + row),
      ),
    range: ({ rows, lowest, highest }) => {
      const mask = (k: number): Float64Array =>
        Float64Array.from(lowest, (low, i) => (low <= k && k <= highest[i] ? 0 : EXCLUDED));
      return logSumExp(logShares.map((share, k) => add(gather(share, rows), mask(k))));
    },
  });
}

/** Each later level's log odds against the first. */
export const logOddsAgainstFirst: Marginal = (counts) =>
  counts.subarray(1).map((count) => portable.log(count / counts[0]));
