/** A default fit of awkward data, beside the time that R takes for a point estimate of the same model. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { FamilyName } from "ordinalia";
import { readTable } from "ordinalia/node";
import { cache, inEnvironment } from "./environment.ts";
import { FIT_HEADINGS, firstFits, fitCells, medianOf } from "./first-fit.ts";
import type { Field } from "./peers.ts";
import { cellsOrFailure, repeat, runnerPath } from "./processes.ts";
import { besideTarget, figure, TARGET_HEADINGS, table, verdict } from "./report.ts";

/** The data and R's call are under the same names in runners/real_data.R. */
export const realData: Record<string, { formula: string; family: FamilyName; peer: string; target: number }> = {
  soup: { formula: "SURENESS ~ PROD + (1 + PROD | RESP)", family: "cumulative", peer: "clmm", target: 0.1 },
  nested: { formula: "y ~ 1 + (1 | a/b/c)", family: "gaussian", peer: "lmer", target: 10 },
  continuous: { formula: "y ~ x1 + x2 + x3", family: "cumulative", peer: "orm", target: 75 },
  InstEval: { formula: "y ~ service + lectage + (1 | s) + (1 | d)", family: "cumulative", peer: "lmer", target: 8 },
  VerbAgg: {
    formula: "resp ~ Anger + Gender + btype + situ + (1 + btype + situ | id) + (1 | item)",
    family: "cumulative",
    peer: "clmm",
    target: 0.05,
  },
};

function inR(action: "export" | "time", name: string, path: string): string {
  const [command, ...leading] = [...inEnvironment("estimators"), "Rscript", runnerPath("real_data.R")];
  return execFileSync(command, [...leading, action, name, path], { encoding: "utf8", stdio: "pipe" });
}

/** The table so far, after each workload. A fit that warns does not meet its target. */
export async function* realDataTable(names: string[], field: Field): AsyncGenerator<string> {
  const headings = [...FIT_HEADINGS, "beside", "its processes", "its seconds", ...TARGET_HEADINGS];
  const rows: string[][] = [];
  for (const name of names) {
    console.error(`real data: ${name}`);
    const { formula, family, peer, target } = realData[name];
    const path = join(cache, `${name}.csv`);
    inR("export", name, path);
    const data = await readTable(path);
    const cells = cellsOrFailure(headings.length, () => {
      const fits = firstFits({ formula, options: { family }, data }, field.ours);
      if (field.only?.every((sampler) => sampler === "ours")) return [...fitCells(fits), ...Array(6).fill("")];
      const estimates = repeat(field.peers, (): { seconds: number; versions: object } =>
        JSON.parse(inR("time", name, path)),
      );
      Object.assign(field.versions, estimates[0].versions);
      const seconds = medianOf(estimates, "seconds");
      const [ratio, bound, met] = besideTarget(medianOf(fits, "seconds") / seconds, "at most", target);
      const warned = fits.some(({ warnings }) => warnings.length > 0);
      const theirs = [`\`${peer}\``, `${estimates.length}`, figure(seconds)];
      return [...fitCells(fits), ...theirs, ratio, bound, warned ? verdict(false) : met];
    });
    rows.push([name, ...cells]);
    yield table(["workload", ...headings], rows);
  }
}
