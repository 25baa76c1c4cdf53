/**
 * Our default priors. There is one rule: a step in anything changes the predictor by about `WIDTH` units. A step is a move
 * from one level to another, or `standardise` measures it. Whatever depends on such a measure, or on where the predictor is
 * located, has heavy tails, so that the data overrule it. docs/priors.md has the reasons and the evidence.
 */

import { mean } from "@ordinalia/formula";
import { cdfOf, isDiscrete, thresholdsOf } from "../families/likelihood.ts";
import { MEAN_LINKS } from "../links/mean.ts";
import { halfNormal, inducedDirichlet, normal, studentT } from "../priors/builders.ts";
import type { Prior } from "../priors/prior.ts";
import { fitMarginal, levelCounts, thresholdCounts } from "../spec/counts.ts";
import { centredDesign } from "../spec/designs.ts";
import { hasGroupIntercepts, hasItemDiscriminations } from "../spec/items.ts";
import type { ContrastPrior, PriorSpec } from "../spec/spec.ts";
import { bulkOf } from "./close-pairs.ts";
import { contrastBasis } from "./group-basis.ts";
import { latentUnit } from "./latent-unit.ts";
import type { DefaultPriors, PredictorDefaults, PredictorFacts, ResponseFacts, ThresholdFacts } from "./rules.ts";
import { AT_TYPICAL_ROW, absorbsShift, basisAt, chooseBasis, columnMoments, locationOf, originNote } from "./rules.ts";
import type { StandardisedEffect } from "./standardised.ts";
import { standardise } from "./standardised.ts";

const WIDTH = 5;
const DEGREES = 3;
/** The scale of a spread's prior, in units of the predictor. */
const SPREAD_WIDTH = 2.5;
/**
 * The unit of items' log discriminations, which the data hardly bound from above. Two items then differ by Normal(0, 0.7),
 * as they do if each has Normal(0, 0.5).
 */
const ITEM_UNIT = 0.14;

/** A horseshoe is published for standardised columns, so it keeps a standard deviation that is within so many steps. */
const FAIR_SD = { least: 0.25, most: 10 };

/** Two decimals are enough for a centre that is printed beside a scale of 5. */
const rounded = (centre: number): number => Math.round(100 * centre) / 100 + 0;

/** Under a link with heavy tails, a rare level lies far out, where it takes a larger change to matter. */
function unitAtLevels(facts: ResponseFacts, marginal: Float64Array): number {
  const unit = latentUnit(facts);
  return cdfOf(facts.likelihood).variance < Infinity
    ? unit
    : marginal.reduce((most, value) => Math.max(most, Math.abs(rounded(value))), unit);
}

/** The centres of the intercepts, and the unit of the priors. An effect can always span the responses that were seen. */
function centresOf(facts: PredictorFacts): { centres: number[]; unit: number } {
  const { declared, response, likelihood, observations } = facts;
  const { middle, unit } = locationOf(facts);
  if (declared.scalesLatent && hasItemDiscriminations(response, likelihood.family))
    return { centres: [middle], unit: ITEM_UNIT };
  if (declared.link) return { centres: [middle], unit: declared.unit ?? 1 };
  if (likelihood.levels.length > 0) {
    const [thresholds, counts] = [thresholdsOf(likelihood.family), levelCounts(response, observations)];
    const marginal = declared.marginal ?? thresholds?.marginal;
    const fitted = marginal
      ? fitMarginal(marginal, thresholds ? thresholdCounts(response, observations)[0] : counts[0], likelihood)
      : new Float64Array();
    // With no reference class, the intercepts sum to 0.
    const all = response.reference ? [...fitted] : [0, ...fitted];
    const common = response.reference ? 0 : all.reduce((a, b) => a + b) / all.length;
    return { centres: all.map((centre) => rounded(centre - common)), unit: unitAtLevels(facts, fitted) };
  }
  const { values, trials } = observations.events;
  const padded = trials
    ? values.map((y, i) => (y + 0.5) / (trials[i] + 1))
    : values.map((y) => y + 0.5 * Number(isDiscrete(likelihood.family)));
  const [lowest, highest] = [Math.min, Math.max].map((end) =>
    MEAN_LINKS[likelihood.link].at(padded.reduce((a, b) => end(a, b))),
  );
  const span = Math.abs(highest - lowest);
  return { centres: [middle], unit: Math.max(unit, Number.isFinite(span) ? span / WIDTH : 0) };
}

function effectPrior({ numeric, factors }: StandardisedEffect, centre: number, scale: number): Prior {
  return numeric || factors.length === 0 ? studentT(DEGREES, centre, scale) : normal(centre, scale);
}

/** The table of an effect, with one more dimension if it is measured against a reference class. */
function acrossClasses(
  { levels, cells }: StandardisedEffect,
  copies: readonly number[],
  width: number,
  first: number,
): Pick<ContrastPrior, "shape" | "cells"> {
  const shape = levels.map(({ length }) => length);
  const moved = copies.flatMap((copy) =>
    cells.map(({ columns, values }) => ({ columns: columns.map((j) => copy * width + first + j), values })),
  );
  if (copies.length === 1) return { shape, cells: moved };
  return { shape: [...shape, copies.length + 1], cells: [...cells.map(() => ({ columns: [], values: [] })), ...moved] };
}

function noteOn({ levels, cells, columns }: StandardisedEffect, hasClasses: boolean): string[] {
  const own = new Set(columns);
  return [
    levels.length > 0 || columns.length > 1 ? "between any two levels" : "",
    hasClasses ? "between any two classes" : "",
    cells.some((cell) => cell.columns.some((j) => !own.has(j))) ? "averaged over its interactions" : "",
  ];
}

function predictor(facts: PredictorFacts): PredictorDefaults {
  const { declared, response, population, observations, isGiven, isLocated } = facts;
  const { patterns, patternWeights } = observations;
  const { columns, intercept } = population;
  const design = centredDesign(columns, patterns);
  const { effects, ofColumn, typical } = standardise(columns, observations);
  const moments = columnMoments(design.columns, patternWeights);
  const absorbs = absorbsShift(facts);
  const offset = design.offset && absorbs ? mean(design.offset, patternWeights) : 0;
  const { centres, unit: located } = centresOf(facts);
  // With nothing for an intercept, as in y ~ 0 + x, the slopes must reach all the way to the response.
  const isLevelled =
    absorbs || declared.scalesLatent || effects.some(({ numeric, factors }) => !numeric && factors.length === 0);
  const unit = isLevelled ? located : Math.sqrt(located ** 2 + centres[0] ** 2);
  const size = locationOf(facts).unit;

  const first = Number(intercept);
  const constantEffect: StandardisedEffect = {
    numeric: undefined,
    factors: [],
    levels: [],
    cells: [{ columns: [-1], values: [1] }],
    columns: [-1],
    gap: 1,
    step: 1,
  };
  const hasClasses = declared.shape === "class" && response.reference && isGiven.length > 1;
  const together = hasClasses ? [[...isGiven.keys()]] : isGiven.map((_, copy) => [copy]);
  const contrasts: ContrastPrior[] = [];
  const coefficients = isGiven.map((): PriorSpec[] => []);
  for (const effect of intercept ? [constantEffect, ...effects] : effects) {
    const isConstant = !effect.numeric && effect.factors.length === 0;
    const scale = (WIDTH * unit) / effect.step;
    for (const copies of together) {
      const centreOf = (copy: number): number =>
        isConstant ? centres[copy] - (design.offset && !absorbs ? mean(design.offset, patternWeights) : 0) : 0;
      const table = acrossClasses(effect, copies, isGiven[0].length, first);
      const isSingle = table.cells.length === 1 && table.cells[0].columns.length === 1;
      // Where the user gives some of an effect's coefficients a prior, the rest get theirs one by one.
      const isJoint = !isSingle && copies.every((copy) => effect.columns.every((j) => !isGiven[copy][first + j]));
      if (isJoint) {
        const expected = isConstant ? [...(hasClasses ? [0] : []), ...copies.map(centreOf)] : undefined;
        contrasts.push({ ...table, prior: effectPrior(effect, 0, scale), centres: expected });
      }
      const own = isSingle ? Math.abs(table.cells[0].values[0]) : effect.gap;
      for (const copy of copies)
        for (const j of effect.columns) {
          const notes = [...(isJoint ? noteOn(effect, hasClasses) : []), j >= 0 && originNote(columns, j)];
          coefficients[copy][first + j] ??= {
            prior: effectPrior(effect, centreOf(copy), scale / own),
            on: isJoint ? "contrasts" : "working",
            scale: size / (moments[j]?.sd ?? 1),
            ...(j < 0 && { start: centres[copy] }),
            note: notes.filter(Boolean).join(", ") || undefined,
          };
        }
    }
  }

  const spreadPrior = (step: number, sd: number): PriorSpec => ({
    prior: halfNormal((SPREAD_WIDTH * unit) / step),
    on: "working",
    scale: size / sd,
  });
  const zeros = typical.map(() => 0);
  return {
    origin: absorbs ? (isLocated ? "means" : typical) : declared.scalesLatent && !isLocated ? typical : zeros,
    offset,
    contrasts,
    coefficients,
    horseshoe(j) {
      const [{ sd }, measured] = [moments[j], ofColumn[j].step * ofColumn[j].gap];
      const step = sd < measured * FAIR_SD.least || sd > measured * FAIR_SD.most ? measured : sd;
      return { scale: size / step, information: Math.min(1, (sd / step) ** 2) };
    },
    spreads(group, isSpreadGiven) {
      const own = standardise(group.columns, observations);
      const steps = own.ofColumn.map(({ step, gap }) => step * gap);
      const sds = columnMoments(centredDesign(group.columns, patterns).columns, patternWeights).map(({ sd }) => sd);
      const priors = [
        ...(group.intercept ? [spreadPrior(1, 1)] : []),
        ...steps.map((step, j) => spreadPrior(step, Math.min(step, sds[j]))),
      ];
      const contrasted = group.correlated && group.intercept ? [contrastBasis(own)] : [];
      const { basis, moved } = chooseBasis(
        group,
        group.correlated ? [...contrasted, basisAt(group, own.typical)] : [],
        isSpreadGiven,
      );
      const noteOf = (c: number): string =>
        c >= Number(group.intercept) && own.ofColumn[c - Number(group.intercept)].levels.length > 0
          ? "of orthogonal contrasts"
          : AT_TYPICAL_ROW;
      return { basis, priors: priors.map((prior, c) => ({ ...prior, note: moved[c] ? noteOf(c) : undefined })) };
    },
    smooth: () => spreadPrior(1, 1),
  };
}

/**
 * Past this many levels, a prior on each threshold adds up to enough weight to bend the slopes. With group intercepts it
 * tells sooner: only the groups say where the thresholds lie together, so their effects would make up for the prior.
 */
const MOST_LEVELS = { plain: 20, grouped: 7 };
const LEAST_UNSEEN = 0.06;

/**
 * The concentration falls with the number of levels, so that the prior weighs about as much as three rows however many
 * there are; and fewer on a wide latent scale, where such rows would be outliers. Levels with no rows get more, or their
 * probabilities would be absurdly small; but their concentrations act as rows too, which shrink the slopes, so together
 * they get about one more.
 */
function dirichletForManyLevels(facts: ThresholdFacts): Prior | undefined {
  const { response, counts, canBeJoint } = facts;
  const isGrouped = hasGroupIntercepts(response);
  if (!canBeJoint || counts.length <= MOST_LEVELS[isGrouped ? "grouped" : "plain"]) return undefined;
  const concentration = 1 / (0.8 + 0.35 * counts.length) / latentUnit(facts);
  const empty = counts.filter((count) => count === 0).length;
  const unseen = Math.max(concentration, LEAST_UNSEEN, Math.min(0.25, 1 / empty));
  const alphas = Array.from(counts, (count) => (count > 0 ? concentration : unseen));
  return inducedDirichlet(new Set(alphas).size > 1 ? alphas : alphas[0]);
}

/** The priors of more values than this widen, so that together they pull on the slopes no harder than so many. */
const MOST_LOCATIONS = 6;

/** The prior of values that locate the predictor, about those that fit the levels' counts. */
export function locationPrior(facts: ResponseFacts, marginal: Float64Array): Prior {
  const widening = Math.sqrt(Math.max(1, marginal.length / MOST_LOCATIONS));
  return studentT(DEGREES, Array.from(marginal, rounded), WIDTH * widening * unitAtLevels(facts, marginal));
}

export const DEFAULT_PRIORS: DefaultPriors = {
  centre: (values, weights) => bulkOf(values, weights).centre,
  correlates: () => true,
  thresholdsAtZero: false,
  predictor,
  thresholds: (facts) => dirichletForManyLevels(facts) ?? locationPrior(facts, facts.marginal),
};
