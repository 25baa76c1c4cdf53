/** The true parameters of each simulation: independent draws from the prior. */

import type { Model } from "@ordinalia/core";
import { indexOfParameter } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Warning } from "@ordinalia/model";
import { checkRunSize, createRandom, type Random } from "@ordinalia/samplers";

/** One draw from the prior: a value for each parameter, under its name. Constants may be left out. */
export type PriorGenerator = (random: Random) => Readonly<Record<string, number>>;

export interface TrueParameters {
  /** simulations × parameters, row-major. */
  values: Float64Array;
  warnings: Warning[];
}

export function generatedTruths(
  { parameters }: Model,
  generate: PriorGenerator,
  count: number,
  seed: number,
): TrueParameters {
  checkRunSize(parameters.length, { draws: count, chains: 1 });
  const values = new Float64Array(count * parameters.length);
  for (let simulation = 0; simulation < count; simulation++) {
    const drawn = new Map(Object.entries(generate(createRandom(seed, `prior ${simulation}`)) ?? {}));
    for (const name of drawn.keys()) indexOfParameter(parameters, name);
    for (const [k, { name, prior }] of parameters.entries()) {
      const value = drawn.get(name) ?? (prior?.distribution === "constant" ? prior.args[0] : undefined);
      if (!Number.isFinite(value)) {
        const message = `The option "prior" of sbc() gave ${quote(value)} for ${quote(name)}. It must return a finite number for each of model.parameters.`;
        throw new OrdinaliaError("invalid-option", message);
      }
      values[simulation * parameters.length + k] = value as number;
    }
  }
  return { values, warnings: [] };
}

/** One draw of the prior's chains is kept in this many. */
const THINNING = 20;
const CHAINS = 4;

export async function sampledTruths(model: Model, count: number, seed: number): Promise<TrueParameters> {
  const prior = await model.priorPredictive({ seed, chains: CHAINS, draws: THINNING * Math.ceil(count / CHAINS) });
  const width = model.parameters.length;
  const values = new Float64Array(count * width);
  for (let k = 0; k < count; k++)
    values.set(prior.sampled.values.subarray(k * THINNING * width, (k * THINNING + 1) * width), k * width);
  const slow = prior.summary().find(({ essBulk }) => essBulk < count);
  const message = `The prior's draws of ${quote(slow?.name)} are not independent, which can bend its ranks. Pass a generator as the option "prior".`;
  return { values, warnings: slow ? [{ code: "dependent-prior-draws", message }] : [] };
}
