/** What later calls and further terms cost, as multiples of a default fit to a simulated survey. */

import { createRandom } from "ordinalia/samplers";
import { FIT_HEADINGS, type FitJob, firstCalls, firstFits, fitCells, medianOf } from "./first-fit.ts";
import { cellsOrFailure, type Repeats } from "./processes.ts";
import { besideTarget, figure, TARGET_HEADINGS, table } from "./report.ts";
import { median } from "./score.ts";
import { logit, simulate } from "./simulated.ts";

/** Distinct rows on 7 levels, with three predictors, effects for `groups` sites, and a factor of 400 levels. */
export function survey(formula: string, rows = 8000, groups = 60): FitJob {
  const { x, eta } = simulate({ rows, predictors: 3, levels: 7 });
  const random = createRandom(1, "survey");
  const effects = Array.from({ length: groups }, () => 0.7 * random.normal());
  const site = Array.from(eta, () => Math.floor(groups * random.uniform()));
  const job = Array.from(eta, () => `job ${Math.floor(400 * random.uniform())}`);
  const latent = site.map((group, i) => eta[i] + effects[group] + logit(random.uniform()));
  const y = latent.map((value) => 1 + Math.floor(7 / (1 + Math.exp(-value / 1.2))));
  return { formula, options: { family: "cumulative" }, data: { y, latent, ...x, site, job } };
}

export const PLAIN = "y ~ x1 + x2 + x3 + (1 | site)";

const CALLS: { label: string; job(): FitJob; calls: string[] }[] = [
  {
    label: "8,000 rows, 60 groups",
    job: () => survey(PLAIN),
    calls: ["predict", "comparisons", "slopes", "probabilities", "predictions", "loo"],
  },
  { label: "20,000 rows, 2,000 groups", job: () => survey(PLAIN, 20_000, 2000), calls: ["priorPredictive"] },
  {
    label: "1,000 distinct outcomes",
    job: () => survey("latent ~ x1 + x2 + x3", 1000),
    calls: ["predictions", "comparisons", "slopes"],
  },
];

/** The table so far, after each call. A call is compared with the fit in its own process. */
export function* afterFitTable(repeats: Repeats): Generator<string> {
  const costs = ["processes", "the fit's seconds", "its seconds", "peak MB before", "and after", ...TARGET_HEADINGS];
  const rows: string[][] = [];
  for (const { label, job, calls } of CALLS) {
    for (const name of calls) {
      console.error(`after: ${name} on ${label}`);
      const cells = cellsOrFailure(costs.length, () => {
        const runs = firstCalls(job(), name, repeats);
        const sides = [runs.map(({ fit }) => fit), runs.map(({ call }) => call)];
        const medians = (["seconds", "megabytes"] as const).flatMap((key) => sides.map((side) => medianOf(side, key)));
        const ratio = median(runs.map(({ fit, call }) => call.seconds / fit.seconds));
        return [`${runs.length}`, ...medians.map(figure), ...besideTarget(ratio, "at most", 1)];
      });
      rows.push([label, `\`${name}()\``, ...cells]);
      yield table(["data", "call", ...costs], rows);
    }
  }
}

export const TERMS = {
  "two `cs()` terms": "y ~ cs(x1) + cs(x2) + x3 + (1 | site)",
  "a factor of 400 levels": "y ~ x1 + x2 + x3 + job + (1 | site)",
};

export function* termTable(repeats: Repeats): Generator<string> {
  const headings = [...FIT_HEADINGS, ...TARGET_HEADINGS];
  const plain = firstFits(survey(PLAIN), repeats);
  const rows = [["neither", ...fitCells(plain), "", "", ""]];
  for (const [label, formula] of Object.entries(TERMS)) {
    console.error(`terms: ${label}`);
    const cells = cellsOrFailure(headings.length, () => {
      const fits = firstFits(survey(formula), repeats);
      return [...fitCells(fits), ...besideTarget(medianOf(fits, "seconds") / medianOf(plain, "seconds"), "at most", 3)];
    });
    rows.push([label, ...cells]);
    yield table(["the survey with", ...headings], rows);
  }
}
