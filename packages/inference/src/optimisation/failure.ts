/** Says why a search found no maximum, from where it ended. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Definition, Parameter, Warning } from "@ordinalia/model";
import { evaluator, expectedResponse, isDiscrete, predictedOf, sampledAt, unseenLevels } from "@ordinalia/model";
import type { Target } from "../target/target.ts";
import { reportedValues } from "../target/target.ts";
import { reportedSteps, standardErrors } from "./mode.ts";
import { dampedFactor, type Optimum } from "./newton.ts";
import { isDistributional } from "./restarts.ts";

/** A model with its rows, and any warnings that some of its columns are empty or collinear. */
export interface ObservedModel extends Pick<Definition, "assembly" | "training"> {
  warnings: readonly Warning[];
}

const USE_FIT = "fit() gives a finite answer, since its priors hold every parameter.";

/** A coordinate is about 1 at a plausible value, so a standard error above this says that nothing holds it. */
const UNIDENTIFIED_SE = 100;
/** A search may stop just beside a curved ridge, where the bend passes for some curvature along it. */
const ON_RIDGE_SE = 10;
/**
 * An effect on the log of a parameter such as `disc` that has gone this many coordinates' worth is on its way to
 * infinity.
 */
const FAR_ON_LOG_SCALE = 3;

export function emptyLevels(call: string, { assembly, training }: ObservedModel): OrdinaliaError | undefined {
  const [{ response }] = assembly.responses;
  const unseen = unseenLevels(response, training.observations);
  if (unseen.length === 0) return undefined;
  const where = response.thresholds?.by === undefined ? "" : ` in some ${response.thresholds.by}`;
  const [levels, have, them] = unseen.length > 1 ? ["levels", "have", "them"] : ["level", "has", "it"];
  // Were the level outside the scale left out, the next would take its place.
  const fix = unseen.includes(response.levels[response.outside ?? -1])
    ? "With no answers outside the scale, use a family without a hurdle"
    : `Leave ${them} out of "levels"`;
  const message = `${call} cannot estimate the ${levels} ${listOf(unseen)}, which ${have} no rows${where}. ${fix}; or ${USE_FIT}`;
  return new OrdinaliaError("invalid-levels", message);
}

/** How far each reported value moves with a step of 1 in the coordinates. */
const unitMoves = (target: Target, position: Float64Array): Float64Array =>
  standardErrors(reportedSteps(target, position));

/** The parameters that move with the flat directions, relative to how they move with any coordinate. */
function unidentifiedParameters(
  { assembly: { parameters } }: ObservedModel,
  target: Target,
  { position, precision }: Optimum,
  least = UNIDENTIFIED_SE,
): Parameter[] {
  const factor = dampedFactor(precision, 1e-4 / UNIDENTIFIED_SE ** 2);
  const scales = unitMoves(target, position);
  // Where curvature is lost to underflow or overflow, every direction counts as flat.
  const errors = factor
    ? standardErrors(reportedSteps(target, position, factor))
    : scales.map((scale) => 2 * UNIDENTIFIED_SE * scale);
  return parameters.filter((_, j) => !(errors[j] <= least * scales[j]));
}

/**
 * Whether a family's own parameter has run so far that the density is level to rounding error. That can pass for a
 * maximum, with a standard error beyond all meaning.
 */
export function isOnPlateau(model: ObservedModel, target: Target, optimum: Optimum): boolean {
  if (
    model.assembly.responses[0].likelihood.levels.length > 0 ||
    !optimum.factor?.some((entry) => Math.abs(entry) > 1e4)
  )
    return false;
  return unidentifiedParameters(model, target, optimum).some(({ models }) => models !== "mu");
}

/** Whether some row is all but certain of some response, or all but certain not to have it. */
function isCertain({ assembly, training }: ObservedModel, values: Float64Array): boolean {
  const sampled = sampledAt(assembly, values);
  const { likelihood } = sampled;
  if (!isDiscrete(likelihood.family)) return false;
  const [means] = evaluator(sampled, training.observations.patterns, (state) => [expectedResponse(likelihood, state)])(
    0,
  );
  const hasTop = likelihood.family.support === "successes";
  return means.some((mean) => mean < 1e-4 || (hasTop && mean > 1 - 1e-4));
}

/** A family's own parameter that ended many times larger or smaller than it started. */
function divergentAuxiliary(
  { assembly: { parameters, responses } }: ObservedModel,
  start: Float64Array,
  end: Float64Array,
): string | undefined {
  const ratios = parameters.map(({ link }, k) => (link === "log" ? Math.log(end[k] / start[k]) : 0));
  const k = ratios.findIndex((ratio) => Math.abs(ratio) > Math.log(1e4));
  if (k < 0) return undefined;
  const { name } = parameters[k];
  const limit = ratios[k] > 0 && predictedOf(responses[0].likelihood.family).get(name)?.limit;
  const advice = limit
    ? `where this is the ${limit} family. Use that family, or fit().`
    : "as it does when the model fits the responses exactly. Check the response, and remove any predictor that gives it away.";
  return `${quote(name)} runs to ${ratios[k] > 0 ? "infinity" : "0"}, ${advice}`;
}

/** A prior whose peak is a corner or an end, where the posterior's may be too. */
const NON_SMOOTH = /^(laplace|half|exponential|uniform|gamma)/;

export function explainFailure(call: string, model: ObservedModel, target: Target, optimum: Optimum): OrdinaliaError {
  const { parameters } = model.assembly;
  const { levels, link, syntax } = model.assembly.responses[0].response;
  const unconverged = (cause: string): OrdinaliaError =>
    new OrdinaliaError("not-converged", `${call} did not converge: ${cause}`);
  const { values: responses, trials } = model.training.observations.events;
  if (levels.length === 0 && !trials && responses.every((y) => y === responses[0]))
    return unconverged(`the response ${quote(syntax.name)} is ${responses[0]} in every row. Check the data.`);
  const [start, end] = [optimum.position.map(() => 0), optimum.position].map((at) => reportedValues(target, [at]));
  const units = unitMoves(target, optimum.position);
  const edge = divergentAuxiliary(model, start, end);
  const unheld = unidentifiedParameters(model, target, optimum);
  const unidentified = unheld.length > 0 ? unheld : unidentifiedParameters(model, target, optimum, ON_RIDGE_SE);
  const diverging = parameters.filter(
    (each, j) => isDistributional(each) && Math.abs(end[j] - start[j]) > FAR_ON_LOG_SCALE * units[j],
  );
  const effects = parameters.filter(
    (each) =>
      (unidentified.includes(each) || diverging.includes(each)) && each.role !== "auxiliary" && each.role !== "share",
  );
  const slopes = effects.filter(({ role }) => role === "slope");
  const named = (some: readonly Parameter[]): string => listOf(some.map(({ name }) => name));

  const nonSmooth = parameters.filter(
    ({ prior, role }) => role !== "auxiliary" && NON_SMOOTH.test(prior?.distribution ?? ""),
  );
  if (call === "map()" && nonSmooth.length > 0 && !edge)
    return unconverged(
      `the mode lies at a corner or an end of a prior, as on ${named(nonSmooth)}. Give a smooth prior, or use fit().`,
    );
  const empty = emptyLevels(call, model);
  if (empty) return empty;
  if (effects.length > 0 && isCertain(model, end)) {
    const cause = "some responses can be predicted perfectly, so a larger effect always fits better";
    return new OrdinaliaError(
      "separation",
      `${call} found separation in ${named(slopes.length > 0 ? slopes : effects)}: ${cause}. ${USE_FIT}`,
    );
  }
  if (edge) return unconverged(edge);
  if (diverging.length > 0)
    return unconverged(
      `the fit improves without end as ${named(diverging)} moves away from 0. Simplify the formula for ${quote(diverging[0].models)}, or use fit().`,
    );
  if (unidentified.length > 0)
    return unconverged(
      `the data do not determine ${named(unidentified)}, which can move without making the fit worse. Simplify the model, or use fit().`,
    );
  const boundary =
    levels.length === 0
      ? `a mean that the ${link} link has taken to the end of its range. Try another link`
      : parameters.some(isDistributional)
        ? 'a discrimination of 0 or infinity in some rows. Simplify the formula for "disc"'
        : parameters.some(({ role }) => role === "share")
          ? "two levels with the same score. Merge them"
          : "thresholds that touch in some row. Try the sratio or acat family";
  return unconverged(`the best fit lies at an edge of what is possible, such as ${boundary}, or use fit().`);
}
