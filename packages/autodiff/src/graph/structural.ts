/** Operations that move, add up or combine the elements of vectors. */

import { broadcast, mul, toExpr, unbroadcast } from "./elementwise.ts";
import type { Expr, Operand } from "./expr.ts";
import { constant, fold } from "./fold.ts";

/** The argument of the function being built. */
export function input(size: number, slot = 0): Expr {
  return { op: "input", size, args: [], slot };
}

export function sum(x: Operand): Expr {
  const node = toExpr(x);
  if (node.size === 0) return constant(0);
  const repeated = unbroadcast(node);
  return repeated.size === 1 ? mul(node.size, repeated) : fold({ op: "sum", size: 1, args: [node] });
}

export function slice(x: Operand, start: number, size: number): Expr {
  const node = toExpr(x);
  if (size === node.size) return node;
  if (unbroadcast(node).size === 1) return broadcast(unbroadcast(node), size);
  if (node.op === "slice") return slice(node.args[0], node.start + start, size);
  if (node.op === "concat") {
    let within = start;
    for (const part of node.args) {
      if (within >= 0 && within + size <= part.size) return slice(part, within, size);
      within -= part.size;
    }
  }
  return fold({ op: "slice", size, args: [node], start });
}

/** Where a slice of the input starts in it. */
export function offsetOf(piece: Expr): number {
  if (piece.op === "input") return 0;
  if (piece.op === "slice" && piece.args[0].op === "input") return piece.start;
  throw new RangeError("Only a slice of the input has an offset in it.");
}

export function concat(parts: readonly Operand[]): Expr {
  const args = parts.map(toExpr).filter((part) => part.size > 0);
  if (args.length === 1) return args[0];
  return fold({ op: "concat", size: args.reduce((size, part) => size + part.size, 0), args });
}

function isRange(index: Int32Array): boolean {
  for (let i = 1; i < index.length; i++) if (index[i] !== index[0] + i) return false;
  return true;
}

/** `x[index[i]]` for each i. */
export function gather(x: Operand, index: Int32Array): Expr {
  const node = toExpr(x);
  if (index.length === 0) return constant(0, 0);
  if (isRange(index)) return slice(node, index[0], index.length);
  if (index[0] === index[index.length - 1] && index.every((at) => at === index[0]))
    return broadcast(slice(node, index[0], 1), index.length);
  if (unbroadcast(node).size === 1) return broadcast(unbroadcast(node), index.length);
  return fold({ op: "gather", size: index.length, args: [node], index });
}

/** A vector of `size` zeros, with each `x[i]` added at `index[i]`. */
export function scatter(x: Operand, index: Int32Array, size: number): Expr {
  if (index.length === 0) return constant(0, size);
  const node = broadcast(x, index.length);
  if (isRange(index)) return concat([constant(0, index[0]), node, constant(0, size - index[0] - node.size)]);
  return fold({ op: "scatter", size, args: [node], index });
}

/** X·x, for a data matrix given by its columns. With no columns it is the scalar 0. */
export function matvec(columns: readonly Float64Array[], x: Operand): Expr {
  if (columns.length === 0) return constant(0);
  return fold({ op: "matvec", size: columns[0].length, args: [broadcast(x, columns.length)], columns });
}

/** Xᵀ·x, for a data matrix given by its columns. */
export function matvecTransposed(columns: readonly Float64Array[], x: Operand): Expr {
  return fold({ op: "matvecTransposed", size: columns.length, args: [broadcast(x, columns[0].length)], columns });
}

/** Running sums: within each segment of the given `lengths` (default: one segment), from the end if `reverse`. */
export function cumsum(x: Operand, options: { lengths?: Int32Array; reverse?: boolean } = {}): Expr {
  const node = toExpr(x);
  const { lengths = Int32Array.of(node.size), reverse = false } = options;
  if (lengths.every((length) => length <= 1)) return node;
  return fold({ op: "cumsum", size: node.size, args: [node], lengths, reverse });
}
