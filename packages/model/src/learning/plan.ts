/** Reads a model's arguments, and the columns that they name. */

import { listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Input } from "@ordinalia/formula";
import {
  columnsOf,
  type Data,
  type Formula,
  type Frame,
  formulaError,
  parseFormula,
  type ResolvedFormula,
  readFrame,
  resolveFormula,
} from "@ordinalia/formula";
import type { ResponseSyntax } from "../data/response-syntax.ts";
import { parseResponse } from "../data/response-syntax.ts";
import { readWeights, withoutWeightlessLevels } from "../data/weights.ts";
import type { Family } from "../families/family.ts";
import { predictedOf, thresholdsOf } from "../families/likelihood.ts";
import type { Inputs } from "../spec/spec.ts";
import type { Settings } from "./options.ts";
import { readOptions } from "./options.ts";

/** A model's arguments, read as far as the columns that it uses, without looking at any cell. */
export interface Plan {
  formulas: readonly string[];
  settings: Settings;
  family: Family;
  response: ResponseSyntax;
  /** The column of weights, of either kind. */
  weights: string | undefined;
  /** By the parameter that each models. The first is `mu`. */
  resolved: Map<string, ResolvedFormula>;
  /** Every column that is used; those that prediction needs; and those that are factors whatever they hold. */
  columns: readonly string[];
  predictors: readonly string[];
  factors: readonly string[];
  /** The columns that are used or named, in the data's order: all that reading the same formulas again needs. */
  mentioned: readonly string[];
  /** The columns that only label rows, which "." passes over. */
  rowLabels: readonly string[];
  /** The predictors that only name groups; and those of which new rows may have labels that training did not. */
  groupingOnly: readonly string[];
  open: readonly string[];
}

/** The arguments of `model()`, as far as stating the same model again needs them. */
export interface Call {
  formulas: readonly string[];
  /** The columns that are used or named, in the data's order, and those of them that "." passes over. */
  columnNames: readonly string[];
  rowLabels?: readonly string[] | undefined;
  options: Settings;
}

export function callOf({ formulas, mentioned, rowLabels, settings }: Plan): Call {
  return { formulas, columnNames: mentioned, rowLabels, options: settings };
}

/** Refuses `cs()` where there are no thresholds for it to differ by. */
function checkCategorySpecific({ categorySpecific, text }: ResolvedFormula, models: string, family: Family): void {
  if (!categorySpecific || (thresholdsOf(family) && models === "mu")) return;
  const message = thresholdsOf(family)
    ? `cs() gives a slope for each threshold, but ${models} is the same at all of them. Remove the cs().`
    : `cs() gives a slope for each threshold, and the ${family.name} family has none. Remove the cs(), or use an ordinal family with thresholds.`;
  throw formulaError("unsupported-term", text, categorySpecific.span, message);
}

function parseFormulas(given: unknown): Formula[] {
  const texts: unknown[] = Array.isArray(given) ? given : [given];
  if (texts.length > 0 && texts.every((text) => typeof text === "string")) return texts.map(parseFormula);
  const message = `The formula must be text such as "rating ~ age + group", or an array of such texts, not ${quote(given)}.`;
  throw new OrdinaliaError("invalid-formula", message);
}

/** Each formula by the parameter that it models. Later ones take the first's response, so that "." leaves it out. */
function resolveAll(
  [first, ...others]: Formula[],
  family: Family,
  names: readonly string[],
  exclude: string[],
  response: ResponseSyntax,
): Map<string, ResolvedFormula> {
  const resolved = new Map([["mu", resolveFormula(first, names, { exclude })]]);
  const allowed = [...predictedOf(family).keys()].filter((name) => name !== "mu");
  for (const formula of others) {
    const { left, text } = formula;
    const refuse = (message: string): never => {
      throw formulaError("invalid-formula", text, left.span, message);
    };
    const name = left.kind === "name" ? left.name : "";
    if (allowed.length === 0) refuse(`The ${family.name} family has no other parameter to model. Give one formula.`);
    if (!allowed.includes(name)) refuse(`A later formula models one of the family's parameters: ${listOf(allowed)}.`);
    if (resolved.has(name)) refuse(`${quote(name)} has two formulas. Join them with "+".`);
    resolved.set(
      name,
      resolveFormula({ ...formula, left: response.main }, names, { exclude: [...exclude, ...response.columns] }),
    );
  }
  return resolved;
}

/** The columns that options name. */
function optionColumns(settings: Settings, names: readonly string[]): string[] {
  return (["weights", "likelihoodWeights", "thresholdsBy"] as const).flatMap((option) => {
    const name = settings[option];
    if (name === undefined) return [];
    if (names.some((known) => known.normalize() === name)) return [name];
    const message = `The data has no column ${quote(name)}, which the option ${quote(option)} names. ${suggestion(name, names)}`;
    throw new OrdinaliaError("unknown-column", message);
  });
}

/** Levels declared for either column of `between(lowest, highest)` hold for both. */
function levelsFor({ levels = {} }: Settings, { labelled }: ResponseSyntax): Settings["levels"] {
  const declared = Object.entries(levels).find(([name]) => labelled.includes(name.normalize()))?.[1];
  return declared ? { ...levels, ...Object.fromEntries(labelled.map((name) => [name, declared])) } : levels;
}

export function plan(
  formula: unknown,
  names: readonly string[],
  options: unknown,
  rowLabels: readonly string[] = [],
): Plan {
  const { settings, family } = readOptions(options);
  const formulas = parseFormulas(formula);
  const response = parseResponse(formulas[0], family, names);
  const named = optionColumns(settings, names);
  const resolved = resolveAll(formulas, family, names, [...named, ...rowLabels], response);
  const by = settings.thresholdsBy === undefined ? [] : [settings.thresholdsBy];
  const predictors = [...new Set([...[...resolved.values()].flatMap(({ columns }) => columns), ...by])];
  const factors = [...response.labelled, ...[...resolved.values()].flatMap(({ factors }) => factors), ...by];
  for (const [models, each] of resolved) checkCategorySpecific(each, models, family);
  const only = (use: "groupingOnly" | "open"): string[] => {
    const otherwise = [...resolved.values()].flatMap((each) =>
      each.columns.filter((name) => !each[use].includes(name)),
    );
    return predictors.filter((name) => !otherwise.includes(name) && !by.includes(name));
  };
  const [groupingOnly, open] = [only("groupingOnly"), only("open")];
  const columns = [...new Set([...response.columns, ...predictors, ...named])];
  const needed = new Set([...columns, ...formulas.flatMap(({ right }) => columnsOf(right))]);
  return {
    settings,
    family,
    weights: settings.weights ?? settings.likelihoodWeights,
    formulas: formulas.map(({ text }) => text),
    response,
    resolved,
    predictors,
    factors,
    mentioned: names.map((name) => name.normalize()).filter((name) => needed.has(name)),
    rowLabels: rowLabels.filter((name) => needed.has(name)),
    groupingOnly,
    open,
    columns,
  };
}

export function readPlanned(planned: Plan, data: Data): Frame {
  const { columns, factors, predictors, groupingOnly, settings, response, weights } = planned;
  const { missing, missingValues } = settings;
  const levels = levelsFor(settings, response);
  const frame = readFrame(data, columns, { levels, missing, missingValues, factors, predictors, groupingOnly });
  if (weights === undefined) return frame;
  const levelled = [...response.labelled, ...predictors.filter((name) => !groupingOnly.includes(name))];
  return withoutWeightlessLevels(frame, readWeights(frame, weights, settings.weights !== undefined), levelled);
}

/** How further rows are read, once the frame has settled each predictor's type and levels. */
export function inputsOf({ predictors, open, groupingOnly, settings }: Plan, frame: Frame): Inputs {
  const inputs = predictors.map((name): Input => {
    const column = frame.columns.get(name);
    return column?.kind === "factor"
      ? { name, levels: column.levels, ...(open.includes(name) && { open: true }) }
      : { name };
  });
  const { levels, missing, missingValues } = settings;
  return { inputs, groupingOnly, reading: { levels, missing, missingValues } };
}
