/** What only `mle()`, `map()` and `priorPredictive()` need. Its code loads on first use, which keeps the main entry small. */

import type { ObservedModel } from "./optimisation/failure.ts";
import type { Maximum, Method } from "./optimisation/maximum.ts";
import type * as prior from "./sampling/prior.ts";

export async function maximise(model: ObservedModel, method: Method): Promise<Maximum> {
  const { maximiseLikelihood, maximisePosterior } = await import("./optimisation/maximise.ts");
  return method === "mle" ? maximiseLikelihood(model) : maximisePosterior(model);
}

export const samplePrior: typeof prior.samplePrior = async (...args) =>
  (await import("./sampling/prior.ts")).samplePrior(...args);
