/** An expression as a flat sum of signed terms. */

import { add, mul } from "../graph/elementwise.ts";
import type { Expr } from "../graph/expr.ts";

export interface Signed {
  node: Expr;
  sign: number;
}

export function summands(node: Expr, sign = 1): Signed[] {
  if (node.op === "neg") return summands(node.args[0], -sign);
  if (node.op !== "add" && node.op !== "sub") return [{ node, sign }];
  return [...summands(node.args[0], sign), ...summands(node.args[1], node.op === "sub" ? -sign : sign)];
}

export function total(terms: readonly Signed[], flip = 1): Expr {
  return add(0, ...terms.map(({ node, sign }) => mul(sign * flip, node)));
}
