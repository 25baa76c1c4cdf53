/** A default `fit()`, first in a process of its own: its time, its memory, and how well it mixed. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "node:v8";
import type { Data, ModelOptions } from "ordinalia";
import { inScratchFolder, measure, type Repeats, repeat, runnerPath } from "./processes.ts";
import { figure } from "./report.ts";
import { median } from "./score.ts";

export interface FitJob {
  formula: string | string[];
  options: ModelOptions;
  data: Data;
}

interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The process's peak so far. */
  megabytes: number;
}

export interface FirstFit extends Cost {
  modelSeconds: number;
  levels: number;
  gradients: number;
  /** The smaller of bulk and tail, over all parameters. */
  ess: number;
  rHat: number;
  /** Their codes. */
  warnings: string[];
}

function inProcesses<Run extends { seconds: number }>(
  job: FitJob,
  repeats: Repeats,
  call: string,
  read: (printed: FirstFit & { after: Cost }) => Run,
): Run[] {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, "job"), serialize(job));
    return repeat(repeats, (seed) => {
      const { printed } = measure([runnerPath("first_fit.js"), "job", `${seed}`, call], folder, repeats.limit);
      return read(JSON.parse(printed));
    });
  });
}

export const firstFits = (job: FitJob, repeats: Repeats): FirstFit[] => inProcesses(job, repeats, "", (fit) => fit);

/** The same, each followed by one of the calls in runners/first_fit.js. `seconds` is that of the two together. */
export const firstCalls = (job: FitJob, call: string, repeats: Repeats): { seconds: number; fit: Cost; call: Cost }[] =>
  inProcesses(job, repeats, call, ({ after, ...fit }) => ({ seconds: fit.seconds + after.seconds, fit, call: after }));

export const medianOf = <Key extends string>(runs: Record<Key, number>[], key: Key): number =>
  median(runs.map((run) => run[key]));

export const FIT_HEADINGS = ["processes", "seconds", "peak MB", "smallest ESS", "R-hat", "warnings"];

/** Medians, but for the largest R-hat and every warning. */
export function fitCells(fits: FirstFit[]): string[] {
  return [
    `${fits.length}`,
    ...(["seconds", "megabytes", "ess"] as const).map((key) => figure(medianOf(fits, key))),
    Math.max(...fits.map(({ rHat }) => rHat)).toFixed(3),
    [...new Set(fits.flatMap(({ warnings }) => warnings))].join(", ") || "none",
  ];
}
