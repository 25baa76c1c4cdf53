/** Runs the folds of a cross-validation: in this thread while that is quick, and otherwise on the pool. */

import { OrdinaliaError } from "@ordinalia/errors";
import { coreCount } from "@ordinalia/inference";
import { throwIfAborted } from "@ordinalia/samplers";
import type { ModelMethod, Prediction } from "../scoring/methods.ts";
import { within } from "../scoring/response.ts";
import { localRunner } from "./runners.ts";
import type { FoldTask } from "./task.ts";

/** One method on one fold. */
export interface FoldJob {
  /** What an error is said to be in. */
  place: string;
  here(): Promise<Prediction>;
  /** The same as plain data, if it can be. */
  task?: FoldTask["heldOut"];
}

/** Work that is left, in milliseconds, which pays for starting workers and warming their code. */
const WORTH_SHARING = 1000;

/** Whether a method holds no code, and leaves its threads to us. */
export function mayTravel({ family, sampling = {} }: ModelMethod): boolean {
  const { workers, onProgress, signal, backend } = sampling;
  return typeof family === "string" && workers === undefined && !onProgress && !signal && backend !== "tfjs";
}

/** The results are the same wherever they are found. So is the error, which is that of the first job to have one. */
export async function runFoldJobs(
  jobs: readonly FoldJob[],
  workers?: number,
  signal?: AbortSignal,
): Promise<Prediction[]> {
  const runner = localRunner(workers);
  const sent = new Map<FoldJob, Promise<Prediction>>();
  const send = (job: FoldJob): void => {
    if (!job.task) return;
    const result = runner.run({ heldOut: job.task, columns: [] }).then((outcome) => {
      if ("error" in outcome) throw new OrdinaliaError(outcome.error.code, outcome.error.message);
      return (outcome as { prediction: Prediction }).prediction;
    });
    // It is heard in its turn.
    result.catch(() => {});
    sent.set(job, result);
  };
  signal?.addEventListener("abort", runner.close);
  try {
    const predictions: Prediction[] = [];
    let latest = workers ? Infinity : 0;
    for (const [k, job] of jobs.entries()) {
      throwIfAborted(signal);
      const left = job.task && sent.size === 0 ? jobs.slice(k).filter(({ task }) => task) : [];
      // With fewer folds left than cores, a fit's own chains make better use of them.
      const isWorthIt = workers ?? (coreCount() > 1 && left.length >= Math.min(4, coreCount()));
      if (isWorthIt && latest * left.length > WORTH_SHARING) left.forEach(send);
      const start = performance.now();
      predictions.push(await within(job.place, () => sent.get(job) ?? job.here()));
      if (job.task) latest = performance.now() - start;
    }
    return predictions;
  } catch (error) {
    throwIfAborted(signal);
    throw error;
  } finally {
    signal?.removeEventListener("abort", runner.close);
    await runner.close();
  }
}
