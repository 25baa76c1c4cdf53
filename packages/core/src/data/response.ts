/** The left side of the formula: what was observed in each row. */

import { counted, listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import {
  asFactor,
  type Column,
  checkExpression,
  checkMeasurements,
  checkScale,
  columnsOf,
  evaluateNumeric,
  type Formula,
  type Frame,
  formulaError,
  isCondition,
  type Label,
  orderedResponse,
  placeOf,
  type SyntaxNode,
  sourceOf,
  unwrapped,
} from "@ordinalia/formula";
import type { AnyFamily } from "../families/index.ts";
import type { Family } from "../families/numeric.ts";

/** One entry for each row. */
export interface Responses {
  /** A number, or the index of a level. A censored row has its lowest possible level here. */
  values: Float64Array;
  /** Each row's highest possible level, if any row may be censored. */
  highest?: Float64Array | undefined;
  trials?: Float64Array | undefined;
}

/** The calls that may wrap a response, with what their arguments are and which families take them. */
const FORMS = {
  plain: { usage: "y", fits: (family: AnyFamily) => !hasTrials(family) },
  p: { usage: "p(successes, trials)", fits: hasTrials },
  atLeast: { usage: "atLeast(y, condition)", fits: isOrdinal },
  atMost: { usage: "atMost(y, condition)", fits: isOrdinal },
  between: { usage: "between(lowest, highest)", fits: isOrdinal },
};

/** What stands for each of brms's additions to a response, as in `y | weights(n)`. */
const BRMS = new Map([
  ["weights", 'the option "weights"'],
  ["thres", 'the option "thresholdsBy" for groups, or "levels" for the number of thresholds'],
  ["trials", FORMS.p.usage],
  ["cens", `${FORMS.atLeast.usage} or ${FORMS.atMost.usage}, in an ordinal family`],
]);

function hasTrials(family: AnyFamily): boolean {
  return family.kind === "numeric" && family.support === "successes";
}

function isOrdinal(family: AnyFamily): boolean {
  return family.kind === "ordinal";
}

export interface ResponseSyntax {
  text: string;
  form: keyof typeof FORMS;
  name: string;
  main: SyntaxNode;
  /** The trials, the condition or the highest level. */
  second?: SyntaxNode;
  columns: string[];
  /** Columns that hold the response's own labels. */
  labelled: string[];
}

export function parseResponse(
  { text, left }: Formula,
  family: AnyFamily,
  columnNames: readonly string[],
): ResponseSyntax {
  const call = left.kind === "call" && left.callee !== "plain" && Object.hasOwn(FORMS, left.callee) ? left : undefined;
  const form = (call?.callee ?? "plain") as keyof typeof FORMS;
  const refuse = (message: string): never => {
    throw formulaError("invalid-formula", text, left.span, message);
  };
  const addition =
    left.kind === "binary" && left.operator === "|" && left.right.kind === "call" && BRMS.get(left.right.callee);
  if (addition) refuse(`That is brms's way to write it. Here, use ${addition}.`);
  if (!FORMS[form].fits(family)) {
    const usages = Object.values(FORMS)
      .filter(({ fits }) => fits(family))
      .map(({ usage }) => usage);
    refuse(`The ${family.name} family needs its response written as ${usages.join(" or ")}.`);
  }
  if (call && (call.args.length !== 2 || call.args.some(({ keyword }) => keyword)))
    refuse(`Write ${FORMS[form].usage}.`);
  const [main, second] = call ? call.args.map(({ value }) => value) : [left];
  const nodes = second ? [main, second] : [main];
  for (const node of nodes) checkExpression(node, text, columnNames);
  if (columnsOf(main).length === 0) refuse("The response must name a column of the data.");
  if (form === "between" && nodes.some((node) => node.kind !== "name"))
    refuse(`Write ${FORMS.between.usage} with two columns.`);

  const labelNodes = family.kind === "numeric" ? [] : form === "between" ? nodes : [main];
  const labelled = labelNodes.flatMap((node) => (node.kind === "name" ? [node.name] : []));
  return { text, form, name: sourceOf(main, text), main, second, columns: nodes.flatMap(columnsOf), labelled };
}

const isCount = (y: number): boolean => Number.isInteger(y) && y >= 0;

export const SUPPORTS: Record<Family["support"], { holds(y: number): boolean; needs: string }> = {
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
  const { holds, needs } = SUPPORTS[family.support];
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
function labelColumn({ main, labelled, text, name }: ResponseSyntax, frame: Frame): Column {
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

const MOST_LEVELS = { ordinal: 10_000, binary: 2, categorical: 200 };

function readLevels(
  syntax: ResponseSyntax,
  frame: Frame,
  kind: keyof typeof MOST_LEVELS,
  known?: readonly Label[],
): { levels: readonly Label[]; codes: Int32Array } {
  const { name } = syntax;
  const factor = asFactor(name, labelColumn(syntax, frame));
  if (known) {
    const places = factor.levels.map((label) => known.indexOf(label));
    const fault = (label: Label): string =>
      `the response is ${quote(label)}, but the model's levels are ${listOf(known)}.`;
    checkRows(frame, (i) => places[factor.codes[i]] < 0 && fault(factor.levels[factor.codes[i]]));
    return { levels: known, codes: factor.codes.map((code) => places[code]) };
  }
  if (factor.levels.length > MOST_LEVELS[kind]) {
    const fix =
      kind === "binary"
        ? `Choose another family, or write a condition such as I(y == "yes").`
        : "Round or merge its values.";
    const message = `The response ${quote(name)} has ${counted(factor.levels.length, "level")} (${listOf(factor.levels)}), and this family takes at most ${MOST_LEVELS[kind]}. ${fix}`;
    throw new OrdinaliaError(kind === "binary" ? "invalid-levels" : "limit-exceeded", message);
  }
  if (kind === "ordinal" && syntax.labelled.length > 0) checkScale(name, factor, "response");
  // Labels without thresholds need no order of their own, so their sorted one will do.
  return orderedResponse(name, factor, kind !== "ordinal" || Boolean(factor.declared));
}

/** `known` gives the levels that new rows must keep to. A numeric response has no levels. */
export function readResponses(
  syntax: ResponseSyntax,
  frame: Frame,
  family: AnyFamily,
  known?: readonly Label[],
): { levels: readonly Label[]; responses: Responses } {
  if (family.kind === "numeric")
    return { levels: [], responses: readNumbers(syntax, frame, family, known !== undefined) };
  const { form, second, text } = syntax;
  const { levels, codes } = readLevels(syntax, frame, family.kind, known);
  const values = new Float64Array(codes.subarray(0, frame.rowCount));
  if (!second) return { levels, responses: { values } };
  if (form === "between") {
    const highest = new Float64Array(codes.subarray(frame.rowCount));
    const fault = (i: number): string =>
      `${quote(levels[values[i]])} is above ${quote(levels[highest[i]])}. Write ${FORMS.between.usage}.`;
    checkRows(frame, (i) => values[i] > highest[i] && fault(i));
    return { levels, responses: { values, highest } };
  }
  const censored = evaluateNumeric(second, frame, text);
  const fault = (i: number): string =>
    `${quote(sourceOf(second, text))} is ${censored[i]}. It must be true or 1 where the row is censored, and false or 0 elsewhere.`;
  checkRows(frame, (i) => censored[i] !== 0 && censored[i] !== 1 && fault(i));
  const opened = (end: number): Float64Array => values.map((level, i) => (censored[i] ? end : level));
  return {
    levels,
    responses:
      form === "atLeast" ? { values, highest: opened(levels.length - 1) } : { values: opened(0), highest: values },
  };
}
