/** Splitting: a vector that is only read in slices is computed slice by slice, so that each fuses with its reader. */

import { broadcast, elementwise } from "../graph/elementwise.ts";
import { type Expr, inOrder, isElementwise, rewrite, usersOf, withArgs } from "../graph/expr.ts";
import { gather, matvec, slice } from "../graph/structural.ts";

/** Shorter vectors stay in cache whole, and splitting would only add steps. */
const SHORTEST = 1024;

function computeSlice(node: Expr, start: number, size: number, done: Map<Expr, Expr>): Expr {
  if (node.size === 1) return node;
  let part = done.get(node);
  if (part) return part;
  if (node.op === "gather") part = gather(node.args[0], node.index.subarray(start, start + size));
  else if (node.op === "matvec") {
    const columns = node.columns.map((column) => column.subarray(start, start + size));
    part = matvec(columns, node.args[0]);
  } else if (isElementwise(node)) {
    const args = node.args.map((arg) => computeSlice(arg, start, size, done));
    part = broadcast(node.op === "copy" ? args[0] : elementwise(node.op, ...args), size);
  } else part = slice(node, start, size);
  done.set(node, part);
  return part;
}

export function split(outputs: readonly Expr[]): Expr[] {
  const users = usersOf(inOrder(outputs));
  const isOnlySliced = (node: Expr): boolean => {
    const readers = users.get(node) ?? [];
    const read = readers.reduce((elements, reader) => elements + reader.size, 0);
    return node.size >= SHORTEST && read <= node.size && readers.every((reader) => reader.op === "slice");
  };
  return rewrite(outputs, (node, args) =>
    node.op === "slice" && isOnlySliced(node.args[0])
      ? computeSlice(args[0], node.start, node.size, new Map())
      : withArgs(node, args),
  );
}
