/** The flags that describe a model and how to fit it, for every command that builds one. */

import type { FitOptions, ModelOptions } from "@ordinalia/core";
import { columnsUsed, describeFamilies, type Estimate, type Fit, type Model, model } from "@ordinalia/core";
import { checkOptions, oneOf, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Command } from "commander";
import { columnIn, type DataFlags, readData, type UserData } from "./data.ts";
import type { Session } from "./session.ts";
import { number, refuseFlag, repeated, splitLabels, splitPair } from "./values.ts";

type Passed =
  | "family"
  | "link"
  | "defaultPriors"
  | "thresholds"
  | "thresholdsBy"
  | "weights"
  | "likelihoodWeights"
  | "outside"
  | "reference";

export interface ModelFlags extends Pick<ModelOptions, Passed> {
  levels?: string[];
  prior?: string[];
}

export function addModelFlags(command: Command): Command {
  return command
    .optionsGroup("Model:")
    .requiredOption(
      "--family <name>",
      `required: ${describeFamilies()
        .map(({ name }) => name)
        .join(", ")}`,
    )
    .option("--link <name>", "logit (default), probit, cloglog, loglog or cauchit; other families have their own")
    .option("--levels <column=a,b,c>", "a column's levels, lowest first", repeated)
    .option("--prior <name=prior>", "a term's or parameter's prior, such as 'age=normal(0, 1)'", repeated)
    .option("--default-priors <name>", "ordinalia (default) or bambi")
    .option("--thresholds <spacing>", "flexible (default), equidistant or symmetric")
    .option("--thresholds-by <column>", "a set of thresholds for each of the column's groups")
    .option("--outside <level>", "hurdle_cumulative: the level that is outside the scale (default: the first)")
    .option("--weights <column>", "counts: a row of weight 5 is five rows")
    .option("--likelihood-weights <column>", "multiplies each row's log likelihood, as given")
    .option("--no-reference", "categorical: slopes for every class, with none as the reference");
}

function pairsOf(flag: string, texts: readonly string[], example: string): [string, string][] {
  const pairs = texts.map(
    (text) =>
      splitPair(text) ?? refuseFlag(`${flag} takes a name, "=" and a value, as in '${example}', not ${quote(text)}.`),
  );
  const twice = pairs.find(([name], k) => pairs.findIndex(([other]) => other === name) < k);
  return twice ? refuseFlag(`${flag} was given twice for ${quote(twice[0])}. Keep one.`) : pairs;
}

/** Labels that all spell numbers are numbers, as they would be had they come from the file. */
function levelsOf(column: string, text: string, data: UserData): Label[] {
  const labels = splitLabels("--levels", text, data.cellsOf(column));
  return labels.every((label) => Number.isFinite(+label) && String(+label) === label) ? labels.map(Number) : labels;
}

/** The columns that some models use, with any `extra` ones, and the options that the flags give them. */
export async function readModelData(
  session: Session,
  file: string,
  models: readonly { formulas: readonly string[]; family: ModelOptions["family"] }[],
  flags: ModelFlags & DataFlags,
  extra: (names: string[]) => string[] = () => [],
): Promise<{ columns: UserData["columns"]; options: ModelOptions }> {
  const { family, link, defaultPriors, thresholds, thresholdsBy, outside, weights, likelihoodWeights, missing } = flags;
  const stray = models.flatMap(({ formulas }) => formulas).find((formula) => !formula.includes("~"));
  if (stray !== undefined)
    refuseFlag(`${quote(stray)} is not a formula. Put each whole formula in quotes, as in 'rating ~ age + group'.`);
  const priors = Object.fromEntries(pairsOf("--prior", flags.prior ?? [], "age=normal(0, 1)"));
  const declared = pairsOf("--levels", flags.levels ?? [], "rating=low,mid,high");
  const reference = flags.reference === false ? false : undefined;
  const options = {
    family,
    link,
    defaultPriors,
    thresholds,
    thresholdsBy,
    outside,
    weights,
    likelihoodWeights,
    missing,
    reference,
    priors,
  };

  const data = await readData(session, file, flags, (names) => [
    ...new Set([
      ...models.flatMap((each) => columnsUsed(each.formulas, names, { ...options, family: each.family })),
      ...extra(names),
    ]),
  ]);
  const levels = declared.map(([name, text]) => {
    const column = columnIn("--levels", name, Object.keys(data.columns));
    return [column, levelsOf(column, text, data)];
  });
  const { columns, missingValues } = data;
  return { columns, options: { ...options, levels: Object.fromEntries(levels), missingValues } };
}

export async function buildModel(
  session: Session,
  file: string,
  formulas: readonly string[],
  flags: ModelFlags & DataFlags,
): Promise<Model> {
  const { columns, options } = await readModelData(session, file, [{ formulas, family: flags.family }], flags);
  return model(formulas, columns, options);
}

const SAMPLING = ["draws", "chains", "tune", "thin", "seed", "targetAccept", "maxTreeDepth", "workers"] as const;
const METHOD = { method: oneOf(["nuts", "hmc", "laplace", "mle", "map"]) };

export interface MethodFlags extends Pick<FitOptions, (typeof SAMPLING)[number]> {
  method?: string;
}

export function addMethodFlags(command: Command): Command {
  return command
    .optionsGroup("Fitting:")
    .option("--method <name>", "nuts (default), hmc, laplace, mle or map")
    .option("--seed <number>", "the same seed gives the same draws", number)
    .option("--draws <number>", "draws from each chain (default: 1000)", number)
    .option("--chains <number>", "(default: 4)", number)
    .option("--tune <number>", "warm-up iterations (default: until settled)", number)
    .option("--thin <number>", "transitions for each draw kept (default: 1, or more if needed)", number)
    .option("--target-accept <number>", "higher means smaller steps (default: 0.8, or more if needed)", number)
    .option("--max-tree-depth <number>", "(default: 10)", number)
    .option("--workers <number>", "worker threads; 0 is none (default: as many as pay)", number);
}

export function estimationOf(flags: MethodFlags): { estimate: "fit" | "mle" | "map"; sampling?: FitOptions } {
  const { method } = checkOptions("fit()", METHOD, { method: flags.method ?? "nuts" });
  const given = SAMPLING.filter((option) => flags[option] !== undefined);
  if (method !== "mle" && method !== "map") {
    const options = Object.fromEntries(given.map((option) => [option, flags[option]]));
    return { estimate: "fit", sampling: { ...options, sampler: method } };
  }
  // A seed is harmless, since the result is the same for every seed.
  const idle = given.find((option) => option !== "seed");
  if (idle) refuseFlag(`The option ${quote(idle)} is for sampling, and --method ${method} draws nothing. Remove it.`);
  return { estimate: method };
}

/** Checks the method now, and returns the function that applies it. */
export function fitter(flags: MethodFlags): (model: Model) => Promise<Fit | Estimate> {
  const { estimate, sampling } = estimationOf(flags);
  return (built) => (estimate === "fit" ? built.fit(sampling) : built[estimate]());
}
