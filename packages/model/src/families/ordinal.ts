/** What the families with thresholds share: P(Y) depends on d(τₖ − η), where d is the discrimination. */

import type { Expr } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";
import { CDF_LINK_NAMES } from "../links/index.ts";
import type { Link } from "../links/link.ts";
import type { Cuts } from "./cuts.ts";
import { cutsOf } from "./cuts.ts";
import type { Family, LevelRules, Marginal, State, ThresholdValues } from "./family.ts";
import { cdfOf } from "./likelihood.ts";
import type { Outcomes } from "./outcomes.ts";
import { byCase, outcomesOf } from "./outcomes.ts";

export interface OrdinalDefinition
  extends Pick<Family, "name" | "simulator" | "latentVariance" | "odds">,
    Pick<LevelRules, "dependsOn" | "cutsLatent" | "linksLower"> {
  ordered: boolean;
  /** The threshold above a level that fits its counts with no predictors. */
  fitAlone(counts: { below: number; at: number; next: number; above: number }, link: Link): number;
  logProbability(outcomes: Outcomes, cuts: Cuts, link: Link): Expr;
}

export function ordinalFamily({
  ordered,
  dependsOn,
  cutsLatent,
  linksLower,
  fitAlone,
  logProbability,
  ...rest
}: OrdinalDefinition): Family {
  const marginal: Marginal = (counts, link) => {
    const total = counts.reduce((a, b) => a + b);
    let below = 0;
    return counts.subarray(0, -1).map((at, k) => {
      below += at;
      return fitAlone({ below: below - at, at, next: counts[k + 1], above: total - below }, link);
    });
  };
  return {
    ...rest,
    links: CDF_LINK_NAMES,
    levels: { most: 10_000, order: "stated", dependsOn, cutsLatent, linksLower },
    parameters: {
      mu: { shape: "one", intercept: false },
      threshold: { shape: "step", ordered, marginal },
      disc: { shape: "one", link: "log", intercept: false, scalesLatent: true, unit: 0.3 },
    },
    logProbability: (events, state, likelihood) =>
      bySet(outcomesOf(events), state, likelihood.levels.length, (outcomes, steps) =>
        logProbability(outcomes, cutsOf(state, steps), cdfOf(likelihood)),
      ),
  };
}

/** Where sets of thresholds have levels of their own, each outcome is put in terms of those, or else is impossible. */
function bySet(
  outcomes: Outcomes,
  { thresholds }: State,
  levelCount: number,
  logProbability: (outcomes: Outcomes, steps: number) => Expr,
): Expr {
  const { levels, sets } = thresholds as ThresholdValues;
  if (!sets || levels.every(({ length }) => length === levelCount)) return logProbability(outcomes, levelCount - 1);
  // How many of each set's levels lie below each of the response's.
  const lower = levels.map((own) => {
    let count = 0;
    return range(levelCount + 1).map((level) => (own[count] < level ? ++count : count));
  });
  const { rows } = outcomes;
  const own = {
    rows,
    lowest: outcomes.lowest.map((level, i) => lower[sets[rows[i]]][level]),
    highest: outcomes.highest.map((level, i) => lower[sets[rows[i]]][level + 1] - 1),
  };
  const formulas = levels.map(({ length }) => [length, (some: Outcomes) => logProbability(some, length - 1)]);
  return byCase<number>(own, (lowest, highest, row) => (lowest > highest ? 0 : levels[sets[row]].length), {
    0: () => -Infinity,
    ...Object.fromEntries(formulas),
  });
}
