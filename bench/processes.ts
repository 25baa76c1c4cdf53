/** Measures work in a `node` process of its own, so that its peak memory is its own too. */

import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const runnerPath = (name: string): string => fileURLToPath(new URL(`runners/${name}`, import.meta.url));

/** The whole process's wall time and peak resident memory, and what it printed. Throws if it fails. */
export function measure(args: string[], cwd: string): { seconds: number; megabytes: number; printed: string } {
  const node = [process.execPath, "--import", runnerPath("peak.js"), ...args];
  const start = performance.now();
  // `&& exit` is for the peak memory, as in cold.ts.
  const { status, output } = spawnSync("sh", ["-c", '"$@" && exit', "sh", ...node], {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${output[2]}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6, printed: output[1] ?? "" };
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
    return Array(count).fill("failed");
  }
}
