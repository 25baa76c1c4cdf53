/** Runs a batch on this machine: in a pool of threads, or in this one. */

import { coreCount } from "../sampling/threads.ts";
import { Pool } from "./pool.ts";
import { type Runner, runTask } from "./task.ts";

function inThisThread(): Runner {
  const stop = new AbortController();
  let turn: Promise<unknown> = Promise.resolve();
  return {
    width: 1,
    run(task) {
      const outcome = turn.then(() => {
        stop.signal.throwIfAborted();
        return runTask(task, stop.signal);
      });
      turn = outcome;
      return outcome;
    },
    close: () => stop.abort(),
  };
}

export function localRunner(workers: number | undefined): Runner {
  const here = inThisThread();
  if (workers === 0) return here;
  const size = workers ?? coreCount();
  const pool = new Pool(size);
  let hasPool = true;
  return {
    // A task waits behind each thread, so that none stands idle while the next job is read.
    width: 2 * size,
    async run(task) {
      try {
        if (hasPool) return await pool.run(task);
      } catch (error) {
        // Threads that were never asked for may fail to start, as under a bundler that left their script out.
        if (workers) throw error;
        hasPool = false;
      }
      return here.run(task);
    },
    close() {
      pool.close();
      return here.close();
    },
  };
}
