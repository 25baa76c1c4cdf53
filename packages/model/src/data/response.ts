/** What was observed in each row. */

import { counted, listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Column, FactorColumn, Frame, Label, SyntaxNode } from "@ordinalia/formula";
import {
  asFactor,
  checkMeasurements,
  checkScale,
  evaluateNumeric,
  isCondition,
  orderedResponse,
  placeOf,
  sourceOf,
  unwrapped,
} from "@ordinalia/formula";
import type { Family, LevelRules, Likelihood, Responses, Support } from "../families/family.ts";
import { range } from "../indexing/indices.ts";
import type { Training } from "./observations.ts";
import type { ResponseSyntax } from "./response-syntax.ts";
import { FORMS } from "./response-syntax.ts";

const isCount = (y: number): boolean => Number.isInteger(y) && y >= 0;

export const SUPPORTS: Record<Support, { holds(y: number): boolean; needs: string }> = {
  real: { holds: () => true, needs: "numbers" },
  positive: { holds: (y) => y > 0, needs: "numbers above 0" },
  count: { holds: isCount, needs: "whole numbers from 0 up" },
  proportion: { holds: (y) => y > 0 && y < 1, needs: "numbers strictly between 0 and 1" },
  successes: { holds: isCount, needs: "whole numbers from 0 up" },
};

function checkRows(frame: Frame, fault: (row: number) => string | false): void {
  for (let row = 0; row < frame.rowCount; row++) {
    const message = fault(row);
    if (message) throw new OrdinaliaError("invalid-data", `In ${placeOf(frame, row)}, ${message}`);
  }
}

export function readTrials({ second, text }: ResponseSyntax, frame: Frame): Float64Array {
  const trials = evaluateNumeric(second as SyntaxNode, frame, text);
  checkRows(
    frame,
    (i) => !isCount(trials[i]) && `the number of trials is ${trials[i]}. Trials are whole numbers from 0 up.`,
  );
  return trials;
}

function readNumbers(syntax: ResponseSyntax, frame: Frame, family: Family, isKnown: boolean): Responses {
  const values = evaluateNumeric(syntax.main, frame, syntax.text);
  const isBare = syntax.form === "plain" && syntax.main.kind === "name";
  if (isBare && !isKnown) checkMeasurements(syntax.name, values, family.support === "count");
  const { holds, needs } = SUPPORTS[family.support as Support];
  const fix = `The ${family.name} family needs ${needs}: correct the row, or choose another family.`;
  checkRows(frame, (i) => !holds(values[i]) && `the response ${quote(syntax.name)} is ${values[i]}. ${fix}`);
  if (syntax.form !== "p") return { values };
  const trials = readTrials(syntax, frame);
  checkRows(
    frame,
    (i) =>
      values[i] > trials[i] &&
      `there are ${values[i]} successes in ${counted(trials[i], "trial")}. Write p(successes, trials).`,
  );
  return { values, trials };
}

/** The response's labels as one factor. The two columns of `between` are stacked, so that they share their levels. */
export function responseFactor({ main, labelled, text, name }: ResponseSyntax, frame: Frame): FactorColumn {
  if (labelled.length === 0) {
    const factor = asFactor(name, { kind: "numeric", values: evaluateNumeric(main, frame, text) });
    return isCondition(unwrapped(main)) ? { ...factor, levels: factor.levels.map(Boolean) } : factor;
  }
  const [first, second] = labelled.map((column) => asFactor(column, frame.columns.get(column) as Column));
  if (!second) return first;
  const levels = [...new Set([...first.levels, ...second.levels])];
  const codes = Int32Array.from([...first.codes, ...second.codes.map((code) => levels.indexOf(second.levels[code]))]);
  return { ...first, levels, codes };
}

/** A response's levels, with the index of the one that stands outside its scale. */
export type Levels = Pick<Likelihood, "levels" | "outside">;

/** The index of the level that the option `outside` names, or else of the first. */
export function placeOutside(response: string, levels: readonly Label[], outside: Label | undefined): number {
  const place = outside === undefined ? 0 : levels.map(String).indexOf(String(outside).trim().normalize());
  if (place >= 0) return place;
  const message = `The response ${quote(response)} has no level ${quote(outside)}, which the option "outside" names. ${suggestion(String(outside), levels.map(String))}`;
  throw new OrdinaliaError("unknown-level", message);
}

/** The levels in order. `outside` names the one that stands outside the scale, if the family has one. */
function learnLevels(
  { name, labelled }: ResponseSyntax,
  factor: FactorColumn,
  rules: LevelRules,
  outside?: Label,
): Levels {
  const { levels, declared } = factor;
  if (levels.length > rules.most) {
    const isBinary = rules.most === 2;
    const fix = isBinary
      ? `Choose another family, or write a condition such as I(y == "yes").`
      : "Round or merge its values.";
    const message = `The response ${quote(name)} has ${counted(levels.length, "level")} (${listOf(levels)}), and this family takes at most ${rules.most}. ${fix}`;
    throw new OrdinaliaError(isBinary ? "invalid-levels" : "limit-exceeded", message);
  }
  const inOrder = (own: FactorColumn): readonly Label[] => {
    if (declared && own.levels.length > 1) return own.levels;
    if (rules.order === "stated" && labelled.length > 0) checkScale(name, own, "response");
    // Where no order need be stated, the sorted one will do.
    return orderedResponse(name, own, rules.order !== "stated").levels;
  };
  if (!rules.onScale) return { levels: inOrder(factor) };

  const alongScale = (own: FactorColumn): readonly Label[] => {
    try {
      return inOrder(own);
    } catch (error) {
      if (!(error instanceof OrdinaliaError) || own.levels.length < 2) throw error;
      const hint =
        outside === undefined
          ? 'The level that stands outside the scale is the first, unless the option "outside" names it.'
          : `List ${quote(outside)} among the levels too.`;
      throw new OrdinaliaError(error.code, `${error.message} ${hint}`, { cause: error });
    }
  };
  const sorted = outside === undefined ? alongScale(factor) : levels;
  const place = placeOutside(name, levels, outside);
  if (levels.length < 3) {
    const message = `The response ${quote(name)} has only the levels ${listOf(levels)}. It needs one outside the scale, and two or more on it.`;
    throw new OrdinaliaError("invalid-levels", message);
  }
  if (declared || outside === undefined) return { levels: sorted, outside: place };
  const codes = factor.codes.filter((code) => code !== place).map((code) => code - Number(code > place));
  return {
    levels: [levels[place], ...alongScale({ ...factor, codes, levels: levels.toSpliced(place, 1) })],
    outside: 0,
  };
}

export interface ReadResponses extends Levels {
  responses: Responses;
  /** Whether the levels were given, and not found in the rows. */
  isDeclared: boolean;
}

/** `given` has the levels that the rows must keep to, or else at most the label of the one outside the scale. */
export function readResponses(
  syntax: ResponseSyntax,
  frame: Frame,
  family: Family,
  given: Levels | { outsideLabel?: Label | undefined } = {},
): ReadResponses {
  const isKnown = "levels" in given;
  if (!family.levels) return { levels: [], isDeclared: false, responses: readNumbers(syntax, frame, family, isKnown) };
  const factor = responseFactor(syntax, frame);
  const { levels, outside } = isKnown ? given : learnLevels(syntax, factor, family.levels, given.outsideLabel);
  const indices = new Map(levels.map((label, k) => [label, k]));
  const places = factor.levels.map((label) => indices.get(label) ?? -1);
  const codes = new Float64Array(factor.codes.length);
  for (let i = 0; i < codes.length; i++) codes[i] = places[factor.codes[i]];
  const stray = places.includes(-1) ? codes.indexOf(-1) : -1;
  if (stray >= 0) {
    const message = `In ${placeOf(frame, stray % frame.rowCount)}, the response is ${quote(factor.levels[factor.codes[stray]])}, but the model's levels are ${listOf(levels)}.`;
    throw new OrdinaliaError("invalid-data", message);
  }
  return {
    levels,
    outside,
    isDeclared: isKnown || Boolean(factor.declared),
    responses: censor(syntax, frame, codes, { levels, outside }),
  };
}

/** Each row's range of levels. Those of `between` are stacked in `codes`. An answer outside the scale is never censored. */
function censor(
  { form, second, text, name }: ResponseSyntax,
  frame: Frame,
  codes: Float64Array,
  { levels, outside }: Levels,
): Responses {
  if (!second) return { values: codes };
  if (outside && outside < levels.length - 1) {
    const message = `A censored ${quote(name)} is a range of levels, which ${quote(levels[outside])} would interrupt, since it is outside the scale. List it first or last in "levels".`;
    throw new OrdinaliaError("invalid-levels", message);
  }
  const values = codes.slice(0, frame.rowCount);
  if (form === "between") {
    const highest = codes.slice(frame.rowCount);
    checkRows(frame, (i) => {
      const isSplit = (values[i] === outside) !== (highest[i] === outside);
      if (!isSplit && values[i] <= highest[i]) return false;
      const [low, high] = [levels[values[i]], levels[highest[i]]].map((label) => quote(label));
      return isSplit
        ? `only one of ${low} and ${high} is on the scale. Correct the row.`
        : `${low} is above ${high}. Write ${FORMS.between.usage}.`;
    });
    return { values, highest };
  }
  const censored = evaluateNumeric(second, frame, text);
  const fault = (i: number): string =>
    `${quote(sourceOf(second, text))} is ${censored[i]}. It must be true or 1 where the row is censored, and false or 0 elsewhere.`;
  checkRows(frame, (i) => censored[i] !== 0 && censored[i] !== 1 && fault(i));
  const onScale = range(levels.length).filter((level) => level !== outside);
  const opened = (end: number): Float64Array =>
    values.map((level, i) => (censored[i] && level !== outside ? end : level));
  return form === "atLeast"
    ? { values, highest: opened(onScale[onScale.length - 1]) }
    : { values: opened(onScale[0]), highest: values };
}

/** The levels that the rows name: a censored one holds only the bound that was recorded. */
export function recordedLevels({ form }: ResponseSyntax, { values, highest = values }: Responses): Float64Array[] {
  return form === "atLeast" ? [values] : form === "atMost" ? [highest] : [values, highest];
}

/** The end of the scale at which some row is censored, if any is. */
export function openEndOf(
  syntax: ResponseSyntax,
  { frame, weights, responses }: Omit<Training, "observations">,
  { levels, outside }: Levels,
): Likelihood["openEnd"] {
  const { form, second, text } = syntax;
  if (!second || (form !== "atLeast" && form !== "atMost")) return undefined;
  const end = range(levels.length)
    .filter((level) => level !== outside)
    .at(form === "atLeast" ? -1 : 0);
  const [[written], censored] = [recordedLevels(syntax, responses), evaluateNumeric(second, frame, text)];
  if (!censored.some((flag, row) => flag === 1 && written[row] === end && weights?.[row] !== 0)) return undefined;
  return form === "atLeast" ? "upper" : "lower";
}
