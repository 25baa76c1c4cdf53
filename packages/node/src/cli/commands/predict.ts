/** `ordinalia predict`: a line of CSV for each row of a file. */

import { outlineOf } from "@ordinalia/analysis";
import type { GroupOptions, Warning } from "@ordinalia/core";
import { type Predictor, RULES } from "@ordinalia/core";
import { checkOptions, counted, oneOf, quote } from "@ordinalia/errors";
import { notesOf } from "@ordinalia/formula";
import { type Cell, writeCsv } from "@ordinalia/io";
import type { Command } from "commander";
import * as v from "valibot";
import { loadFit } from "../../saving.ts";
import { addDataFlags, columnIn, type DataFlags, readData, type UserData } from "../data.ts";
import { checkOutputs, writeOutput } from "../output.ts";
import type { Session } from "../session.ts";
import { number, refuseFlag, repeated } from "../values.ts";

interface Flags extends DataFlags, GroupOptions {
  out?: string;
  json?: boolean;
  keep?: string[];
  rule?: string;
  prob?: number;
}

const EXAMPLES = `
Each line has every level's probability and the predicted label or, for a
numeric response, its mean and that mean's interval. Under --missing drop, a
row that lacks a predictor keeps its line, with empty cells.

Examples:
  ordinalia predict fit.nc new.csv
  ordinalia predict fit.nc new.xlsx --keep id --rule median --out predicted.csv`;

const CHOICES = { rule: v.optional(oneOf(["mode", "median"])), missing: v.optional(oneOf(["error", "drop"])) };

interface Predicted {
  headings: string[];
  /** For each row; nothing for one that was dropped. */
  lines: (Cell[] | undefined)[];
  warnings: readonly Warning[];
}

function predictLevels(
  fit: Predictor,
  { columns }: UserData,
  options: GroupOptions,
  rule?: "mode" | "median",
): Predicted {
  const probabilities = fit.probabilities(columns, options);
  const { levels } = fit.model;
  return {
    headings: [...levels.map((level) => `P(${level})`), "predicted"],
    lines: probabilities.map((own) =>
      Number.isNaN(own[0]) ? undefined : [...own, levels[RULES[rule ?? "mode"](own)]],
    ),
    warnings: probabilities.warnings,
  };
}

function predictMeans(
  fit: Predictor,
  { columns, rowCount }: UserData,
  options: GroupOptions,
  prob?: number,
): Predicted {
  const predictions = fit.predict(columns, { ...options, prob });
  const lines: Predicted["lines"] = new Array(rowCount).fill(undefined);
  for (const { row, mean, lower, upper } of predictions) lines[row] = [mean, lower, upper];
  return { headings: ["mean", "lower", "upper"], lines, warnings: predictions.warnings };
}

/** Adds the flags' rules for missing values to those that the model was fitted with. */
export function allowMissing({ model }: Predictor, { missingValues }: UserData, rule?: string): void {
  const { missing } = checkOptions("predict()", { missing: CHOICES.missing }, { missing: rule });
  const settings = model.spec.reading;
  if (missing) settings.missing = missing;
  if (!missingValues) return;
  const saved = settings.missingValues ?? [];
  const savedFor = (name: string): readonly Cell[] =>
    Array.isArray(saved) ? saved : (Object.entries(saved).find(([key]) => key.normalize() === name)?.[1] ?? []);
  settings.missingValues = Object.fromEntries(
    Object.entries(missingValues).map(([name, codes]) => [name, [...savedFor(name).map(String), ...codes]]),
  );
}

async function predict(session: Session, path: string, file: string, flags: Flags): Promise<void> {
  const { rule, missing } = checkOptions("predict()", CHOICES, { rule: flags.rule, missing: flags.missing });
  checkOutputs([path, file], { "--out": flags.out });
  const fit = await loadFit(path);
  const hasLevels = fit.model.levels.length > 0;
  const idle = hasLevels ? flags.prob !== undefined && "--prob" : rule && "--rule";
  if (idle) refuseFlag(`${idle} has no effect on predictions of the ${fit.model.family} family. Remove it.`);

  let kept: string[] = [];
  const data = await readData(session, file, flags, (names) => {
    kept = (flags.keep ?? []).map((name) => columnIn("--keep", name.normalize(), names));
    // The library says which predictor is absent, and knows which it can do without.
    return [...kept, ...fit.model.predictors.filter((name) => names.includes(name))];
  });
  allowMissing(fit, data, missing);
  const options = { groups: flags.groups, seed: flags.seed };
  const { headings, lines, warnings } = hasLevels
    ? predictLevels(fit, data, options, rule)
    : predictMeans(fit, data, options, flags.prob);
  const clash = kept.find((name) => headings.includes(name));
  if (clash) refuseFlag(`--keep ${quote(clash)} has the name of a column of the results. Rename it in the file.`);

  const labels = new Map(
    outlineOf(fit.model)
      .factors.entries()
      .map(([name, levels]) => [name, new Set(levels)]),
  );
  // CSV can copy any cell as it was written. JSON has types, so there only a label such as "1.10" or "NA" is text.
  const copy = (name: string, row: number): Cell => {
    const text = notesOf(data.columns[name]).written?.[row];
    const cell = data.columns[name][row];
    if (text === undefined) return cell;
    return labels.get(name)?.has(text) || (cell !== null && !flags.json) ? text : cell;
  };
  const rows = lines.map((line, row) =>
    Object.fromEntries([
      ...kept.map((name) => [name, copy(name, row)]),
      ...headings.map((heading, k) => [heading, line?.[k] ?? null]),
    ]),
  );
  const text = flags.json ? `${JSON.stringify({ predictions: rows, warnings })}\n` : writeCsv(rows);
  if (flags.out) await writeOutput(session, flags.out, text);
  else session.host.out(text);
  const dropped = lines.filter((line) => line === undefined).length;
  if (dropped > 0) session.note(`Warning: No prediction for ${counted(dropped, "row")} with a missing predictor.`);
  session.warn(warnings);
}

export function addPredict(program: Command, session: Session): void {
  const command = program
    .command("predict")
    .description("predict each row of a table from a saved fit, as CSV")
    .argument("<fit.nc>", "a fit saved by fit --out")
    .argument("<file>", "a table with the model's predictors")
    .addHelpText("after", EXAMPLES)
    .optionsGroup("Output:")
    .option("--out <file.csv>", "write here, in place of standard output")
    .option("--keep <column>", "copy this column into the results; may be repeated", repeated)
    .option("--rule <name>", "the label to predict: mode (default) or median")
    .option("--prob <number>", "the probability inside a mean's interval (default: 0.94)", number)
    .option("--groups <whose>", "whose group effects to use: known (default), new, typical or population")
    .option("--seed <number>", "for the effects of groups that the fit has not seen (default: 0)", number)
    .option("--json", "give JSON in place of CSV");
  addDataFlags(command).action((path: string, file: string, flags: Flags) => predict(session, path, file, flags));
}
