/** What the plots with a panel for each parameter share. */

import { NAMES_OPTION } from "@ordinalia/core";
import type { Part } from "../drawing/spec.ts";
import { unmarked } from "./channels.ts";
import { PLOT_OPTIONS } from "./options.ts";

export const PARAMETER_OPTIONS = { ...PLOT_OPTIONS, ...NAMES_OPTION };

/** How many panels there are by default, and at most. */
export const ROOM = { usual: 12, most: 48 };

export const columnsFor = (count: number): number => (count === 4 ? 2 : count > 12 ? 4 : 3);

/** A filled density curve, from the fields `x` and `density`. */
export function densityLayers(x: Part, color?: Part): Part[] {
  const encoding = { x, y: unmarked("density"), color };
  return [
    { mark: { type: "area", opacity: 0.22 }, encoding },
    { mark: { type: "line", strokeWidth: 1.6 }, encoding },
  ];
}

export const chainLabels = (length: number): number[] => Array.from({ length }, (_, chain) => chain + 1);
