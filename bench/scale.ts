/** How the time and memory of a default fit grow with rows, predictors and levels, and over many fits. */

import { firstFits } from "./first-fit.ts";
import { cellsOrFailure, inScratchFolder, measure, runnerPath } from "./processes.ts";
import { figure, table } from "./report.ts";
import { type Shape, simulate } from "./simulated.ts";

const SHAPES: Shape[] = [
  ...[1000, 10_000, 100_000, 1_000_000].map((rows) => ({ rows, predictors: 10, levels: 5 })),
  ...[1, 10, 30, 100, 300].map((predictors) => ({ rows: 5000, predictors, levels: 5 })),
  ...[2, 10, 100, 1000].map((levels) => ({ rows: 5000, predictors: 2, levels })),
  { rows: 10_000_000, predictors: 3, levels: 7, binary: true },
];

const whole = new Intl.NumberFormat("en").format;

function shapeTable(shapes: Shape[]): string {
  const rows = shapes.map((shape) => {
    console.error(`scale: ${JSON.stringify(shape)}`);
    const { x, y, terms } = simulate(shape);
    const cells = cellsOrFailure(7, () => {
      const job = { formula: `y ~ ${terms}`, data: { y, ...x }, options: { family: "cumulative" } } as const;
      const [{ levels, modelSeconds, seconds, megabytes, gradients, ess, rHat }] = firstFits(job, { seeds: [1] });
      return [whole(levels), ...[modelSeconds, seconds, megabytes, gradients, ess].map(figure), rHat.toFixed(3)];
    });
    return [whole(shape.rows), `${shape.predictors}${shape.binary ? ", binary" : ""}`, ...cells];
  });
  const costs = ["seconds in model()", "seconds in all", "peak MB", "gradients", "smallest ESS", "R-hat"];
  return table(["rows", "predictors", "levels", ...costs], rows);
}

function leakTable(fits: number, folder: string): string {
  console.error(`scale: ${fits} fits`);
  const { printed } = measure(["--expose-gc", runnerPath("repeated_fits.js"), `${fits}`], folder);
  const rows = (JSON.parse(printed) as number[][]).map((row) => row.map(figure));
  return table(["fits so far", "seconds", "resident MB", "heap MB once collected", "buffers MB once collected"], rows);
}

export function scaleTables(shapes = SHAPES, fits = 1000): string {
  return inScratchFolder((folder) => `${shapeTable(shapes)}\n\n${leakTable(fits, folder)}`);
}
