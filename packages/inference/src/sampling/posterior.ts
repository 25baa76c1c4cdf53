/** Fits a model: conditions its posterior, runs the chains, and runs them again more carefully if they fall short. */

import { add, type Expr, input } from "@ordinalia/autodiff";
import type { Joint } from "@ordinalia/model";
import type { Progress } from "@ordinalia/samplers";
import { condition, type Posterior } from "../geometry/conditioning.ts";
import { nextAdjustment } from "./adjustment.ts";
import type { CheckedRun } from "./convergence.ts";
import { checkRun } from "./convergence.ts";
import { drawLaplace } from "./laplace.ts";
import { checkTarget, type FitOptions, readFitOptions, sampleTarget } from "./sample.ts";

export function posteriorOf(joint: Joint): Posterior {
  return (free) => {
    const { values, logPrior, logJacobian, logLatent, sparsity, logLikelihood, shards } = joint.at(free);
    const withPrior = (likelihood: Expr): Expr => add(likelihood, logPrior, logJacobian, logLatent);
    return {
      values,
      sparsity,
      logPrior,
      logDensity: withPrior(logLikelihood()),
      ...(shards && { shards: () => shards().map((part, k) => (k === 0 ? withPrior(part) : part)) }),
    };
  };
}

export async function samplePosterior(joint: Joint, options: FitOptions = {}): Promise<CheckedRun> {
  const settings = readFitOptions("fit()", options);
  const { dimension, parameters, multimodal } = joint;
  checkTarget({ dimension, values: input(parameters.length) }, settings);
  const { target, start } = await condition(posteriorOf(joint), dimension, {
    signal: settings.signal,
    seeksModes: multimodal,
  });
  const { sampler, onProgress: report } = settings;
  if (sampler === "laplace") return checkRun(drawLaplace(target, settings), parameters);

  const adjustments: string[] = [];
  // Earlier runs count towards progress and towards the gradients taken.
  let [earlier, latest, gradients] = [0, 0, 0];
  const onProgress = ({ completed, total }: Progress): void => {
    latest = earlier + completed;
    report?.({ completed: latest, total: earlier + total });
  };
  for (;;) {
    const run = checkRun(
      await sampleTarget(target, { ...settings, sampler, onProgress: report && onProgress }, start),
      parameters,
    );
    const adjustment = nextAdjustment(run, joint, options);
    gradients += run.diagnostics.gradients;
    if (!adjustment) return { ...run, diagnostics: { ...run.diagnostics, gradients, adjustments } };
    Object.assign(settings, adjustment.change);
    adjustments.push(adjustment.note);
    earlier = latest;
  }
}
