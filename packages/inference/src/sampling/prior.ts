/** Draws from a model's prior, by NUTS on the very density that a fit uses, which keeps ordered thresholds right. */

import { add, input } from "@ordinalia/autodiff";
import { listOf } from "@ordinalia/errors";
import type { Joint } from "@ordinalia/model";
import { refusePrior } from "@ordinalia/model";
import type { CheckedRun } from "./convergence.ts";
import { checkRun } from "./convergence.ts";
import { checkSettings, type FitOptions, readFitOptions } from "./options.ts";
import { sampleChains } from "./sample.ts";
import { setUp } from "./setup.ts";

/** Priors have heavier tails than posteriors do, and cost little, so they are explored with small steps. */
const CAREFUL = { targetAccept: 0.95, tune: 500, workers: 0 };

export async function samplePrior(
  joint: Joint,
  options: Pick<FitOptions, "draws" | "chains" | "seed">,
): Promise<CheckedRun> {
  const { dimension, parameters } = joint;
  const improper = parameters.filter(({ prior }) => prior?.distribution === "flat").map(({ term }) => term);
  if (improper.length > 0)
    refusePrior(
      `A flat prior has no draws. Give ${listOf([...new Set(improper)])} a proper one, such as normal(0, 10).`,
    );

  const { values, logPrior, logJacobian, logLatent } = joint.at(input(dimension));
  const target = { dimension, values, logPrior, logDensity: add(logPrior, logJacobian, logLatent) };
  const settings = { ...readFitOptions("priorPredictive()", { ...options, ...CAREFUL }), sampler: "nuts" as const };
  checkSettings(dimension, values.size, settings);
  return checkRun(await sampleChains(await setUp(target, settings), settings), parameters);
}
