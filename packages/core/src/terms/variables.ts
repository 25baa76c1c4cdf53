/** Lists what a model's formulas are made of, wherever in them it stands. */

import type { VariableSpec } from "@ordinalia/formula";
import type { LearnedFormula } from "./predictor.ts";

/** Each formula, and its `cs()` part if it has one. */
export function formulasOf(learned: ReadonlyMap<string, LearnedFormula>): LearnedFormula[] {
  return [...learned.values()].flatMap((each) => (each.categorySpecific ? [each, each.categorySpecific] : [each]));
}

/** The variables of all terms, those that vary by group included. */
export function variablesOf(learned: ReadonlyMap<string, LearnedFormula>): VariableSpec[] {
  return formulasOf(learned)
    .flatMap((formula) => [formula, ...formula.groups])
    .flatMap(({ columns }) => columns.written.variables);
}
