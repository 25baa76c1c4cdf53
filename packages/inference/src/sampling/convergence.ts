/** Judges a run by the draws of its reported parameters. */

import type { Parameter, Warning } from "@ordinalia/model";
import { type Convergence, createSummariser, pause, samplerWarnings } from "@ordinalia/samplers";
import type { FitDiagnostics, Run } from "./run.ts";
import { suspectsAmong } from "./screening.ts";

export interface CheckedRun extends Run {
  warnings: Warning[];
  /** The least bulk or tail effective sample size of any parameter but the effects of single groups, if it was in doubt. */
  leastEss: number;
}

/** The roles that may have thousands of parameters. */
const SCREENED = new Set<Parameter["role"]>(["effect", "threshold", "slope"]);

const MOST_REPEATS = 8;
const LONGEST_TIME = 1.25;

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

/**
 * An accepted Gaussian proposal is all but a fresh draw, whatever is computed from it. So if few were rejected, and never
 * many in a row, no parameter's ESS is near the 100 a chain that is warned of, and from four chains of 1,000 its R-hat
 * passes 1.01 less than once in a million. Measuring them would take longer than a small model's sampling.
 */
function isNearlyIndependent({ stats, diagnostics: { chains, draws, integrator } }: Run): boolean {
  if (chains < 4 || draws < 1000 || integrator.some((each) => each !== "gaussian")) return false;
  return stats.every(({ logDensity }) => {
    let repeats = 0;
    // The sum of the squares of the numbers of times that each state is drawn: over the draws, the autocorrelation time.
    let squares = 0;
    for (let draw = 0; draw < draws; draw++) {
      repeats = draw > 0 && logDensity[draw] === logDensity[draw - 1] ? repeats + 1 : 0;
      if (repeats > MOST_REPEATS) return false;
      squares += 2 * repeats + 1;
    }
    return squares < LONGEST_TIME * draws;
  });
}

export const mixesSlowly = (warnings: readonly Warning[]): boolean =>
  warnings.some(({ code }) => code === "low-ess" || code === "high-r-hat");

export async function checkRun(run: Run, parameters: readonly Parameter[], signal?: AbortSignal): Promise<CheckedRun> {
  const { diagnostics } = run;
  const { sampler } = diagnostics;
  if (sampler === "laplace") return { ...run, warnings: laplaceWarnings(diagnostics), leastEss: Infinity };
  if (isNearlyIndependent(run))
    return { ...run, warnings: samplerWarnings({ ...diagnostics, sampler }, []), leastEss: Infinity };
  const summariser = createSummariser();
  const rows: (Pick<Parameter, "name" | "role"> & Convergence)[] = [];
  const judge = async (places: readonly number[]): Promise<Warning[]> => {
    for (const k of places) {
      await pause(signal);
      const { name, role } = parameters[k];
      rows[k] = { name, role, ...summariser.convergence(chainsOf(run, k)) };
    }
    return samplerWarnings({ ...diagnostics, sampler }, rows.filter(Boolean));
  };

  // If the effects, thresholds and slopes that seem worst have mixed, the others are taken to have. If not, all are judged.
  const free = [...parameters.keys()].filter((k) => !parameters[k].fixed);
  const suspects: number[] = [];
  for (const [role, places] of Map.groupBy(free, (k) => parameters[k].role))
    suspects.push(...(SCREENED.has(role) ? await suspectsAmong(run, places, signal) : places));
  const first = await judge(suspects);
  const warnings = mixesSlowly(first) ? await judge(free.filter((k) => !rows[k])) : first;
  const leastEss = rows.reduce(
    (size, { role, essBulk, essTail }) => (role === "effect" ? size : Math.min(size, essBulk || size, essTail || size)),
    Infinity,
  );
  return { ...run, warnings, leastEss };
}

const LARGEST_PARETO_K = 0.7;

function laplaceWarnings({ paretoK = Number.NaN }: FitDiagnostics): Warning[] {
  if (paretoK < LARGEST_PARETO_K) return [];
  const message = `The normal approximation is poor: its Pareto k is ${paretoK.toFixed(2)}, above ${LARGEST_PARETO_K}. Use sampler: "nuts".`;
  return [{ code: "poor-approximation", message }];
}
