/**
 * Simulation-based calibration (Talts and others 2018). If parameters come from the prior and responses from the model,
 * then the parameters are one more draw from the posterior, so their ranks among a correct sampler's draws are uniform.
 * The log likelihood is ranked too, since a sampler that ignored the data would pass without it (Modrák and others 2023).
 */

import type { Table } from "@ordinalia/core";
import { attach, formatP, Model, NAMES_OPTION, selectParameters, table, warningLines } from "@ordinalia/core";
import { checkOptions, counted, listOf, OrdinaliaError, quote, wholeNumber } from "@ordinalia/errors";
import type { FitOptions } from "@ordinalia/inference";
import { FIT_OPTIONS } from "@ordinalia/inference";
import type { Warning } from "@ordinalia/model";
import { sampledAt } from "@ordinalia/model";
import { createRandom, type Progress, samplerOptions, throwIfAborted } from "@ordinalia/samplers";
import * as v from "valibot";
import { generatedTruths, type PriorGenerator, sampledTruths } from "./prior-draws.ts";
import { RANKED_DRAWS, type RankStatistics, rankTruth } from "./ranks.ts";
import { replicator } from "./replicate.ts";
import { uniformity } from "./uniformity.ts";

export interface SbcOptions {
  /** How many data sets to simulate and fit. Default 200. */
  simulations?: number;
  /**
   * Draws the true parameters. By default they come from `priorPredictive()`, which samples the density that fits use,
   * and so shares any mistake in it.
   */
  prior?: PriorGenerator;
  /** Parameters or whole terms to rank. Default: all but constants and the effects of single groups. */
  names?: string | readonly string[];
  /** The options of each `fit()`. Default: 2 chains of 200 draws, thinned until they are worth 99 independent ones. */
  sampling?: Omit<FitOptions, "seed" | "signal" | "onProgress">;
  /** The same seed gives the same result. By default one is picked, and reported. */
  seed?: number;
  /** Called after each simulation. */
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface SbcRow {
  /** A parameter, or `"log likelihood"`. */
  name: string;
  /** For each simulation that was fitted, how many of 99 draws were below the true value. */
  ranks: number[];
  /** A z score: positive when the posteriors lie above the true values. */
  bias: number;
  /** A z score: positive when the posteriors are too wide. */
  width: number;
  /** Neyman's smooth test that the ranks are uniform. */
  p: number;
}

interface SbcResult {
  /** `"failed"` if `p` is under 0.01. Otherwise `"inconclusive"` if any simulation could not be fitted. */
  verdict: "passed" | "failed" | "inconclusive";
  /** The smallest p of the rows, times their number (Bonferroni's correction). */
  p: number;
  simulations: number;
  seed: number;
  /** Ranks run from 0 to this. */
  highestRank: number;
  /** The simulations, counted from 0, that could not be fitted and so have no ranks. */
  failures: { simulation: number; message: string }[];
  /** How many fits diverged, found several modes or mixed too slowly. Their ranks are kept. */
  troubled: number;
  warnings: Warning[];
}

export type Sbc = Table<SbcRow> & SbcResult;

const LEVEL = 0.01;
/** With fewer, the test's chi-squared tail is too rough. */
const LEAST_SIMULATIONS = 50;
const MOST_RANKS = 20_000_000;

const { seed: _, signal: SIGNAL, onProgress: ON_PROGRESS, ...SAMPLING } = FIT_OPTIONS;
const OPTIONS = {
  ...NAMES_OPTION,
  simulations: v.optional(wholeNumber(LEAST_SIMULATIONS, 100_000), 200),
  prior: v.optional(v.custom<PriorGenerator>((given) => typeof given === "function", "a function")),
  sampling: v.optional(v.custom<FitOptions>((given) => typeof given === "object" && given !== null, "an object")),
  seed: samplerOptions.seed,
  onProgress: ON_PROGRESS,
  signal: SIGNAL,
};

function readSampling(given: FitOptions | undefined): FitOptions {
  const sampling = { ...given, chains: given?.chains ?? 2, draws: given?.draws ?? 200, workers: given?.workers ?? 0 };
  checkOptions('the "sampling" of sbc()', SAMPLING, sampling);
  if (sampling.chains * sampling.draws >= 2 * RANKED_DRAWS) return sampling;
  const message = `sbc() needs at least ${2 * RANKED_DRAWS} draws from each fit, over all its chains. Raise "draws".`;
  throw new OrdinaliaError("invalid-option", message);
}

function resultOf(
  names: string[],
  fits: RankStatistics[],
  known: Pick<SbcResult, "seed" | "failures" | "warnings">,
): Sbc {
  const rows = names.map((name, k): SbcRow => {
    const ranks = fits.map((fit) => fit.ranks[k]);
    const { shift, spread, p } = uniformity(ranks, RANKED_DRAWS + 1);
    return { name, ranks, bias: -shift, width: -spread, p };
  });
  const { failures, seed } = known;
  const [simulations, troubled] = [fits.length + failures.length, fits.filter((fit) => fit.troubled).length];
  const p = rows.reduce((least, row) => Math.min(least, row.p * rows.length), 1);
  const bent = rows.filter((row) => row.p * rows.length < LEVEL).map(({ name }) => name);
  const verdict =
    bent.length > 0 && fits.length >= LEAST_SIMULATIONS ? "failed" : failures.length > 0 ? "inconclusive" : "passed";

  const warnings = [...known.warnings];
  if (failures.length > 0) {
    const message = `${failures.length} of ${simulations} simulations could not be fitted, and have no ranks. The first: ${failures[0].message}`;
    warnings.push({ code: "failed-fits", message });
  }
  if (troubled > 0) {
    const message = `${troubled} of ${counted(fits.length, "fit")} diverged, found several modes or mixed too slowly. Their ranks are kept.`;
    warnings.push({ code: "refit-warnings", message });
  }
  const headline = {
    passed: "Passed: no ranks are far from uniform",
    failed: `Failed: the ranks of ${listOf(bent)} are not uniform`,
    inconclusive: "Inconclusive: not every simulation was fitted",
  }[verdict];
  const score = (z: number): string => (Number.isNaN(z) ? "–" : z.toFixed(1));
  const printed = table(rows, {
    headings: { name: "", bias: "bias (z)", width: "width (z)", p: "p" },
    formats: { bias: score, width: score, p: formatP },
    notes: [
      `${headline} (${counted(fits.length, "fit")}, seed ${seed}; p ${formatP(p)} over all ${rows.length} rows).`,
      ...warningLines(warnings),
    ],
  });
  return attach(printed, {
    verdict,
    p,
    simulations,
    seed,
    highestRank: RANKED_DRAWS,
    failures,
    troubled,
    warnings,
  } as const);
}

/** The work of `sbc()`. */
export async function runCalibration(model: Model, options?: SbcOptions): Promise<Sbc> {
  if (!(model instanceof Model))
    throw new OrdinaliaError("unsupported-call", `sbc() takes a model, such as fit.model, not ${quote(model)}.`);
  const { simulations, prior, names, seed, onProgress, signal, ...given } = checkOptions("sbc()", OPTIONS, options);
  const sampling = readSampling(given.sampling);
  const { parameters, assembly } = model;
  const chosen = selectParameters(parameters, names).filter((k) => !parameters[k].fixed);
  if (chosen.length * simulations > MOST_RANKS) {
    const message = `sbc() would hold ${counted(chosen.length * simulations, "rank")}, and holds at most ${counted(MOST_RANKS, "rank")}. Lower "simulations", or give fewer "names".`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  throwIfAborted(signal);

  const { values, warnings } = prior
    ? generatedTruths(model, prior, simulations, seed)
    : await sampledTruths(model, simulations, seed);
  const replicate = replicator(model, sampledAt(assembly, values), seed);
  const seeds = createRandom(seed, "fits");
  const fits: RankStatistics[] = [];
  const failures: SbcResult["failures"] = [];
  for (let simulation = 0; simulation < simulations; simulation++) {
    const truth = values.subarray(simulation * parameters.length, (simulation + 1) * parameters.length);
    const own = { ...sampling, seed: Math.floor(seeds.uniform() * 2 ** 32), signal, onProgress: () => {} };
    try {
      fits.push(await rankTruth(replicate(simulation), truth, chosen, own));
    } catch (error) {
      // These would end every simulation alike.
      if (!(error instanceof OrdinaliaError) || ["aborted", "invalid-option", "limit-exceeded"].includes(error.code))
        throw error;
      failures.push({ simulation, message: error.message });
    }
    onProgress?.({ completed: simulation + 1, total: simulations });
    // A short fit never yields, and a signal can only arrive when something does.
    if (signal) await new Promise((resume) => setTimeout(resume));
  }
  return resultOf([...chosen.map((k) => parameters[k].name), "log likelihood"], fits, { seed, failures, warnings });
}
