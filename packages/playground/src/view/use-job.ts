/** Keeps a job's result in step with its input. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Engine } from "../engine.ts";
import type { Failure, Input, JobName, JobUpdate, Output } from "../protocol.ts";

export interface JobState<Name extends JobName> {
  isRunning: boolean;
  output?: Output<Name>;
  failure?: Failure;
  /** What the job has said so far, with only the latest progress. */
  news: readonly JobUpdate[];
}

/**
 * Runs the job whenever `input` changes, after `delay` milliseconds, and cancels the one before. It never returns
 * anything that belongs to an earlier input.
 */
export function useJob<Name extends JobName>(
  engine: Engine,
  job: Name,
  input: Input<Name> | undefined,
  delay = 0,
): JobState<Name> {
  const key = JSON.stringify(input);
  const fresh: JobState<Name> = { isRunning: input !== undefined, news: [] };
  const [known, setKnown] = useState({ key, state: fresh });

  useLayoutEffect(() => {
    let state = fresh;
    const update = (change: Partial<JobState<Name>>): void => {
      state = { ...state, ...change };
      setKnown({ key, state });
    };
    update({});
    if (input === undefined) return;
    const controller = new AbortController();
    const tell = (news: JobUpdate): void => update({ news: [...state.news.filter((old) => "part" in old), news] });
    const timer = setTimeout(() => {
      engine.run(job, input, { signal: controller.signal, tell }).then(
        (output) => update({ isRunning: false, output }),
        (failure: Failure) => update({ isRunning: false, failure }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key]);

  return known.key === key ? known.state : fresh;
}
