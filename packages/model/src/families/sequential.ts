/** The sequential families: a row climbs the levels, and at each it stops or passes on. */

import { add, concat, cumsum, type Expr, gather, log1mexp, sub } from "@ordinalia/autodiff";
import { hasSeparateColumns } from "../indexing/columns.ts";
import { range } from "../indexing/indices.ts";
import { type Link, reflected } from "../links/link.ts";
import type { Cuts } from "./cuts.ts";
import { linkVariance } from "./likelihood.ts";
import type { OrdinalDefinition } from "./ordinal.ts";
import { ordinalFamily } from "./ordinal.ts";
import type { Outcomes } from "./outcomes.ts";
import { byCase } from "./outcomes.ts";

/**
 * log P(Y ≥ k) = Σⱼ₍ⱼ<ₖ₎ log(1 − F(zⱼ)), as a function of rows and levels. Each row's steps are computed once, and only
 * as far as `depths` says. They are computed step by step, so that rows which share a threshold lie together.
 */
function logReaching(depths: Int32Array, cuts: Cuts, link: Link): (rows: Int32Array, levels: Int32Array) => Expr {
  const firsts = new Int32Array(depths.length + 1);
  for (let row = 0; row < depths.length; row++) firsts[row + 1] = firsts[row] + depths[row];
  const [rows, steps, byRow] = [0, 1, 2].map(() => new Int32Array(firsts[depths.length]));
  let climbing = range(depths.length);
  for (let step = 0, cell = 0; cell < rows.length; step++) {
    climbing = climbing.filter((row) => depths[row] > step);
    rows.set(climbing, cell);
    steps.fill(step, cell, cell + climbing.length);
    for (const row of climbing) byRow[firsts[row] + step] = cell++;
  }
  const passed = concat([0, cumsum(gather(link.logSurvival(cuts.at(rows, steps)), byRow), { lengths: depths })]);
  return (at, levels) =>
    gather(
      passed,
      levels.map((level, i) => (level === 0 ? 0 : firsts[at[i]] + level)),
    );
}

/** The same where all rows have one level, which needs no table, and shares its steps with the other levels. */
function logReachingOne(cuts: Cuts, link: Link): ReturnType<typeof logReaching> {
  return (rows, levels) =>
    add(
      0,
      ...Array.from(range(levels[0]), (step) =>
        link.logSurvival(cuts.at(rows, new Int32Array(rows.length).fill(step))),
      ),
    );
}

function logProbability(outcomes: Outcomes, cuts: Cuts, link: Link): Expr {
  const caseOf = (lowest: number, highest: number): "onward" | "exact" | "within" => {
    if (highest === cuts.steps) return "onward";
    return lowest === highest ? "exact" : "within";
  };
  const depths = new Int32Array(cuts.rowCount);
  for (const [i, row] of outcomes.rows.entries()) {
    const [lowest, highest] = [outcomes.lowest[i], outcomes.highest[i]];
    depths[row] = Math.max(depths[row], caseOf(lowest, highest) === "within" ? highest + 1 : lowest);
  }
  const isOneLevel = (levels: Int32Array): boolean => levels.every((level) => level === outcomes.lowest[0]);
  const isColumn =
    hasSeparateColumns(outcomes.rows.length, cuts.steps + 1) &&
    isOneLevel(outcomes.lowest) &&
    isOneLevel(outcomes.highest);
  const reach = isColumn ? logReachingOne(cuts, link) : logReaching(depths, cuts, link);
  const stopOnceThere = byCase(outcomes, caseOf, {
    onward: () => 0,
    exact: ({ rows, lowest }) => link.logCdf(cuts.at(rows, lowest)),
    within: ({ rows, lowest, highest }) =>
      log1mexp(
        sub(
          reach(rows, lowest),
          reach(
            rows,
            highest.map((k) => k + 1),
          ),
        ),
      ),
  });
  return add(reach(outcomes.rows, outcomes.lowest), stopOnceThere);
}

const stopping: OrdinalDefinition = {
  name: "sratio",
  ordered: false,
  dependsOn: "lower",
  linksLower: true,
  fitAlone: ({ at, above }, link) => link.quantile(at / (at + above)),
  logProbability,
  latentVariance: linkVariance,
  odds: (response) => `${response} going beyond a level once it has reached it, rather than stopping there`,
};

/** Stopping ratios: P(Y = k | Y ≥ k) = F(d(τₖ − η)). */
export const sratio = ordinalFamily(stopping);

/** Continuation ratios: P(Y > k | Y ≥ k) = F(d(η − τₖ)). These are stopping ratios under the mirrored link. */
export const cratio = ordinalFamily({
  ...stopping,
  name: "cratio",
  linksLower: false,
  fitAlone: (counts, link) => stopping.fitAlone(counts, reflected(link)),
  logProbability: (outcomes, cuts, link) => logProbability(outcomes, cuts, reflected(link)),
});
