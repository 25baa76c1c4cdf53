/** Reverse-mode differentiation. A gradient is a graph like any other, so it can be differentiated again. */

import { add, broadcast, div, ifLess, mul, neg, sub } from "./elementwise.ts";
import { applyRule, type Elementwise, type Expr, inOrder, isElementwise, type StructuralRules } from "./expr.ts";
import { constant } from "./fold.ts";
import { logistic } from "./special.ts";
import { concat, cumsum, gather, matvec, matvecTransposed, scatter, slice, sum } from "./structural.ts";

/** For each argument: its adjoint, from the result's adjoint g, the arguments and the result y. */
const ELEMENTWISE: Record<Elementwise, ((g: Expr, args: readonly Expr[], y: Expr) => Expr)[]> = {
  copy: [(g) => g],
  detach: [() => constant(0)],
  neg: [(g) => neg(g)],
  abs: [(g, [x]) => ifLess(x, 0, neg(g), g)],
  sqrt: [(g, _, y) => div(mul(0.5, g), y)],
  exp: [(g, _, y) => mul(g, y)],
  expm1: [(g, _, y) => mul(g, add(y, 1))],
  log: [(g, [x]) => div(g, x)],
  log1p: [(g, [x]) => div(g, add(1, x))],
  add: [(g) => g, (g) => g],
  sub: [(g) => g, (g) => neg(g)],
  mul: [(g, [, b]) => mul(g, b), (g, [a]) => mul(g, a)],
  div: [(g, [, b]) => div(g, b), (g, [, b], y) => neg(mul(div(g, b), y))],
  max: [(g, [a, b]) => ifLess(a, b, 0, g), (g, [a, b]) => ifLess(a, b, g, 0)],
  min: [(g, [a, b]) => ifLess(b, a, 0, g), (g, [a, b]) => ifLess(b, a, g, 0)],
  ifLess: [() => constant(0), () => constant(0), (g, [a, b]) => ifLess(a, b, g, 0), (g, [a, b]) => ifLess(a, b, 0, g)],
  softplus: [(g, [x]) => mul(g, logistic(x))],
  logistic: [(g, [x], y) => mul(g, y, logistic(neg(x)))],
  atanUnit: [(g, [x]) => div(g, add(1, mul(x, x)))],
  mills: [(g, [x], y) => mul(g, sub(mul(x, y), 1))],
};

/** What a node adds to an argument's adjoint, at elements `start` onward. */
interface Contribution {
  start: number;
  value: Expr;
}

const whole = (value: Expr): Contribution => ({ start: 0, value });

const STRUCTURAL: StructuralRules<[g: Expr, argument: number], Contribution> = {
  input: (_, g) => whole(g),
  constant: (_, g) => whole(g),
  sum: ({ args }, g) => whole(broadcast(g, args[0].size)),
  sumLog: ({ args }, g) => whole(div(g, args[0])),
  gather: ({ args, index }, g) => whole(scatter(g, index, args[0].size)),
  scatter: ({ index }, g) => whole(gather(g, index)),
  matvec: ({ columns }, g) => whole(matvecTransposed(columns, g)),
  matvecTransposed: ({ columns }, g) => whole(matvec(columns, g)),
  cumsum: ({ lengths, reverse }, g) => whole(cumsum(g, { lengths, reverse: !reverse })),
  slice: ({ start }, g) => ({ start, value: g }),
  concat: ({ args }, g, argument) => {
    const start = args.slice(0, argument).reduce((before, part) => before + part.size, 0);
    return whole(slice(g, start, args[argument].size));
  },
};

function contribution(node: Expr, g: Expr, argument: number): Contribution {
  if (!isElementwise(node)) return applyRule(STRUCTURAL, node, g, argument);
  const adjoint = broadcast(ELEMENTWISE[node.op][argument](g, node.args, node), node.size);
  return whole(node.args[argument].size === node.size ? adjoint : sum(adjoint));
}

/** The sum of contributions. Those to separate stretches are laid side by side, not each padded and added. */
function total(contributions: readonly Contribution[], size: number): Expr {
  const layers: { parts: Expr[]; end: number }[] = [];
  for (const { start, value } of contributions.toSorted((a, b) => a.start - b.start)) {
    const same = layers.find(({ parts, end }) => end === start + value.size && parts.at(-1)?.size === value.size);
    if (same) {
      same.parts.push(add(same.parts.pop() as Expr, value));
      continue;
    }
    const layer = layers.find(({ end }) => end <= start) ?? layers[layers.push({ parts: [], end: 0 }) - 1];
    layer.parts.push(constant(0, start - layer.end), value);
    layer.end = start + value.size;
  }
  return add(constant(0, size), ...layers.map(({ parts, end }) => concat([...parts, constant(0, size - end)])));
}

/**
 * Walks back from a scalar output. `visit` sees each node with its whole adjoint, and lists the arguments that the
 * adjoint should pass on to.
 */
export function backpropagate(output: Expr, visit: (node: Expr, adjoint: Expr) => readonly number[]): void {
  const pending = new Map<Expr, Contribution[]>([[output, [whole(constant(1))]]]);
  for (const node of inOrder([output]).reverse()) {
    const contributions = pending.get(node);
    if (!contributions) continue;
    const adjoint = total(contributions, node.size);
    for (const argument of visit(node, adjoint)) {
      pending.getOrInsert(node.args[argument], []).push(contribution(node, adjoint, argument));
    }
  }
}

/** The gradient of a scalar with respect to the position (input slot 0), which has `dimension` elements. */
export function gradient(output: Expr, dimension: number): Expr {
  const varies = new Set<Expr>();
  for (const node of inOrder([output])) {
    const inherits = node.op !== "detach" && node.args.some((arg) => varies.has(arg));
    if (inherits || (node.op === "input" && node.slot === 0)) varies.add(node);
  }
  let result: Expr = constant(0, dimension);
  backpropagate(output, (node, adjoint) => {
    if (node.op === "input" && node.slot === 0) result = add(result, adjoint);
    const first = node.op === "ifLess" ? 2 : 0;
    return [...node.args.keys()].filter((i) => i >= first && varies.has(node.args[i]));
  });
  return result;
}
