/** What only `mle()` and `map()` need. Its code loads on first use, which keeps the main entry small. */

import type { ObservedModel } from "./optimisation/failure.ts";
import type { Maximum, Method } from "./optimisation/maximum.ts";

export async function maximise(model: ObservedModel, method: Method): Promise<Maximum> {
  const { maximiseLikelihood, maximisePosterior } = await import("./optimisation/maximise.ts");
  return method === "mle" ? maximiseLikelihood(model) : maximisePosterior(model);
}
