/** What chains need before they can start: compiled kernels, and where to begin. */

import { compileValues, type Expr, type Kernel, wasmDensity } from "@ordinalia/autodiff";
import { type Initialisation, initialise, pause, runPilot } from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import type { FitSettings } from "./options.ts";
import { ShardedDensity } from "./shards.ts";

export interface Setup {
  density: ShardedDensity;
  /** From a position to the reported values and, if the target has one, the log prior. */
  reporter: Kernel;
  start: Initialisation;
  /** The log density's graph, in the thread that built it. */
  graph?: Expr;
}

export async function setUp(
  target: Target,
  { seed, signal }: Pick<FitSettings, "seed" | "signal">,
  known?: Initialisation,
): Promise<Setup> {
  const { dimension, logDensity, values, logPrior } = target;
  const kernels: Kernel[] = target.density && !target.shards ? [target.density.kernel] : [];
  for (const part of kernels.length > 0 ? [] : (target.shards?.() ?? [logDensity])) {
    await pause(signal);
    kernels.push(wasmDensity(part, dimension).kernel);
  }
  const density = new ShardedDensity(kernels, dimension);
  const reporter = compileValues([values], logPrior);
  await pause(signal);
  const atMode = known ?? initialise(density, { seed });
  await pause(signal);
  return { density, reporter, start: runPilot(density, atMode, seed), graph: logDensity };
}
