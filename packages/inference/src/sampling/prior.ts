/**
 * Draws from a model's prior, by NUTS on the very density that a fit uses, which keeps ordered thresholds right.
 * Standardised group effects are independent normals under the prior, so they are drawn directly.
 */

import { add, compileValues, input, offsetOf, scatter } from "@ordinalia/autodiff";
import { listOf } from "@ordinalia/errors";
import type { Joint } from "@ordinalia/model";
import { range, refusePrior } from "@ordinalia/model";
import { createRandom, pause } from "@ordinalia/samplers";
import type { CheckedRun } from "./convergence.ts";
import { checkRun } from "./convergence.ts";
import { checkSettings, type FitOptions, readFitOptions } from "./options.ts";
import { sampleChains } from "./sample.ts";
import { setUp } from "./setup.ts";

/** Priors have heavier tails than posteriors do, and cost little, so they are explored with small steps. */
const CAREFUL = { targetAccept: 0.95, tune: 500, workers: 0 };

export async function samplePrior(
  joint: Joint,
  options: Pick<FitOptions, "draws" | "chains" | "seed">,
): Promise<CheckedRun> {
  const { dimension, parameters } = joint;
  const improper = parameters.filter(({ prior }) => prior?.distribution === "flat").map(({ term }) => term);
  if (improper.length > 0)
    refusePrior(
      `A flat prior has no draws. Give ${listOf([...new Set(improper)])} a proper one, such as normal(0, 10).`,
    );

  const whole = joint.at(input(dimension));
  const isEffect = new Uint8Array(dimension);
  for (const block of whole.sparsity)
    if (block.kind === "group") isEffect.fill(1, offsetOf(block.effects), offsetOf(block.effects) + block.effects.size);
  // A chain needs a coordinate.
  if (!isEffect.includes(0)) isEffect[0] = 0;
  const others = range(dimension).filter((k) => !isEffect[k]);
  const values = input(others.length);
  const { logPrior, logJacobian, logLatent } = joint.at(scatter(values, others, dimension));
  const target = { dimension: others.length, values, logPrior, logDensity: add(logPrior, logJacobian, logLatent) };
  const settings = { ...readFitOptions("priorPredictive()", { ...options, ...CAREFUL }), sampler: "nuts" as const };
  checkSettings(dimension, whole.values.size, settings);
  const run = await sampleChains(await setUp(target, settings), settings);

  const [reporter, position] = [compileValues([whole.values]), new Float64Array(dimension)];
  const [width, count] = [whole.values.size, settings.chains * settings.draws];
  const [reported, random] = [new Float64Array(count * width), createRandom(settings.seed, "prior effects")];
  for (let draw = 0, next = 0; draw < count; draw++) {
    for (let k = 0; k < dimension; k++) position[k] = isEffect[k] ? random.normal() : run.values[next++];
    reporter.run(position);
    reported.set(reporter.outputs[0], draw * width);
    await pause(undefined);
  }
  // Fresh effects mix no worse than their spreads, so they need no check of their own.
  const checked = parameters.map((own) => (own.role === "effect" ? { ...own, fixed: true } : own));
  return checkRun({ ...run, values: reported }, checked);
}
