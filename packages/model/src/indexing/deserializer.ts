/** Reads a vector in consecutive pieces, as Stan's deserializer does. */

import type { Expr } from "@ordinalia/autodiff";
import { slice, toExpr } from "@ordinalia/autodiff";

export function deserializer(vector: Expr, start = 0): (size: number) => Expr {
  let next = start;
  return (size) => {
    next += size;
    return size === 0 ? toExpr(new Float64Array(0)) : slice(vector, next - size, size);
  };
}
