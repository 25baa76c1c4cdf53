/** Evaluates functions of a model's state under each draw of its parameters. */

import type { Expr } from "@ordinalia/autodiff";
import { add, compileFactored, input, mul } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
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

function replayer({ assembly, groups = "known" }: Sampled, noise: Noise): (rows: Frame) => State {
  const values = input(assembly.parameters.length);
  return (rows) => assembly.replay(values, rows, { groups, noise: (key, labels) => noise.request(key, labels) });
}

/** The state at some rows, to see its shape. */
export const stateAt = (sampled: Sampled, rows: Frame): State => replayer(sampled, new Noise(0))(rows);

/**
 * A function from a draw's number to the outputs at some rows. The arrays are overwritten by the next call. With
 * `isSummed`, they hold the totals of all calls so far.
 */
export function evaluator(
  sampled: Sampled,
  rows: Frame,
  outputs: (state: State, stateOf: (rows: Frame) => State) => Expr[],
  isSummed = false,
): (draw: number) => readonly Float64Array[] {
  const { assembly, values, groups, seed = 0 } = sampled;
  const width = assembly.parameters.length;
  const noise = new Noise(seed);
  const stateOf = replayer(sampled, noise);
  const own = outputs(stateOf(rows), stateOf);
  const nodes = groups === "population" ? quadrature(noise.dimensions) : undefined;
  // The slots after the noise's hold a weight, and then the totals that the weighted outputs are added to.
  const slot = noise.dimensions + 1;
  const added = (output: Expr, k: number): Expr =>
    add(input(output.size, slot + 1 + k), nodes ? mul(input(1, slot), output) : output);
  const kernel = compileFactored(nodes || isSummed ? own.map(added) : own);
  const totals = kernel.inputs.slice(slot + 1);
  const run = (draw: number): void => {
    kernel.run(values.subarray(draw * width, (draw + 1) * width));
    for (let k = 0; k < totals.length; k++) totals[k]?.set(kernel.outputs[k]);
  };
  return (draw) => {
    if (!nodes) {
      noise.setDraw(kernel, draw);
      run(draw);
      return kernel.outputs;
    }
    if (!isSummed) for (const total of totals) total?.fill(0);
    for (const node of nodes) {
      noise.setNode(kernel, node);
      kernel.inputs[slot]?.fill(node.weight);
      run(draw);
    }
    return kernel.outputs;
  };
}

/** A function from a draw's number to the log likelihood of some observations. */
export function logLikelihoodOf(sampled: Sampled, observations: Observations): (draw: number) => number {
  const run = evaluator(sampled, observations.patterns, (state) => [
    logLikelihood(sampled.likelihood, state, observations),
  ]);
  return (draw) => run(draw)[0][0];
}
