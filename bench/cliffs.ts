/** Fits generated models, and ranks them and their kinds by time against size and by warnings. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./environment.ts";
import { type FirstFit, firstFits } from "./first-fit.ts";
import { type OrdinaryModel, ordinaryModel } from "./ordinary-models.ts";
import { OverLimit } from "./processes.ts";
import { figure, table } from "./report.ts";
import { median } from "./score.ts";

export interface Search {
  seed: number;
  count: number;
  mostRows: number;
  /** The CPU seconds allowed to each fit. */
  limit: number;
  /** The number of the one model to fit, which is also written to a file. */
  model?: number;
}

interface Trial extends Omit<OrdinaryModel, "data"> {
  index: number;
  fit?: FirstFit;
  /** The warnings' codes, or why there is no fit. */
  problems: string[];
  /** CPU time over what is usual for the size. For a fit that was stopped, the least that it can be. */
  slowness: number;
}

const SHOWN = 15;

/** About the CPU seconds of a cumulative logit with numeric predictors. */
const usualSeconds = (size: number): number => 0.3 + 3e-6 * size;

function attempt(index: number, { seed, mostRows, limit, model }: Search): Trial {
  const { data, ...described } = ordinaryModel(seed, index, mostRows);
  const { formula, options, rows, size } = described;
  console.error(`cliffs: ${index}, ${options.family} on ${rows} rows, ${formula}`);
  if (model !== undefined) {
    const path = join(cache, `model-${seed}-${index}.json`);
    mkdirSync(cache, { recursive: true });
    writeFileSync(path, JSON.stringify({ formula, data, options }));
    console.error(`Its formula, data and options are in ${path}`);
  }
  try {
    const [fit] = firstFits({ formula, data, options }, { seeds: [1], limit });
    return { ...described, index, fit, problems: fit.warnings, slowness: fit.cpuSeconds / usualSeconds(size) };
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof OverLimit)
      return { ...described, index, problems: [message], slowness: limit / usualSeconds(size) };
    process.exitCode = 1;
    return { ...described, index, problems: [message.match(/^\w*Error.*/m)?.[0] ?? "failed"], slowness: 0 };
  }
}

const escaped = (text: string): string => text.replaceAll("|", "\\|");

function trialTable(trials: Trial[]): string {
  return table(
    ["model", "rows", "formula", "kinds", "CPU seconds", "slowness", "smallest ESS", "problems"],
    trials.map(({ index, rows, formula, kinds, fit, slowness, problems }) => [
      `${index}`,
      figure(rows),
      escaped(`\`${[formula].flat().join("; ")}\``),
      kinds.filter((kind) => /^(family|link|levels|data)/.test(kind)).join(", "),
      fit ? figure(fit.cpuSeconds) : "",
      slowness > 0 ? `${fit ? "" : "over "}${figure(slowness)}x` : "",
      fit ? figure(fit.ess) : "",
      escaped(problems.join(", ")),
    ]),
  );
}

function kindTable(trials: Trial[]): string {
  const kinds = [...new Set(trials.flatMap((trial) => trial.kinds))].map((kind) => {
    const own = trials.filter((trial) => trial.kinds.includes(kind));
    const troubled = own.filter(({ problems }) => problems.length > 0);
    return { kind, own, troubled, typical: median(own.map(({ slowness }) => slowness)) };
  });
  return table(
    ["kind", "models", "median slowness", "with problems", "its slowest model"],
    kinds
      .toSorted((a, b) => b.typical - a.typical)
      .map(({ kind, own, troubled, typical }) => [
        kind,
        `${own.length}`,
        `${figure(typical)}x`,
        `${troubled.length}`,
        `${own[0].index}`,
      ]),
  );
}

/** The rankings so far, after each model. */
export function* cliffTables(search: Search): Generator<string> {
  const { seed, count, mostRows, limit, model } = search;
  const command = `npm run bench -- cliffs --seed ${seed} --most-rows ${mostRows} --limit ${limit} --model NUMBER`;
  const trials: Trial[] = [];
  for (const index of model === undefined ? Array.from({ length: count }, (_, i) => i + 1) : [model]) {
    trials.push(attempt(index, search));
    trials.sort((a, b) => b.slowness - a.slowness);
    const troubled = trials.filter(({ problems }) => problems.length > 0);
    yield [
      `${troubled.length} of ${trials.length} models warned, failed or were stopped. To fit one again: \`${command}\``,
      "### The slowest for their size",
      trialTable(trials.slice(0, SHOWN)),
      ...(troubled.length > 0 ? ["### With problems", trialTable(troubled)] : []),
      ...(trials.length > 1 ? ["### By kind", kindTable(trials)] : []),
    ].join("\n\n");
  }
}
