/** Events of a response with levels, and functions that are defined on them case by case. */

import type { Expr } from "@ordinalia/autodiff";
import { broadcast, concat, gather } from "@ordinalia/autodiff";
import { pick } from "../indexing/indices.ts";
import type { Events } from "./family.ts";

/** Events to find the probability of: that row `rows[i]` has a level from `lowest[i]` to `highest[i]`. */
export interface Outcomes {
  rows: Int32Array;
  lowest: Int32Array;
  highest: Int32Array;
}

export function outcomesOf({ rows, values, highest }: Events): Outcomes {
  const lowest = new Int32Array(values);
  return { rows, lowest, highest: highest ? new Int32Array(highest) : lowest };
}

/** Each formula gets the outcomes of its case, and the results return to order. */
export function byCase<Case extends string | number>(
  outcomes: Outcomes,
  caseOf: (lowest: number, highest: number, row: number) => NoInfer<Case>,
  formulas: Record<Case, (outcomes: Outcomes) => Expr | number>,
): Expr {
  const { rows, lowest, highest } = outcomes;
  const members = Map.groupBy(rows.keys(), (i) => caseOf(lowest[i], highest[i], rows[i]));
  const places = new Int32Array(rows.length);
  let next = 0;
  const results = [...members].map(([name, own]) => {
    for (const i of own) places[i] = next++;
    const subset = { rows: pick(rows, own), lowest: pick(lowest, own), highest: pick(highest, own) };
    return broadcast(formulas[name](subset), own.length);
  });
  return gather(concat(results), places);
}
