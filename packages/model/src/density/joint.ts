/** The joint density of a model's parameters and its observations, in unconstrained coordinates. */

import type { Expr } from "@ordinalia/autodiff";
import { add, toExpr } from "@ordinalia/autodiff";
import type { Observations } from "../data/observations.ts";
import type { State } from "../families/family.ts";
import { type FamilyName, familyOf } from "../families/index.ts";
import { cdfOf } from "../families/likelihood.ts";
import { hasItemDiscriminations } from "../spec/items.ts";
import type { ModelSpec } from "../spec/spec.ts";
import type { Parameter } from "../terms/parameter.ts";
import type { Constrained } from "../transforms/block.ts";
import type { Sparsity } from "../transforms/sparsity.ts";
import type { Assembly, Purpose } from "./assemble.ts";
import { assemble, assembleResponses } from "./assemble.ts";
import { logLikelihood, logLikelihoodShards, shardCount } from "./likelihood.ts";

/** The parts of the log density, at some expression for the coordinates. */
export interface Densities extends Required<Pick<Constrained, "values" | "logPrior" | "logJacobian">> {
  /** The density of standardised group effects. */
  logLatent: Expr;
  sparsity: readonly Sparsity[];
  states: readonly State[];
  logLikelihood(): Expr;
  /** For large data, the log likelihood again as a sum of parts. */
  shards?(): Expr[];
}

/** Plain data, from which another thread can build the same density. */
export interface JointSource {
  spec: ModelSpec;
  observations: readonly Observations[];
  purpose: Purpose;
}

export interface Joint {
  /** Absent for a user's own family, which is code. */
  source: JointSource | undefined;
  dimension: number;
  parameters: readonly Parameter[];
  /** Whether the likelihood may be far from log-concave. */
  multimodal: boolean;
  /** Whether the mode of the group effects and the other parameters together lies far from the posterior's bulk. */
  hasMisleadingMode: boolean;
  /** How many distinct observations a gradient visits. */
  events: number;
  at(free: Expr): Densities;
}

export function jointFrom({ spec, observations, purpose }: JointSource): Joint {
  const families = spec.responses.map(({ family }) => familyOf(family as FamilyName));
  return jointDensity(assemble(spec, assembleResponses(spec.responses, families)), observations, purpose);
}

/** `observations` has those of each response. */
export function jointDensity(assembly: Assembly, observations: readonly Observations[], purpose: Purpose): Joint {
  const { responses, parameters } = assembly;
  const { dimension, constrain } = assembly.transform(observations, purpose);
  const isBuiltIn = responses.every(({ likelihood: { family } }) => family === familyOf(family.name as FamilyName));
  const counts = observations.map((own) => shardCount(own, dimension));
  return {
    source: isBuiltIn ? { spec: assembly.spec, observations, purpose } : undefined,
    dimension,
    parameters,
    multimodal: responses.some(
      ({ likelihood }) => likelihood.family.multimodal || cdfOf(likelihood)?.variance === Infinity,
    ),
    hasMisleadingMode: responses.some(({ response, likelihood }) =>
      hasItemDiscriminations(response, likelihood.family),
    ),
    events: observations.reduce((total, { eventWeights }) => total + eventWeights.length, 0),
    at(free) {
      const { states, logLatent = toExpr(0), sparsity = [], ...rest } = constrain(free);
      const shards = (): Expr[] =>
        responses.flatMap(({ likelihood }, r) =>
          logLikelihoodShards(likelihood, states[r], observations[r], counts[r]),
        );
      return {
        ...rest,
        states,
        logLatent,
        sparsity,
        logLikelihood: () =>
          add(0, ...responses.map(({ likelihood }, r) => logLikelihood(likelihood, states[r], observations[r]))),
        ...(counts.some((count) => count > 1) && { shards }),
      };
    },
  };
}
