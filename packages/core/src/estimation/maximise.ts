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
import { diagonalMetric } from "@ordinalia/samplers";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Model } from "../model.ts";
import type { Sampled } from "../prediction/stream.ts";
import { reportedValues, type Target } from "../sampling/sample.ts";
import { assemble } from "../structure/assemble.ts";
import { responseMoments } from "../structure/defaults.ts";
import { logLikelihood } from "../structure/likelihood.ts";
import type { Structure } from "../structure/state.ts";
import type { Warning } from "../terms/term.ts";
import { Estimate } from "./estimate.ts";
import { emptyLevels, explainFailure, isOnPlateau } from "./failure.ts";
import { findMode, type Mode } from "./mode.ts";
import { ascendFinely } from "./newton.ts";
import { bestOfRestarts } from "./restarts.ts";

type Method = Estimate["method"];

function refuseGroups({ parameters }: Model, call: string): void {
  const spread = parameters.find(({ role }) => role === "spread");
  if (!spread) return;
  const reason = "the joint mode of effects and their spread lies at a spread of 0, whatever the data say";
  throw new OrdinaliaError("unsupported-term", `${call} cannot estimate ${quote(spread.name)}: ${reason}. Use fit().`);
}

/** The model's parameters with no priors, except that constants stay fixed. */
function withoutPriors({ parameters, preparation }: Model): Structure {
  const constants = parameters.flatMap(({ name, prior }) =>
    prior?.distribution === "constant" ? [[name === "threshold" ? "`threshold`" : name, prior]] : [],
  );
  return assemble(preparation, Object.fromEntries(constants), "flat");
}

function withPriors({ parameters, preparation }: Model): Structure {
  const unfit = parameters.find(({ prior }) => prior?.distribution === "horseshoe");
  const { priors, defaultPriors = "ordinalia" } = preparation.settings;
  if (!unfit) return assemble(preparation, priors, defaultPriors, "mode");
  const message = `map() cannot use the horseshoe on ${quote(unfit.name)}, whose mode says nothing about its mass. Use fit().`;
  throw new OrdinaliaError("invalid-prior", message);
}

/** With no intercept the mean starts at 0, which some links cannot take. This puts it near the response's own. */
function levelStart({ preparation, link }: Model, eta: Expr, dimension: number): Float64Array | undefined {
  const wanted = MEAN_LINKS[link].at(responseMoments(preparation).mean);
  const closeness = wasmDensity(neg(sum(square(sub(div(eta, wanted), 1)))), dimension);
  return ascendFinely(closeness, diagonalMetric(new Float64Array(dimension))).position;
}

interface Objective extends Target {
  free: Expr;
  likelihood: Expr;
  logDisc: Expr | undefined;
  otherStart(): Float64Array | undefined;
}

/** What is maximised. The Jacobian is left out, so the maximum does not depend on the coordinates. */
function objective(model: Model, method: Method): Objective {
  refuseGroups(model, `${method}()`);
  const { dimension, constrain } = method === "mle" ? withoutPriors(model) : withPriors(model);
  if (dimension === 0)
    throw new OrdinaliaError(
      "invalid-prior",
      "Every parameter is fixed at a constant, which leaves nothing to estimate. Free one.",
    );
  const free = input(dimension);
  const { values, logPrior, state } = constrain(free);
  const likelihood = logLikelihood(model.preparation, state);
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

function maximise(model: Model, method: Method): Estimate {
  const target = objective(model, method);
  const { density, ...first } = findMode(`${method}()`, target, target.otherStart);
  const optimum = bestOfRestarts(density, target, model.parameters, first);
  const { factor, position, logDensity, gradients } = optimum;
  if (!factor || isOnPlateau(model, target, optimum)) throw explainFailure(`${method}()`, model, target, optimum);
  const mode = { factor, density, position, logDensity, gradients };
  if (method === "mle") return new Estimate(model, method, target, mode, logDensity);
  const kernel = compileValues([target.likelihood]);
  kernel.run(position);
  return new Estimate(model, method, target, mode, kernel.outputs[0][0]);
}

/** The estimate at a maximum that was found elsewhere. Only profile intervals need its density compiled. */
export function estimateAt(model: Model, { method, logLik, ...found }: Estimate["maximum"]): Estimate {
  const target = objective(model, method);
  let compiled: Mode["density"] | undefined;
  const mode = {
    ...found,
    get density() {
      compiled ??= wasmDensity(target.logDensity, target.dimension);
      return compiled;
    },
  };
  return new Estimate(model, method, target, mode, logLik);
}

export function maximiseLikelihood(model: Model): Estimate {
  const { preparation, parameters, warnings } = model;
  const { reference, thresholds = "flexible" } = preparation.settings;
  refuseGroups(model, "mle()");
  // Fixing a slope at a constant is one way to settle which of two columns has the effect.
  const aliased = warnings.find(({ code }) => code === "collinear" || code === "empty-column");
  if (aliased && !parameters.some(({ role, fixed }) => role === "slope" && fixed))
    throw new OrdinaliaError("rank-deficient", `mle() has no single answer. ${aliased.message}`);
  if (reference === false) {
    throw new OrdinaliaError(
      "rank-deficient",
      'mle() cannot estimate slopes for every class, since only their differences matter. Remove "reference", or use map().',
    );
  }
  const areFree = thresholds === "flexible" && !parameters.some(({ role, fixed }) => role === "threshold" && fixed);
  const empty = areFree && emptyLevels("mle()", model);
  if (empty) throw empty;
  return maximise(model, "mle");
}

export const maximisePosterior = (model: Model): Estimate => maximise(model, "map");

const NO_MAXIMUM = ["rank-deficient", "invalid-levels", "separation", "not-converged"];
/** A normal prior with a standard deviation of 1,000 on coordinates whose plausible size is 1. */
const FAINT_PRECISION = 1e-6;

/**
 * Parameters to predict with. Predictions have a limit even where the estimates have none: a level with no rows gets
 * probability 0, and an effect that no row shows is 0. A faint pull towards the start then stands in for that limit.
 */
export function predictingMode(model: Model, method: Method): { sampled: Sampled; warnings: Warning[] } {
  try {
    const { central, warnings } = method === "mle" ? maximiseLikelihood(model) : maximisePosterior(model);
    return { sampled: central, warnings: [...warnings] };
  } catch (error) {
    if (!(error instanceof OrdinaliaError && NO_MAXIMUM.includes(error.code))) throw error;
    const target = objective(model, method);
    const logDensity = sub(target.logDensity, mul(FAINT_PRECISION / 2, sum(square(target.free))));
    const { position } = findMode(`${method}()`, { ...target, logDensity }, target.otherStart);
    const { preparation, structure } = model;
    return {
      sampled: { preparation, structure, values: reportedValues(target, [position]), drawCount: 1 },
      warnings: [{ code: error.code, message: `Predicted from the limit of the best fit. ${error.message}` }],
    };
  }
}
