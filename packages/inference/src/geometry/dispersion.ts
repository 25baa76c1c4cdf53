/**
 * A dispersion, such as a Gaussian's `sigma`, scales all that the data say about the mean's coefficients and effects.
 * Measured in a unit that follows it, those have the same information whatever its value is.
 */

import { add, type Expr, mul, offsetOf } from "@ordinalia/autodiff";
import type { DispersionBlock } from "@ordinalia/model";
import { pick } from "@ordinalia/model";
import * as portable from "@ordinalia/portable";
import type { Expansion } from "./expansion.ts";
import { holds, type Layout, placesOf } from "./layout.ts";

const STEP = 0.1;

/** The unit's logarithm rises this fast with the dispersion's coordinate: 1 for `sigma`, and −½ for a gamma's shape. */
function powerOf({ hyper, scaled }: DispersionBlock, { groups }: Layout, expansion: Expansion): number {
  const places = Int32Array.from(
    groups.filter(({ effects }) => holds(scaled, offsetOf(effects))).flatMap(({ effects }) => placesOf(effects)),
  );
  const ones = new Float64Array(places.length).fill(1);
  const [before, after] = [expansion, expansion.moved(offsetOf(hyper), STEP)].map(({ precisionTimes }) =>
    pick(precisionTimes(places, ones), places).reduce((information, precision) => information + precision - 1, 0),
  );
  return before > 0 && after > 0 ? Math.max(-1, Math.min(1, portable.log(before / after) / (2 * STEP))) : 0;
}

/** From each dispersion's distance from the reference, the logarithm of the unit at any places of the coordinates. */
export function logUnits(
  layout: Layout,
  expansion: Expansion,
): (changes: readonly Expr[], places: ArrayLike<number>) => Expr {
  const powers = layout.dispersions.map((dispersion) => powerOf(dispersion, layout, expansion));
  return (changes, places) =>
    add(
      0,
      ...layout.dispersions.map(({ scaled }, k) =>
        mul(
          Float64Array.from(places, (place) => (holds(scaled, place) ? powers[k] : 0)),
          changes[k],
        ),
      ),
    );
}
