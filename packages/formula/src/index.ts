export { type AnovaEffect, anovaOf } from "./anova.ts";
export { centreDesign } from "./centre.ts";
export type { SparseRow } from "./change-of-basis.ts";
export { checkExpression } from "./checks.ts";
export { asFactor, type Column, type FactorColumn, sortLevels } from "./column.ts";
export { type ColumnDescription, describeColumns } from "./describe.ts";
export { buildDesign, type Design, levelCodes, readNewFrame } from "./design.ts";
export { distributionOf, lastAtMost } from "./distribution.ts";
export { checkMeasurements, checkOrderedPredictors, checkScale } from "./doubts.ts";
export { type Expression, evaluate } from "./expression.ts";
export { columnOf, type Frame, type FrameOptions, placeOf, readFrame } from "./frame.ts";
export { type Grouping, groupCodes, learnGrouping } from "./grouping.ts";
export { isLabel, type Label } from "./labels.ts";
export { learnDesign } from "./learn.ts";
export { evaluateNumeric, isCondition, unwrapped } from "./learn-expression.ts";
export { mean, standardDeviation } from "./moments.ts";
export {
  annotateRows,
  asWritten,
  type ColumnNotes,
  columnOfRows,
  commonOrder,
  hasTwoSpellings,
  notesOf,
  rowLabelsAmong,
} from "./notes.ts";
export { parseFormula } from "./parser.ts";
export { resolveFormula } from "./resolve.ts";
export type { ResolvedFormula } from "./resolved.ts";
export { levelsOption, orderedResponse } from "./response.ts";
export { backticked } from "./scanner.ts";
export { namesItsColumns, SCHEMAS } from "./schemas.ts";
export { buildSmooth, learnSmooth, type SmoothSpec } from "./smooth.ts";
export type { DesignSpec, Input, VariableSpec } from "./spec.ts";
export { fixedPoint, shortestDecimal, signedInteger } from "./stored-numbers.ts";
export { columnsOf, type Formula, formulaError, type SyntaxNode, sourceOf } from "./syntax.ts";
export { columnNames, type Data } from "./table.ts";
export { checkUnseenGroups } from "./unseen.ts";
