export { addScaled, dot, inverseCholesky, multiply, transpose } from "./algebra/linear-algebra.ts";
export { type ChainResult, createChain, type DrawStatistics } from "./chain.ts";
export type { Density } from "./density.ts";
export { type Diagnostics, diagnose } from "./diagnose.ts";
export {
  DEFAULT_PROB,
  type Draws,
  hdi,
  hdiInPlace,
  type Interval,
  pooled,
  quantile,
  quantileOfSorted,
} from "./diagnostics/intervals.ts";
export { normalQuantile } from "./diagnostics/normal-scores.ts";
export { paretoSmooth, smoothTail, tailLength } from "./diagnostics/psis.ts";
export {
  type Chains,
  type Convergence,
  createSummariser,
  essBulk,
  essTail,
  mcseMean,
  mcseSd,
  rHat,
  type Summary,
  summarise,
} from "./diagnostics/summary.ts";
export { smallest } from "./diagnostics/tails.ts";
export { symmetricEigen } from "./eigen.ts";
export { hessian } from "./hessian.ts";
export { type Initialisation, initialise } from "./initialisation.ts";
export { ascend } from "./lbfgs.ts";
export { changeOfVariables, diagonalMetric, LARGEST_DENSE_DIMENSION, type Metric } from "./metric.ts";
export { pause, throwIfAborted, unlessAborted } from "./pause.ts";
export { runPilot } from "./pilot.ts";
export { createRandom, type Random, randomSeed } from "./random.ts";
export { runChain } from "./run.ts";
export { type Progress, type SampleOptions, type Samples, sample } from "./sample.ts";
export { checkRunSize, type SamplerSettings, samplerOptions } from "./settings.ts";
export { type SamplerWarning, samplerWarnings } from "./warnings.ts";
