/** Measures a whole `node` process that imports the built package and fits the trolley model. */

import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { figure } from "./report.ts";
import { median } from "./score.ts";

/** The median wall time and peak resident memory of five processes, one after another. */
export function coldLine(): string {
  const cwd = fileURLToPath(new URL("runners", import.meta.url));
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    // On Linux a child starts with its parent's peak memory. `&& exit` keeps the small shell as that parent.
    const kibibytes = execSync(`"${process.execPath}" cold_start.js && exit`, { cwd, encoding: "utf8" });
    return { seconds: (performance.now() - start) / 1000, megabytes: (Number(kibibytes) * 1024) / 1e6 };
  });
  const seconds = figure(median(runs.map((run) => run.seconds)));
  const megabytes = figure(median(runs.map((run) => run.megabytes)));
  return `Cold trolley process: ${seconds} s, ${megabytes} MB at its peak (medians of ${runs.length}).`;
}
