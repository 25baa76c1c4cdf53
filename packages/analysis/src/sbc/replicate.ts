/** The same model, with the same design, levels and priors, for responses that were simulated. */

import { Model, repeatedRows, rowsOfFrame } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Responses, Sampled } from "@ordinalia/model";
import { pickResponses, responseSimulator, SUPPORTS, selectRows, trainingFor } from "@ordinalia/model";

/**
 * A censored row keeps its interval if the simulated level lies in it, and is exact otherwise. Every level of an
 * interval then leads to it with the same chance, 1, so the likelihood may ignore how the censoring came about.
 */
function coarsened(simulated: Float64Array, { values, highest, trials }: Responses): Responses {
  if (!highest) return { values: simulated, trials };
  const end = (ends: Float64Array): Float64Array =>
    simulated.map((level, i) => (values[i] <= level && level <= highest[i] ? ends[i] : level));
  return { values: end(values), highest: end(highest) };
}

/** A function from the number of one of the `truths` to the model of a data set simulated from it. */
export function replicator(model: Model, truths: Sampled, seed: number): (simulation: number) => Model {
  const { call, assembly, training } = model;
  const { family } = model.likelihood;
  const repeated = repeatedRows(model, "Give sbc() a model with small, whole weights.");
  const [frame, observed] = [selectRows(training.frame, repeated), pickResponses(training.responses, repeated)];
  const simulate = responseSimulator(truths, rowsOfFrame(model.spec, frame), seed, observed.trials);

  return (simulation) => {
    const simulated = simulate(simulation);
    const stray = simulated.find(
      (y) => !Number.isFinite(y) || (family.support !== undefined && !SUPPORTS[family.support].holds(y)),
    );
    if (stray !== undefined) {
      const message = `A simulated response is ${quote(stray)}, which the ${family.name} family cannot fit. Tighten the priors.`;
      throw new OrdinaliaError("invalid-data", message);
    }
    const responses = coarsened(simulated, observed);
    return new Model({
      call,
      assembly,
      training: trainingFor(assembly.spec, model.likelihood.family, frame, { responses, weights: undefined }),
    });
  };
}
