/** What commands print and write. */

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Warning } from "@ordinalia/core";
import { type Estimate, Fit, type Table } from "@ordinalia/core";
import { checkOptions, fraction } from "@ordinalia/errors";
import { type Command, Option } from "commander";
import { toPath } from "../reading.ts";
import { checkWritable, writeAtomically } from "../writing.ts";
import type { Session } from "./session.ts";
import { number, refuseFlag, repeated } from "./values.ts";

/** The same for two paths to one file, whether by a link or by another spelling. */
function identity(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}

/** Refuses, before any long work, outputs that cannot be written or that would replace an input or each other. */
export function checkOutputs(inputs: readonly string[], outputs: Record<string, string | undefined>): void {
  const taken = new Map(inputs.map((path) => [identity(toPath(path)), "an input"]));
  for (const [flag, given] of Object.entries(outputs)) {
    if (given === undefined) continue;
    if (given === "" || given.startsWith("-")) refuseFlag(`${flag} needs the path of a file after it.`);
    const path = toPath(given);
    const other = taken.get(identity(path));
    if (other) refuseFlag(`${flag} would overwrite ${path}, which is ${other}. Choose another path.`);
    checkWritable(path);
    taken.set(identity(path), `also given to ${flag}`);
  }
}

export async function writeOutput(session: Session, path: string, content: Uint8Array | string): Promise<void> {
  // A Ctrl-C during long synchronous work is heard only when the event loop next polls, which lies between these.
  await setImmediate();
  await setImmediate();
  await writeAtomically(path, content);
  session.note(`Wrote ${path}`);
}

export async function reportOf(fit: Fit | Estimate): Promise<string> {
  return (await import("@ordinalia/plots")).report(fit).toHTML();
}

const EXPORTS = { markdown: "toMarkdown", latex: "toLatex", csv: "toCSV" } as const;

export interface FormatFlags {
  json?: boolean;
  format?: keyof typeof EXPORTS;
}

export function addFormatFlags(command: Command): Command {
  const format = new Option("--format <name>", "print only the table, in this format");
  return command
    .addOption(format.choices(Object.keys(EXPORTS)).conflicts("json"))
    .option("--json", "print the results as JSON");
}

export const PROB_FLAG = [
  "--prob <number>",
  "the probability inside each interval (default: 0.94)",
  (text: string): number => checkOptions("summary()", { prob: fraction }, { prob: number(text) }).prob,
] as const;

export interface SummaryFlags extends FormatFlags {
  prob?: number;
  names?: string[];
}

export function addSummaryFlags(command: Command): Command {
  command
    .optionsGroup("Output:")
    .option("--names <name>", "summarise only this term or parameter; may be repeated", repeated)
    .option(...PROB_FLAG);
  return addFormatFlags(command);
}

/** `more` goes into the JSON, beside the rows. */
export function printTable(
  session: Session,
  rows: Table<object>,
  warnings: readonly Warning[],
  { json, format }: FormatFlags,
  more: object = {},
): void {
  const reworded = warnings.map(({ code, message }) => ({ code, message: session.reword(message) }));
  if (json) session.print(JSON.stringify({ summary: rows, ...more, warnings: reworded }, null, 2));
  else if (format) session.host.out(rows[EXPORTS[format]]());
  else session.print(withoutWarnings(rows, warnings));
  session.warn(warnings);
}

/** A result as it prints, less the warnings, which go to standard error. */
export function withoutWarnings(printed: object, warnings: readonly Warning[]): string {
  return warnings.reduce((text, { message }) => text.replace(`\nWarning: ${message}`, ""), String(printed));
}

export function printResult(session: Session, fit: Fit | Estimate, { json, format, prob, names }: SummaryFlags): void {
  const { model, warnings } = fit;
  const summary = fit.summary({ prob, names });
  if (json || format) {
    const { formulas, family, link, levels, observations, dropped, priors } = model;
    const result =
      fit instanceof Fit
        ? { method: fit.diagnostics.sampler, priors, diagnostics: fit.diagnostics }
        : {
            method: fit.method,
            ...(fit.method === "map" && { priors }),
            logLik: fit.logLik,
            df: fit.df,
            aic: fit.aic,
            bic: fit.bic,
          };
    const facts = { formulas, family, link, levels, observations, dropped };
    printTable(session, summary, warnings, { json, format }, { ...facts, ...result });
  } else {
    const quiet = (printed: object): string => withoutWarnings(printed, warnings);
    // Maximum likelihood uses no priors, so they are not shown.
    const isMle = !(fit instanceof Fit) && fit.method === "mle";
    const description = isMle ? quiet(model).replace(/\nPriors:.*/s, "") : quiet(model);
    // A result's heading repeats the formulas, and then tells how the run went.
    const heading = String(fit).slice(model.formulas.join("; ").length).split("\n\n")[0];
    const run = session.reword(heading.slice(heading.indexOf("\n") + 1));
    session.print([description, "", run, "", quiet(summary)].join("\n"));
    session.warn(warnings);
  }
}
