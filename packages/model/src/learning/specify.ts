/** From a plan and its rows to the spec, and from a spec and its rows to the observations. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Frame, ResolvedFormula } from "@ordinalia/formula";
import { checkOrderedPredictors, formulaError } from "@ordinalia/formula";
import type { Training } from "../data/observations.ts";
import { mergeRows } from "../data/observations.ts";
import type { Levels } from "../data/response.ts";
import { openEndOf, readResponses } from "../data/response.ts";
import { readWeights } from "../data/weights.ts";
import { BAMBI_PRIORS } from "../defaults/bambi.ts";
import { DEFAULT_PRIORS } from "../defaults/ordinalia.ts";
import type { DefaultPriors } from "../defaults/rules.ts";
import { responseMoments } from "../defaults/rules.ts";
import type { Assembly } from "../density/assemble.ts";
import { assemble, assembleResponses } from "../density/assemble.ts";
import { checkModelSize } from "../density/size.ts";
import type { Family } from "../families/family.ts";
import { thresholdsOf } from "../families/likelihood.ts";
import { validateFamily } from "../families/validation.ts";
import type { ModelSpec, ResponseSpec } from "../spec/spec.ts";
import { designsOf, populationOf } from "../spec/terms.ts";
import type { Parameter, Slot } from "../terms/parameter.ts";
import type { Call, Plan } from "./plan.ts";
import { callOf, inputsOf } from "./plan.ts";
import { learnPredictors } from "./predictors.ts";
import { settlePriors } from "./priors.ts";
import { learnThresholds } from "./threshold-sets.ts";

/** A model in full: how it was stated, what it is, and the rows that it is fitted to. */
export interface Definition {
  call: Call;
  assembly: Assembly;
  training: Training;
}

function trainingOf(
  inputs: readonly { name: string }[],
  rows: Omit<Training, "observations">,
  levelCount: number,
): Training {
  const { frame, responses, weights } = rows;
  return {
    ...rows,
    observations: mergeRows(
      frame,
      inputs.map(({ name }) => name),
      responses,
      levelCount,
      weights,
    ),
  };
}

/** The rows of a model whose spec is known, with the frame's own responses or with others. */
export function trainingFor(
  spec: ModelSpec,
  family: Family,
  frame: Frame,
  given?: Pick<Training, "responses" | "weights">,
): Training {
  const [response] = spec.responses;
  const { responses, weights } = given ?? {
    responses: readResponses(response.syntax, frame, family, response).responses,
    weights: spec.weights === undefined ? undefined : readWeights(frame, spec.weights),
  };
  return trainingOf(spec.inputs, { frame, responses, weights }, response.levels.length);
}

function checkNames(slots: readonly Slot[], formula: string): void {
  const seen = new Set<string>();
  const twice = slots.find(({ name }) => seen.size === seen.add(name).size);
  if (twice) {
    const message = `Two parameters would both be named ${quote(twice.name)}. Rename a column or a level, or remove the repeated term.`;
    throw new OrdinaliaError("invalid-formula", message);
  }
  if (slots.length === 0)
    throw new OrdinaliaError(
      "invalid-formula",
      `The model ${quote(formula)} has no parameters. Add a term, or the intercept.`,
    );
}

/** With a discrimination for every level of a factor, only a constant on the latent scale says how long that scale is. */
function checkLatentScale({ parameters, responses: [{ components }] }: Assembly, { resolved }: Plan): void {
  const scale = components.find(({ declared }) => "scalesLatent" in declared)?.predictor;
  if (!scale || populationOf(scale.spec).columns.written.intercept) return;
  const setsScale = ({ models, role, prior }: Parameter): boolean =>
    prior?.distribution === "constant" &&
    (models === scale.name ? role === "slope" : models === "mu" && role !== "share" && prior.args[0] !== 0);
  if (parameters.some(setsScale)) return;
  const { text, span } = resolved.get(scale.name) as ResolvedFormula;
  const message = `"0 +" gives every level its own discrimination, and then nothing sets the latent scale. Remove the "0 +", so that the first level's is 1; or fix a spread, as in priors: { "sd(1|id)": constant(1) }.`;
  throw formulaError("invalid-formula", text, span, message);
}

/**
 * Learns all that depends on the rows. Given some rows of another model's frame, and that model's `known` levels and sets
 * of thresholds, it keeps those, and takes the rows for checked.
 */
export function specify(
  planned: Plan,
  frame: Frame,
  options: { known?: (Levels & Pick<ResponseSpec, "thresholds">) | undefined; defaults?: DefaultPriors } = {},
): Definition {
  const { settings, family, response: syntax } = planned;
  const { known, defaults = settings.defaultPriors === "bambi" ? BAMBI_PRIORS : DEFAULT_PRIORS } = options;
  const read = readResponses(syntax, frame, family, known ?? { outsideLabel: settings.outside });
  const { levels, outside, responses } = read;
  const weights = planned.weights === undefined ? undefined : readWeights(frame, planned.weights);
  const inputs = inputsOf(planned, frame);
  const training = trainingOf(inputs.inputs, { frame, weights, responses }, levels.length);
  const { observations } = training;
  if (typeof settings.family !== "string") validateFamily(settings.family, responseMoments(observations));

  const response: ResponseSpec = {
    syntax,
    family: family.name,
    link: settings.link,
    levels,
    outside,
    openEnd: openEndOf(syntax, training, read),
    reference: settings.reference ?? true,
    predictors: learnPredictors(planned.resolved, { ...observations, family, defaults }),
    thresholds: thresholdsOf(family) && (known?.thresholds ?? learnThresholds(planned, training, read)),
  };
  if (!known)
    checkOrderedPredictors(
      designsOf(response).flatMap(({ variables }) => variables),
      frame,
    );
  checkModelSize(response, family, observations);
  const assembled = assembleResponses([response], [family]);
  checkNames(
    assembled[0].components.flatMap(({ slots }) => slots),
    planned.formulas[0],
  );
  const priors = settlePriors(assembled, [observations], settings.priors, defaults);
  const assembly = assemble({ ...inputs, weights: planned.weights, responses: [response], priors }, assembled);
  checkLatentScale(assembly, planned);
  return { call: callOf(planned), assembly, training };
}
