/** A model's density on tfjs, once it is known that float32 is precise enough for it. */

import { type Expr, tfjsGraphDensity } from "@ordinalia/autodiff";
import { OrdinaliaError } from "@ordinalia/errors";
import { changeOfVariables, createRandom, type Density, type Initialisation } from "@ordinalia/samplers";

/** A sampler fed log densities with an error e draws from the posterior times exp(e). */
const TOLERATED_ERROR = 0.02;
const PROBES = 16;

/** The standard deviation of the rounding error, over points where the posterior's mass is. */
function roundingError(rough: Density, exact: Density, start: Initialisation): number {
  const random = createRandom(0, "rounding");
  const [position, gradient] = [new Float64Array(exact.dimension), new Float64Array(exact.dimension)];
  const errors: number[] = [];
  for (let k = 0; k < PROBES; k++) {
    changeOfVariables(start.metrics[0]).toPosition(
      position.map(() => (start.whitened ? 1 : 0.01) * random.normal()),
      position,
    );
    const truth = exact.logDensity(position, gradient);
    if (Number.isFinite(truth)) errors.push(rough.logDensity(position, gradient) - truth);
  }
  const mean = errors.reduce((a, b) => a + b, 0) / errors.length;
  return Math.sqrt(errors.reduce((total, error) => total + (error - mean) ** 2, 0) / errors.length);
}

export async function checkedTfjsDensity(
  graph: Expr,
  exact: Density,
  start: Initialisation,
): Promise<Density & { dispose(): void }> {
  const density = await tfjsGraphDensity(graph, exact.dimension);
  const error = roundingError(density, exact, start);
  if (error < TOLERATED_ERROR) return density;
  density.dispose();
  throw new OrdinaliaError(
    "backend-precision",
    `tfjs computes in float32, and on this data its log density is off by about ${error.toPrecision(2)}, which would ` +
      `bias the draws (the limit is ${TOLERATED_ERROR}). Use backend: "wasm", which is float64.`,
  );
}
