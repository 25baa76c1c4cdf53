/** The layers that plots are composed of. Their data has the fields `mean`, `lower` and `upper`. */

import type { Part } from "../drawing/spec.ts";
import { BLUE, INK, MUTED } from "./theme.ts";

/** A point on its interval. `channel` is the axis along which they lie. */
export function pointRange(along: "x" | "y", channel: Part, size = 45): Part[] {
  return [
    {
      mark: { type: "rule", strokeWidth: size < 10 ? 0.6 : 1.6, color: BLUE },
      encoding: { [along]: { ...channel, field: "lower" }, [`${along}2`]: { field: "upper" } },
    },
    {
      mark: { type: "circle", size, opacity: 1 },
      encoding: { [along]: { ...channel, field: "mean" } },
    },
  ];
}

/** A bar on its interval. The whisker is edged in white, so that it shows on dark bars too. */
export function barRange(y: Part, color: Part | undefined, step: number): Part[] {
  const encoding = { y: { ...y, field: "lower" }, y2: { field: "upper" } };
  const strokeWidth = Math.min(1.4, step / 4);
  return [
    { mark: "bar", encoding: { y: { ...y, stack: null }, color } },
    ...(step > 6 ? [{ mark: { type: "rule", color: "white", strokeWidth: 2 * strokeWidth }, encoding }] : []),
    { mark: { type: "rule", color: INK, strokeWidth }, encoding },
  ];
}

/** The area of a point that fits among neighbours `step` pixels apart. */
export const pointSize = (step: number): number => Math.round(Math.min(45, Math.max(2, 0.25 * step * step)));

/** A line in its band. */
export function ribbon(y: Part): Part[] {
  return [
    {
      mark: { type: "area", opacity: 0.22 },
      encoding: { y: { ...y, field: "lower" }, y2: { field: "upper" } },
    },
    { mark: { type: "line", strokeWidth: 2 }, encoding: { y: { ...y, field: "mean" } } },
  ];
}

/** A dashed line across the plot, at a value to compare with. */
export function reference(along: "x" | "y", datum: number): Part {
  return {
    data: { values: [{}] },
    mark: { type: "rule", color: MUTED, strokeDash: [4, 3] },
    encoding: { [along]: { datum, type: "quantitative" } },
  };
}

/** A dashed line along which x equals y. */
export function diagonal(from: number, to: number): Part {
  const at = (datum: number): Part => ({ datum, type: "quantitative" });
  return { ...reference("x", from), encoding: { x: at(from), y: at(from), x2: { datum: to }, y2: { datum: to } } };
}
