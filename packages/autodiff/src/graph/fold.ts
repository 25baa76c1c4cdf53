/** Constant folding: an operation on data alone is worked out once, when the graph is built. */

import * as portable from "@ordinalia/portable";
import { applyRule, type Expr, isElementwise, type Node, type Primitive, type StructuralRules } from "./expr.ts";

/** Data as an expression. The array is kept, not copied. */
export function constant(values: number | Float64Array | readonly number[], size?: number): Node<"constant"> {
  if (typeof values === "number") return { op: "constant", size: size ?? 1, args: [], values: Float64Array.of(values) };
  const all = values instanceof Float64Array ? values : Float64Array.from(values);
  let same = 1;
  while (same < all.length && all[same] === all[0]) same++;
  return { op: "constant", size: all.length, args: [], values: same === all.length ? all.subarray(0, 1) : all };
}

/** The elements of an expression that depends on no input. */
export function valuesOf(node: Expr): Float64Array {
  if (node.op !== "constant") throw new RangeError("Only an expression of constants has values of its own.");
  return node.values.length === node.size ? node.values : new Float64Array(node.size).fill(node.values[0]);
}

const PRIMITIVES: Record<Primitive, (a: number, b: number, x: number, y: number) => number> = {
  copy: (a) => a,
  detach: (a) => a,
  neg: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  exp: portable.exp,
  expm1: portable.expm1,
  log: portable.log,
  log1p: portable.log1p,
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  max: (a, b) => Math.max(a, b),
  min: (a, b) => Math.min(a, b),
  ifLess: (a, b, x, y) => (a < b ? x : y),
};

function foldPrimitive(op: Primitive, args: readonly Node<"constant">[], size: number): Expr {
  const rule = PRIMITIVES[op];
  const [a, b = a, x = a, y = a] = args.map((arg) => arg.values);
  if (args.every((arg) => arg.values.length === 1)) return constant(rule(a[0], b[0], x[0], y[0]), size);
  const [da, db, dx, dy] = [a, b, x, y].map((values) => (values.length === 1 ? 0 : 1));
  const out = new Float64Array(size);
  for (let i = 0; i < size; i++) out[i] = rule(a[i * da], b[i * db], x[i * dx], y[i * dy]);
  return constant(out);
}

const STRUCTURAL: StructuralRules<[out: Float64Array, x: Float64Array], void> = {
  input: () => {},
  constant: () => {},
  sum: (_, out, x) => {
    for (let i = 0; i < x.length; i++) out[0] += x[i];
  },
  sumLog: (_, out, x) => {
    for (let i = 0; i < x.length; i++) out[0] += portable.log(x[i]);
  },
  gather: ({ index }, out, x) => {
    for (let i = 0; i < index.length; i++) out[i] = x[index[i]];
  },
  scatter: ({ index }, out, x) => {
    for (let i = 0; i < index.length; i++) out[index[i]] += x[i];
  },
  matvec: ({ columns }, out, x) => {
    for (const [j, column] of columns.entries()) for (let i = 0; i < out.length; i++) out[i] += column[i] * x[j];
  },
  matvecTransposed: ({ columns }, out, x) => {
    for (const [j, column] of columns.entries()) {
      let total = 0;
      for (let i = 0; i < x.length; i++) total += column[i] * x[i];
      out[j] = total;
    }
  },
  cumsum: ({ lengths, reverse }, out, x) => {
    let start = 0;
    for (const length of lengths) {
      let total = 0;
      for (let k = 0; k < length; k++) {
        const i = start + (reverse ? length - 1 - k : k);
        total += x[i];
        out[i] = total;
      }
      start += length;
    }
  },
  slice: ({ start, size }, out, x) => out.set(x.subarray(start, start + size)),
  concat: ({ args }, out) => {
    let start = 0;
    for (const arg of args) {
      out.set(valuesOf(arg), start);
      start += arg.size;
    }
  },
};

/** The node itself, or its value where that is known already. Composites must be expanded first. */
export function fold(node: Expr): Expr {
  if (node.size === 0) return constant(0, 0);
  if (!node.args.every((arg) => arg.op === "constant")) return node;
  if (isElementwise(node)) return foldPrimitive(node.op as Primitive, node.args, node.size);
  const out = new Float64Array(node.size);
  applyRule(STRUCTURAL, node, out, valuesOf(node.args[0]));
  return constant(out);
}
