/**
 * Loop fission. A row's elementwise work is mostly one long chain, in which each step waits for the last. A processor
 * hides that by overlapping several turns of a loop, but only if the loop is short, so a long one is cut into several.
 */

import type { Expr } from "../graph/expr.ts";

/** About how many instructions' worth of waiting each takes. The rest take one. */
const LENGTHS: Partial<Record<Expr["op"], number>> = { exp: 25, expm1: 27, log: 32, log1p: 40, div: 4, sqrt: 6 };

const LONGEST = 42;
/** Fewer rows do not repay the extra functions. */
const FEWEST_ROWS = 64;

/** `nodes` are primitives of one size, in order. Each part is a loop, to be run before the next. */
export function fission(nodes: readonly Expr[]): Expr[][] {
  const parts: Expr[][] = [];
  let length = Infinity;
  for (const node of nodes) {
    const own = node.size < FEWEST_ROWS ? 0 : (LENGTHS[node.op] ?? 1);
    if (length + own > LONGEST) {
      parts.push([]);
      length = 0;
    }
    parts[parts.length - 1].push(node);
    length += own;
  }
  return parts;
}
