/**
 * A model from a stored spec and its rows. Nothing is learned again, and no default is consulted. The spec is not
 * trusted: its parts must agree with each other, with the family and with the rows.
 */

import { input } from "@ordinalia/autodiff";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import * as v from "valibot";
import type { Assembly } from "../density/assemble.ts";
import { assemble, assembleResponses } from "../density/assemble.ts";
import { jointDensity } from "../density/joint.ts";
import { checkModelSize } from "../density/size.ts";
import type { Family } from "../families/family.ts";
import { FAMILY_NAMES, familyOf } from "../families/index.ts";
import { thresholdsOf } from "../families/likelihood.ts";
import type { NumericFamily } from "../families/numeric.ts";
import { checkUserFamily } from "../learning/options.ts";
import type { Definition } from "../learning/specify.ts";
import { trainingFor } from "../learning/specify.ts";
import type { Prior } from "../priors/prior.ts";
import { centredDesign, writtenDesign } from "../spec/designs.ts";
import type { ColumnsSpec, ModelSpec, PriorSpec, ResponseSpec } from "../spec/spec.ts";
import { groupTermsOf, populationOf, termsOf } from "../spec/terms.ts";
import type { Slot } from "../terms/parameter.ts";
import { SPEC } from "./schema.ts";

function refuse(fault: string): never {
  throw new OrdinaliaError("invalid-data", `Its spec ${fault}.`);
}

function readSpec(stored: unknown): ModelSpec {
  const { issues } = v.safeParse(SPEC, stored, { abortEarly: true });
  if (!issues) return stored as ModelSpec;
  const [issue] = issues;
  const fault = issue.expected === "never" ? "has the unknown field" : "has no valid";
  // A path is too long for `quote`, and its end says most.
  return refuse(`${fault} ${JSON.stringify(v.getDotPath(issue)?.slice(-200) ?? "fields")}`);
}

function familyFor({ family: name, link, levels, predictors, thresholds }: ResponseSpec, own?: NumericFamily): Family {
  const family = familyOf(
    own ?? FAMILY_NAMES.find((known) => known === name) ?? refuse(`has the unknown family ${quote(name)}`),
  );
  const isSuited =
    family.name === name &&
    family.links.includes(link) &&
    Boolean(thresholds) === Boolean(thresholdsOf(family)) &&
    (family.levels ? levels.length > 1 && levels.length <= family.levels.most : levels.length === 0) &&
    Object.hasOwn(predictors, "mu") &&
    Object.keys(predictors).every((models) => Object.hasOwn(family.parameters, models));
  return isSuited ? family : refuse(`does not suit the ${family.name} family`);
}

const sameLabels = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** New rows are coded by the inputs' levels, and the training rows by their columns' own. */
function checkInputs({ inputs, responses }: ModelSpec, { columns }: Frame): void {
  const levelsOf = new Map(inputs.map(({ name, levels }) => [name, levels]));
  for (const [name, levels] of levelsOf) {
    const column = columns.get(name);
    if (!column || !sameLabels(levels, column.kind === "factor" ? column.levels : undefined))
      refuse(`does not describe the saved column ${quote(name)}`);
  }
  for (const { thresholds } of responses) {
    const groups = thresholds?.by === undefined ? [undefined] : levelsOf.get(thresholds.by);
    if (
      thresholds &&
      !sameLabels(
        groups,
        thresholds.sets.map(({ group }) => group),
      )
    )
      refuse("does not have one set of thresholds for each group");
  }
}

/**
 * Predictions use the written design and fits use the centred one, so the two must be one model: X·A⁻¹ = 1·shiftᵀ·A⁻¹ +
 * X_centred. That is tried on one mixture of the columns, to within rounding of the terms that cancel.
 */
function checkCentring(columns: ColumnsSpec, rows: Frame): void {
  const [written, centred] = [writtenDesign(columns, rows).columns, centredDesign(columns, rows).columns];
  const mixture = centred.map(
    (column, j) => Math.sqrt(j + 2) / (column.reduce((most, x) => Math.max(most, Math.abs(x)), 0) || 1),
  );
  const [errors, sizes] = [new Float64Array(rows.rowCount), new Float64Array(rows.rowCount)];
  for (const [j, row] of columns.inverse.entries()) {
    const parts = row.columns.map((k, place) => row.values[place] * mixture[k]);
    const [slope, size] = [parts.reduce((a, b) => a + b, 0), parts.reduce((a, b) => a + Math.abs(b), 0)];
    const shift = columns.shift[j];
    for (let i = 0; i < errors.length; i++) {
      errors[i] += (written[j][i] - shift) * slope - centred[j][i] * mixture[j];
      sizes[i] += (Math.abs(written[j][i]) + Math.abs(shift)) * size;
    }
  }
  if (errors.some((error, i) => !(Math.abs(error) <= 1e-7 * (1 + sizes[i]))))
    refuse("has a centred design that is not the written one");
}

function suits(role: Slot["role"], { distribution }: Prior, on: PriorSpec["on"]): boolean {
  if (on === "contrasts") return role === "intercept" || role === "slope";
  if (role === "correlation" || distribution === "lkj") return role === "correlation" && distribution === "lkj";
  if (role === "share") return distribution === "dirichlet" || distribution === "constant";
  return distribution !== "dirichlet" && (distribution !== "inducedDirichlet" || role === "threshold");
}

/** Just the parameters that take a prior have one each, and each predictor's priors fit its design. */
function checkPriors({ spec: { priors }, responses }: Assembly): void {
  const components = responses.flatMap((response) => response.components);
  const slots = components.flatMap((component) => component.slots);
  const wanting = new Map(slots.filter(({ keys }) => keys).map(({ name, role }) => [name, role]));
  for (const { names, prior, on } of priors.parameters)
    for (const name of names) {
      const role = wanting.get(name) ?? refuse(`has a prior too many for ${quote(name)}`);
      if (!suits(role, prior, on)) refuse(`has a prior for ${quote(name)} of a kind that it does not take`);
      wanting.delete(name);
    }
  for (const name of wanting.keys()) refuse(`has no prior for ${quote(name)}`);

  for (const { name, spec, copies } of components.flatMap(({ predictor }) => predictor ?? [])) {
    const { origin, contrasts } = priors.predictors[name] ?? refuse(`has no priors for the predictor ${quote(name)}`);
    const { intercept, columns } = populationOf(spec);
    const coefficients = copies.length * (Number(intercept) + columns.shift.length);
    const fit =
      (origin === "means" || origin.length === columns.shift.length) &&
      contrasts.every(({ cells }) => cells.every((cell) => cell.columns.every((k) => k < coefficients)));
    if (!fit) refuse(`has priors for the predictor ${quote(name)} that do not fit its design`);
  }
}

/** `own` is the user's family, if the model has one. */
export function restore(stored: unknown, frame: Frame, own?: NumericFamily): Omit<Definition, "call"> {
  if (own) checkUserFamily(own);
  const spec = readSpec(stored);
  const [response] = spec.responses;
  const family = familyFor(response, own);
  checkInputs(spec, frame);
  const training = trainingFor(spec, family, frame);
  const { observations } = training;
  checkModelSize(response, family, observations);
  for (const predictor of Object.values(response.predictors))
    for (const { columns } of [...termsOf(predictor, "population"), ...groupTermsOf(predictor)])
      checkCentring(columns, observations.patterns);
  const assembly = assemble(spec, assembleResponses(spec.responses, [family]));
  checkPriors(assembly);
  // Whatever else keeps the density from being built is found now, and not in a later refit.
  const { dimension, at } = jointDensity(assembly, [observations], "posterior");
  at(input(dimension)).logLikelihood();
  return { assembly, training };
}
