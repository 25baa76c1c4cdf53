/**
 * Monotonic predictors (Bürkner and Charpentier 2020). With D steps whose shares ζ sum to 1, level k counts as
 * D·(ζ₁ + … + ζₖ) wherever the variable appears, so a slope on it is the effect of an average step.
 */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, cumsum, gather, mul } from "@ordinalia/autodiff";
import type { Design, DesignSpec } from "@ordinalia/formula";
import { deserializer } from "../indexing/deserializer.ts";
import { designProduct } from "../indexing/exclusive.ts";
import type { Naming, Slot } from "./parameter.ts";
import { identify, stepLabels } from "./parameter.ts";

/** The shares of the steps of each of a design's monotonic variables. */
export function shareSlots({ variables }: DesignSpec, naming: Naming): Slot[][] {
  return variables.flatMap((variable) => {
    if (variable.kind !== "monotonic") return [];
    const { name, levels } = variable;
    const list = {};
    const slotOf = (step: string): Slot => ({
      ...identify(naming, "share", `shares(${name})`, `${name}[${step}]`, step),
      list,
      ...(levels.length === 2 && { fixed: true }),
    });
    return [stepLabels(levels).map(slotOf)];
  });
}

/** X·slopes, where the columns that hold monotonic variables take their values from all the `shares`, end to end. */
export function monotonicProduct({ columns, monotonic }: Design, slopes: Expr, shares: Expr): Expr {
  if (!monotonic) return designProduct(columns, slopes);
  const read = deserializer(shares);
  const heights = monotonic.variables.map(({ levels, codes }) =>
    gather(concat([0, mul(levels.length - 1, cumsum(read(levels.length - 1)))]), codes),
  );
  const kinds = Map.groupBy(monotonic.members.keys(), (j) => `${monotonic.members[j]}`);
  const parts = [...kinds.values()].map((places) => {
    const rest = designProduct(
      places.map((j) => monotonic.base[j]),
      gather(slopes, Int32Array.from(places)),
    );
    return mul(rest, ...monotonic.members[places[0]].map((variable) => heights[variable]));
  });
  return add(0, ...parts);
}
