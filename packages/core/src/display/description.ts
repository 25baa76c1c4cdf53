/** What a printed model says. */

import { counted, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Model } from "../model.ts";
import { describePrior, joinPriors, type Prior } from "../priors/prior.ts";
import { isFarFromZero } from "../terms/columns.ts";
import type { Parameter } from "../terms/term.ts";
import { escapeHtml, paragraphs } from "./display.ts";
import { formatNumber } from "./numbers.ts";

export interface PriorStatement {
  /** A parameter, or a term whose parameters share the prior. */
  name: string;
  /** Such as "Normal(0, 5.045)". */
  prior: string;
  /** Where it applies, and any other condition. */
  note?: string | undefined;
}

/** A term with more parameters than this has them on one line, with lists for arguments. */
const MOST_LINES_A_TERM = 12;

/** The thresholds' priors, without repeats if every set of thresholds has the same. */
function priorsOfOneSet(members: readonly Parameter[]): Prior[] {
  const priors = members.map(({ prior }) => prior as Prior);
  const steps = members.map(({ label = "" }) => label.split(", ").at(-1));
  const size = steps.indexOf(steps[0], 1);
  const repeats = size > 0 && priors.every((prior, k) => describePrior(prior) === describePrior(priors[k % size]));
  return repeats ? priors.slice(0, size) : priors;
}

function statementsOfTerm(term: string, members: readonly Parameter[]): PriorStatement[] {
  const priors = members.map(({ prior }) => prior as Prior);
  const texts = new Set(priors.map(describePrior));
  const { note, role } = members[0];
  const isSingle = members.length === 1 && role !== "threshold";
  const alike = !isSingle && members.every((member) => member.note === note);
  if (alike && texts.size === 1) return [{ name: term, prior: [...texts][0], note }];
  const asLists =
    alike &&
    (role === "threshold" || members.length > MOST_LINES_A_TERM) &&
    priors.every(({ args }) => args.every(Number.isFinite));
  const joined = asLists && joinPriors(role === "threshold" ? priorsOfOneSet(members) : priors);
  if (joined) return [{ name: term, prior: describePrior(joined), note }];
  return members.map((member, k) => ({ name: member.name, prior: describePrior(priors[k]), note: member.note }));
}

export function priorStatements(parameters: readonly Parameter[]): PriorStatement[] {
  const terms = new Map<string, Parameter[]>();
  for (const parameter of parameters)
    if (parameter.prior && !terms.get(parameter.term)?.push(parameter)) terms.set(parameter.term, [parameter]);
  return [...terms].flatMap(([term, members]) => statementsOfTerm(term, members));
}

function describeLevels(levels: readonly Label[], between: string): string {
  const shown = levels.length > 12 ? [...levels.slice(0, 3), "…", ...levels.slice(-2)] : levels;
  return `${shown.join(between)} (${counted(levels.length, "level")})`;
}

function describeResponse(
  { preparation: { family, settings, response } }: Model,
  levels: readonly Label[],
): [string, string][] {
  if (family.kind === "ordinal") return [["Levels", describeLevels(levels, " < ")]];
  if (family.kind === "binary")
    return [["Levels", `${levels.join(", ")}; the model is of P(${response.name} = ${quote(levels[1])})`]];
  const reference = settings.reference === false ? "" : `; the reference is ${quote(levels[0])}`;
  return family.kind === "categorical" ? [["Levels", describeLevels(levels, ", ") + reference]] : [];
}

function describeObservations({ observations, dropped, preparation }: Model): string {
  const { settings, frame, responses } = preparation;
  const censored = responses.highest?.filter((level, i) => level !== responses.values[i]).length;
  const remarks = [
    settings.weights !== undefined && `${counted(frame.rowCount, "row")} weighted by ${settings.weights}`,
    censored && `${counted(censored, "row")} censored`,
    dropped > 0 && `${counted(dropped, "row")} with missing values dropped`,
  ].filter(Boolean);
  return `${Number(observations.toFixed(2))}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

/** Which rows have a discrimination of 1, if that is not simply those where its variables are 0. */
function describeLatentScale({ preparation: { learned, settings } }: Model): [string, string][] {
  const columns = learned.get("disc")?.columns;
  if (!columns || columns.origins.length === 0) return [];
  const place = columns.origins.map(({ variable, at }) => `${variable} = ${formatNumber(at)}`).join(", ");
  if (isFarFromZero(columns)) return [["Latent scale", `that of ${place}, for all priors and results`]];
  if (settings.defaultPriors === "bambi") return [];
  return [["Latent scale", `that of ${place}, for default priors and the thresholds' prior`]];
}

/** The model's facts, as headings and values. `levels` is what to write for the response's. */
export function factsOf(model: Model, levels = model.levels): [string, string][] {
  const { thresholdsBy } = model.preparation.settings;
  return [
    ...model.formulas.map((formula, k): [string, string] => [k === 0 ? "Formula" : "", formula]),
    ["Family", model.family],
    ["Link", model.link],
    ...describeResponse(model, levels),
    ...(thresholdsBy === undefined ? [] : [["Thresholds", `a set for each ${thresholdsBy}`] as [string, string]]),
    ...describeLatentScale(model),
    ["Observations", describeObservations(model)],
  ];
}

const priorLines = ({ priors }: Model): string[] =>
  priors.map(({ name, prior, note }) => `${name} ~ ${prior}${note ? `, ${note}` : ""}`);
const warningLines = ({ warnings }: Model): string[] => warnings.map(({ message }) => `Warning: ${message}`);

export function modelAsText(model: Model): string {
  const facts = factsOf(model).map(([heading, value]) => `${(heading && `${heading}:`).padEnd(14)}${value}`);
  return [...facts, "Priors:", ...priorLines(model).map((line) => `  ${line}`), ...warningLines(model)].join("\n");
}

export function modelAsHtml(model: Model): string {
  const entries = [...factsOf(model), ...priorLines(model).map((line, k) => [k === 0 ? "Priors" : "", line])];
  const cell = (tag: string, text: string): string => `<${tag} style="text-align:left">${escapeHtml(text)}</${tag}>`;
  const rows = entries.map(([heading, value]) => `<tr>${cell("th", heading)}${cell("td", value)}</tr>`);
  return `<table><tbody>${rows.join("")}</tbody></table>${paragraphs(warningLines(model))}`;
}
