/** How fits behave in a server: what fifty at once cost, and how soon an abort takes effect. */

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import type { FitJob } from "./first-fit.ts";
import { cellsOrFailure, inScratchFolder, measure, runnerPath } from "./processes.ts";
import { figure, table, verdict } from "./report.ts";
import { PLAIN, survey, TERMS } from "./survey.ts";

const DELAYS = [20, 200, 700];
const LATEST = 0.2;

function serve(job: FitJob, args: string[], limit?: number): ReturnType<typeof measure> {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, "job"), serialize(job));
    return measure([runnerPath("server.js"), "job", ...args], folder, limit);
  });
}

export function* serverTables(limit?: number): Generator<string> {
  const cells = cellsOrFailure(6, () => {
    const { seconds, megabytes, printed } = serve(survey("y ~ x1 + x2 + x3", 3000), [], limit);
    const { workers, warnings } = JSON.parse(printed);
    const cores = availableParallelism();
    const target = [`at most ${cores} workers, and no warning`, verdict(workers <= cores && warnings === 0)];
    return [...[seconds, megabytes, workers, warnings].map(figure), ...target];
  });
  const together = table(
    ["fits at once", "seconds", "peak MB", "workers", "Node's warnings", "target", "met"],
    [["50", ...cells]],
  );

  const jobs = {
    "the survey": survey(PLAIN),
    "a factor of 400 levels": survey(TERMS["a factor of 400 levels"]),
    "3,000 distinct outcomes": survey("latent ~ x1 + x2 + x3", 3000),
  };
  const headings = [...DELAYS.map((delay) => `at ${delay} ms`), "target", "met"];
  const rows: string[][] = [];
  for (const [label, job] of Object.entries(jobs)) {
    const lateness = cellsOrFailure(headings.length, () => {
      const late: number[] = DELAYS.map((delay) => JSON.parse(serve(job, [`${delay}`], 10).printed).late);
      return [...late.map(figure), `at most ${LATEST}`, verdict(Math.max(...late) <= LATEST)];
    });
    rows.push([label, ...lateness]);
    yield `${together}\n\n${table(["seconds to obey an abort", ...headings], rows)}`;
  }
}
