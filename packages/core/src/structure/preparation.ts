/** From a model's arguments to everything about it that does not depend on its priors. */

import { listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import {
  checkOrderedPredictors,
  columnsOf,
  type Data,
  evaluateNumeric,
  type Formula,
  type Frame,
  formulaError,
  type Label,
  parseFormula,
  placeOf,
  type ResolvedFormula,
  readFrame,
  resolveFormula,
} from "@ordinalia/formula";
import { mergeRows, type Observations } from "../data/observations.ts";
import { parseResponse, type ResponseSyntax, type Responses, readResponses } from "../data/response.ts";
import type { AnyFamily } from "../families/index.ts";
import { readOptions, type Settings } from "../options.ts";
import { checkCategorySpecific, type LearnedFormula, learnFormula } from "../terms/predictor.ts";
import { variablesOf } from "../terms/variables.ts";

/** A model's arguments, read as far as the columns that it uses, without looking at any cell. */
export interface Plan {
  formulas: readonly string[];
  settings: Settings;
  family: AnyFamily;
  response: ResponseSyntax;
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

export interface Preparation extends Plan {
  /** The model's own copy of the columns that it uses. */
  frame: Frame;
  /** Empty for a numeric response. */
  levels: readonly Label[];
  weights: Float64Array | undefined;
  responses: Responses;
  observations: Observations;
  learned: Map<string, LearnedFormula>;
  /** For simulated responses: the real ones, from which default priors take their scale. */
  original?: Preparation;
}

/** The family's parameters besides its mean. */
export function otherParameters(family: AnyFamily): string[] {
  if (family.kind === "numeric") return Object.keys(family.parameters ?? {});
  return family.kind === "ordinal" ? ["disc"] : [];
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
  family: AnyFamily,
  names: string[],
  exclude: string[],
  response: ResponseSyntax,
): Map<string, ResolvedFormula> {
  const resolved = new Map([["mu", resolveFormula(first, names, { exclude })]]);
  const allowed = otherParameters(family);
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

export function readWeights(frame: Frame, name: string): Float64Array {
  const weights = evaluateNumeric({ kind: "name", name, span: { start: 0, end: name.length } }, frame, name);
  const row = weights.findIndex((weight) => weight < 0);
  if (row >= 0) {
    const message = `The weight ${quote(name)} is ${weights[row]} in ${placeOf(frame, row)}. Weights count rows, so they cannot be negative.`;
    throw new OrdinaliaError("invalid-data", message);
  }
  if (weights.some((weight) => weight > 0)) return weights;
  throw new OrdinaliaError("invalid-data", `Every weight in ${quote(name)} is 0, which leaves no rows.`);
}

/** The columns that options name. */
function optionColumns(settings: Settings, names: readonly string[]): string[] {
  return (["weights", "thresholdsBy"] as const).flatMap((option) => {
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

export function plan(formula: unknown, names: string[], options: unknown, rowLabels: readonly string[] = []): Plan {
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

export function readPlanned(
  { columns, factors, predictors, groupingOnly, settings, response }: Plan,
  data: Data,
): Frame {
  const { missing, missingValues } = settings;
  return readFrame(data, columns, {
    levels: levelsFor(settings, response),
    missing,
    missingValues,
    factors,
    predictors,
    groupingOnly,
  });
}

/** Learns all that depends on the rows. Given some rows of another model's frame, and its `known` levels, it keeps those. */
export function prepare(planned: Plan, frame: Frame, known?: readonly Label[]): Preparation {
  const { settings, family, response } = planned;
  const weights = settings.weights === undefined ? undefined : readWeights(frame, settings.weights);
  const preparation = prepareResponses(planned, { frame, weights, ...readResponses(response, frame, family, known) });
  if (!known) checkOrderedPredictors(variablesOf(preparation.learned), frame);
  return preparation;
}

/** The same, for responses that need not be the frame's own. */
export function prepareResponses(
  planned: Plan,
  { frame, weights, levels, responses }: Pick<Preparation, "frame" | "weights" | "levels" | "responses">,
): Preparation {
  const { family, predictors, resolved } = planned;
  const observations = mergeRows(frame, predictors, responses, levels.length, weights);
  const reserved = family.kind === "ordinal" ? [] : ["Intercept", ...otherParameters(family)];
  const learned = new Map(
    [...resolved].map(([name, each]) => [name, learnFormula(each, observations, { family, reserved })]),
  );
  return { ...planned, levels, frame, weights, responses, observations, learned };
}
