/** Hypotheses about parameters, and quantities derived from them, evaluated in every draw. */

import type { Checked, Predictor, Table } from "@ordinalia/core";
import { attach, overDraws, PROB_OPTION, table } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Sampled } from "@ordinalia/model";
import * as v from "valibot";
import {
  closingNotes,
  formatShare,
  isEstimate,
  needPredictor,
  type Summarised,
  summarised,
  summaryHeadings,
  warningsOf,
} from "../effects/summary.ts";
import { parseHypothesis, type Relation, type Step } from "./parser.ts";
import { scaleOfProgram } from "./scale.ts";

export interface HypothesisOptions {
  /** A region of practical equivalence for the left side minus the right: its two ends, or a distance from 0. */
  rope?: number | readonly [number, number];
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
}

/** The estimate and interval are of the left side minus the right. */
export interface HypothesisRow extends Summarised {
  hypothesis: string;
  /** That the inequality holds. NaN for an equation, which needs `rope`, and for a quantity with no comparison. */
  probability: number;
  /** The probability of the region of practical equivalence, if one is given. */
  inRope?: number;
}

/** The result of `hypothesis()`: a row for each. */
export type Hypotheses = Checked<Table<HypothesisRow>> & {
  /** Each row's draws, with the chains end to end. */
  draws(): Float64Array[];
  /** What was asked, and of which fit. A row that compares nothing has no relation. */
  readonly about: { fitted: Predictor; prob: number; rope?: readonly number[]; relations: (Relation | undefined)[] };
};

const endsOf = (rope: unknown): number[] => (typeof rope === "number" ? [-rope, rope] : (rope as number[]));

function isRope(given: unknown): boolean {
  const ends = endsOf(given);
  return Array.isArray(ends) && ends.length === 2 && ends.every(Number.isFinite) && ends[0] < ends[1];
}

const OPTIONS = {
  ...PROB_OPTION,
  rope: v.optional(v.pipe(v.custom(isRope, "a positive number, or two ends such as [-0.1, 0.1]"), v.transform(endsOf))),
};

/** From the probability of being below 0, or at it. */
const HOLDS = {
  "<": (below) => below(false),
  "<=": (below) => below(true),
  ">": (below) => 1 - below(true),
  ">=": (below) => 1 - below(false),
} satisfies Record<string, (below: (orAt: boolean) => number) => number>;

const MOST_HYPOTHESES = 1000;

function run(program: readonly Step[], { values, drawCount }: Sampled): Float64Array {
  const width = values.length / drawCount;
  const stack = new Float64Array(program.length);
  return new Float64Array(drawCount).map((_, draw) => {
    let top = -1;
    for (const step of program) {
      if (step.kind === "parameter") stack[++top] = values[draw * width + step.index];
      else if (step.kind === "number") stack[++top] = step.value;
      else if (step.kind === "function") stack[top] = step.apply(stack[top]);
      else stack[--top] = step.apply(stack[top], stack[top + 1]);
    }
    return stack[0];
  });
}

function labelled(given: unknown): [label: string, text: string][] {
  const isNamed = typeof given === "object" && given !== null && !Array.isArray(given);
  const entries = isNamed ? Object.entries(given) : [given].flat().map((text) => [text, text]);
  if (entries.length > 0 && entries.length <= MOST_HYPOTHESES && entries.every(([, text]) => typeof text === "string"))
    return entries as [string, string][];
  const message = `hypothesis() takes text such as "a + b > 0", or an array or object of 1 to ${MOST_HYPOTHESES} such texts, not ${quote(given)}.`;
  throw new OrdinaliaError("invalid-option", message);
}

/**
 * The estimate, interval and probability of each hypothesis. Parameters are written as `summary()` prints them, and
 * joined by `+ - * / ^` and the functions `exp`, `log`, `sqrt`, `abs` and `logistic`. An object's keys label its rows.
 *
 * @example
 * hypothesis(fit, "action + action:intention < 0");
 * hypothesis(fit, "temp[warm] = contact[yes]", { rope: 0.2 });
 * const [ratio] = hypothesis(fit, "exp(action)").draws();
 */
export function hypothesis(
  fitted: Predictor,
  hypotheses: string | readonly string[] | Readonly<Record<string, string>>,
  options?: HypothesisOptions,
): Hypotheses {
  needPredictor("hypothesis()", fitted);
  const { prob, rope } = checkOptions("hypothesis()", OPTIONS, options);
  const parsed = labelled(hypotheses).map(([label, text]) => ({
    label,
    ...parseHypothesis(text, fitted.model.parameters),
  }));
  const answers = parsed.map(({ label, program, relation }) => {
    const draws = run(program, fitted.sampled);
    const undefinedCount = draws.filter((value) => !Number.isFinite(value)).length;
    if (undefinedCount > 0) {
      const message = `${quote(label)} has no finite value in ${counted(undefinedCount, "draw")} of ${draws.length}. Look for a division by 0, an overflow, or the log or root of a negative number.`;
      throw new OrdinaliaError("invalid-option", message);
    }
    const scale = scaleOfProgram(program, fitted.model.parameters, draws);
    // On no known scale, as with abs(b) or a·b, an estimate's draws follow the function better than its tangent does.
    const uncertainty = scale ? fitted.uncertainty : overDraws(fitted.sampled);
    const values = uncertainty.isSample ? draws : run(program, uncertainty.points);
    const below = (limit: number, orAt: boolean): number => uncertainty.below(values, limit, { orAt, scale });
    const row: HypothesisRow = {
      hypothesis: label,
      ...summarised(uncertainty, values, prob, scale),
      ...(isEstimate(fitted) && { estimate: run(program, fitted.central)[0] }),
      probability: relation && relation !== "=" ? HOLDS[relation]((orAt) => below(0, orAt)) : Number.NaN,
      ...(rope && { inRope: below(rope[1], true) - below(rope[0], false) }),
    };
    return { row, isRatio: scale?.isRatio };
  });
  const rows = answers.map(({ row }) => row);

  const relations = parsed.map(({ relation }) => relation);
  const warnings = warningsOf(fitted);
  const notes = [
    relations.some(Boolean) && "A comparison's estimate is of its left side minus its right.",
    answers.some(({ isRatio }) => isRatio === true) && "Ratios are summarised on the log scale.",
    !rope &&
      relations.includes("=") &&
      'Exact equality has no probability. Say how close counts as equal with the option "rope".',
    ...closingNotes(fitted, warnings),
  ];
  const printed = table(rows, {
    headings: {
      hypothesis: "hypothesis",
      ...summaryHeadings(fitted, prob),
      ...(rows.some(({ probability }) => probability >= 0) && { probability: "probability" }),
      ...(rope && { inRope: `P(${rope[0]} to ${rope[1]})` }),
    },
    formats: { probability: formatShare, inRope: formatShare },
    notes: notes.filter((note) => note !== false),
  });
  const draws = (): Float64Array[] => parsed.map(({ program }) => run(program, fitted.sampled));
  return attach(printed, { warnings, draws, about: { fitted, prob, rope, relations } });
}
