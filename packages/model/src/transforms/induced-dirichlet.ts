/**
 * The induced Dirichlet prior (Betancourt 2019): the probabilities that the thresholds give the levels at η = 0 are
 * Dirichlet, so the thresholds have the density Π pₖ^(αₖ − 1) · Π F′(τₖ), up to a constant.
 */

import { add, concat, type Expr, log, mul, slice, sub, sum } from "@ordinalia/autodiff";
import { deserializer } from "../indexing/deserializer.ts";
import type { Link } from "../links/link.ts";

/** A narrow level's probability is in proportion to its gap, which `logGaps` has exactly even where `gaps` cannot. */
export function logInducedDirichlet(
  concentrations: readonly number[],
  link: Link,
  values: Expr,
  gaps: Expr,
  logGaps: Expr,
): Expr {
  const between = link.logInterval(deserializer(values)(gaps.size), deserializer(values, 1)(gaps.size), gaps);
  const logShares = concat([
    link.logCdf(slice(values, 0, 1)),
    add(sub(between, log(gaps)), logGaps),
    link.logSurvival(slice(values, gaps.size, 1)),
  ]);
  return add(
    sum(
      mul(
        Float64Array.from(concentrations, (alpha) => alpha - 1),
        logShares,
      ),
    ),
    sum(link.logPdf(values)),
  );
}
