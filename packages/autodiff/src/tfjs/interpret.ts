/** The `tfjs` back end: a graph, exactly as written, run as float32 tensors. */

import type { GradSaveFunc, Tensor } from "@tensorflow/tfjs";
import type { Differentiable } from "../graph/differentiable.ts";
import {
  applyRule,
  type Elementwise,
  type Expr,
  inOrder,
  isElementwise,
  type Node,
  rewrite,
  type StructuralRules,
  withArgs,
} from "../graph/expr.ts";
import { valuesOf } from "../graph/fold.ts";
import { EXPANSIONS } from "../graph/special.ts";
import { share } from "../passes/share.ts";
import { differentiateTensors } from "./density.ts";
import { loadTfjs, type Tfjs } from "./load.ts";

type Step = (...args: Tensor[]) => Tensor;

/** Makes a tensor that outlives one evaluation. */
type Hold = (tensor: Tensor) => Tensor;

function elementwiseSteps(tf: Tfjs, size: number): Record<Exclude<Elementwise, "mills">, Step> {
  const full = (x: Tensor): Tensor => (x.size === size ? x : tf.add(x, tf.zeros([size])));
  // A comparison has no gradient, so it is made on copies that tfjs does not trace.
  const untraced = (x: Tensor): Tensor => tf.tensor1d(x.dataSync() as Float32Array);
  const ifLess: Step = (a, b, x, y) =>
    tf.where(tf.broadcastTo(tf.less(untraced(a), untraced(b)), [size]), full(x), full(y));
  // tfjs differentiates exp and sigmoid through their saved results, which second derivatives cannot see past.
  const withSlope =
    (fn: Step, slope: Step): Step =>
    (x) =>
      tf.customGrad((y, save) => {
        (save as GradSaveFunc)([x]);
        return { value: fn(y as Tensor), gradFunc: (g: Tensor) => tf.mul(g, slope(x)) };
      })(x);
  return {
    copy: full,
    detach: untraced,
    neg: tf.neg,
    abs: (x) => ifLess(x, tf.zeros([1]), tf.neg(x), x),
    sqrt: tf.sqrt,
    exp: withSlope(tf.exp, tf.exp),
    expm1: tf.expm1,
    log: tf.log,
    log1p: tf.log1p,
    add: tf.add,
    sub: tf.sub,
    mul: tf.mul,
    div: tf.div,
    max: (a, b) => ifLess(a, b, b, a),
    min: (a, b) => ifLess(b, a, b, a),
    ifLess,
    atanUnit: tf.atan,
    softplus: tf.softplus,
    logistic: withSlope(tf.sigmoid, (x) => tf.mul(tf.sigmoid(x), tf.sigmoid(tf.neg(x)))),
  };
}

/** A linear map and its transpose, each the other's gradient. */
function linear(tf: Tfjs, forward: Step, backward: Step): Step {
  return (x) =>
    tf.customGrad((y) => ({ value: forward(y as Tensor), gradFunc: (g: Tensor) => linear(tf, backward, forward)(g) }))(
      x,
    );
}

/** tfjs's own gradient of `gather` costs rows × places, and has no gradient itself; `scatterND` has neither fault. */
function indexing(tf: Tfjs, hold: Hold, index: Int32Array, places: number): { take: Step; put: Step } {
  const [flat, column] = [hold(tf.tensor1d(index, "int32")), hold(tf.tensor2d(index, [index.length, 1], "int32"))];
  const take: Step = (x) => tf.gather(x, flat);
  const put: Step = (x) => tf.scatterND(column, x, [places]);
  return { take: linear(tf, take, put), put: linear(tf, put, take) };
}

function product(tf: Tfjs, hold: Hold, columns: readonly Float64Array[], transposed: boolean): Step {
  const rows = columns[0].length;
  const values = new Float32Array(rows * columns.length);
  for (const [j, column] of columns.entries()) values.set(column, j * rows);
  const byColumn = hold(tf.tensor2d(values, [columns.length, rows]));
  return (x) => tf.reshape(tf.matMul(byColumn, tf.reshape(x, [-1, 1]), !transposed), [-1]);
}

/** Segments become the rows of a matrix, padded with zeros. */
function segmentedCumsum(tf: Tfjs, hold: Hold, { lengths, reverse, size }: Node<"cumsum">): Step {
  if (lengths.length === 1) return (x) => tf.cumsum(x, 0, false, reverse);
  const width = lengths.reduce((longest, length) => Math.max(longest, length));
  const cells = new Int32Array(size);
  let i = 0;
  for (const [row, length] of lengths.entries()) for (let k = 0; k < length; k++) cells[i++] = row * width + k;
  const { take, put } = indexing(tf, hold, cells, lengths.length * width);
  return (x) => take(tf.reshape(tf.cumsum(tf.reshape(put(x), [-1, width]), 1, false, reverse), [-1]));
}

const STRUCTURAL: StructuralRules<[tf: Tfjs, hold: Hold], Step> = {
  input: () => (position) => position,
  constant: (node, tf, hold) => {
    const tensor = hold(tf.tensor1d(Float32Array.from(valuesOf(node))));
    return () => tensor;
  },
  sum: (_, tf) => (x) => tf.sum(x, 0, true),
  sumLog: (_, tf) => (x) => tf.sum(tf.log(x), 0, true),
  gather: ({ index, args }, tf, hold) => indexing(tf, hold, index, args[0].size).take,
  scatter: ({ index, size }, tf, hold) => indexing(tf, hold, index, size).put,
  matvec: ({ columns }, tf, hold) => product(tf, hold, columns, false),
  matvecTransposed: ({ columns }, tf, hold) => product(tf, hold, columns, true),
  cumsum: (node, tf, hold) => segmentedCumsum(tf, hold, node),
  slice:
    ({ start, size }, tf) =>
    (x) =>
      tf.slice(x, start, size),
  concat:
    (_, tf) =>
    (...parts) =>
      tf.concat(parts),
};

/** A scalar function of `dimension` numbers on tfjs. `dispose` frees the tensors that hold its data. */
export async function tfjsGraphDensity(output: Expr, dimension: number): Promise<Differentiable & { dispose(): void }> {
  const tf = await loadTfjs();
  const held: Tensor[] = [];
  const hold: Hold = (tensor) => held[held.push(tensor) - 1];

  const expanded = rewrite([output], (node, args) =>
    node.op === "mills" ? EXPANSIONS.mills(args[0]) : withArgs(node, args),
  );
  const order = inOrder(share(expanded));
  const places = new Map(order.map((node, k) => [node, k]));
  const steps = order.map((node) => ({
    args: node.args.map((arg) => places.get(arg) as number),
    run: isElementwise(node)
      ? elementwiseSteps(tf, node.size)[node.op as Exclude<Elementwise, "mills">]
      : applyRule(STRUCTURAL, node, tf, hold),
  }));

  const evaluate = (position: Tensor): Tensor => {
    const values: Tensor[] = [];
    for (const { args, run } of steps)
      values.push(args.length === 0 ? run(position) : run(...args.map((k) => values[k])));
    return values[values.length - 1];
  };
  return { ...differentiateTensors(tf, evaluate, dimension), dispose: () => tf.dispose(held) };
}
