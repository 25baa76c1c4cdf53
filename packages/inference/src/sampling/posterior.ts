/** A model's posterior, made ready for chains: conditioned, compiled and started. */

import { add, type Expr } from "@ordinalia/autodiff";
import type { Joint } from "@ordinalia/model";
import { condition } from "../geometry/conditioning.ts";
import type { Posterior } from "../target/target.ts";
import type { FitSettings } from "./options.ts";
import type { Run } from "./run.ts";
import { type Setup, setUp } from "./setup.ts";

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

/** The Laplace sampler has no chains to set up, and gives its run. */
export async function setUpPosterior(joint: Joint, settings: FitSettings): Promise<Setup | Run> {
  const { target, start } = await condition(posteriorOf(joint), joint.dimension, {
    signal: settings.signal,
    seeksModes: joint.multimodal,
    hasMisleadingMode: joint.hasMisleadingMode,
  });
  if (settings.sampler !== "laplace") return setUp(target, settings, start);
  return (await import("./laplace.ts")).drawLaplace(target, settings);
}
