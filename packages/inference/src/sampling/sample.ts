/** From compiled kernels to draws of the reported parameters. */

import type { Kernel } from "@ordinalia/autodiff";
import { type ChainResult, diagnose, pause, type SamplerSettings } from "@ordinalia/samplers";
import { runAllChains } from "./chains.ts";
import type { FitSettings } from "./options.ts";
import { progressBar } from "./progress-bar.ts";
import type { Run } from "./run.ts";
import type { Setup } from "./setup.ts";

/** About this many values are reported between pauses. */
const VALUES_AT_A_TIME = 20_000;

export async function sampleChains(
  { density, reporter, start, graph }: Setup,
  options: FitSettings & SamplerSettings,
): Promise<Run> {
  const { backend, chains, workers, onProgress, signal, ...settings } = options;
  const tensors =
    backend === "tfjs" && graph
      ? await (await import("./tfjs.ts")).checkedTfjsDensity(graph, density, start)
      : undefined;
  const bar = onProgress ? undefined : progressBar();
  const dispatch = {
    chains,
    signal,
    onProgress: onProgress ?? bar?.update,
    workers: workers === true ? chains : workers === false ? 0 : workers,
  };
  let results: ChainResult[];
  try {
    results = await runAllChains(tensors ?? density, start, settings, dispatch);
  } finally {
    bar?.clear();
    tensors?.dispose();
  }

  const { draws } = settings;
  const width = reporter.outputs[0].length;
  const values = new Float64Array(chains * draws * width);
  const stats = results.map(({ stats }) => ({ ...stats, logPrior: new Float64Array(draws).fill(Number.NaN) }));
  const count = Math.ceil(VALUES_AT_A_TIME / width);
  for (const [chain, { draws: positions }] of results.entries()) {
    for (let from = 0; from < draws; from += count) {
      await pause(signal);
      const own = positions.subarray(from * density.dimension);
      const logPriors = stats[chain].logPrior.subarray(from, from + count);
      report(reporter, density.dimension, own, values.subarray((chain * draws + from) * width), logPriors);
    }
    // Detaching frees the positions now. With many groups they are as large as the values, and would double the peak.
    (positions.buffer as ArrayBuffer).transfer(0);
  }
  return { values, stats, diagnostics: { ...diagnose(results, settings, start), backend } };
}

/** As many draws as there is room for in `logPriors`. */
function report(
  reporter: Kernel,
  dimension: number,
  positions: Float64Array,
  values: Float64Array,
  logPriors: Float64Array,
): void {
  const [reported, logPrior] = reporter.outputs;
  for (let draw = 0; draw < logPriors.length; draw++) {
    reporter.run(positions.subarray(draw * dimension, (draw + 1) * dimension));
    values.set(reported, draw * reported.length);
    if (logPrior) logPriors[draw] = logPrior[0];
  }
}
