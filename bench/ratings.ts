/** Simulated repeated ratings on five levels, from a cumulative-logit model with a slope of 0.5 on `x`. */

import { createRandom } from "ordinalia/samplers";
import type { Workload } from "./workload.ts";

export interface Design {
  groups: number;
  /** In each group. */
  rows: number;
  /** Of the groups' intercepts. That of their slopes is half of it. */
  spread: number;
  slopes: boolean;
}

const THRESHOLDS = [-2, -0.7, 0.7, 2];

export function ratings({ groups, rows, spread, slopes }: Design): Workload {
  function data() {
    const random = createRandom(1, `${groups} ${rows} ${spread} ${slopes}`);
    const columns = { g: [] as number[], x: [] as number[], y: [] as number[] };
    for (let group = 1; group <= groups; group++) {
      const [intercept, slope] = [spread * random.normal(), 0.5 + (slopes ? (spread / 2) * random.normal() : 0)];
      for (let row = 0; row < rows; row++) {
        const x = random.normal();
        const latent = intercept + slope * x + Math.log(1 / random.uniform() - 1);
        columns.g.push(group);
        columns.x.push(x);
        columns.y.push(1 + THRESHOLDS.filter((threshold) => threshold < latent).length);
      }
    }
    return columns;
  }
  const options = { family: "cumulative", levels: { y: [1, 2, 3, 4, 5] } } as const;
  return { formula: `y ~ 0 + x + (${slopes ? "1 + x" : "1"}|g)`, options, data };
}
