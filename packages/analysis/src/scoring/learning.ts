/** Learns a model on some rows, with a response of the caller's making, and predicts other rows of the same frame. */

import { expectation, Model, meanOver, rowsOfFrame } from "@ordinalia/core";
import { OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import {
  type Column,
  type Data,
  type Frame,
  type Label,
  learnDesign,
  type ResolvedFormula,
  sourceOf,
} from "@ordinalia/formula";
import type { FitOptions } from "@ordinalia/inference";
import { predictingMode } from "@ordinalia/inference";
import type { Definition, Plan, ResponseSpec, Sampled, Warning } from "@ordinalia/model";
import { placeOutside, readPlanned, readWeights, specify, withColumn } from "@ordinalia/model";
import * as v from "valibot";

export interface Estimation {
  /** Which of the model's calls to make. Default `"fit"`. */
  estimate?: "fit" | "mle" | "map";
  /** The options of `fit()`. */
  sampling?: FitOptions;
}

export const ESTIMATION_OPTIONS = {
  estimate: v.optional(oneOf(["fit", "mle", "map"]), "fit"),
  sampling: v.optional(v.custom<FitOptions>((given) => typeof given === "object", "an object of fit()'s options")),
};

export function checkEstimation({ estimate, sampling }: Estimation): void {
  if (estimate === "fit" || sampling === undefined) return;
  throw new OrdinaliaError(
    "invalid-option",
    `The option "sampling" is for estimate: "fit", not ${quote(estimate)}. Remove it.`,
  );
}

export interface FittedFold {
  sampled: Sampled;
  warnings: Warning[];
}

/** The columns that a model uses, but for its response. */
export function readInputs(planned: Plan, data: Data): Frame {
  const { columns, predictors, response } = planned;
  const inputs = columns.filter((name) => predictors.includes(name) || !response.columns.includes(name));
  return readPlanned({ ...planned, columns: inputs }, data);
}

/** A column of numbers, or a factor with its levels in order, takes the place of the formula's left side. */
export function specifyFor(
  planned: Plan,
  frame: Frame,
  response: Column,
  thresholds?: ResponseSpec["thresholds"],
): Definition {
  const name = `(${planned.response.name})`;
  const main = { kind: "name", name, span: planned.response.main.span } as const;
  const levels: readonly Label[] | undefined = response.kind === "factor" ? response.levels : undefined;
  const syntax = { ...planned.response, main, columns: [name], labelled: levels ? [name] : [] };
  const outside =
    levels && planned.family.levels?.onScale && placeOutside(syntax.name, levels, planned.settings.outside);
  return specify({ ...planned, response: syntax }, withColumn(frame, name, response), {
    known: levels && { levels, outside, thresholds },
  });
}

export function isConstantColumn(error: unknown): boolean {
  return error instanceof OrdinaliaError && error.code === "constant-column";
}

/** The plan without the variables that do not vary in these rows: an interaction with one is its other variables. */
export function withoutConstants(planned: Plan, frame: Frame): { planned: Plan; warnings: Warning[] } {
  const column = planned.weights;
  const weights = column === undefined ? undefined : readWeights(frame, column);
  const warnings: Warning[] = [];
  const thinned = (formula: ResolvedFormula): ResolvedFormula => {
    const { terms, codedWith = terms, categorySpecific } = formula;
    const varying = [...new Set(codedWith.flat())].filter((variable) => {
      try {
        return learnDesign({ ...formula, terms: [[variable]], codedWith: undefined }, frame, {
          intercept: true,
          weights,
        });
      } catch (error) {
        if (!isConstantColumn(error)) throw error;
        const message = `${quote(sourceOf(variable, formula.text))} does not vary in the training rows, and was left out.`;
        warnings.push({ code: "constant-column", message });
        return false;
      }
    });
    // Of terms that have become the same, the first stays.
    const seen = new Set([""]);
    const rests = new Map(
      codedWith.flatMap((term) => {
        const rest = term.filter((variable) => varying.includes(variable));
        const key = String(rest.map((variable) => sourceOf(variable, formula.text)).sort());
        return seen.size < seen.add(key).size ? [[term, rest]] : [];
      }),
    );
    const kept = (side: ResolvedFormula): ResolvedFormula => ({
      ...side,
      terms: side.terms.flatMap((term) => (rests.has(term) ? [rests.get(term) ?? []] : [])),
      codedWith: [...rests.values()],
    });
    return { ...kept(formula), categorySpecific: categorySpecific && kept(categorySpecific) };
  };
  const resolved = new Map([...planned.resolved].map(([name, formula]) => [name, thinned(formula)]));
  return { planned: { ...planned, resolved }, warnings };
}

export async function learn(definition: Definition, { estimate = "fit", sampling }: Estimation): Promise<FittedFold> {
  const model = new Model(definition);
  if (estimate !== "fit") return predictingMode(model, estimate);
  const fit = await model.fit(sampling);
  return { sampled: fit.central, warnings: [...fit.warnings] };
}

/** Each row's probabilities, or the mean of a numeric response, end to end. */
export function expectedAt({ sampled }: FittedFold, frame: Frame): Float64Array {
  const { patterns, patternOfRow } = rowsOfFrame(sampled.assembly.spec, frame);
  const quantity = expectation(sampled.likelihood);
  const [means, { width }] = [meanOver(sampled, patterns, quantity), quantity];
  return new Float64Array(frame.rowCount * width).map(
    (_, cell) => means[patternOfRow[Math.floor(cell / width)] * width + (cell % width)],
  );
}

/** The data as row objects. Arquero's and Arrow's tables give their rows when iterated. */
export function rowObjects(data: Data): Record<string, unknown>[] {
  if (Symbol.iterator in data) return Array.from(data as Iterable<object>, (row) => ({ ...row }));
  const columns = Object.entries(data as Record<string, ArrayLike<unknown>>);
  return Array.from(columns[0][1], (_, i) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[i]])));
}
