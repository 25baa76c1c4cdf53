/** Common subexpressions: nodes that compute the same thing become one node. */

import { type Expr, rewrite, uniformValue, withArgs } from "../graph/expr.ts";

export function share(outputs: readonly Expr[]): Expr[] {
  const ids = new Map<unknown, number>();
  const idOf = (thing: unknown): number => ids.getOrInsert(thing, ids.size);
  const seen = new Map<string, Expr>();

  return rewrite(outputs, (node, args) => {
    const { op, size, args: _, ...attributes } = node;
    const value = uniformValue(node);
    const identity = value === undefined ? Object.values(attributes).map(idOf) : [`=${value}`];
    const operands = args.map(idOf);
    if (op === "add" || op === "mul") operands.sort((a, b) => a - b);
    const key = `${op} ${size} ${identity} ${operands}`;
    return seen.getOrInsertComputed(key, () => withArgs(node, args));
  });
}
