/** Independent priors on the slopes of the centred columns, each scaled by its column's standard deviation. */

import { mean } from "@ordinalia/formula";
import { halfNormal } from "../priors/builders.ts";
import type { Prior } from "../priors/prior.ts";
import { centredDesign, writtenDesign } from "../spec/designs.ts";
import type { PriorSpec } from "../spec/spec.ts";
import type { PredictorDefaults, PredictorFacts } from "./rules.ts";
import { AT_MEANS, absorbsShift, basisAt, chooseBasis, columnMoments, originNote } from "./rules.ts";

export interface IndependentRules {
  /** The change in the predictor that counts as an effect of size 1, and a plausible value of it. */
  unit: number;
  middle: number;
  intercept: Prior;
  slope(sd: number, column: number): Prior;
}

const SPREAD_WIDTH = 2.5;

export function independentDefaults(
  facts: PredictorFacts,
  { unit, middle, intercept, slope }: IndependentRules,
): PredictorDefaults {
  const { population, observations, isGiven } = facts;
  const { patterns, patternWeights } = observations;
  const design = centredDesign(population.columns, patterns);
  const absorbs = absorbsShift(facts);
  const intercepts: PriorSpec[] = population.intercept
    ? [{ prior: intercept, on: "working", scale: unit, start: middle }]
    : [];
  const slopes = columnMoments(design.columns, patternWeights).map(
    ({ sd }, j): PriorSpec => ({
      prior: slope(sd, j),
      on: "working",
      scale: unit / sd,
      note: originNote(population.columns, j),
    }),
  );
  const spreadPrior = (size: number): PriorSpec => ({
    prior: halfNormal(SPREAD_WIDTH * unit * size),
    on: "working",
    scale: unit * size,
  });
  return {
    origin: absorbs ? "means" : slopes.map(() => 0),
    offset: absorbs && design.offset ? mean(design.offset, patternWeights) : 0,
    contrasts: [],
    coefficients: isGiven.map(() => [...intercepts, ...slopes]),
    horseshoe: (j) => ({ scale: slopes[j].scale }),
    spreads(group, isSpreadGiven) {
      const centred = columnMoments(centredDesign(group.columns, patterns).columns, patternWeights);
      const { basis, moved } = chooseBasis(
        group,
        [
          basisAt(
            group,
            centred.map((column) => column.mean),
          ),
        ],
        isSpreadGiven,
      );
      const moments = basis ? centred : columnMoments(writtenDesign(group.columns, patterns).columns, patternWeights);
      const sizes = [...(group.intercept ? [1] : []), ...moments.map(({ sd }) => 1 / sd)];
      return {
        basis,
        priors: sizes.map((size, c) => ({ ...spreadPrior(size), note: moved[c] ? AT_MEANS : undefined })),
      };
    },
    smooth: () => spreadPrior(1),
  };
}
