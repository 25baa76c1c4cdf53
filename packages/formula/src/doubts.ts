/** Refuses a scale that was learned from the data, where its numbers may not mean what they seem to. */

import { counted, listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import { asFactor, type Column, MISSING } from "./column.ts";
import { columnOf, type Frame } from "./frame.ts";
import { type Label, numberOf } from "./labels.ts";
import { couldBeCode, noAnswerCodes, saysNoAnswer } from "./no-answer.ts";
import { levelsOption, rankOf, rankOrder } from "./response.ts";
import type { VariableSpec } from "./spec.ts";
import { areAmounts, mixesUnits } from "./units.ts";

type Role = "response" | "predictor";

/** After a level with this many rows, the next point of a scale would have some too. */
const WELL_FILLED = 30;

function codesError(
  subject: string,
  codes: readonly Label[],
  rows: number,
  others: readonly Label[],
  ifReal: string,
): OrdinaliaError {
  const [it, looks, means, is] =
    codes.length > 1
      ? ["them", "look like codes", "they mean", "they are"]
      : ["it", "looks like a code", "it means", "it is"];
  return new OrdinaliaError(
    "invalid-levels",
    `${subject} has ${listOf(codes)} in ${counted(rows, "row")}, which ${looks} for "no answer" beside its other values, ${quote(others[0])} to ${quote(others.at(-1))}. ` +
      `If ${means} that, list ${it} in missingValues and set missing: "drop". If ${is} real, ${ifReal}.`,
  );
}

/** The labels, in order and with their `counts` of rows, that are codes. "Don't know" in the middle of a scale is a point of it. */
function codesAmong(labels: readonly Label[], counts: readonly number[]): Label[] {
  const [texts, numbers] = [labels.map(String), labels.map(rankOf)];
  if (areAmounts(texts)) return [];
  // Whoever gave each number words, as in "8 - Not sure", meant the gaps.
  const isWorded = texts.every((text) => Number.isNaN(numberOf(text)));
  const endsAt = (value: number): boolean => isWorded || counts[numbers.indexOf(value)] >= WELL_FILLED;
  const byNumber = noAnswerCodes(numbers, { isScale: true, endsAt });
  const isAnswer = texts.map((text, k) => !byNumber.includes(numbers[k]) && !saysNoAnswer(text));
  const [first, last] = [isAnswer.indexOf(true), isAnswer.lastIndexOf(true)];
  return first < last ? labels.filter((_, k) => k < first || k > last) : [];
}

/** Whether labels, in the order of their numbers, may not be a scale in that order. */
export function isInDoubt(labels: readonly Label[], counts: readonly number[]): boolean {
  return mixesUnits(labels.map(String), labels.map(rankOf)) || codesAmong(labels, counts).length > 0;
}

/** For a column whose order comes from its labels' numbers. Declared levels are the user's word, and pass. */
export function checkScale(name: string, column: Column, role: Role): void {
  const { levels, codes, declared } = asFactor(name, column);
  const order = declared ? undefined : rankOrder(levels);
  if (!order) return;
  const labels = order.map((k) => levels[k]);
  const subject = `The ${role} ${quote(name)}`;
  if (mixesUnits(labels.map(String), labels.map(rankOf))) {
    const message = `${subject} has labels in different units, so their numbers do not give their order: ${listOf(labels)}.`;
    throw new OrdinaliaError("invalid-levels", `${message} List them in order with ${levelsOption(name)}.`);
  }
  const counts = levels.map(() => 0);
  for (const code of codes) if (code !== MISSING) counts[code]++;
  const found = codesAmong(
    labels,
    order.map((k) => counts[k]),
  );
  if (found.length === 0) return;
  const rows = codes.filter((code) => found.includes(levels[code])).length;
  const others = labels.filter((label) => !found.includes(label));
  throw codesError(subject, found, rows, others, `list the whole scale with ${levelsOption(name)}`);
}

/** The same for each column that `mo()` or polynomial contrasts put in order. */
export function checkOrderedPredictors(variables: readonly VariableSpec[], frame: Frame): void {
  for (const variable of variables) {
    const isOrdered = variable.kind === "monotonic" || (variable.kind === "factor" && variable.contrasts === "poly");
    if (!isOrdered || variable.expression.kind !== "column") continue;
    checkScale(variable.expression.name, columnOf(frame, variable.expression.name), "predictor");
  }
}

/**
 * For a numeric response, which has no scale to break: only a code far beyond all else is doubted. Counts have long
 * tails, so among them it takes three digits. `source` is the column as the formula writes it.
 */
export function checkMeasurements(source: string, values: Float64Array, areCounts: boolean): void {
  const ends = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b)));
  if (!ends.some(couldBeCode)) return;
  const distinct = [...values.toSorted().filter((value, i, sorted) => value !== sorted[i - 1])];
  const found = noAnswerCodes(distinct, { isScale: false });
  if (!found.some((code) => !areCounts || code > 100)) return;
  const rows = values.filter((value) => found.includes(value)).length;
  const others = distinct.filter((value) => !found.includes(value));
  throw codesError(`The response ${quote(source)}`, found, rows, others, `write the response as I(${source})`);
}
