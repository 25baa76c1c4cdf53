/** Fits a batch of models, and gives the results in order. */

import type { Estimate, EstimateSummaryOptions, Fit } from "@ordinalia/core";
import { NAMES_OPTION, PROB_OPTION } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, oneOf, quote, refuseOption, wholeNumber } from "@ordinalia/errors";
import { progressBar } from "@ordinalia/inference";
import { samplerOptions } from "@ordinalia/samplers";
import * as v from "valibot";
import { type Job, taskMaker } from "./job.ts";
import { localRunner } from "./runners.ts";
import { type EstimateSummary, type FitSummary, type Result, type Runner, resultOf, type Task } from "./task.ts";

export interface BatchProgress {
  /** Jobs that have ended, those that failed included. */
  completed: number;
  failed: number;
  /** Unknown unless the jobs are an array. */
  total: number | undefined;
}

export interface FitManyOptions<Summary extends SummaryChoice = SummaryChoice> {
  /** Gives each job a seed of its own, which its `diagnostics.seed` reports. By default one is picked. */
  seed?: number;
  /** Keeps only each job's summary and diagnostics. An object gives the options of `summary()`. Default false. */
  summary?: Summary;
  /**
   * How many jobs run at once: by default one for each core, and 0 runs them in this thread. With `redis`, how many are
   * queued at once, by default 256.
   */
  workers?: number;
  /** An address such as `"redis://queue.example:6379"`, on which `ordinalia worker` processes listen. Not in browsers. */
  redis?: string | undefined;
  /** Called as each job ends. It replaces the progress bar that a long batch draws on a terminal. */
  onProgress?: (progress: BatchProgress) => void;
  /** Cancels the batch, which then rejects with the code `"aborted"`. */
  signal?: AbortSignal;
}

export type SummaryChoice = boolean | EstimateSummaryOptions;

type MethodOf<Given> = Given extends unknown ? ("estimate" extends keyof Given ? Given["estimate"] : "fit") : never;

type Kept<Method, Summary> = Method extends "mle" | "map"
  ? Summary extends false
    ? Estimate
    : EstimateSummary
  : Summary extends false
    ? Fit
    : FitSummary;

/** What a job gives under the option `summary`, or the error that it met. */
export type JobResult<Given = Job, Summary = false> = Kept<MethodOf<Given>, Summary> | OrdinaliaError;

/** Opens the runner for a Redis address. */
export type OpenQueue = (address: unknown, width: number | undefined) => Promise<Runner>;

const OPTIONS = {
  seed: samplerOptions.seed,
  summary: v.optional(
    v.custom<boolean | object>((given) => ["boolean", "object"].includes(typeof given), "true, false or an object"),
    false,
  ),
  workers: v.optional(wholeNumber(0, 4096)),
  // A refusal here would quote the address, and any password in it.
  redis: v.optional(v.any()),
  onProgress: v.optional(v.custom<FitManyOptions["onProgress"]>((given) => typeof given === "function", "a function")),
  signal: v.optional(v.instance(AbortSignal, "an AbortSignal")),
};
const SUMMARY_OPTIONS = { ...NAMES_OPTION, ...PROB_OPTION, interval: v.optional(oneOf(["wald", "profile"])) };
const MOST_THREADS = 256;
const YIELD_EVERY_MS = 40;

function readSummary(given: boolean | object): EstimateSummaryOptions | undefined {
  if (typeof given === "boolean") return given ? {} : undefined;
  checkOptions("summary()", SUMMARY_OPTIONS, given);
  return structuredClone(given);
}

export async function runJobs(jobs: Iterable<Job>, options: unknown, openQueue?: OpenQueue): Promise<Result[]> {
  if (typeof options === "string")
    refuseOption('The options of fitMany() must be an object, such as { redis: "redis://…" }.');
  const { seed, workers, redis, onProgress, signal, ...settings } = checkOptions("fitMany()", OPTIONS, options);
  const summary = readSummary(settings.summary);
  if (typeof jobs !== "object" || typeof jobs?.[Symbol.iterator] !== "function")
    refuseOption(
      `fitMany() needs an array or a generator of jobs, each { formula, data, options }, not ${quote(jobs)}.`,
    );
  const isQueued = redis !== undefined;
  if (isQueued && !openQueue) refuseOption('The option "redis" needs Node. Remove it to run the batch here.');
  if (isQueued && workers === 0) refuseOption('With workers: 0 the batch runs in this thread. Remove it, or "redis".');
  if (!isQueued && Number(workers) > MOST_THREADS) refuseOption(`fitMany() starts at most ${MOST_THREADS} "workers".`);

  const cancelled = (): Error => new OrdinaliaError("aborted", "The batch was cancelled.", { cause: signal?.reason });
  if (signal?.aborted) throw cancelled();
  const runner = isQueued && openQueue ? await openQueue(redis, workers) : localRunner(workers);
  const makeTask = taskMaker({ seed, summary, travels: workers !== 0 });
  const total = Array.isArray(jobs) ? jobs.length : undefined;
  const bar = onProgress ? undefined : progressBar();
  const results: Result[] = [];
  const stop = new AbortController();
  const source = jobs[Symbol.iterator]();
  let [taken, completed, failed, yielded] = [0, 0, 0, performance.now()];
  const isOver = (): boolean => stop.signal.aborted || signal?.aborted === true;

  const settle = async (job: Job, index: number): Promise<Result> => {
    let task: Task;
    try {
      task = makeTask(job, index);
    } catch (error) {
      if (error instanceof OrdinaliaError) return error;
      throw error;
    }
    return resultOf(task, await runner.run(task));
  };
  // Jobs are drawn only as there is room for them, so a generator's data sets are never all held at once.
  const drain = async (): Promise<void> => {
    for (let next = source.next(); !next.done; next = source.next()) {
      const index = taken++;
      const result = await settle(next.value, index);
      if (isOver()) return;
      results[index] = result;
      completed++;
      if (result instanceof OrdinaliaError) failed++;
      onProgress?.({ completed, failed, total });
      if (total) bar?.update({ completed, total });
      // Quick jobs in this thread, and refused ones, never wait for the event loop, so timers would get no turn.
      if (performance.now() - yielded > YIELD_EVERY_MS) {
        await new Promise((resume) => setTimeout(resume));
        yielded = performance.now();
      }
      if (isOver()) return;
    }
  };
  try {
    await new Promise((resolve, reject) => {
      if (signal?.aborted) throw cancelled();
      signal?.addEventListener("abort", () => reject(cancelled()), { signal: stop.signal });
      Promise.all(Array.from({ length: runner.width }, drain)).then(resolve, reject);
    });
    return results;
  } finally {
    stop.abort();
    bar?.clear();
    await runner.close();
    source.return?.();
  }
}
