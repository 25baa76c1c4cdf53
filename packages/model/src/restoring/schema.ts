/**
 * What a spec must look like when it comes from a file. This is the stored format: a file that passes today must pass
 * for ever, so a new field is optional, and its absence means what was done before it.
 */

import type { Schema } from "@ordinalia/errors";
import { byKind, exactly, keyOf, where, wholeNumber } from "@ordinalia/errors";
import { namesItsColumns, SCHEMAS } from "@ordinalia/formula";
import * as v from "valibot";
import type { ResponseSyntax } from "../data/response-syntax.ts";
import { FORMS } from "../data/response-syntax.ts";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";
import { readPrior } from "../priors/prior.ts";
import type {
  ColumnsSpec,
  ContrastPrior,
  GroupSpec,
  ModelSpec,
  PredictorPriors,
  PredictorSpec,
  PriorsSpec,
  ResponseSpec,
  ThresholdsSpec,
} from "../spec/spec.ts";
import { columnNamesOf } from "../spec/terms.ts";

const [text, flag] = [v.string(), v.boolean()];
const texts = v.array(text);
const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const numbers = v.array(finite);
const index = wholeNumber(0, 2 ** 31 - 1);

const columns = where(
  exactly<ColumnsSpec>({
    written: SCHEMAS.design,
    centred: v.array(SCHEMAS.variable),
    origins: v.array(v.strictObject({ variable: text, at: finite })),
    shift: numbers,
    inverse: v.array(SCHEMAS.sparseRow),
  }),
  (own) => {
    const { length } = columnNamesOf(own);
    return (
      namesItsColumns({ terms: own.written.terms, variables: own.centred }) &&
      own.shift.length === length &&
      own.inverse.length === length &&
      own.inverse.every((row) => row.columns.every((column) => column < length))
    );
  },
);

const group = exactly<GroupSpec>({ grouping: SCHEMAS.grouping, intercept: flag, correlated: flag, columns });

const predictor: Schema<PredictorSpec> = byKind<PredictorSpec>(() => ({
  sum: { operands: v.array(predictor) },
  product: { factors: v.record(text, predictor) },
  population: { intercept: flag, columns, fromCentre: v.optional(flag) },
  smooth: SCHEMAS.smoothFields,
  groups: { terms: v.array(group) },
}));

const thresholds = exactly<ThresholdsSpec>({
  spacing: keyOf<ThresholdsSpec["spacing"]>({ flexible: true, equidistant: true, symmetric: true }),
  by: v.optional(text),
  sets: v.array(
    exactly<ThresholdsSpec["sets"][number]>({
      group: v.optional(SCHEMAS.label),
      levels: where(v.array(index), (own) => own.length > 1 && own.every((level, k) => k === 0 || level > own[k - 1])),
    }),
  ),
});

const response = where(
  exactly<ResponseSpec>({
    syntax: exactly<ResponseSyntax>({
      text,
      form: keyOf(FORMS),
      name: text,
      main: SCHEMAS.syntaxNode,
      second: v.optional(SCHEMAS.syntaxNode),
      columns: texts,
      labelled: texts,
    }),
    family: text,
    link: keyOf(MEAN_LINKS),
    levels: SCHEMAS.levels,
    outside: v.optional(index),
    openEnd: v.optional(v.picklist(["upper", "lower"])),
    reference: flag,
    predictors: v.record(text, predictor),
    thresholds: v.optional(thresholds),
  }),
  ({ syntax, levels, outside, thresholds }) =>
    (syntax.form === "plain") === (syntax.second === undefined) &&
    (outside === undefined || outside < levels.length) &&
    (thresholds?.sets ?? []).every((set) => Number(set.levels.at(-1)) < levels.length - Number(outside !== undefined)),
);

/** Whether a user could have given it, just as it is. */
function isPrior(given: Prior): boolean {
  try {
    const { distribution, args } = readPrior(given, "");
    return distribution === given.distribution && args.length === given.args.length;
  } catch {
    return false;
  }
}

const prior = where(
  exactly<Prior>({ distribution: text as Schema<Prior["distribution"]>, args: v.array(v.union([finite, numbers])) }),
  isPrior,
);

/** No term has more factors than this: each has two levels or more, and a design's columns are far fewer than 2³². */
const MOST_DIMENSIONS = 32;

const contrast = where(
  exactly<ContrastPrior>({
    prior,
    shape: v.pipe(v.array(index), v.maxLength(MOST_DIMENSIONS)),
    cells: v.array(SCHEMAS.sparseRow),
    centres: v.optional(numbers),
  }),
  ({ shape, cells, centres = cells }) =>
    shape.reduce((a, b) => a * b, 1) === cells.length && centres.length === cells.length,
);

const priors = exactly<PriorsSpec>({
  parameters: v.array(
    exactly<PriorsSpec["parameters"][number]>({
      names: texts,
      prior,
      on: v.picklist(["reported", "working", "contrasts"]),
      scale: positive,
      start: v.optional(finite),
      information: v.optional(v.pipe(finite, v.minValue(0))),
      note: v.optional(text),
    }),
  ),
  predictors: v.record(
    text,
    exactly<PredictorPriors>({
      origin: v.union([numbers, v.literal("means")]),
      offset: finite,
      contrasts: v.array(contrast),
    }),
  ),
  bases: v.record(
    text,
    where(v.array(numbers), (rows) => rows.every(({ length }) => length === rows.length)),
  ),
});

const codes = v.array(SCHEMAS.label);

export const SPEC = exactly<ModelSpec>({
  inputs: v.array(SCHEMAS.input),
  groupingOnly: texts,
  reading: exactly<ModelSpec["reading"]>({
    levels: v.optional(v.record(text, codes)),
    missing: v.optional(v.picklist(["error", "drop"])),
    missingValues: v.optional(v.union([codes, v.record(text, codes)])),
  }),
  weights: v.optional(text),
  responses: v.pipe(v.array(response), v.length(1)),
  priors,
});
