/** The `wasm` back end: graphs to fused float64 SIMD kernels. */

import type { Differentiable } from "../graph/differentiable.ts";
import type { Expr } from "../graph/expr.ts";
import { factorLogistic } from "../passes/factor.ts";
import { lowerGradient, lowerHessianVector, lowerValues } from "../passes/pipeline.ts";
import { assemble } from "./assemble.ts";
import { Kernel } from "./kernel.ts";
import { link } from "./link.ts";

const MOST_MODULES = 64;
/** Nothing explores more dimensions than this by values alone, so no program is linked for them. */
const MOST_WITHOUT_GRADIENT = 500;

/**
 * Recent modules by their code, which holds no data. A model of a familiar shape skips the assembler, and starts on
 * machine code that the engine has already optimised.
 */
const modules = new Map<string, WebAssembly.Module>();

function compile(variants: Expr[][], valueAlone = false): Kernel {
  const { bodies, memory, layout } = link(variants, valueAlone);
  const key = bodies.join("\n");
  const module = modules.get(key) ?? new WebAssembly.Module(assemble(bodies));
  modules.delete(key);
  modules.set(key, module);
  if (modules.size > MOST_MODULES) modules.delete(modules.keys().next().value as string);
  return new Kernel(module, memory, layout);
}

/** A kernel that computes the outputs, with no derivatives. Any `logDensity`, a sum of many terms, is one more output. */
export function compileValues(outputs: readonly Expr[], logDensity?: Expr): Kernel {
  return compile([lowerValues(outputs, logDensity)]);
}

/** As `compileValues`, for many probabilities. The plain graph is compiled only if the factored one is ever unsafe. */
export function compileFactored(outputs: readonly Expr[]): Pick<Kernel, "inputs" | "outputs" | "run"> {
  const { values, excess } = factorLogistic(outputs);
  if (!excess) return compileValues(outputs);
  const fast = compileValues([...values, excess]);
  let plain: Kernel | undefined;
  return {
    inputs: fast.inputs,
    outputs: fast.outputs.slice(0, -1),
    run(position) {
      fast.run(position);
      if (fast.outputs[outputs.length][0] < 0) return;
      plain ??= compileValues(outputs);
      for (const [slot, own] of plain.inputs.entries()) own?.set(fast.inputs[slot] as Float64Array);
      plain.run(position);
      for (const [k, output] of plain.outputs.entries()) fast.outputs[k].set(output);
    },
  };
}

/**
 * A scalar function of `dimension` numbers, with its derivatives. The second-order kernel is compiled on first use. One
 * that `isBrief`, to be called only some hundreds of times, does without the faster programs that take longer to compile.
 */
export function wasmDensity(
  output: Expr,
  dimension: number,
  { isBrief = false } = {},
): Differentiable & { kernel: Kernel } {
  const kernel = compile(lowerGradient(output, dimension, !isBrief), !isBrief && dimension <= MOST_WITHOUT_GRADIENT);
  let second: Kernel | undefined;
  return {
    dimension,
    kernel,
    logDensity: (position, gradient) => kernel.valueAndGradient(position, gradient),
    hessianVector(position, direction, product) {
      second ??= compile([lowerHessianVector(output, dimension)]);
      second.run(position, direction);
      product.set(second.outputs[0]);
    },
  };
}
