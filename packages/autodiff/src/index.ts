export { exponentiate } from "./exponentiate.ts";
export { gatherAmong, largest, largestOfEach, sliceEach } from "./graph/affine.ts";
export type { Differentiable } from "./graph/differentiable.ts";
export {
  abs,
  add,
  broadcast,
  div,
  exp,
  expm1,
  ifLess,
  log,
  log1p,
  max,
  min,
  mul,
  neg,
  sqrt,
  square,
  sub,
  toExpr,
} from "./graph/elementwise.ts";
export { type Expr, type Operand, uniformValue } from "./graph/expr.ts";
export { constant, valuesOf } from "./graph/fold.ts";
export { gradient } from "./graph/gradient.ts";
export {
  angle,
  LOG_SQRT_2PI,
  lgamma,
  log1mexp,
  logistic,
  logSumExp,
  mills,
  softplus,
  stirlingError,
} from "./graph/special.ts";
export {
  concat,
  cumsum,
  gather,
  input,
  matvec,
  matvecTransposed,
  offsetOf,
  scatter,
  slice,
  sum,
} from "./graph/structural.ts";
export { type Stages, stage } from "./passes/stage.ts";
export { differentiateTensors } from "./tfjs/density.ts";
export { tfjsGraphDensity } from "./tfjs/interpret.ts";
export { loadTfjs } from "./tfjs/load.ts";
export { compileFactored, compileValues, wasmDensity } from "./wasm/compile.ts";
export { Kernel, type KernelImage } from "./wasm/kernel.ts";
