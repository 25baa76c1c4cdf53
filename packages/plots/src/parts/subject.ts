/** What a plot is of, whether it can be drawn from that, and the words that go with it. */

import type { Grid } from "@ordinalia/analysis";
import { outlineOf } from "@ordinalia/analysis";
import { Estimate, type Fit, isPredictor, Model, PriorPredictive } from "@ordinalia/core";
import { formatNumber, OrdinaliaError, quote } from "@ordinalia/errors";
import { inProse, percent } from "../drawing/text.ts";
import { asWritten } from "./labelling.ts";

/** A fit, an estimate from `mle()` or `map()`, or the draws of `priorPredictive()`. */
export type Fitted = Fit | Estimate;

export function refuse(message: string): never {
  throw new OrdinaliaError("unsupported-call", message);
}

export function describeGiven(given: unknown): string {
  if (given instanceof Promise) return "a promise. Await it first";
  if (given instanceof Model) return "a model. Pass the result of its fit(), mle(), map() or priorPredictive()";
  return quote(given);
}

export function needFitted(call: string, given: unknown): void {
  if (!isPredictor(given)) refuse(`${call} needs a fit or an estimate, not ${describeGiven(given)}.`);
}

/** The model behind a plot of the data alone. */
export function modelOf(call: string, given: Model | Fitted): Model {
  if (given instanceof Model) return given;
  if (isPredictor(given)) return given.model;
  return refuse(`${call} needs a model or a fit, not ${describeGiven(given)}.`);
}

/** Plots of how the sampler moved need a sampler that moves. */
export function needChains(call: string, given: unknown): void {
  needFitted(call, given);
  if (!(given instanceof Estimate) && (given as Fit).diagnostics.sampler !== "laplace") return;
  refuse(`${call} shows how Markov chains mixed, and a normal approximation has none. Use fit(), or posterior().`);
}

export function needLevels(call: string, { levels, family }: Model): void {
  if (levels.length === 0)
    refuse(
      `${call} needs a response with levels, and the ${family} family has none. Try effect() or predictiveCheck().`,
    );
}

export const isOrdinal = (model: Model): boolean => outlineOf(model).hasScale;

export function needOrder(call: string, model: Model): void {
  if (!isOrdinal(model))
    refuse(
      `${call} needs an ordinal family, such as cumulative, not ${model.family}. Try effect() or predictiveCheck().`,
    );
}

export interface Wording {
  /** "Posterior", as a title begins. */
  source: string;
  /** "posterior mean". */
  centre: string;
  /** "94% highest density interval". */
  interval: string;
}

export function wordingOf(fitted: Fitted, prob = 0.94): Wording {
  if (fitted instanceof Estimate) {
    const centre = fitted.method === "mle" ? "maximum likelihood estimate" : "posterior mode";
    return { source: "Estimated", centre, interval: `${percent(prob)} normal-approximation interval` };
  }
  const source = fitted instanceof PriorPredictive ? "Prior" : "Posterior";
  return { source, centre: `${source.toLowerCase()} mean`, interval: `${percent(prob)} highest density interval` };
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Posterior means with 94% highest density intervals." */
export function intervalNote(fitted: Fitted, prob: number): string {
  const { centre, interval } = wordingOf(fitted, prob);
  return `${capitalised(centre)}s with ${interval}s.`;
}

export const setting = (name: string, value: unknown): string =>
  `${name} = ${typeof value === "number" && !Number.isInteger(value) ? formatNumber(value) : value}`;

const MOST_STATED = 5;

/** Where the predictors that do not vary are held. Those that the user chose are always named. */
export function heldNote(model: Model, { held }: Grid, chosen: object = {}, labelling = asWritten(model)): string {
  const stated = [...held].filter(([name]) => held.size <= MOST_STATED || Object.hasOwn(chosen, name));
  const parts = stated.map(([name, value]) => setting(name, labelling.value(name, value)));
  if (stated.length < held.size) parts.push("the median or commonest value of each other predictor");
  const groups = model.parameters.some(({ group }) => group !== undefined) ? "For a typical group." : "";
  return [parts.length > 0 ? `At ${inProse(parts)}.` : "", groups].join(" ").trim();
}

/** Whether something is a table, with at least one row, that has these fields of labels and this one of numbers. */
export function isRows(given: unknown, labels: readonly string[], number: string): boolean {
  const fits = (row: Record<string, unknown> | undefined): boolean =>
    typeof row?.[number] === "number" && labels.every((field) => row[field] !== undefined);
  return Array.isArray(given) && given.length > 0 && given.every(fits);
}
