/** Puts the levels of an ordinal response or predictor in order, or refuses to guess. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import { asFactor, type Column, type FactorColumn, reorder } from "./column.ts";
import { booleanOf, type Label, numberOf } from "./labels.ts";
import { isPlainName } from "./scanner.ts";

/** The number that opens "1 - Poor" or "3+". In "1,000 or more" and "1/2" the first digits are not the number. */
const LEADING_NUMBER = /^[-+−]?(?:\d+(?:\.\d+)?|\.\d+)(?!\d|[.,'’/]\d|\s\d{3})/;

/** A label's number, leading number or truth value, or NaN. */
export function rankOf(label: Label): number {
  const truth = booleanOf(label);
  if (truth !== undefined) return Number(truth);
  const number = numberOf(label);
  return Number.isNaN(number) ? numberOf(LEADING_NUMBER.exec(String(label))?.[0] ?? "") : number;
}

/**
 * The response's levels from lowest to highest, and each row's index among them. Declared levels keep their order.
 * Others go by their numbers or leading numbers, with false before true; the alphabet is never used.
 */
export function orderedResponse(
  name: string,
  column: Column,
  declared: boolean,
): { codes: Int32Array; levels: Label[] } {
  const factor = asFactor(name, column);
  const [first] = factor.codes;
  if (factor.codes.every((code) => code === first)) {
    const message = `The response ${quote(name)} is ${quote(factor.levels[first])} in every row. It needs at least two levels. If others were possible, list them all with ${levelsOption(name)}.`;
    throw new OrdinaliaError("invalid-levels", message);
  }
  const { codes, levels } = declared ? factor : inRankOrder(name, factor, "response");
  return { codes, levels };
}

/** The indices of `levels` in the order of their numbers or leading numbers, if each has its own. */
export function rankOrder(levels: readonly Label[]): number[] | undefined {
  const ranks = levels.map(rankOf);
  if (ranks.some(Number.isNaN) || new Set(ranks).size < ranks.length) return undefined;
  return [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
}

/** How a message says to declare a column's levels. */
export function levelsOption(name: string): string {
  return `the option levels: { ${isPlainName(name) && !name.includes(".") ? name : quote(name)}: [lowest, …, highest] }`;
}

/** A factor with its levels in the order of their numbers or leading numbers. */
export function inRankOrder(name: string, factor: FactorColumn, role: "response" | "predictor"): FactorColumn {
  const order = rankOrder(factor.levels);
  if (!order) {
    throw new OrdinaliaError(
      "invalid-levels",
      `The order of the ${role} ${quote(name)} cannot be told from its labels: ${listOf(factor.levels)}. ` +
        `List them in order with ${levelsOption(name)}, and put any that mean "no answer" in missingValues.`,
    );
  }
  return reorder(factor, order);
}
