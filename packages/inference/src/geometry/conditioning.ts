/** Chooses the coordinates in which a model is sampled, and where its chains start. */

import { input } from "@ordinalia/autodiff";
import type { Initialisation } from "@ordinalia/samplers";
import type { Posterior, Target } from "../target/target.ts";

/** Up to this many dimensions, a dense metric costs next to nothing. */
const SMALL = 48;

/**
 * Small models without groups are sampled as they are, and the samplers find their own dense metric. So are those
 * with no mode to build a transport about. The rest get one, whose code loads on first use.
 */
export async function condition(
  posterior: Posterior,
  dimension: number,
  {
    hasMisleadingMode,
    ...search
  }: { signal?: AbortSignal | undefined; seeksModes: boolean; hasMisleadingMode?: boolean },
): Promise<{ target: Target; start?: Initialisation }> {
  const plain = posterior(input(dimension));
  const hasGroups = plain.sparsity.some(({ kind }) => kind === "group");
  if (hasMisleadingMode || (!hasGroups && dimension <= SMALL)) return { target: { dimension, ...plain } };
  const { reparameterise } = await import("./reparameterisation.ts");
  return reparameterise(posterior, plain, dimension, { ...search, sparse: dimension > SMALL });
}
