/** A calculation on columns as plain data, with everything learned from the training rows frozen in. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import * as portable from "@ordinalia/portable";
import type { FactorColumn } from "./column.ts";
import { columnOf, type Frame, placeOf } from "./frame.ts";
import { ELEMENTWISE, type Elementwise } from "./functions.ts";
import { booleanOf, type Label, matcher, numberOf } from "./labels.ts";
import type { BinaryOperator } from "./syntax.ts";

export type Operator = Exclude<BinaryOperator, ":" | "||">;

/** `text` is the source, for messages. A condition is 1 where it holds and 0 elsewhere. */
export type Expression = { text: string } & (
  | { kind: "number"; value: number }
  | { kind: "column"; name: string }
  /** Whether a factor's level is one of `labels`. */
  | { kind: "among"; name: string; labels: Label[] }
  | { kind: "sum"; parts: { negated: boolean; operand: Expression }[] }
  | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
  | { kind: "call"; callee: Elementwise; operand: Expression }
  /** (operand − origin) / unit */
  | { kind: "standardise"; operand: Expression; origin: number; unit: number }
);

/** The number that each level stands for in arithmetic, or nothing if some level is neither number nor boolean. */
export function levelNumbers({ levels }: FactorColumn): number[] | undefined {
  const numbers = levels.map((level) => Number(booleanOf(level) ?? numberOf(level)));
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

/** The value in each row, always finite. It may be the frame's own array. */
export function evaluate(expression: Expression, frame: Frame): Float64Array {
  if (expression.kind !== "column") return checkFinite(calculate(expression, frame), expression.text, frame);
  const column = columnOf(frame, expression.name);
  if (column.kind === "numeric") return column.values;
  const numbers = levelNumbers(column);
  if (!numbers) throw new OrdinaliaError("invalid-data", `Column ${quote(expression.name)} must hold numbers.`);
  return lookUp(numbers, column.codes);
}

export function checkFinite(values: Float64Array, text: string, frame: Frame): Float64Array {
  if (![Number.NaN, Infinity, -Infinity].some((value) => values.includes(value))) return values;
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    const fix = "Correct or remove the row, or change the formula so that it is finite for every row";
    throw new OrdinaliaError("invalid-data", `${text} is ${values[i]} in ${placeOf(frame, i)}. ${fix}.`);
  }
  return values;
}

export function lookUp(table: readonly number[], codes: Int32Array): Float64Array {
  const values = new Float64Array(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = table[codes[i]];
  return values;
}

function calculate(expression: Exclude<Expression, { kind: "column" }>, frame: Frame): Float64Array {
  if (expression.kind === "call") return evaluate(expression.operand, frame).map(ELEMENTWISE[expression.callee]);
  if (expression.kind === "among") {
    const column = columnOf(frame, expression.name);
    if (column.kind === "numeric") {
      throw new OrdinaliaError("invalid-data", `Column ${quote(expression.name)} must hold labels.`);
    }
    const chosen = new Set(expression.labels.map(matcher(column.levels)));
    const table = column.levels.map((_, code) => Number(chosen.has(code)));
    return lookUp(table, column.codes);
  }
  const values = new Float64Array(frame.rowCount);
  switch (expression.kind) {
    case "number":
      return values.fill(expression.value);
    case "sum":
      for (const { negated, operand } of expression.parts) {
        const part = evaluate(operand, frame);
        for (let i = 0; i < values.length; i++) values[i] += negated ? -part[i] : part[i];
      }
      return values;
    case "binary": {
      const [left, right] = [evaluate(expression.left, frame), evaluate(expression.right, frame)];
      const operate = OPERATIONS[expression.operator];
      for (let i = 0; i < values.length; i++) values[i] = operate(left[i], right[i]);
      return values;
    }
    case "standardise": {
      const { origin, unit } = expression;
      const operand = evaluate(expression.operand, frame);
      for (let i = 0; i < values.length; i++) values[i] = (operand[i] - origin) / unit;
      return values;
    }
  }
}

export const OPERATIONS: Record<Operator, (a: number, b: number) => number> = {
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": portable.power,
  "==": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
  "<": (a, b) => Number(a < b),
  "<=": (a, b) => Number(a <= b),
  ">": (a, b) => Number(a > b),
  ">=": (a, b) => Number(a >= b),
  "&": (a, b) => Number(a !== 0 && b !== 0),
  "|": (a, b) => Number(a !== 0 || b !== 0),
};
