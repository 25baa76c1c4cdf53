/** The samplers that are timed, and how one is run on a workload. A new peer is one entry and its runner. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, inEnvironment } from "./environment.ts";
import { inScratchFolder, repeat, runnerPath } from "./processes.ts";
import type { Workload } from "./workload.ts";

export interface Contestant {
  /** What `--only` calls it. Entries that share a name are variants of one peer. */
  name: string;
  variant?: string;
  /** Tuned peers, and brms, set the bar for the headline ratio; untuned ones are slow, and run only when asked for. */
  role: "ours" | "tuned" | "untuned";
  /** The command that runs `runner`, a file in runners/. */
  interpreter(): string[];
  runner: string;
  /** Whether it has a program for the workload. */
  takes(workload: Workload): boolean;
  /** Further fields for its job, whose making is not timed. */
  prepare?(job: object): object;
}

const python = () => [...inEnvironment("python"), "python"];

function generateWithBrms(job: object): object {
  const [command, ...leading] = [...inEnvironment("r"), "Rscript", runnerPath("brms_program.R")];
  const input = JSON.stringify(job);
  return JSON.parse(execFileSync(command, leading, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }));
}

const tuned = (name: string, runner: string, needs: "program" | "generic" = "program"): Contestant[] =>
  ["diag", "dense"].map((variant) => ({
    name,
    variant,
    role: "tuned",
    interpreter: python,
    runner,
    takes: (workload) => workload[needs] !== undefined,
  }));

export const bambi = (variant: string): Contestant => ({
  name: "bambi",
  variant,
  role: "untuned",
  interpreter: python,
  runner: "run_bambi.py",
  takes: ({ options }) => options.defaultPriors === "bambi",
});

export const brms: Contestant = {
  name: "brms",
  role: "tuned",
  interpreter: python,
  runner: "run_brms.py",
  takes: (workload) => workload.brms !== undefined,
  prepare: generateWithBrms,
};

export const contestants: Contestant[] = [
  { name: "ours", role: "ours", interpreter: () => [process.execPath], runner: "run_ordinalia.js", takes: () => true },
  ...tuned("stan", "run_stan.py"),
  ...tuned("numpyro", "run_numpyro.py"),
  ...tuned("stan", "run_stan_families.py", "generic"),
  ...tuned("numpyro", "run_numpyro_families.py", "generic"),
  brms,
  bambi("pymc"),
  bambi("numpyro"),
];

export function labelOf({ name, variant }: Contestant): string {
  return variant ? `${name}-${variant}` : name;
}

export interface TimedFit {
  seconds: number;
  divergences: number;
  /** For each parameter, under Ordinalia's name for it, one array of draws a chain. */
  draws: Record<string, number[][]>;
}

interface Result {
  versions: Record<string, string>;
  fits: TimedFit[];
}

export const sampling = { chains: 4, draws: 1000, tune: 1000 };

/** The first fit of a new process for each seed, while `patience` lasts. */
export function runContestant(contestant: Contestant, workload: Workload, seeds: number[], patience?: number): Result {
  const [command, ...leading] = contestant.interpreter();
  const runner = runnerPath(contestant.runner);
  const shared = { ...workload, ...sampling, data: workload.data(), variant: contestant.variant, cache };
  const job = { ...shared, ...contestant.prepare?.(shared) };
  const versions = {};
  const fits = inScratchFolder((folder) => {
    const [jobPath, resultPath] = [join(folder, "job.json"), join(folder, "result.json")];
    return repeat({ seeds, patience }, (seed): TimedFit => {
      writeFileSync(jobPath, JSON.stringify({ ...job, seed }));
      // A runner's chatter is held back, and shown in the error if it fails.
      execFileSync(command, [...leading, runner, jobPath, resultPath], { stdio: "pipe", maxBuffer: Infinity });
      const result = JSON.parse(readFileSync(resultPath, "utf8"));
      Object.assign(versions, result.versions);
      return result.fit;
    });
  });
  return { versions, fits };
}
