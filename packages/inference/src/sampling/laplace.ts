/** Approximate draws from the normal distribution about the mode, with a verdict on how near it is to the posterior. */

import { OrdinaliaError } from "@ordinalia/errors";
import { createRandom, paretoSmooth } from "@ordinalia/samplers";
import { findMode } from "../optimisation/find-mode.ts";
import { drawAbout } from "../optimisation/mode.ts";
import type { Target } from "../target/target.ts";
import { reportedValues } from "../target/target.ts";
import type { FitSettings } from "./options.ts";
import type { Run } from "./run.ts";

/** Pareto k measures the tail of the ratios of the posterior to the approximation (Yao and others 2018). */
export function drawLaplace(target: Target, settings: FitSettings): Run {
  const { chains, draws, seed, targetAccept, maxTreeDepth, backend } = settings;
  if (backend !== "wasm")
    throw new OrdinaliaError(
      "invalid-option",
      'Finding a mode needs float64. Use sampler: "laplace" with backend: "wasm".',
    );
  const { factor, ...optimum } = findMode('The sampler "laplace"', target);
  if (!factor)
    throw new OrdinaliaError(
      "not-converged",
      'The posterior has no mode to approximate it about. Use sampler: "nuts".',
    );

  const [mode, { dimension }] = [{ ...optimum, factor }, target];
  const { positions, logDensities } = drawAbout(mode, chains * draws, createRandom(seed, "laplace"));
  const gradient = new Float64Array(dimension);
  const logRatios = logDensities.map((own, draw) => {
    const exact = mode.density.logDensity(positions.subarray(draw * dimension, (draw + 1) * dimension), gradient);
    return Number.isNaN(exact) ? -Infinity : exact - own;
  });
  return {
    values: reportedValues(target, [positions]),
    stats: [],
    diagnostics: {
      sampler: "laplace",
      backend,
      chains,
      draws,
      seed,
      targetAccept,
      maxTreeDepth,
      paretoK: paretoSmooth(logRatios),
      gradients: mode.gradients + chains * draws,
      divergences: 0,
      treeDepthHits: 0,
      startedAtMode: true,
      modesDisagree: false,
      tune: [],
      ebfmi: [],
      stepSize: [],
      acceptance: [],
      integrator: [],
    },
  };
}
