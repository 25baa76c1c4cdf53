/** Times maximum likelihood beside R's `ordinal::clm`, and the cross-validation of four methods on the diabetes data. */

import { execFileSync } from "node:child_process";
import { inEnvironment } from "./environment.ts";
import { runnerPath } from "./processes.ts";
import { figure, table } from "./report.ts";
import { median } from "./score.ts";
import { workloads } from "./workloads.ts";

const FITS = 21;

/** Runs a file in runners/ in a new process. The job is its standard input, and the result its standard output. */
function run<Result>([command, ...leading]: string[], runner: string, job?: object): Result {
  const path = runnerPath(runner);
  return JSON.parse(execFileSync(command, [...leading, path], { input: JSON.stringify(job), encoding: "utf8" }));
}

/** The seconds of each fit, in order. */
interface Maximised {
  seconds: number[];
  logLik: number;
  versions?: Record<string, string>;
}

/** Adds the peer's versions to `versions`. */
export function mleTable(withPeer: boolean, versions: Record<string, string>): string {
  const times = ({ seconds }: Maximised): string[] => [median(seconds), seconds[0]].map((each) => figure(1000 * each));
  const rows = ["trolley", "dense"].map((name) => {
    const job = { formula: workloads[name].formula, data: workloads[name].data(), fits: FITS };
    const ours = run<Maximised>([process.execPath], "run_mle.js", job);
    if (!withPeer) return [name, ...times(ours), "", "", ""];
    const peer = run<Maximised>([...inEnvironment("estimators"), "Rscript"], "run_clm.R", job);
    Object.assign(versions, peer.versions);
    if (!(Math.abs(ours.logLik - peer.logLik) < 1e-5))
      throw new Error(`On ${name}, mle() reached ${ours.logLik} and clm ${peer.logLik}.`);
    return [name, ...times(ours), ...times(peer), `**${figure(median(peer.seconds) / median(ours.seconds))}x**`];
  });
  return table(
    ["workload", `our ms (median of ${FITS})`, "first fit", "clm's ms", "first fit", "ratio of medians"],
    rows,
  );
}

export function comparisonLine(): string {
  const seconds = Array.from({ length: 5 }, () => run<number>([process.execPath], "run_comparison.js"));
  return `Diabetes comparison, 4 methods on 5 folds: ${figure(median(seconds))} s (first call in a process; median of 5).`;
}
