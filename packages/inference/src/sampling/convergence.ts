/** Judges a run by the draws of its reported parameters. */

import type { Parameter, Warning } from "@ordinalia/model";
import { type Convergence, createSummariser, pause, samplerWarnings } from "@ordinalia/samplers";
import { laplaceWarnings } from "./laplace.ts";
import type { Run } from "./run.ts";

export interface CheckedRun extends Run {
  warnings: Warning[];
  /** The least bulk or tail effective sample size of any parameter but the effects of single groups. */
  leastEss: number;
}

/** The draws of one parameter: a fresh array for each chain. */
export function chainsOf(
  { values, diagnostics: { chains, draws } }: Pick<Run, "values" | "diagnostics">,
  parameter: number,
): Float64Array[] {
  const width = values.length / (chains * draws);
  return Array.from({ length: chains }, (_, chain) => {
    const own = new Float64Array(draws);
    for (let draw = 0; draw < draws; draw++) own[draw] = values[(chain * draws + draw) * width + parameter];
    return own;
  });
}

export async function checkRun(run: Run, parameters: readonly Parameter[], signal?: AbortSignal): Promise<CheckedRun> {
  const { diagnostics } = run;
  const { sampler } = diagnostics;
  if (sampler === "laplace") return { ...run, warnings: laplaceWarnings(diagnostics), leastEss: Infinity };
  const summariser = createSummariser();
  const rows: (Pick<Parameter, "name" | "role"> & Convergence)[] = [];
  for (const [k, { name, role, fixed }] of parameters.entries()) {
    await pause(signal);
    if (!fixed) rows.push({ name, role, ...summariser.convergence(chainsOf(run, k)) });
  }
  const leastEss = rows.reduce(
    (size, { role, essBulk, essTail }) => (role === "effect" ? size : Math.min(size, essBulk || size, essTail || size)),
    Infinity,
  );
  return { ...run, warnings: samplerWarnings({ ...diagnostics, sampler }, rows), leastEss };
}
