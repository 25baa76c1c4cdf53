/** `ordinalia effects`: predictions, comparisons and slopes from a saved fit. */

import type { ComparisonsOptions, Effects, EffectsOptions, SlopesOptions } from "@ordinalia/analysis";
import { comparisons, outlineOf, predictions, slopes } from "@ordinalia/analysis";
import type { Predictor } from "@ordinalia/core";
import type { Label } from "@ordinalia/formula";
import { type Command, Option } from "commander";
import { loadFit } from "../../saving.ts";
import { addDataFlags, columnIn, type DataFlags, readData } from "../data.ts";
import { addFormatFlags, type FormatFlags, PROB_FLAG, printTable } from "../output.ts";
import type { Session } from "../session.ts";
import { number, refuseFlag, repeated, splitLabels, splitPair } from "../values.ts";
import { allowMissing } from "./predict.ts";

interface Flags
  extends FormatFlags,
    DataFlags,
    Pick<EffectsOptions, "count" | "scores" | "type" | "groups" | "prob" | "draws" | "seed"> {
  data?: string;
  contrast?: string[];
  comparisonType?: ComparisonsOptions["comparisonType"];
  wrt?: string[];
  slope?: SlopesOptions["slope"];
  predictions?: boolean;
  conditional?: string[];
  counterfactual?: string[];
  averageBy?: string[];
}

const EXAMPLES = `
With no other flags, it compares the average predictions as each predictor changes.

Examples:
  ordinalia effects fit.nc
  ordinalia effects fit.nc --contrast age=30,50 --average-by sex --type mean
  ordinalia effects fit.nc --contrast group --comparison-type outrank
  ordinalia effects fit.nc --wrt age --conditional age=30,50,70
  ordinalia effects fit.nc --predictions --conditional age --format csv
  ordinalia effects fit.nc --predictions --data census.csv --count people`;

/** Each text is a predictor's name, alone for its usual values or with some after "=". */
function valuesOf({ model }: Predictor, flag: string, texts?: readonly string[]): Record<string, Label[]> | undefined {
  const entries = texts?.map((text) => {
    const [name, list] = splitPair(text) ?? [text];
    const levels = outlineOf(model).factors.get(name) ?? [];
    const typed = (label: string): Label =>
      levels.find((level) => String(level) === label) ?? (Number.isFinite(+label) ? +label : label);
    return [name, list === undefined ? undefined : splitLabels(flag, list, new Set(levels)).map(typed)];
  });
  return entries && Object.fromEntries(entries);
}

const READING_FLAGS = [
  "where",
  "na",
  "missing",
  "inputFormat",
  "delimiter",
  "decimal",
  "encoding",
  "skip",
  "sheet",
] as const;

/** The rows of `--data`, and the column that weights them. */
async function rowsOf(session: Session, fit: Predictor, flags: Flags): Promise<Pick<EffectsOptions, "data" | "count">> {
  if (flags.data === undefined) {
    if ([flags.count, ...READING_FLAGS.map((flag) => flags[flag])].some((given) => given !== undefined))
      refuseFlag("--count and the flags for rows and files are about the table of --data. Give --data too.");
    return {};
  }
  const { predictors, spec } = fit.model;
  let count: string | undefined;
  const data = await readData(session, flags.data, flags, (names) => {
    count = flags.count === undefined ? undefined : columnIn("--count", flags.count.normalize(), names);
    const wanted = [...predictors, ...(flags.averageBy ?? []), count ?? spec.weights];
    return names.filter((name) => wanted.some((other) => other?.normalize() === name));
  });
  allowMissing(fit, data, flags.missing);
  return { data: data.columns, count };
}

function effectsOf(fit: Predictor, flags: Flags, rows: Pick<EffectsOptions, "data" | "count">): Effects {
  const { type, scores, groups, prob, draws, seed, averageBy, wrt, slope, comparisonType } = flags;
  const conditional = valuesOf(fit, "--conditional", flags.conditional);
  const counterfactual = valuesOf(fit, "--counterfactual", flags.counterfactual);
  const shared = { ...rows, type, scores, groups, prob, draws, seed, averageBy, conditional, counterfactual };
  if ([flags.predictions, wrt ?? slope, flags.contrast ?? comparisonType].filter(Boolean).length > 1)
    refuseFlag(
      "Ask for one of --predictions, comparisons (--contrast, --comparison-type) and slopes (--wrt, --slope).",
    );
  if (flags.predictions) return predictions(fit, shared);
  if (wrt ?? slope) return slopes(fit, { ...shared, wrt, slope });
  return comparisons(fit, { ...shared, contrast: valuesOf(fit, "--contrast", flags.contrast), comparisonType });
}

export function addEffects(program: Command, session: Session): void {
  const command = program
    .command("effects")
    .description("what a saved fit means in probabilities: comparisons, slopes or predictions")
    .argument("<fit.nc>", "a fit saved by fit --out")
    .option("--contrast <name[=a,b]>", "a predictor to change; may be repeated (default: each in turn)", repeated)
    .option("--comparison-type <name>", "diff (default), ratio, oddsRatio or outrank")
    .option("--wrt <name>", "give slopes by this predictor; may be repeated", repeated)
    .option("--slope <name>", "dydx (default), dyex, eydx or eyex")
    .option("--predictions", "give the predictions themselves")
    .option("--type <name>", "level (default), atLeast or mean")
    .option("--scores <a,b,...>", "for --type mean, the number that each level counts as", (text) =>
      text.split(",").map((score) => number(score.trim())),
    )
    .option("--data <file>", "a table of rows to use in place of the model's own")
    .option("--count <column>", "a column of --data that weights its rows")
    .option("--conditional <name[=a,b]>", "a grid in place of the data's rows; may be repeated", repeated)
    .option("--counterfactual <name[=a,b]>", "give every row each value in turn; may be repeated", repeated)
    .option("--average-by <column>", "average within this column's groups; may be repeated", repeated)
    .addOption(
      new Option("--groups <whose>", "a multilevel model's effects").choices(["known", "new", "typical", "population"]),
    )
    .option("--seed <number>", "for the effects of new groups", number)
    .option("--draws <number>", "use only this many draws, to save time", number)
    .option(...PROB_FLAG)
    .addHelpText("after", EXAMPLES);
  addDataFlags(addFormatFlags(command)).action(async (path: string, flags: Flags) => {
    const fit = await loadFit(path);
    const result = effectsOf(fit, flags, await rowsOf(session, fit, flags));
    printTable(session, result, result.warnings, flags);
  });
}
