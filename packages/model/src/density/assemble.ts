/** Assembles a spec: its parameters, their values at any rows, and, given observations, their joint density. */

import type { Expr } from "@ordinalia/autodiff";
import { gather, slice, toExpr } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import { totalWeight } from "../data/observations.ts";
import type { Family, State } from "../families/family.ts";
import { deserializer } from "../indexing/deserializer.ts";
import { range } from "../indexing/indices.ts";
import { levelParameter } from "../parameters/by-level.ts";
import type { Component, ConstrainedComponent, LatentFrame } from "../parameters/component.ts";
import { predictedParameter } from "../parameters/predicted.ts";
import type { ResponseContext } from "../parameters/response-context.ts";
import { thresholdsParameter } from "../parameters/thresholds.ts";
import { dirichlet, flat } from "../priors/builders.ts";
import type { ModelSpec, PriorSpec, ResponseSpec } from "../spec/spec.ts";
import type { Parameter, Slot } from "../terms/parameter.ts";
import type { BlockContext, Scenario } from "../terms/term.ts";
import type { Block, Constrained } from "../transforms/block.ts";
import { joinConstrained, totalDimension } from "../transforms/block.ts";
import type { Sparsity } from "../transforms/sparsity.ts";

export interface AssembledResponse extends ResponseContext {
  /** One for each of its family's parameters. */
  components: readonly Component[];
}

/** A model that can predict. It holds no observations. */
export interface Assembly {
  spec: ModelSpec;
  responses: readonly AssembledResponse[];
  /** Each term's together, thresholds first and group effects last. */
  parameters: readonly Parameter[];
  /** A response's state at any rows, from the values of all the parameters. */
  replay(values: Expr, rows: Frame, scenario: Scenario, response?: number): State;
  /** The map from unconstrained coordinates to the parameters, and to each response's state at its observations. */
  transform(observations: readonly Observations[], purpose: Purpose): Block<void, Constrained & { states: State[] }>;
}

export type Purpose = "posterior" | "mode" | "prior";

/** A logistic latent variable gives at most a third, and less where predictors are correlated. */
const INFORMATION_A_ROW = 0.15;

/** `families` has one for each response. */
export function assembleResponses(
  responses: readonly ResponseSpec[],
  families: readonly Family[],
): AssembledResponse[] {
  return responses.map((response, r) => {
    const { link, levels, outside, openEnd, syntax } = response;
    const likelihood = { name: syntax.name, family: families[r], link, levels, outside, openEnd };
    const owner = { response, likelihood, prefix: responses.length > 1 ? `${syntax.name}~` : "" };
    const components = Object.entries(families[r].parameters).map(([name, declared]) => {
      if (declared.shape === "step") return thresholdsParameter(name, declared, owner);
      return declared.shape === "level"
        ? levelParameter(name, declared, owner)
        : predictedParameter(name, declared, owner);
    });
    return { ...owner, components };
  });
}

/** The latent scale is settled first, and then its origin, which thresholds and intercepts take up. */
function stageOf({ declared }: Component): number {
  if ("scalesLatent" in declared) return 0;
  return declared.shape === "step" || "loadings" in declared ? 2 : 1;
}

function stateOf(rowCount: number, parts: readonly Partial<State>[]): State {
  const merged = (field: "predictors" | "byLevel"): Record<string, Expr> =>
    Object.assign({}, ...parts.map((part) => part[field]));
  return Object.assign({ rowCount, categories: [] }, ...parts, {
    predictors: merged("predictors"),
    byLevel: merged("byLevel"),
  });
}

/** Whether a component's first coordinate moves a parameter other than the mean in every row alike. */
function startsWithDispersion({ name, declared, slots: [first] }: Component, { priorOf }: BlockContext): boolean {
  const isCommon = declared.shape === "one" && (first?.role === "auxiliary" || first?.role === "intercept");
  return name !== "mu" && isCommon && priorOf(first).prior.distribution !== "constant";
}

function responseBlock(
  { components }: AssembledResponse,
  context: BlockContext,
): Block<void, Constrained & { state: State }> {
  const blocks = components.map((component) => component.block(context));
  const order = [...components.keys()].sort((a, b) => stageOf(components[a]) - stageOf(components[b]));
  return {
    dimension: totalDimension(blocks),
    constrain(free) {
      const read = deserializer(free);
      const frame: LatentFrame = { unit: toExpr(1), shift: toExpr(0), byLevel: {} };
      const parts: ConstrainedComponent[] = [];
      const coordinates: Expr[] = [];
      for (const k of order) {
        coordinates[k] = read(blocks[k].dimension);
        parts[k] = blocks[k].constrain(coordinates[k], frame);
        Object.assign(frame, parts[k].frame);
      }
      const { sparsity = [], ...joined } = joinConstrained(parts);
      const scaled = coordinates[components.findIndex(({ name }) => name === "mu")];
      const dispersions = coordinates
        .filter((_, k) => startsWithDispersion(components[k], context))
        .map((own): Sparsity => ({ kind: "dispersion", hyper: slice(own, 0, 1), scaled }));
      return {
        ...joined,
        sparsity: [...sparsity, ...dispersions],
        state: stateOf(
          context.patterns.rowCount,
          parts.map(({ state }) => state),
        ),
      };
    },
  };
}

function readingOrder(slots: readonly Slot[]): Int32Array {
  const ranks = new Map<string, number>();
  for (const { term, role } of slots)
    ranks.getOrInsert(term, ranks.size + slots.length * (Number(role === "effect") - Number(role === "threshold")));
  const rankOf = slots.map(({ term }) => ranks.get(term) as number);
  return range(slots.length).sort((a, b) => rankOf[a] - rankOf[b] || a - b);
}

export function assemble(spec: ModelSpec, responses: readonly AssembledResponse[]): Assembly {
  const components = responses.flatMap((response) => response.components);
  const slots = components.flatMap((component) => component.slots);
  const priors = new Map(spec.priors.parameters.flatMap((own) => own.names.map((name) => [name, own] as const)));
  const priorOf = ({ name }: Slot): PriorSpec => priors.get(name) as PriorSpec;
  const isConstant = (slot: Slot): boolean => priors.get(slot.name)?.prior.distribution === "constant";
  // Thresholds that follow from fixed ones are fixed too.
  const fixedSets = components.flatMap(({ sets = [] }) =>
    sets.filter((set) => set.free.every((k) => isConstant(set.slots[k]))),
  );
  const followers = new Set(fixedSets.flatMap((set) => set.slots));

  const order = readingOrder(slots);
  const places = new Int32Array(order.length);
  for (const [place, k] of order.entries()) places[k] = place;
  const parameters = Array.from(order, (k): Parameter => {
    const { keys, wider, list, ...identity } = slots[k];
    const { prior, note } = priors.get(identity.name) ?? {};
    return { fixed: isConstant(slots[k]) || followers.has(slots[k]), ...identity, ...(prior && { prior, note }) };
  });

  return {
    spec,
    responses,
    parameters,
    replay(values, rows, scenario, response = 0) {
      const read = deserializer(gather(values, places));
      const own = new Map(components.map((component) => [component, read(component.slots.length)]));
      const parts = responses[response].components.map((component) =>
        component.replay(own.get(component) as Expr, rows, scenario),
      );
      return stateOf(rows.rowCount, parts);
    },
    transform(observations, purpose) {
      const blocks = responses.map((response, r) => {
        const information = purpose === "prior" ? 0 : totalWeight(observations[r]) * INFORMATION_A_ROW;
        return responseBlock(response, {
          ...observations[r],
          priors: spec.priors,
          priorOf,
          seeksMode: purpose === "mode",
          information,
        });
      });
      return {
        dimension: totalDimension(blocks),
        constrain(free) {
          const read = deserializer(free);
          const parts = blocks.map((block) => block.constrain(read(block.dimension)));
          const { values, ...terms } = joinConstrained(parts);
          return { ...terms, values: gather(values, order), states: parts.map(({ state }) => state) };
        },
      };
    },
  };
}

/** The same model for maximum likelihood: every prior is flat, except that constants stay fixed. */
export function withoutPriors({ spec, responses }: Assembly): Assembly {
  const { parameters, predictors } = spec.priors;
  const flattened = parameters.map((own): (typeof parameters)[number] => {
    if (own.prior.distribution === "constant") return own;
    return { ...own, on: "working", prior: own.prior.distribution === "dirichlet" ? dirichlet(1) : flat() };
  });
  const plain = Object.entries(predictors).map(([name, own]) => [name, { ...own, contrasts: [] }]);
  const priors = { ...spec.priors, parameters: flattened, predictors: Object.fromEntries(plain) };
  return assemble({ ...spec, priors }, responses);
}
