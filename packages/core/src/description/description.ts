/** What a printed model says. */

import { counted, formatNumber, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { AssembledResponse, Definition, Parameter, Prior, Warning } from "@ordinalia/model";
import { describePrior, hasOneProbability, hasScale, joinPriors, populationOf, totalWeight } from "@ordinalia/model";
import { escapeHtml, paragraphs, warningLines } from "../display/display.ts";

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

/** What the description reads of a model. */
interface Described extends Definition {
  warnings: readonly Warning[];
}

function describeResponse({ response, likelihood }: AssembledResponse, levels: readonly Label[]): [string, string][] {
  const { outside, reference, syntax } = response;
  const { family } = likelihood;
  if (!family.levels) return [];
  if (hasOneProbability(family))
    return [["Levels", `${levels.join(", ")}; the model is of P(${syntax.name} = ${quote(levels[1])})`]];
  if (!hasScale(family))
    return [["Levels", describeLevels(levels, ", ") + (reference ? `; the reference is ${quote(levels[0])}` : "")]];
  const beside = outside === undefined ? "" : `; ${quote(levels[outside])} is outside the scale`;
  return [
    [
      "Levels",
      describeLevels(
        levels.filter((_, k) => k !== outside),
        " < ",
      ) + beside,
    ],
  ];
}

function describeObservations({ assembly: { spec }, training }: Described): string {
  const { frame, responses } = training;
  const [observations, { dropped }] = [totalWeight(training.observations), frame];
  const lacking = [spec.reading.missing === "drop" && "missing values", spec.weights !== undefined && "weight 0"];
  const censored = responses.highest?.filter((level, i) => level !== responses.values[i]).length;
  const remarks = [
    spec.weights !== undefined && `${counted(frame.rowCount, "row")} weighted by ${spec.weights}`,
    censored && `${counted(censored, "row")} censored`,
    dropped > 0 && `${counted(dropped, "row")} with ${lacking.filter(Boolean).join(" or ")} dropped`,
  ].filter(Boolean);
  return `${Number(observations.toFixed(2))}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

/** Which rows have a discrimination of 1, if that is not simply those where its variables are 0. */
function describeLatentScale({ call, assembly: { spec } }: Described): [string, string][] {
  const { disc } = spec.responses[0].predictors;
  if (!disc) return [];
  const { columns, fromCentre } = populationOf(disc);
  const centre = columns.origins.map(({ variable, at }) => `${variable} = ${formatNumber(at)}`).join(", ");
  const { origin } = spec.priors.predictors.disc;
  const isTypical = origin !== "means" && origin.some((value) => value !== 0);
  const priors = isTypical
    ? "a typical row, for default priors"
    : centre && `${centre}, for default priors and the thresholds' prior`;
  if (fromCentre)
    return [
      ["Latent scale", `that of ${centre}, for ${isTypical ? `results; that of ${priors}` : "all priors and results"}`],
    ];
  return priors && call.options.defaultPriors !== "bambi" ? [["Latent scale", `that of ${priors}`]] : [];
}

/** The model's facts, as headings and values. `levels` is what to write for the response's. */
export function factsOf(model: Described, levels = model.assembly.spec.responses[0].levels): [string, string][] {
  const [assembled] = model.assembly.responses;
  const { family, link, thresholds } = assembled.response;
  const thresholdsBy = thresholds?.by;
  return [
    ...model.call.formulas.map((formula, k): [string, string] => [k === 0 ? "Formula" : "", formula]),
    ["Family", family],
    ["Link", link],
    ...describeResponse(assembled, levels),
    ...(thresholdsBy === undefined ? [] : [["Thresholds", `a set for each ${thresholdsBy}`] as [string, string]]),
    ...describeLatentScale(model),
    ["Observations", describeObservations(model)],
  ];
}

const priorLines = ({ assembly }: Described): string[] =>
  priorStatements(assembly.parameters).map(({ name, prior, note }) => `${name} ~ ${prior}${note ? `, ${note}` : ""}`);

export function modelAsText(model: Described): string {
  const facts = factsOf(model).map(([heading, value]) => `${(heading && `${heading}:`).padEnd(14)}${value}`);
  return [...facts, "Priors:", ...priorLines(model).map((line) => `  ${line}`), ...warningLines(model.warnings)].join(
    "\n",
  );
}

export function modelAsHtml(model: Described): string {
  const entries = [...factsOf(model), ...priorLines(model).map((line, k) => [k === 0 ? "Priors" : "", line])];
  const cell = (tag: string, text: string): string => `<${tag} style="text-align:left">${escapeHtml(text)}</${tag}>`;
  const rows = entries.map(([heading, value]) => `<tr>${cell("th", heading)}${cell("td", value)}</tr>`);
  return `<table><tbody>${rows.join("")}</tbody></table>${paragraphs(warningLines(model.warnings))}`;
}
