/** Fits a model: sets its posterior up, runs the chains, and runs them again more carefully if they fall short. */

import type { Joint } from "@ordinalia/model";
import type { Progress } from "@ordinalia/samplers";
import { coreCount } from "../threads/threads.ts";
import { nextAdjustment } from "./adjustment.ts";
import { type CheckedRun, checkRun } from "./convergence.ts";
import { checkSettings, type FitOptions, type FitSettings, readFitOptions } from "./options.ts";
import { setUpPosterior } from "./posterior.ts";
import { sampleChains } from "./sample.ts";
import type { Setup } from "./setup.ts";
import { setUpInWorker, startWorkersEarly } from "./setup-workers.ts";

/** Roughly the arithmetic in a gradient, in units of a third of a nanosecond. */
const workOf = ({ events, dimension }: Joint): number => (events + 100) * (dimension + 10);

/** From here up, a default fit samples for longer than a worker takes to start. */
const WORTH_A_WORKER = 1e5;
/** Past this, or this many dimensions, one stage of the setup or one transition may hold a thread for 0.1 s. */
const HOLDS_A_THREAD = 5e4;
const MANY_DIMENSIONS = 48;

export async function samplePosterior(joint: Joint, options: FitOptions = {}): Promise<CheckedRun> {
  const settings = readFitOptions("fit()", options);
  const { dimension, parameters } = joint;
  const { signal, workers, chains, draws, backend, sampler } = settings;
  checkSettings(dimension, parameters.length, settings);
  const mayUseWorkers = backend === "wasm" && workers !== 0 && workers !== false;

  // No signal can be heard while this thread works, so the work goes to threads that can be ended at any moment.
  const isDelegated = signal && mayUseWorkers && (workOf(joint) > HOLDS_A_THREAD || dimension > MANY_DIMENSIONS);
  const delegated = isDelegated && (await setUpInWorker(joint, settings));
  if (delegated) settings.workers ??= coreCount();
  else if (mayUseWorkers && !workers && sampler !== "laplace" && workOf(joint) * chains * draws > 4000 * WORTH_A_WORKER)
    startWorkersEarly(chains - 1);

  const setup = delegated || (await setUpPosterior(joint, settings));
  return "start" in setup ? sampleUntilSound(setup, joint, settings, options) : checkRun(setup, parameters, signal);
}

async function sampleUntilSound(
  setup: Setup,
  joint: Joint,
  settings: FitSettings,
  given: FitOptions,
): Promise<CheckedRun> {
  const { onProgress: report, signal } = settings;
  const sampler = settings.sampler === "hmc" ? "hmc" : "nuts";
  const adjustments: string[] = [];
  // Earlier runs count towards progress and towards the gradients taken.
  let [earlier, latest, gradients] = [0, 0, 0];
  const onProgress = ({ completed, total }: Progress): void => {
    latest = earlier + completed;
    report?.({ completed: latest, total: earlier + total });
  };
  for (;;) {
    const drawn = await sampleChains(setup, { ...settings, sampler, onProgress: report && onProgress });
    const run = await checkRun(drawn, joint.parameters, signal);
    const adjustment = nextAdjustment(run, joint, given);
    gradients += run.diagnostics.gradients - (adjustments.length > 0 ? setup.start.gradients : 0);
    if (!adjustment) return { ...run, diagnostics: { ...run.diagnostics, gradients, adjustments } };
    Object.assign(settings, adjustment.change);
    adjustments.push(adjustment.note);
    earlier = latest;
  }
}
