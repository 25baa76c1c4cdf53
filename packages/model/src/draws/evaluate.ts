/** Evaluates functions of a model's state under each draw of its parameters. */

import type { Expr } from "@ordinalia/autodiff";
import { compileValues, input } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import { addScaled } from "@ordinalia/samplers";
import type { Observations } from "../data/observations.ts";
import type { Assembly } from "../density/assemble.ts";
import { logLikelihood } from "../density/likelihood.ts";
import type { Likelihood, State } from "../families/family.ts";
import type { GroupsOption } from "../terms/term.ts";
import { Noise, quadrature } from "./noise.ts";

/** A model with draws of its reported parameters. */
export interface Sampled {
  assembly: Assembly;
  likelihood: Likelihood;
  /** draws × parameters, row-major. */
  values: Float64Array;
  drawCount: number;
  /** Default `"known"`. */
  groups?: GroupsOption | undefined;
  /** For the effects of groups that are drawn from the population. Default 0. */
  seed?: number | undefined;
}

export function sampledAt(assembly: Assembly, values: Float64Array): Sampled {
  return {
    assembly,
    likelihood: assembly.responses[0].likelihood,
    values,
    drawCount: values.length / assembly.parameters.length,
  };
}

/** A function from a draw's number to the outputs at some rows. The arrays are overwritten by the next call. */
export function evaluator(
  sampled: Sampled,
  rows: Frame,
  outputs: (state: State) => Expr[],
): (draw: number) => readonly Float64Array[] {
  const { assembly, values, groups = "known", seed = 0 } = sampled;
  const width = assembly.parameters.length;
  const noise = new Noise(seed);
  const kernel = compileValues(
    outputs(assembly.replay(input(width), rows, { groups, noise: (key, labels) => noise.request(key, labels) })),
  );
  const valuesOf = (draw: number): Float64Array => values.subarray(draw * width, (draw + 1) * width);
  if (groups !== "population") {
    return (draw) => {
      noise.setDraw(kernel, draw);
      kernel.run(valuesOf(draw));
      return kernel.outputs;
    };
  }
  const nodes = quadrature(noise.dimensions);
  const averages = kernel.outputs.map((output) => output.slice());
  return (draw) => {
    for (const average of averages) average.fill(0);
    for (const node of nodes) {
      noise.setNode(kernel, node);
      kernel.run(valuesOf(draw));
      for (const [k, average] of averages.entries()) addScaled(average, node.weight, kernel.outputs[k]);
    }
    return averages;
  };
}

/** A function from a draw's number to the log likelihood of some observations. */
export function logLikelihoodOf(sampled: Sampled, observations: Observations): (draw: number) => number {
  const run = evaluator(sampled, observations.patterns, (state) => [
    logLikelihood(sampled.likelihood, state, observations),
  ]);
  return (draw) => run(draw)[0][0];
}
