/** Threshold structures: which thresholds are free, and how the rest follow. Free ones in order put all in order. */

import { type Expr, matvec } from "@ordinalia/autodiff";
import { range } from "../indexing/indices.ts";

export type SpacingName = "flexible" | "equidistant" | "symmetric";

export interface Spacing {
  free: Int32Array;
  expand(free: Expr): Expr;
}

/** Threshold k is the sum over the free thresholds f of `weight(k, f)·τ_f`. */
function linear(count: number, free: Int32Array, weight: (k: number, f: number) => number): Spacing {
  const columns = Array.from(free, (f) => Float64Array.from(range(count), (k) => weight(k, f)));
  return { free, expand: (values) => matvec(columns, values) };
}

export function spacingOf(kind: SpacingName, count: number): Spacing {
  const last = count - 1;
  if (kind === "equidistant" && count > 2) {
    return linear(count, Int32Array.of(0, last), (k, f) => (f === 0 ? 1 - k / last : k / last));
  }
  if (kind === "symmetric" && count > 2) {
    // Opposite thresholds have the same sum as the middle pair, which is one threshold twice if their count is odd.
    const [low, high] = [Math.floor(last / 2), Math.ceil(last / 2)];
    const mirrored = (k: number, f: number): number => Number(f === low) + Number(f === high) - Number(f === last - k);
    return linear(count, range(count).subarray(low), (k, f) => (k >= low ? Number(k === f) : mirrored(k, f)));
  }
  return { free: range(count), expand: (values) => values };
}
