/** Learns the predictor of each of a family's parameters from its formula and the training rows. */

import type { ResolvedFormula } from "@ordinalia/formula";
import { centreDesign, learnDesign, learnGrouping, learnSmooth, mean, standardDeviation } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import type { DefaultPriors } from "../defaults/rules.ts";
import type { Family, PredictedParameter } from "../families/family.ts";
import { predictedOf } from "../families/likelihood.ts";
import { centredDesign } from "../spec/designs.ts";
import type { ColumnsSpec, GroupSpec, PopulationSpec, PredictorSpec, ResponseSpec, TermSpec } from "../spec/spec.ts";
import type { Plan } from "./plan.ts";

interface PredictorContext extends Pick<Observations, "patterns" | "patternWeights"> {
  family: Family;
  defaults: DefaultPriors;
}

function learnColumns(
  formula: ResolvedFormula,
  { patterns, patternWeights: weights }: PredictorContext,
  options: { intercept: boolean; reserved: readonly string[]; centre: DefaultPriors["centre"] },
): ColumnsSpec {
  // The model's spec lists the inputs once for all its designs.
  const written = { ...learnDesign(formula, patterns, { ...options, weights }), inputs: [] };
  const { spec, origins, shift, inverse } = centreDesign(written, patterns, weights, options.centre);
  return { written, centred: spec.variables, origins, shift: [...shift], inverse };
}

/** Whether some column's zero lies over ten standard deviations from its data, as a calendar year's does. */
function isFarFromZero(columns: ColumnsSpec, { patterns, patternWeights }: PredictorContext): boolean {
  return centredDesign(columns, patterns).columns.some(
    (column, j) =>
      Math.abs(columns.shift[j]) > 10 * standardDeviation(column, mean(column, patternWeights), patternWeights),
  );
}

/**
 * A discrimination has no intercept, and is 1 where its variables are 0. If that is far from the data, everything on the
 * latent scale would be reported times a power of e beyond any double, so there it is 1 at the variables' means instead.
 * After `0 +`, a factor has a discrimination for every level.
 */
function learnScale(formula: ResolvedFormula, learning: PredictorContext): PopulationSpec {
  const [usual, full] = [true, formula.intercept].map((intercept) =>
    learnColumns(formula, learning, { intercept, reserved: [], centre: mean }),
  );
  const columns = full.shift.length > usual.shift.length ? full : usual;
  return { kind: "population", intercept: false, columns, fromCentre: isFarFromZero(columns, learning) };
}

function learnPredictor(
  formula: ResolvedFormula,
  declared: PredictedParameter,
  learning: PredictorContext,
): PredictorSpec {
  const { family, defaults, patterns, patternWeights } = learning;
  const { centre } = defaults;
  const terms = formula.groups.map((term): GroupSpec => {
    const [grouping, { intercept }] = [learnGrouping(term, patterns), term.effects];
    const columns = learnColumns(term.effects, learning, { intercept, reserved: ["1"], centre });
    const correlated = term.correlated && defaults.correlates(declared) && columns.shift.length + Number(intercept) > 1;
    return { grouping, intercept, correlated, columns };
  });
  const others = Object.entries(family.parameters).filter(
    ([name, own]) => own.shape === "level" || ("prior" in own && name !== "mu"),
  );
  const reserved = [...(declared.intercept ? ["Intercept"] : []), ...others.map(([name]) => name)];
  const population: PopulationSpec = declared.scalesLatent
    ? learnScale(formula, learning)
    : {
        kind: "population",
        intercept: formula.intercept && declared.intercept,
        columns: learnColumns(formula, learning, {
          intercept: formula.intercept || !declared.intercept,
          reserved,
          centre,
        }),
      };
  const smooths = formula.smooths.map(
    (term): TermSpec => ({ kind: "smooth", ...learnSmooth(term, patterns, patternWeights) }),
  );
  return {
    kind: "sum",
    operands: [population, ...smooths, ...(terms.length > 0 ? [{ kind: "groups", terms } as const] : [])],
  };
}

export function learnPredictors(resolved: Plan["resolved"], learning: PredictorContext): ResponseSpec["predictors"] {
  const declared = predictedOf(learning.family);
  const entries = [...resolved].flatMap(([name, formula]) => {
    const own = (side: ResolvedFormula): PredictorSpec =>
      learnPredictor(side, declared.get(name) as PredictedParameter, learning);
    return [[name, own(formula)], ...(formula.categorySpecific ? [["threshold", own(formula.categorySpecific)]] : [])];
  });
  return Object.fromEntries(entries);
}
