/** `ordinalia cross-validate`: scores formulas and families on the same folds of a file. */

import type { MetricName, ModelMethod } from "@ordinalia/analysis";
import { crossValidate } from "@ordinalia/analysis";
import type { ModelOptions } from "@ordinalia/core";
import type { Command } from "commander";
import { addDataFlags, columnIn, type DataFlags } from "../data.ts";
import {
  addMethodFlags,
  addModelFlags,
  estimationOf,
  type MethodFlags,
  type ModelFlags,
  readModelData,
} from "../model.ts";
import { addFormatFlags, type FormatFlags, printTable } from "../output.ts";
import type { Session } from "../session.ts";
import { repeated } from "../values.ts";

interface Flags extends ModelFlags, DataFlags, MethodFlags, FormatFlags {
  folds?: string;
  groups?: string;
  stratify: boolean;
  metric?: MetricName[];
  rule?: ModelMethod["rule"];
}

const EXAMPLES = `
Each formula is a method. --family may list several, as in cumulative,gaussian,
and each is then tried with each formula. Differences are from the first method.

Examples:
  ordinalia cross-validate survey.csv 'rating ~ age' 'rating ~ age + group' \\
    --family cumulative --method mle --seed 1
  ordinalia cross-validate survey.csv 'rating ~ age' --groups school \\
    --family cumulative,categorical --metric logScore --format csv`;

export function addCrossValidate(program: Command, session: Session): void {
  const command = program
    .command("cross-validate")
    .description("score formulas and families by how well they predict held-out rows")
    .argument("<file>", "a table, as for fit")
    .argument("<formula...>", "one or more formulas of the same response")
    .addHelpText("after", EXAMPLES)
    .optionsGroup("Folds and scores:")
    .option("--folds <number|column>", "how many folds, or a column that gives each row's (default: 5)")
    .option("--groups <column>", "keep each of this column's groups in one fold")
    .option("--no-stratify", "deal the folds without regard to the levels")
    .option("--metric <name>", "such as logScore or quadraticKappa; may be repeated", repeated)
    .option("--rule <name>", "which level is predicted: mode (default) or median");
  for (const add of [addModelFlags, addDataFlags, addMethodFlags]) add(command);
  addFormatFlags(command.optionsGroup("Output:")).action(async (file: string, formulas: string[], flags: Flags) => {
    const { groups, metric, rule, seed } = flags;
    const estimation = estimationOf({ ...flags, seed: undefined });
    const families = String(flags.family)
      .split(",")
      .map((name) => name.trim()) as ModelOptions["family"][];
    const folds = /^\d+$/.test(flags.folds ?? "") ? Number(flags.folds) : flags.folds;
    const pairs = formulas.flatMap((formula) => families.map((family) => ({ formula, family })));
    const extra = (names: string[]): string[] =>
      Object.entries({ "--folds": folds, "--groups": groups }).flatMap(([flag, name]) =>
        typeof name === "string" ? columnIn(flag, name, names) : [],
      );
    const models = pairs.map(({ formula, family }) => ({ formulas: [formula], family }));
    const { columns, options } = await readModelData(session, file, models, flags, extra);

    const { levels, weights, missing, missingValues, ...own } = options;
    const methods = pairs.map(({ formula, family }): [string, ModelMethod] => [
      families.length === 1 ? formula : formulas.length === 1 ? String(family) : `${formula} (${family})`,
      { ...own, ...estimation, formula, family, rule },
    ]);
    const dealing = { folds, groups, seed, metrics: metric, ...(!flags.stratify && { stratify: false }) };
    const result = await crossValidate(columns, Object.fromEntries(methods), {
      levels,
      weights,
      missing,
      missingValues,
      ...dealing,
    });
    const differences = result.methods.length > 1 ? result.differences() : undefined;
    printTable(session, result.summary(), result.warnings, flags, {
      differences,
      scores: result.scores,
      seed: result.seed,
    });
    if (differences && !flags.json && flags.format !== "csv") {
      session.print("");
      printTable(session, differences, [], flags);
    }
    if (seed === undefined) session.note(`Add --seed ${result.seed} to repeat this run.`);
  });
}
