/** Maximum likelihood and the posterior mode, from the same log density that is sampled. */

import {
  add,
  compileValues,
  div,
  type Expr,
  input,
  mul,
  neg,
  square,
  sub,
  sum,
  wasmDensity,
} from "@ordinalia/autodiff";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Sampled, Warning } from "@ordinalia/model";
import { jointDensity, MEAN_LINKS, responseMoments, sampledAt, withoutPriors } from "@ordinalia/model";
import { diagonalMetric } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import { reportedValues } from "../target/target.ts";
import type { ObservedModel } from "./failure.ts";
import { emptyLevels, explainFailure, isOnPlateau } from "./failure.ts";
import { findMode } from "./find-mode.ts";
import { type FoundMaximum, type Maximum, type Method, maximumOf } from "./maximum.ts";
import type { Mode } from "./mode.ts";
import { ascendFinely } from "./newton.ts";
import { bestOfRestarts } from "./restarts.ts";

function refuseGroups({ assembly: { parameters } }: ObservedModel, call: string): void {
  const spread = parameters.find(({ role }) => role === "spread");
  if (!spread) return;
  const reason = "the joint mode of effects and their spread lies at a spread of 0, whatever the data say";
  throw new OrdinaliaError("unsupported-term", `${call} cannot estimate ${quote(spread.name)}: ${reason}. Use fit().`);
}

function refuseHorseshoe({ assembly: { parameters } }: ObservedModel): void {
  const unfit = parameters.find(({ prior }) => prior?.distribution === "horseshoe");
  if (!unfit) return;
  const message = `map() cannot use the horseshoe on ${quote(unfit.name)}, whose mode says nothing about its mass. Use fit().`;
  throw new OrdinaliaError("invalid-prior", message);
}

/** With no intercept the mean starts at 0, which some links cannot take. This puts it near the response's own. */
function levelStart({ assembly, training }: ObservedModel, eta: Expr, dimension: number): Float64Array | undefined {
  const wanted = MEAN_LINKS[assembly.responses[0].likelihood.link].at(responseMoments(training.observations).mean);
  const closeness = wasmDensity(neg(sum(square(sub(div(eta, wanted), 1)))), dimension);
  return ascendFinely(closeness, diagonalMetric(new Float64Array(dimension))).position;
}

export interface Objective extends Target {
  free: Expr;
  likelihood: Expr;
  logDisc: Expr | undefined;
  otherStart(): Float64Array | undefined;
}

/** What is maximised. The Jacobian is left out, so the maximum does not depend on the coordinates. */
export function objective(model: ObservedModel, method: Method): Objective {
  refuseGroups(model, `${method}()`);
  if (method === "map") refuseHorseshoe(model);
  const { assembly, training } = model;
  const { dimension, at } = jointDensity(
    method === "mle" ? withoutPriors(assembly) : assembly,
    [training.observations],
    "mode",
  );
  if (dimension === 0)
    throw new OrdinaliaError(
      "invalid-prior",
      "Every parameter is fixed at a constant, which leaves nothing to estimate. Free one.",
    );
  const free = input(dimension);
  const { values, logPrior, states, logLikelihood } = at(free);
  const [[state], likelihood] = [states, logLikelihood()];
  const otherStart = () => levelStart(model, state.predictors.mu, dimension);
  return {
    dimension,
    values,
    free,
    likelihood,
    otherStart,
    logDisc: state.predictors.disc,
    logDensity: add(likelihood, logPrior),
  };
}

function maximise(model: ObservedModel, method: Method): Maximum {
  const target = objective(model, method);
  const { density, ...first } = findMode(`${method}()`, target, target.otherStart);
  const optimum = bestOfRestarts(density, target, model.assembly.parameters, first);
  const { factor, position, logDensity, gradients } = optimum;
  if (!factor || isOnPlateau(model, target, optimum)) throw explainFailure(`${method}()`, model, target, optimum);
  const mode = { factor, density, position, logDensity, gradients };
  const logLik = method === "mle" ? logDensity : valueAt(target.likelihood, position);
  return maximumOf({ method, target, mode, logLik }, model.assembly.parameters);
}

function valueAt(scalar: Expr, position: Float64Array): number {
  const kernel = compileValues([scalar]);
  kernel.run(position);
  return kernel.outputs[0][0];
}

/** A maximum that was found elsewhere. Only profile intervals need its density compiled. */
export function maximumAt(model: ObservedModel, { method, logLik, ...found }: FoundMaximum): Maximum {
  const target = objective(model, method);
  let compiled: Mode["density"] | undefined;
  const mode = {
    ...found,
    get density() {
      compiled ??= wasmDensity(target.logDensity, target.dimension);
      return compiled;
    },
  };
  return maximumOf({ method, target, mode, logLik }, model.assembly.parameters);
}

export function maximiseLikelihood(model: ObservedModel): Maximum {
  const { parameters, responses } = model.assembly;
  const { reference, thresholds } = responses[0].response;
  refuseGroups(model, "mle()");
  const [aliased] = model.warnings;
  if (aliased) throw new OrdinaliaError("rank-deficient", `mle() has no single answer. ${aliased.message}`);
  if (!reference) {
    throw new OrdinaliaError(
      "rank-deficient",
      'mle() cannot estimate slopes for every class, since only their differences matter. Remove "reference", or use map().',
    );
  }
  const areFree =
    (thresholds?.spacing ?? "flexible") === "flexible" &&
    !parameters.some(({ role, fixed }) => role === "threshold" && fixed);
  const empty = areFree && emptyLevels("mle()", model);
  if (empty) throw empty;
  return maximise(model, "mle");
}

export const maximisePosterior = (model: ObservedModel): Maximum => maximise(model, "map");

const NO_MAXIMUM = ["rank-deficient", "invalid-levels", "separation", "not-converged"];
/** A normal prior with a standard deviation of 1,000 on coordinates whose plausible size is 1. */
const FAINT_PRECISION = 1e-6;

/**
 * Parameters to predict with. Predictions have a limit even where the estimates have none: a level with no rows gets
 * probability 0, and an effect that no row shows is 0. A faint pull towards the start then stands in for that limit.
 */
export function predictingMode(model: ObservedModel, method: Method): { sampled: Sampled; warnings: Warning[] } {
  try {
    const { values } = method === "mle" ? maximiseLikelihood(model) : maximisePosterior(model);
    return {
      sampled: sampledAt(model.assembly, values),
      warnings: [...model.warnings],
    };
  } catch (error) {
    if (!(error instanceof OrdinaliaError && NO_MAXIMUM.includes(error.code))) throw error;
    const target = objective(model, method);
    const logDensity = sub(target.logDensity, mul(FAINT_PRECISION / 2, sum(square(target.free))));
    const { position } = findMode(`${method}()`, { ...target, logDensity }, target.otherStart);
    return {
      sampled: sampledAt(model.assembly, reportedValues(target, [position])),
      warnings: [{ code: error.code, message: `Predicted from the limit of the best fit. ${error.message}` }],
    };
  }
}
