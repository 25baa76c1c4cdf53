/** Measures work in a `node` process of its own, so that its peak memory is its own too. */

import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const runnerPath = (name: string): string => fileURLToPath(new URL(`runners/${name}`, import.meta.url));

export class OverLimit extends Error {}

/**
 * The whole process's wall time and peak resident memory, and what it printed. Throws if it fails, and `OverLimit` once
 * it has used `limit` seconds of CPU, or has waited for ten times as long.
 */
export function measure(
  args: string[],
  cwd: string,
  limit?: number,
): { seconds: number; megabytes: number; printed: string } {
  const node = [process.execPath, "--import", runnerPath("peak.js"), ...args];
  // On Linux a child starts with its parent's peak memory, so a small shell stays as that parent.
  const script = `ulimit -c 0; ulimit -S -t ${limit ?? "unlimited"}; "$@" & trap 'kill -9 $!' INT TERM; wait $!`;
  const start = performance.now();
  const { status, output, error } = spawnSync("sh", ["-c", script, "sh", ...node], {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: limit && 10_000 * limit,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status === 128 + constants.signals.SIGXCPU) throw new OverLimit(`over ${limit} CPU seconds`);
  if (error && "code" in error && error.code === "ETIMEDOUT")
    throw new OverLimit(`over ${Math.floor(seconds)} seconds`);
  if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${output[2]}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6, printed: output[1] ?? "" };
}

export interface Repeats {
  /** One for each process. */
  seeds: number[];
  /** No further process starts once the timed seconds add up to this. */
  patience?: number;
  /** The CPU seconds after which one of our processes is stopped. */
  limit?: number;
}

export function repeat<Run extends { seconds: number }>(
  { seeds, patience = Infinity }: Repeats,
  run: (seed: number) => Run,
): Run[] {
  const runs: Run[] = [];
  let spent = 0;
  for (const seed of seeds) {
    const latest = run(seed);
    runs.push(latest);
    spent += latest.seconds;
    if (spent >= patience) break;
  }
  return runs;
}

export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  using folder = mkdtempDisposableSync(join(tmpdir(), "ordinalia-bench-"));
  return work(folder.path);
}

/** A table's cells. If the work fails, the rest of the table is still made, and the run then fails. */
export function cellsOrFailure(count: number, cells: () => string[]): string[] {
  try {
    return cells();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
    return [error instanceof OverLimit ? error.message : "failed", ...Array(count - 1).fill("")];
  }
}
