/** The time and peak memory of one default fit of each model that is too large for the peers. */

import { createRandom } from "ordinalia/samplers";
import { FIT_HEADINGS, firstFits, fitCells, medianOf } from "./first-fit.ts";
import { cellsOrFailure, type Repeats } from "./processes.ts";
import { ratings } from "./ratings.ts";
import { table, verdict } from "./report.ts";
import type { Workload } from "./workload.ts";

/** A continuous outcome, cut into levels of five rows each. */
function manyLevels(levels: number): Workload {
  function data() {
    const random = createRandom(1, "levels");
    const rows = Array.from({ length: 5 * levels }, () => {
      const [x1, x2] = [random.normal(), random.normal()];
      return { x1, x2, latent: x1 - 0.5 * x2 + Math.log(1 / random.uniform() - 1) };
    }).sort((a, b) => a.latent - b.latent);
    return { x1: rows.map(({ x1 }) => x1), x2: rows.map(({ x2 }) => x2), y: rows.map((_, i) => Math.floor(i / 5)) };
  }
  return { formula: "y ~ x1 + x2", options: { family: "cumulative" }, data };
}

export const largeModels: Record<string, Workload & { most?: { seconds: number; megabytes: number } }> = {
  levels: manyLevels(1000),
  groups: { ...ratings({ groups: 20_000, rows: 10, spread: 1, slopes: false }), most: { seconds: 23, megabytes: 400 } },
};

export function largeTable(name: string, repeats: Repeats): string {
  const { formula, options, data, most } = largeModels[name];
  const headings = [...FIT_HEADINGS, "target", "met"];
  const cells = cellsOrFailure(headings.length, () => {
    const fits = firstFits({ formula, options, data: data() }, repeats);
    if (!most) return [...fitCells(fits), "", ""];
    const isMet = medianOf(fits, "seconds") <= most.seconds && medianOf(fits, "megabytes") <= most.megabytes;
    return [...fitCells(fits), `at most ${most.seconds} s and ${most.megabytes} MB`, verdict(isMet)];
  });
  return table(["workload", ...headings], [[name, ...cells]]);
}
