/**
 * Staging: equally long outputs are often elementwise functions of a few vectors and scalars, as a row's probabilities
 * are of its linear predictor and the thresholds. Those functions can then run along another axis, such as draws.
 */

import { broadcast, elementwise } from "../graph/elementwise.ts";
import { type Expr, inOrder, isElementwise, rewrite, usersOf } from "../graph/expr.ts";
import { input } from "../graph/structural.ts";
import { factorLogistic } from "./factor.ts";
import { share } from "./share.ts";

export interface Stages {
  /** What the outputs are functions of. */
  vectors: Expr[];
  /** The first is negative wherever the stages hold. */
  scalars: Expr[];
  /** The outputs, from inputs of the new length: a slot for each vector, and then one for each scalar. */
  rest: Expr[];
}

/** Nothing, unless there are fewer vectors than outputs. */
export function stage(outputs: readonly Expr[], length: number): Stages | undefined {
  const { values, excess = broadcast(-1, 1) } = factorLogistic(outputs);
  const shared = share(values);
  const order = inOrder(shared);
  const users = usersOf(order);
  const late = new Set<Expr>();
  for (const node of order) {
    // A node stays in the first stage if it can take the place of one of its arguments there.
    const replaces = (arg: Expr): boolean => arg.size > 1 && (users.get(arg) as Expr[]).every((user) => user === node);
    if (node.size > 1 && isElementwise(node) && (node.args.some((arg) => late.has(arg)) || !node.args.some(replaces)))
      late.add(node);
  }
  // What a gather or a sum reads is needed whole, in the first stage.
  for (const node of order.toReversed()) if (!late.has(node)) for (const arg of node.args) late.delete(arg);

  const read = [...new Set([...[...late].flatMap(({ args }) => args), ...shared])].filter((node) => !late.has(node));
  const isNumber = ({ op, size }: Expr): boolean => op === "constant" && size === 1;
  const vectors = read.filter(({ size }) => size > 1);
  const scalars = [excess, ...read.filter((node) => node.size === 1 && !isNumber(node))];
  if (vectors.length === 0 || vectors.length >= outputs.length) return undefined;
  const inputs = new Map([...vectors, ...scalars].map((node, slot) => [node, input(length, slot)]));
  const rest = rewrite(shared, (node, args) => {
    if (!late.has(node) || !isElementwise(node)) return inputs.get(node) ?? node;
    return broadcast(node.op === "copy" ? args[0] : elementwise(node.op, ...args), length);
  });
  return { vectors, scalars, rest };
}
