/** From a user's job to a task: checked plain data that any thread or machine can run. */

import type { EstimateSummaryOptions } from "@ordinalia/core";
import { checkedLater, checkOptions, quote, refuseOption } from "@ordinalia/errors";
import { type Column, columnNames, type Data, type Frame, rowLabelsAmong } from "@ordinalia/formula";
import type { FitOptions } from "@ordinalia/inference";
import { readFitOptions } from "@ordinalia/inference";
import type { ModelOptions } from "@ordinalia/model";
import { plan, readPlanned } from "@ordinalia/model";
import { createRandom } from "@ordinalia/samplers";
import { checkEstimation, ESTIMATION_OPTIONS } from "../scoring/learning.ts";
import type { SharedColumn, Task } from "./task.ts";

const BATCH_WIDE = ["workers", "onProgress", "signal"] as const;

/** The arguments of `model()`, and which of the model's calls to make. */
export interface Job {
  formula: string | readonly string[];
  data: Data;
  options: ModelOptions;
  /** Default `"fit"`. */
  estimate?: "fit" | "mle" | "map";
  /** The options of `fit()`. A `seed` here replaces the one that the batch would give. */
  sampling?: Omit<FitOptions, (typeof BATCH_WIDE)[number]>;
}

export interface TaskOptions {
  seed: number;
  summary: EstimateSummaryOptions | undefined;
  /** Whether tasks leave this thread. */
  travels: boolean;
}

const FIELDS = { formula: checkedLater, data: checkedLater, options: checkedLater, ...ESTIMATION_OPTIONS };

/** 53 bits, so that no two jobs of a batch, or of batches with neighbouring seeds, are likely to share one. */
function seedOfJob(seed: number, index: number): number {
  const random = createRandom(seed, `job ${index}`);
  return Math.floor(random.uniform() * 2 ** 21) * 2 ** 32 + Math.floor(random.uniform() * 2 ** 32);
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  const [left, right] = [a, b] as ArrayLike<unknown>[];
  if (left.length !== right.length) return false;
  for (let i = 0; i < left.length; i++) if (!Object.is(left[i], right[i])) return false;
  return true;
}

function isSameColumn(a: Column, b: Column): boolean {
  return Object.keys({ ...a, ...b }).every((field) => isSame(Reflect.get(a, field), Reflect.get(b, field)));
}

/**
 * Makes the tasks of one batch. A column that equals the last one of its name is that very column, which is then held
 * and sent once. Cells are compared, not tables, so a table may be changed between jobs.
 */
export function taskMaker({ seed, summary, travels }: TaskOptions): (job: unknown, index: number) => Task {
  const latest = new Map<string, SharedColumn>();
  let count = 0;
  const share = ({ columns }: Frame): SharedColumn[] =>
    Array.from(columns, ([name, column]) => {
      const known = latest.get(name);
      if (known && isSameColumn(known.column, column)) return known;
      const shared = { id: `${count++}`, name, column };
      latest.set(name, shared);
      return shared;
    });

  return (given, index) => {
    const { formula, data, options, ...estimation } = checkOptions("a job", FIELDS, given);
    checkEstimation(estimation);
    const sampling = { ...estimation.sampling };
    const stray = BATCH_WIDE.find((name) => sampling[name] !== undefined);
    if (stray) refuseOption(`The option ${quote(stray)} is for the whole batch. Move it from the job to fitMany().`);
    sampling.seed ??= seedOfJob(seed, index);
    if (readFitOptions("fit()", sampling).backend === "tfjs" && travels)
      refuseOption('The tfjs back end runs in one thread. Give fitMany() workers: 0, or use backend: "wasm".');

    const names = columnNames(data);
    const planned = plan(formula, names, options, rowLabelsAmong(names));
    const { family } = planned.settings;
    if (typeof family !== "string" && travels) {
      const reason = "is code of your own, and workers are sent only plain data";
      refuseOption(`The family ${quote(family.name)} ${reason}. Give fitMany() workers: 0 to run it in this thread.`);
    }
    const frame = readPlanned(planned, data);
    const { rowCount, dropped, sourceRows } = frame;
    return {
      formulas: planned.formulas,
      names,
      options: planned.settings,
      columns: share(frame),
      rows: dropped > 0 ? { rowCount, dropped, sourceRows } : { rowCount, dropped },
      estimate: estimation.estimate,
      sampling,
      summary,
    };
  };
}
