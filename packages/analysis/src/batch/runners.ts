/** Runs a batch's tasks on this machine: on the pool's workers, or in this thread. */

import { OrdinaliaError } from "@ordinalia/errors";
import type { WorkerScript } from "@ordinalia/inference";
import { coreCount, requestWorker } from "@ordinalia/inference";
import { type FoldTask, failure, type Outcome, type Runner, runTask, type SharedColumn, type Task } from "./task.ts";
import type { TaskReply, TaskRequest } from "./task-worker.ts";

/** It holds the whole library, and takes twice as long to start as the script that only runs chains. */
const TASK_SCRIPT: WorkerScript = {
  inBrowser: () => new Worker(new URL("./batch-worker.js", import.meta.url), { type: "module" }),
  url: () => new URL("./batch-worker.js", import.meta.url),
  module: () => import("./task-worker.ts").then(({ workerModule }) => workerModule),
};

type LocalRunner = Runner<Task | FoldTask>;

/** A task that has ended this many workers is taken to be the cause. */
const MOST_CRASHES = 3;

/** The columns of each worker's last task, which it still has. */
const heldColumns = new WeakMap<object, WeakSet<SharedColumn>>();

/**
 * A function that runs a task on a pool of at least `workers`. It rejects if no worker has ever started for it. The
 * signal ends the task's worker.
 */
export function poolRunner(workers: number): (task: Task | FoldTask, signal: AbortSignal) => Promise<Outcome> {
  let hasStarted = false;
  return (task, signal) => {
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    const cancel = (): void => resolve(failure(new OrdinaliaError("aborted", "The job was cancelled.")));
    const attempt = (number: number): void =>
      requestWorker<TaskRequest, TaskReply>({
        script: TASK_SCRIPT,
        poolSize: Math.max(workers, coreCount()),
        signal,
        onLease({ worker, post }) {
          const held = heldColumns.get(worker);
          post({ ...task, columns: task.columns.map((column) => (held?.has(column) ? column.id : column)) });
          heldColumns.set(worker, new WeakSet(task.columns));
        },
        onMessage(reply, lease) {
          hasStarted = true;
          if (reply === "started") return;
          lease.release();
          resolve(reply);
        },
        onError(error) {
          if (number < MOST_CRASHES) attempt(number + 1);
          else if (hasStarted) resolve(failure(error));
          else reject(error);
        },
      });
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    else attempt(1);
    return promise.finally(() => signal.removeEventListener("abort", cancel));
  };
}

/** Makes calls of `run` wait their turn while `most` are under way. */
function limited(most: number, run: LocalRunner["run"]): LocalRunner["run"] {
  const waiting: (() => void)[] = [];
  let pending = 0;
  return async (task) => {
    if (++pending > most) await new Promise<void>((resume) => waiting.push(resume));
    try {
      return await run(task);
    } finally {
      pending--;
      waiting.shift()?.();
    }
  };
}

export function localRunner(workers: number | undefined): LocalRunner {
  const stop = new AbortController();
  const close = (): void => stop.abort();
  const runHere = limited(1, (task) => {
    stop.signal.throwIfAborted();
    return runTask(task, stop.signal);
  });
  if (workers === 0) return { width: 1, run: runHere, close };

  const size = workers ?? coreCount();
  const runOnPool = poolRunner(size);
  let hasPool = true;
  const run = limited(size, async (task) => {
    try {
      if (hasPool) return await runOnPool(task, stop.signal);
    } catch (error) {
      // Workers that were never asked for may fail to start, as under a bundler that left their script out.
      if (workers) throw error;
      hasPool = false;
    }
    return runHere(task);
  });
  // A task waits behind each worker, so that none stands idle while the next job is read.
  return { width: 2 * size, run, close };
}
