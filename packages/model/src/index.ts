export type { Training } from "./data/observations.ts";
export { pickResponses, totalWeight } from "./data/observations.ts";
export { placeOutside, readResponses, readTrials, recordedLevels, responseFactor, SUPPORTS } from "./data/response.ts";
export { readWeights } from "./data/weights.ts";
export { BAMBI_PRIORS, hasBinaryRules, indicatorColumns, thresholdGrid } from "./defaults/bambi.ts";
export { independentDefaults } from "./defaults/independent.ts";
export type { DefaultPriors, PredictorDefaults, PredictorFacts, ThresholdFacts } from "./defaults/rules.ts";
export { absorbsShift, columnMoments, locationOf, responseMoments } from "./defaults/rules.ts";
export { aliasedColumns } from "./density/aliasing.ts";
export type { AssembledResponse, Assembly } from "./density/assemble.ts";
export { withoutPriors } from "./density/assemble.ts";
export type { Joint, JointSource } from "./density/joint.ts";
export { jointDensity, jointFrom } from "./density/joint.ts";
export type { Warning } from "./density/warning.ts";
export type { Sampled } from "./draws/evaluate.ts";
export { evaluator, logLikelihoodOf, sampledAt, stateAt } from "./draws/evaluate.ts";
export type { Cells, Patterns } from "./draws/simulation.ts";
export { levelSimulator, quantileFinder, responseSimulator } from "./draws/simulation.ts";
export { hasMean, hasOneProbability, hasScale, hasTrials } from "./families/capabilities.ts";
export { crosses, withoutCrossings } from "./families/crossing.ts";
export { cutsOf } from "./families/cuts.ts";
export type { Likelihood, Moments, Responses, State } from "./families/family.ts";
export type { FamilyDescription, FamilyName } from "./families/index.ts";
export { describeFamilies, familyOf } from "./families/index.ts";
export {
  cdfOf,
  cutsLatent,
  isDiscrete,
  logProbabilities,
  predictedOf,
  scaleOf,
  thresholdsOf,
} from "./families/likelihood.ts";
export type { FamilyValues, NumericFamily, NumericParameter } from "./families/numeric.ts";
export { eventProbabilities, expectedResponse, rangeProbabilities } from "./families/probabilities.ts";
export { columnRuns } from "./indexing/columns.ts";
export { deserializer } from "./indexing/deserializer.ts";
export { distinctRows } from "./indexing/distinct.ts";
export { pick, range, tally } from "./indexing/indices.ts";
export { cellsOf, selectRows, withColumn } from "./indexing/rows.ts";
export type { ModelOptions } from "./learning/options.ts";
export type { Call, Plan } from "./learning/plan.ts";
export { inputsOf, plan, readPlanned } from "./learning/plan.ts";
export type { Definition } from "./learning/specify.ts";
export { specify, trainingFor } from "./learning/specify.ts";
export { learnThresholds } from "./learning/threshold-sets.ts";
export type { CdfLinkName } from "./links/index.ts";
export { LINKS } from "./links/index.ts";
export type { Link } from "./links/link.ts";
export type { LinkName } from "./links/mean.ts";
export { MEAN_LINKS } from "./links/mean.ts";
export * from "./priors/builders.ts";
export type { Prior, PriorArgument } from "./priors/prior.ts";
export { describePrior, joinPriors, refusePrior } from "./priors/prior.ts";
export { restore } from "./restoring/restore.ts";
export { setsOf, unseenLevels } from "./spec/counts.ts";
export { writtenDesign } from "./spec/designs.ts";
export { hasGroupIntercepts } from "./spec/items.ts";
export type { GroupSpec, Inputs, ModelSpec, ResponseSpec } from "./spec/spec.ts";
export { columnNamesOf, designsOf, groupTermsOf, mayCross, populationOf, termsOf } from "./spec/terms.ts";
export type { Parameter } from "./terms/parameter.ts";
export { stepLabels } from "./terms/parameter.ts";
export type { GroupsOption } from "./terms/term.ts";
export type { Matrix } from "./transforms/matrices.ts";
export { apply, inner, matrixOf, solveLower, transposed } from "./transforms/matrices.ts";
export type { DiagonalBlock, DispersionBlock, GroupBlock, Sparsity, TridiagonalBlock } from "./transforms/sparsity.ts";
