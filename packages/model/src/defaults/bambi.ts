/** Bambi's default priors: independent normals on the parameters as they are written. */

import type { DesignSpec } from "@ordinalia/formula";
import { mean } from "@ordinalia/formula";
import { halfNormal, normal } from "../priors/builders.ts";
import { writtenDesign } from "../spec/designs.ts";
import type { PriorSpec } from "../spec/spec.ts";
import { independentDefaults } from "./independent.ts";
import type { DefaultPriors, PredictorDefaults, PredictorFacts } from "./rules.ts";
import { absorbsShift, columnMoments, locationOf, responseMoments } from "./rules.ts";

const WIDTH = 2.5;

/** For each column of an interaction, the standard deviation of the sum of its term's columns. */
function interactionSds(
  { terms }: DesignSpec,
  columns: readonly Float64Array[],
  weights: Float64Array,
): (number | undefined)[] {
  let next = 0;
  return terms.flatMap((term) => {
    const own = term.columns.map(() => columns[next++]);
    const total = (): Float64Array => weights.map((_, i) => own.reduce((sum, column) => sum + column[i], 0));
    const sd = term.variables.length > 1 ? columnMoments([total()], weights)[0].sd : undefined;
    return own.map(() => sd);
  });
}

/** Whether each column only indicates levels of factors. */
export function indicatorColumns({ terms, variables }: DesignSpec): boolean[] {
  return terms.flatMap((term) =>
    term.columns.map(() => term.variables.every((index) => variables[index].kind === "factor")),
  );
}

export const hasBinaryRules = ({ declared, likelihood }: PredictorFacts): boolean =>
  declared.bambi === "binary" && ["logit", "probit"].includes(likelihood.link);

function predictor(facts: PredictorFacts): PredictorDefaults {
  const { declared, population, observations, isGiven } = facts;
  // Bambi has no discrimination.
  if (declared.scalesLatent)
    return independentDefaults(facts, {
      unit: 1,
      middle: 0,
      intercept: normal(0, 1),
      slope: (sd) => normal(0, 0.5 / sd),
    });
  const { patterns, patternWeights } = observations;
  const { written } = population.columns;
  const [isBinary, absorbs] = [hasBinaryRules(facts), absorbsShift(facts)];
  const { middle, unit: own } = isBinary ? { middle: 0, unit: 1 } : locationOf(facts);
  const unit = absorbs || declared.link ? own : Math.hypot(own, middle);
  const response = declared.bambi === "response" ? responseMoments(observations) : { mean: 0, sd: 1 };

  const { columns } = writtenDesign(population.columns, patterns);
  const moments = columnMoments(columns, patternWeights);
  const [isIndicator, sums] = [
    indicatorColumns(written),
    isBinary ? interactionSds(written, columns, patternWeights) : [],
  ];
  const widths = moments.map(({ sd }, j) => {
    if (declared.link || (isBinary && isIndicator[j])) return 1;
    return isBinary ? 1 / (sums[j] ?? sd) : (WIDTH * response.sd) / sd;
  });
  // The priors of intercepts are widened by what the slopes' priors add at the columns' means.
  const widened = (width: number): number => Math.hypot(width, ...moments.map((column, j) => column.mean * widths[j]));
  const location = declared.link
    ? normal(0, 1)
    : isBinary
      ? normal(0, 1.5)
      : normal(response.mean, widened(WIDTH * response.sd));
  const intercepts: PriorSpec[] = population.intercept
    ? [{ prior: location, on: "working", scale: unit, start: middle }]
    : [];
  const slopes = moments.map(
    ({ sd }, j): PriorSpec => ({ prior: normal(0, widths[j]), on: "reported", scale: unit / sd }),
  );
  const spreadPrior = (size: number, width = WIDTH * unit * size): PriorSpec => ({
    prior: halfNormal(width),
    on: "working",
    scale: unit * size,
  });

  return {
    origin: absorbs ? "means" : moments.map(() => 0),
    offset: 0,
    contrasts: [],
    coefficients: isGiven.map(() => [...intercepts, ...slopes]),
    horseshoe: (j) => ({ scale: slopes[j].scale }),
    spreads: (group) => ({
      priors: [
        ...(group.intercept ? [spreadPrior(1, widened(WIDTH * unit))] : []),
        ...columnMoments(writtenDesign(group.columns, patterns).columns, patternWeights).map(({ sd }) =>
          spreadPrior(1 / sd),
        ),
      ],
    }),
    smooth: () => spreadPrior(1),
  };
}

/** Values evenly spaced from −2 to 2, to two decimals. */
export function thresholdGrid(steps: number): number[] {
  return Array.from(
    { length: steps },
    (_, k) => Math.round(100 * (steps > 1 ? -2 + (4 * k) / (steps - 1) : -2)) / 100 + 0,
  );
}

export const BAMBI_PRIORS: DefaultPriors = {
  centre: mean,
  correlates: ({ scalesLatent }) => Boolean(scalesLatent),
  thresholdsAtZero: true,
  predictor,
  thresholds: ({ ordered, marginal }) => normal(ordered ? thresholdGrid(marginal.length) : 0, 1),
};
