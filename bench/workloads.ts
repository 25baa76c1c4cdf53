/** The models and data that every sampler is timed on. A new workload is one entry in the table. */

import { attrition, trolley } from "ordinalia/datasets";
import { readTable } from "ordinalia/node";
import seedrandom from "seedrandom";
import { type Columns, columnsOf } from "./columns.ts";
import { BASELINE, gradedDiabetes, toolbox } from "./toolbox.ts";
import type { Workload } from "./workload.ts";

const cumulative = { family: "cumulative", defaultPriors: "bambi" } as const;
const TROLLEY = "response ~ 0 + action + intention + contact + action:intention + contact:intention";

export const workloads: Record<string, Workload> = {
  trolley: {
    formula: TROLLEY,
    options: cumulative,
    data: () => columnsOf(trolley(), ["response", "action", "intention", "contact"]),
    program: "cumulative_counts",
    leaders: ["stan"],
    target: 2,
  },
  attrition: {
    formula: "YearsAtCompany ~ 0 + TotalWorkingYears",
    options: { family: "sratio", defaultPriors: "bambi" },
    data: () =>
      columnsOf(
        attrition().filter((row) => row.Attrition === "No"),
        ["YearsAtCompany", "TotalWorkingYears"],
      ),
    program: "sratio_cells",
    leaders: ["stan"],
    target: 30,
  },
  diabetes: {
    formula: `grade ~ 0 + ${BASELINE.join(" + ")}`,
    options: cumulative,
    data: gradedDiabetes,
    program: "cumulative_rows",
    leaders: ["stan-dense"],
    target: 10,
  },
  dense: simulated({ rows: 20_000, predictors: 10, levels: 5 }),
  narrow: simulated({ rows: 5000, predictors: 3, levels: 3 }),
  wide: simulated({ rows: 5000, predictors: 30, levels: 10 }),
  ...toolbox,
};

/** The trolley model with participants and stories. `path` is the experiment's row-level file, which is not shipped. */
export async function multilevelTrolley(path: string): Promise<Workload> {
  const rows = await readTable(path);
  const numbered = (column: string): number[] => {
    const labels = [...new Set(rows.map((row) => row[column]))];
    return rows.map((row) => 1 + labels.indexOf(row[column]));
  };
  return {
    formula: `${TROLLEY} + (1|id) + (1|story)`,
    options: cumulative,
    data: () => ({
      ...columnsOf(rows, ["response", "action", "intention", "contact"]),
      id: numbered("id"),
      story: numbered("story"),
    }),
    program: "cumulative_groups",
    leaders: ["numpyro-diag"],
    target: 120,
  };
}

/** Cumulative-logit data with independent standard normal predictors, so that no two rows merge. */
function simulated({ rows, predictors, levels }: { rows: number; predictors: number; levels: number }): Workload {
  const names = Array.from({ length: predictors }, (_, index) => `x${index + 1}`);
  const slopes = evenlySpaced(0.5, predictors);
  const thresholds = evenlySpaced(1.5, levels - 1);

  function data(): Columns {
    const uniform = seedrandom("dense");
    const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
    const x = names.map(() => Array.from({ length: rows }, normal));
    const y = Array.from({ length: rows }, (_, row) => {
      const logisticNoise = Math.log(1 / uniform() - 1);
      const latent = slopes.reduce((sum, slope, column) => sum + slope * x[column][row], logisticNoise);
      return 1 + thresholds.filter((threshold) => threshold < latent).length;
    });
    return { y, ...Object.fromEntries(names.map((name, column) => [name, x[column]])) };
  }

  const formula = `y ~ 0 + ${names.join(" + ")}`;
  return { formula, options: cumulative, data, program: "cumulative_rows", leaders: ["numpyro-dense"], target: 25 };
}

/** `length` values from −limit to limit. */
function evenlySpaced(limit: number, length: number): number[] {
  return Array.from({ length }, (_, index) => limit * ((2 * index) / Math.max(length - 1, 1) - 1));
}
