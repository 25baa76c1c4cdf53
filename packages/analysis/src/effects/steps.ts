/** Steps along a numeric predictor that keep every term of a model defined. */

import type { Model } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import { type Expression, evaluate, type Frame, placeOf } from "@ordinalia/formula";
import { cellsOf, columnMoments, designsOf, termsOf, withColumn } from "@ordinalia/model";

/** A difference's step, against the distance over which the terms bend. */
const STEP = 1e-4;

/** The rows with a step added to a numeric predictor in each. */
export function shifted(frame: Frame, name: string, step: (row: number) => number): Frame {
  const values = (cellsOf(frame, name) as Float64Array).map((value, row) => value + step(row));
  return withColumn(frame, name, { kind: "numeric", values });
}

function operandsOf(expression: Expression): Expression[] {
  if (expression.kind === "sum") return expression.parts.map(({ operand }) => operand);
  if (expression.kind === "binary") return [expression.left, expression.right];
  return "operand" in expression ? [expression.operand] : [];
}

/** The parts of a calculation that depend on a column, each after its own operands. */
function partsWith(name: string, expression: Expression): Expression[] {
  const inner = operandsOf(expression).flatMap((operand) => partsWith(name, operand));
  return inner.length > 0 || (expression.kind === "column" && expression.name === name) ? [...inner, expression] : [];
}

/** For each of the model's calculations on a predictor, its parts, of which the last is the whole. */
function calculationsOn({ responseSpec }: Model, name: string): Expression[][] {
  return [
    ...designsOf(responseSpec).flatMap(({ variables, offset }) => [
      ...variables.map(({ expression }) => expression),
      ...(offset ? [offset] : []),
    ]),
    ...Object.values(responseSpec.predictors).flatMap((predictor) =>
      termsOf(predictor, "smooth").map(({ expression }) => expression),
    ),
  ]
    .map((expression) => partsWith(name, expression))
    .filter((parts) => parts.length > 0);
}

/** Refuses a step that takes some row out of a term's domain, which is no fault of that row. */
export function checkStep(model: Model, name: string, step: number, before: Frame, after: Frame): void {
  for (const parts of calculationsOn(model, name)) {
    const whole = parts[parts.length - 1];
    evaluate(whole, before);
    try {
      evaluate(whole, after);
    } catch (error) {
      if (!(error instanceof OrdinaliaError)) throw error;
      const message = `Adding ${step} to ${quote(name)} takes some rows to where ${whole.text} is not defined. Give "contrast" a smaller step or two values, or use slopes().`;
      throw new OrdinaliaError("invalid-option", message);
    }
  }
}

/** Where a part stops being smooth: at which `distance` is 0. A pole or a root bends ever faster on the way there. */
interface Singularity {
  kind: "pole" | "root" | "jump";
  distance(rows: Frame): Float64Array;
}

const CONDITIONS = ["<", "<=", ">", ">=", "==", "!="];

function edgeOf(part: Expression): Singularity | undefined {
  const at = (kind: Singularity["kind"], operand: Expression, end = 0): Singularity => ({
    kind,
    distance: (rows) => evaluate(operand, rows).map((value) => value - end),
  });
  if (part.kind === "call") {
    if (part.callee === "exp") return undefined;
    if (part.callee === "abs") return at("jump", part.operand);
    return at(part.callee === "sqrt" ? "root" : "pole", part.operand, part.callee === "log1p" ? -1 : 0);
  }
  if (part.kind !== "binary") return undefined;
  const { operator, left, right, text } = part;
  if (operator === "/") return at("pole", right);
  if (operator === "^")
    return right.kind === "number" && Number.isInteger(right.value) && right.value >= 0 ? undefined : at("root", left);
  if (!CONDITIONS.includes(operator)) return undefined;
  const parts = [left, right].map((operand, k) => ({ negated: k > 0, operand }));
  return at("jump", { kind: "sum", parts, text });
}

/** Each row's signed steps down and up. A row at the very end of a root's domain steps only into it. */
function stepsWithin(
  calculations: readonly Expression[][],
  frame: Frame,
  name: string,
  usual: Float64Array,
): Float64Array[] {
  const steps = [usual.map((step) => -step), usual.slice()];
  for (const { kind, distance } of calculations.flat().flatMap((part) => edgeOf(part) ?? [])) {
    const here = distance(frame);
    const [down, up] = steps.map((own) => distance(shifted(frame, name, (row) => own[row])));
    for (const [row, room] of here.entries()) {
      if (room === 0 && kind === "root" && down[row] < 0 !== up[row] < 0) steps[Number(up[row] < 0)][row] = 0;
      const share = Math.abs(room) / Math.max(Math.abs(down[row] - room), Math.abs(up[row] - room));
      // A jump need only be missed. One that is within rounding of the row is at the row.
      const factor = kind !== "jump" ? STEP * share : share > STEP ? share / 2 : 1;
      if (factor > 0 && factor < 1) for (const own of steps) own[row] *= factor;
    }
  }
  return steps;
}

/** Across a step this many times shorter, a smooth term changes as many times less. */
const SHORTENING = 16;

/**
 * For any rows, the same a little below and a little above on a predictor, for central differences. A term such as
 * I(x > 3) at 3, or sqrt(x) at 0, has no derivative, and is refused; but a slope by log x is 0 at 0 in any case.
 */
export function neighbours(model: Model, name: string, isByLog: boolean): (frame: Frame) => Frame[] {
  const { patterns, patternWeights } = model.training.observations;
  const [{ sd }] = columnMoments([cellsOf(patterns, name) as Float64Array], patternWeights);
  const calculations = calculationsOn(model, name);
  return (frame) => {
    const x = cellsOf(frame, name) as Float64Array;
    // Near 0 the step shrinks with the value, since a curve in a skewed predictor bends fastest there.
    const usual = x.map((value) => STEP * Math.max(STEP * sd, Math.min(sd, Math.abs(value))));
    const steps = stepsWithin(calculations, frame, name, usual);
    const [far, near] = [1, SHORTENING].map((by) => steps.map((own) => shifted(frame, name, (row) => own[row] / by)));
    for (const parts of calculations) {
      const whole = parts[parts.length - 1];
      const [low, high, nearLow, nearHigh] = [...far, ...near].map((rows) => evaluate(whole, rows));
      const row = x.findIndex((value, i) => {
        const rounding = 1e-10 * (1 + Math.abs(low[i]) + Math.abs(high[i]));
        const isSteep = SHORTENING * Math.abs(nearHigh[i] - nearLow[i]) > 1.1 * Math.abs(high[i] - low[i]) + rounding;
        return isSteep && !(isByLog && value === 0);
      });
      if (row < 0) continue;
      const fault = steps.some((own) => own[row] === 0) ? "is infinitely steep" : "jumps";
      const message = `${quote(whole.text)} ${fault} in ${placeOf(frame, row)}, so there is no slope by ${quote(name)}. Use comparisons().`;
      throw new OrdinaliaError("unsupported-term", message);
    }
    return far;
  };
}
