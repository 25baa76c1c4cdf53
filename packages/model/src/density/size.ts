/**
 * Refuses a model that is too large to build. The design has limits of its own; these are on what multiplies it, and on
 * what is written out piece by piece in the compiled density. docs/limits.md lists them.
 */

import { counted, OrdinaliaError } from "@ordinalia/errors";
import type { Observations } from "../data/observations.ts";
import type { Family } from "../families/family.ts";
import type { ResponseSpec } from "../spec/spec.ts";
import { groupTermsOf, populationOf } from "../spec/terms.ts";

const MOST = {
  /** For `acat` and `cs()`. */
  separateLevels: 500,
  thresholdSets: 300,
  correlatedEffects: 20,
  groupVectors: 200,
  slopes: 50_000,
  parameters: 2_000_000,
  cells: 50_000_000,
};

function check(subject: string, count: number, noun: string, most: number, fix: string): void {
  if (count <= most) return;
  const message = `${subject} has ${counted(count, noun)}; the limit is ${counted(most, noun)}. ${fix}.`;
  throw new OrdinaliaError("limit-exceeded", message);
}

const total = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

/** How many numbers the likelihood works out: one for each step that each distinct row needs. */
function cellCount({ levels, predictors }: ResponseSpec, family: Family, { patterns, events }: Observations): number {
  if (family.levels?.dependsOn === "all" || predictors.threshold) return patterns.rowCount * levels.length;
  if (family.levels?.dependsOn !== "lower") return 0;
  const depths = new Float64Array(patterns.rowCount);
  for (const [i, row] of events.rows.entries()) depths[row] = Math.max(depths[row], events.values[i] + 1);
  return depths.reduce((a, b) => a + b);
}

export function checkModelSize(response: ResponseSpec, family: Family, observations: Observations): void {
  const { levels, predictors, thresholds } = response;
  const specific = predictors.threshold;
  if (specific || family.levels?.dependsOn === "all") {
    const fix = `Merge levels, or ${specific ? "remove the cs()" : "use the cumulative or sratio family"}`;
    check(
      specific ? "The response of cs()" : `The ${family.name} response`,
      levels.length,
      "level",
      MOST.separateLevels,
      fix,
    );
  }
  const sets = thresholds?.sets ?? [];
  check(
    'The option "thresholdsBy"',
    sets.length,
    "group",
    MOST.thresholdSets,
    "Merge groups, or use group effects: (1|g)",
  );

  // A predictor's parameters are repeated for each class, or for each step.
  const repeated = Object.entries(predictors).map(([name, predictor]) => ({
    predictor,
    copies: family.parameters[name].shape === "one" ? 1 : levels.length - 1,
  }));
  const groups = repeated.flatMap(({ predictor, copies }) =>
    groupTermsOf(predictor).map((own) => ({ ...own, copies, width: own.columns.shift.length + Number(own.intercept) })),
  );
  for (const { correlated, width } of groups)
    if (correlated) check("A group term", width, "correlated effect", MOST.correlatedEffects, 'Write "||" for "|"');

  const fewer = "Use fewer terms, or merge levels";
  const vectors = total(groups.map(({ width, copies }) => width * copies));
  check("The model", vectors, "group spread", MOST.groupVectors, fewer);
  const slopes = total([
    ...sets.map((set) => set.levels.length - 1),
    ...repeated.map(({ predictor, copies }) => populationOf(predictor).columns.shift.length * copies),
  ]);
  check("The model", slopes, "population parameter", MOST.slopes, fewer);
  const effects = total(groups.map(({ width, copies, grouping }) => width * copies * grouping.labels.length));
  check("The model", slopes + effects, "parameter", MOST.parameters, "Use fewer groups or terms");
  const cells = Math.max(cellCount(response, family, observations), sets.length * observations.patterns.rowCount);
  check(
    "The likelihood",
    cells,
    "cell",
    MOST.cells,
    "They are distinct rows times levels or sets: use fewer of either",
  );
}
