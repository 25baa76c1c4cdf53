/** Settles every parameter's prior: the user's where there is one, and otherwise the default. */

import { quote } from "@ordinalia/errors";
import type { Observations } from "../data/observations.ts";
import { locationPrior } from "../defaults/ordinalia.ts";
import type { DefaultPriors, PredictorDefaults, ResponseFacts } from "../defaults/rules.ts";
import { AT_MEANS, AT_TYPICAL_ROW, responseMoments } from "../defaults/rules.ts";
import type { AssembledResponse } from "../density/assemble.ts";
import type { PredictedParameter, StepParameter } from "../families/family.ts";
import type { Component } from "../parameters/component.ts";
import { dirichlet, lkj } from "../priors/builders.ts";
import type { Prior } from "../priors/prior.ts";
import { describePrior, priorsOfEach, refusePrior } from "../priors/prior.ts";
import { fitMarginal, levelCounts, thresholdCounts } from "../spec/counts.ts";
import type { GroupSpec, PredictorPriors, PredictorSpec, PriorSpec, PriorsSpec, ThresholdsSpec } from "../spec/spec.ts";
import { columnNamesOf, groupTermsOf, populationOf, splitProducts, termsOf } from "../spec/terms.ts";
import type { Slot } from "../terms/parameter.ts";
import type { LinearPredictor } from "../terms/predictor.ts";
import { pairsOf } from "../transforms/covariance.ts";
import { findGiven } from "./given-priors.ts";

/** One response's priors as they are being settled. */
interface PriorContext extends ResponseFacts {
  given: ReadonlyMap<string, Prior>;
  defaults: DefaultPriors;
  /** Whether the user gave a prior to the thresholds, or to other values that locate the main predictor. */
  isLocated: boolean;
  priors: {
    parameters: PriorsSpec["parameters"][number][];
    predictors: Record<string, PredictorPriors>;
    bases: Record<string, number[][]>;
  };
}

function settle({ priors }: PriorContext, slots: readonly Slot[], spec: PriorSpec): void {
  if (slots.length > 0) priors.parameters.push({ names: slots.map(({ name }) => name), ...spec });
}

/** A user's prior is on the parameter as reported. */
function settleReported(settling: PriorContext, slot: Slot, fallback: PriorSpec): void {
  const prior = settling.given.get(slot.name);
  settle(settling, [slot], prior ? { ...fallback, prior, on: "reported", note: undefined } : fallback);
}

/** But on an intercept it is at the predictors' means, unless it is a constant. */
function settleIntercept(settling: PriorContext, slot: Slot, fallback: PriorSpec, place: string | false): void {
  const prior = settling.given.get(slot.name);
  if (prior?.distribution === "constant") settleReported(settling, slot, fallback);
  else
    settle(settling, [slot], {
      ...fallback,
      ...(prior && { prior }),
      note: [fallback.note, place].filter(Boolean).join(", ") || undefined,
    });
}

function settleGroup(
  settling: PriorContext,
  group: GroupSpec,
  defaults: PredictorDefaults,
  read: (count: number) => Slot[],
): void {
  const size = columnNamesOf(group.columns).length + Number(group.intercept);
  const [spreads, correlations] = [read(size), read(group.correlated ? pairsOf(size).length : 0)];
  const { priors, basis } = defaults.spreads(
    group,
    spreads.map(({ name }) => settling.given.has(name)),
  );
  for (const [c, slot] of spreads.entries()) settleReported(settling, slot, priors[c]);
  if (basis) settling.priors.bases[spreads[0].name] = basis;
  const [prior = lkj(2)] = correlations.flatMap(({ name }) => settling.given.get(name) ?? []);
  if (prior.distribution !== "lkj")
    refusePrior(
      `The correlations ${quote(correlations[0].wider?.[0])} take an LKJ prior such as lkj(2), not ${describePrior(prior)}.`,
    );
  settle(settling, correlations, { prior, on: "working", scale: 1, note: priors.find(({ note }) => note)?.note });
}

/** A factor of a product is expected to be near 1, where it leaves the others as they are. */
const FACTOR: PredictedParameter = { shape: "one", link: "identity", intercept: true };

function settlePredictor(settling: PriorContext, predictor: LinearPredictor, declared: PredictedParameter): void {
  const [{ given }, { name, copies }, spec] = [settling, predictor, splitProducts(predictor.spec).rest];
  for (const factor of predictor.factors) settlePredictor(settling, factor, FACTOR);
  const population = populationOf(spec);
  const withRoles = (slots: readonly Slot[], ...roles: Slot["role"][]): Slot[] =>
    slots.filter(({ role }) => roles.includes(role));
  const coefficients = copies.map((slots) => withRoles(slots, "intercept", "slope"));
  const isGiven = coefficients.map((slots) => slots.map((slot) => given.has(slot.name)));
  const isLocated = population.intercept ? isGiven.some(([first]) => first) : !declared.intercept && settling.isLocated;
  const defaults = settling.defaults.predictor({ ...settling, declared, population, isGiven, isLocated });
  const { origin, offset, contrasts } = defaults;
  settling.priors.predictors[name] = { origin, offset, contrasts };

  const first = Number(population.intercept);
  for (const [copy, slots] of copies.entries()) {
    for (const [k, slot] of coefficients[copy].entries()) {
      const fallback = defaults.coefficients[copy][k];
      if (k < first) settleIntercept(settling, slot, fallback, coefficients[copy].length > 1 && describeOrigin(origin));
      else
        settleReported(settling, slot, {
          ...fallback,
          ...(given.get(slot.name)?.distribution === "horseshoe" && defaults.horseshoe(k - first)),
        });
    }
    for (const slot of withRoles(slots, "share"))
      settleReported(settling, slot, { prior: dirichlet(1), on: "reported", scale: 1 });
    const left = withRoles(slots, "spread", "correlation");
    for (const smooth of termsOf(spec, "smooth"))
      settleReported(settling, left.shift() as Slot, defaults.smooth(smooth));
    for (const group of groupTermsOf(spec)) settleGroup(settling, group, defaults, (count) => left.splice(0, count));
  }
}

const describeOrigin = (origin: PredictorPriors["origin"]): string => (origin === "means" ? AT_MEANS : AT_TYPICAL_ROW);

/** Where a prior on what locates the main predictor applies, if any term moves that predictor. */
function locatedAt({ response, priors }: PriorContext, { prefix }: AssembledResponse): string | false {
  const moves = (predictor: PredictorSpec): boolean =>
    predictor.kind === "sum"
      ? predictor.operands.some(moves)
      : predictor.kind !== "population" ||
        predictor.columns.written.offset !== undefined ||
        predictor.columns.shift.length > 0;
  return Object.values(response.predictors).some(moves) && describeOrigin(priors.predictors[`${prefix}mu`].origin);
}

function settleThresholds(
  settling: PriorContext,
  { sets = [], predictor }: Component,
  { ordered, marginal: fit }: StepParameter,
  place: string | false,
): void {
  const { response, likelihood, observations, given, defaults } = settling;
  const { spacing } = response.thresholds as ThresholdsSpec;
  const allCounts = thresholdCounts(response, observations);
  for (const [set, { slots, free }] of sets.entries()) {
    const [own, counts] = [Array.from(free, (k) => slots[k]), allCounts[set]];
    const chosen = own.map(({ name }) => given.get(name));
    const isFlexible = own.length === slots.length;
    const canBeJoint = ordered && isFlexible && !chosen.some(Boolean);
    const marginal = fitMarginal(fit, counts, likelihood);
    const fallback = defaults.thresholds({ ...settling, ordered, counts, marginal, canBeJoint });
    const joint = [chosen[0], fallback].find((prior) => prior?.distribution === "inducedDirichlet");
    const atZero = defaults.thresholdsAtZero || chosen.some((prior) => prior?.distribution === "constant");
    const ends = [own[0], own[own.length - 1]].map(({ keys = [] }) =>
      keys[1].slice(keys[1].indexOf("threshold[") + 10, -1),
    );
    const notes = [
      !isFlexible && `for ${ends.join(spacing === "symmetric" ? " to " : " and ")}, ${spacing}`,
      ordered && (predictor ? "ordered in every row" : !joint && "ordered"),
      place && (atZero ? "where every predictor is 0" : place),
    ];
    const shared = {
      on: atZero ? "reported" : "working",
      scale: 1,
      note: notes.filter(Boolean).join(", ") || undefined,
    } as const;
    if (joint) settle(settling, own, { ...shared, prior: joint });
    else {
      const each = priorsOfEach(fallback, slots.length, "threshold");
      for (const [f, slot] of own.entries()) settle(settling, [slot], { ...shared, prior: chosen[f] ?? each[free[f]] });
    }
  }
}

function settleResponse(settling: PriorContext, assembled: AssembledResponse): void {
  const { response, likelihood, observations } = settling;
  const { components } = assembled;
  const main = likelihood.family.parameters.mu as PredictedParameter;
  for (const { predictor, declared } of components)
    if (predictor)
      settlePredictor(settling, predictor, declared.shape === "step" ? main : (declared as PredictedParameter));

  const place = locatedAt(settling, assembled);
  for (const component of components) {
    const { slots, declared, predictor } = component;
    if (declared.shape === "step") settleThresholds(settling, component, declared, place);
    else if (declared.shape !== "level") {
      if (predictor || !declared.prior) continue;
      const moments = responseMoments(observations);
      const typical = declared.typical?.(moments) ?? 1;
      const coordinates = declared.link === "identity" ? { scale: 1, start: typical } : { scale: typical };
      settleReported(settling, slots[0], { prior: declared.prior(moments), on: "reported", ...coordinates });
    } else if (declared.link === "scores") {
      for (const slot of slots)
        settleReported(settling, slot, {
          prior: dirichlet(1),
          on: "reported",
          scale: 1,
          note: "on the steps between them",
        });
    } else {
      const marginal = fitMarginal(declared.marginal, levelCounts(response, observations)[0], likelihood);
      const each = priorsOfEach(
        locationPrior({ response, likelihood, observations }, marginal),
        slots.length,
        component.name,
      );
      for (const [k, slot] of slots.entries())
        settleIntercept(settling, slot, { prior: each[k], on: "working", scale: 1, start: marginal[k] }, place);
    }
  }
}

/** `observations` has those of each response. */
export function settlePriors(
  responses: readonly AssembledResponse[],
  observations: readonly Observations[],
  priors: Readonly<Record<string, Prior>>,
  defaults: DefaultPriors,
): PriorsSpec {
  const given = findGiven(
    responses.flatMap(({ components }) => components),
    priors,
  );
  const settled: PriorContext["priors"] = { parameters: [], predictors: {}, bases: {} };
  for (const [r, assembled] of responses.entries()) {
    const locating = assembled.components.filter(({ declared }) => declared.shape === "step" || "loadings" in declared);
    const isLocated = locating.some(({ slots }) =>
      slots.some(({ name, role }) => (role === "threshold" || role === "intercept") && given.has(name)),
    );
    settleResponse(
      { ...assembled, observations: observations[r], given, defaults, isLocated, priors: settled },
      assembled,
    );
  }
  return settled;
}
