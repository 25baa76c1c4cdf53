/**
 * The migration from format version 1, which holds only the call and the columns. It settles the levels, the design and
 * the default priors by the rules that were in force when such a file was written, so none of them may ever change.
 */

import type { Frame, Label } from "@ordinalia/formula";
import { mean, orderedResponse } from "@ordinalia/formula";
import type {
  Call,
  DefaultPriors,
  ModelSpec,
  Plan,
  PredictorDefaults,
  PredictorFacts,
  Prior,
  ThresholdFacts,
} from "@ordinalia/model";
import {
  absorbsShift,
  BAMBI_PRIORS,
  hasBinaryRules,
  hasGroupIntercepts,
  hasScale,
  independentDefaults,
  indicatorColumns,
  inducedDirichlet,
  locationOf,
  normal,
  plan,
  readWeights,
  responseFactor,
  specify,
  studentT,
  thresholdGrid,
} from "@ordinalia/model";

const WIDTH = 2.5;

function predictor(facts: PredictorFacts): PredictorDefaults {
  const { declared, population } = facts;
  if (declared.scalesLatent) return BAMBI_PRIORS.predictor(facts);
  const { middle, unit: own } = locationOf(facts);
  const absorbs = absorbsShift(facts);
  if (declared.link) {
    const width = absorbs ? 1 : WIDTH + Math.abs(middle);
    return independentDefaults(facts, {
      unit: 1,
      middle,
      intercept: normal(middle, WIDTH),
      slope: (sd) => normal(0, width / sd),
    });
  }
  if (hasBinaryRules(facts)) {
    const isIndicator = indicatorColumns(population.columns.written);
    const slope = (sd: number, j: number): Prior => normal(0, isIndicator[j] ? 1 : 1 / sd);
    return independentDefaults(facts, { unit: 1, middle: 0, intercept: normal(0, 1.5), slope });
  }
  const unit = absorbs ? own : Math.hypot(own, middle);
  return independentDefaults(facts, {
    unit,
    middle,
    intercept: normal(middle, WIDTH * unit),
    slope: (sd) => normal(0, (WIDTH * unit) / sd),
  });
}

function thresholds({ response, ordered, counts, canBeJoint }: ThresholdFacts): Prior {
  const isGrouped = hasGroupIntercepts(response);
  const levels = counts.length;
  if (!canBeJoint || levels <= (isGrouped ? 7 : 20))
    return studentT(3, ordered && levels > 2 ? thresholdGrid(levels - 1) : 0, WIDTH);
  const seen = 1 / (0.8 + 0.35 * levels);
  const unseen = Math.max(seen, 0.06, Math.min(0.25, 1 / counts.filter((count) => count === 0).length));
  const alphas = Array.from(counts, (count) => (count > 0 ? seen : unseen));
  return inducedDirichlet(new Set(alphas).size > 1 ? alphas : alphas[0]);
}

const PRIORS: DefaultPriors = { centre: mean, correlates: () => true, thresholdsAtZero: false, predictor, thresholds };

/** Labels were put in the order of their leading numbers, whatever those meant, and every set of thresholds had all. */
function levelsOf({ response, family }: Plan, frame: Frame): readonly Label[] {
  if (!family.levels) return [];
  const factor = responseFactor(response, frame);
  return orderedResponse(response.name, factor, !hasScale(family) || Boolean(factor.declared)).levels;
}

/** The call and the spec that version 2 would hold for the same model. */
export function migrateVersion1(
  { formulas, columnNames, options }: Call,
  frame: Frame,
): { call: Call; spec: ModelSpec } {
  // "weights" could hold fractions.
  const { weights, ...rest } = options;
  const areCounts = weights === undefined || readWeights(frame, weights).every(Number.isInteger);
  const planned = plan(formulas, columnNames, areCounts ? options : { ...rest, likelihoodWeights: weights });
  // "0 +" had no effect on a discrimination.
  const disc =
    planned.family.parameters.disc && "scalesLatent" in planned.family.parameters.disc && planned.resolved.get("disc");
  if (disc) planned.resolved.set("disc", { ...disc, intercept: true });
  const defaults = options.defaultPriors === "bambi" ? BAMBI_PRIORS : PRIORS;
  const { call, assembly } = specify(planned, frame, { known: { levels: levelsOf(planned, frame) }, defaults });
  // A censored end of the scale stood for that level alone.
  const responses = assembly.spec.responses.map((response) => ({ ...response, openEnd: undefined }));
  return { call, spec: { ...assembly.spec, responses } };
}
