/** An ordinal classifier made of binary ones. */

import type { Checked, Displayable } from "@ordinalia/core";
import { addDisplayHooks, forEachRow, paragraphs, RULE_OPTION, RULES, readRows, warningLines } from "@ordinalia/core";
import { checkNoOptions, checkOptions, counted, listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import { type Column, columnNames, type Data, type Frame, type Label, rowLabelsAmong } from "@ordinalia/formula";
import type { ModelOptions, Plan, Warning } from "@ordinalia/model";
import { familyOf, inputsOf, plan, readPlanned } from "@ordinalia/model";
import * as v from "valibot";
import {
  askQuestions,
  type BinaryPredictor,
  bernoulliQuestions,
  crossingWarnings,
  differencesAt,
  hasCrossed,
  repaired,
} from "./binary-reduction.ts";
import { checkLength, isProbability } from "./labels.ts";
import { checkEstimation, ESTIMATION_OPTIONS, type Estimation } from "./learning.ts";
import { type ObservedResponse, readOutcome } from "./response.ts";

/**
 * Learns one yes-or-no question from rows of the formula's predictors, and returns a function that gives the
 * probability of a yes for each of any such rows.
 */
export type BinaryClassifier = (
  rows: Record<string, Label>[],
  answers: boolean[],
  weights: number[],
) => Awaitable<(rows: Record<string, Label>[]) => ArrayLike<number>>;

export type Awaitable<Value> = Value | Promise<Value>;

export interface FrankHallOptions
  extends Estimation,
    Pick<
      ModelOptions,
      "link" | "priors" | "defaultPriors" | "levels" | "weights" | "likelihoodWeights" | "missing" | "missingValues"
    > {
  /** Your own classifier, in place of the Bernoulli model. */
  classifier?: BinaryClassifier;
}

/** `crossed` counts the rows in which the curves crossed. It is not enumerable. */
export type Crossed<Result> = Checked<Result> & { readonly crossed: number };

/** The result of `frankHall()`. */
export class FrankHall implements Displayable {
  /** The response's levels from lowest to highest. */
  readonly levels: readonly Label[];
  /** Any trouble in learning the questions. */
  readonly warnings: readonly Warning[];
  readonly #training: Plan & { frame: Frame };
  readonly #answerers: readonly BinaryPredictor<Frame>[];

  /** @internal */
  constructor(
    training: Plan & { frame: Frame },
    outcome: ObservedResponse,
    answerers: BinaryPredictor<Frame>[],
    warnings: Warning[],
  ) {
    this.levels = Object.freeze([...outcome.levels]);
    this.warnings = warnings;
    this.#training = training;
    this.#answerers = answerers;
  }

  #byRow<Result>(data: Data | undefined, resultOf: (own: number[]) => Result, absent: () => Result): Crossed<Result[]> {
    const rows = readRows(inputsOf(this.#training, this.#training.frame), this.#training.frame, data);
    const differences = differencesAt(this.#answerers, rows.patterns, rows.patterns.rowCount);
    const crossed = rows.patternOfRow.filter((pattern) => hasCrossed(differences[pattern])).length;
    return Object.defineProperties(
      forEachRow(rows, (pattern) => resultOf(differences[pattern]), absent),
      { crossed: { value: crossed }, warnings: { value: crossingWarnings(crossed, rows.frame.rowCount) } },
    ) as Crossed<Result[]>;
  }

  #unknown = (): number[] => this.levels.map(() => Number.NaN);

  /** The raw P(Y > k − 1) − P(Y > k) for each level, in each training row or each row of `data`. Some may be negative. */
  differences(data?: Data): Crossed<number[][]> {
    return this.#byRow(data, (own) => [...own], this.#unknown);
  }

  /** The differences, with negative ones set to 0 and the rest scaled to sum to 1. */
  probabilities(data?: Data): Crossed<number[][]> {
    return this.#byRow(data, repaired, this.#unknown);
  }

  /** Each row's most probable level, which has the largest difference, or its median level. */
  classify(data?: Data, options?: { rule?: "mode" | "median" }): Crossed<(Label | null)[]> {
    const { rule } = checkOptions("classify()", RULE_OPTION, options);
    return this.#byRow<Label | null>(
      data,
      (own) => this.levels[RULES[rule](repaired(own))],
      () => null,
    );
  }

  #lines(): string[] {
    const { formulas, frame } = this.#training;
    return [
      `Frank and Hall: ${formulas[0]}`,
      `${counted(this.#answerers.length, "question")} between the levels ${listOf(this.levels)}`,
      `The curves cross in ${this.differences().crossed} of ${counted(frame.rowCount, "training row")}`,
      ...warningLines(this.warnings),
    ];
  }

  toString(): string {
    return this.#lines().join("\n");
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return paragraphs(this.#lines());
  }
}

addDisplayHooks(FrankHall.prototype);

/** A frame's predictors as row objects. */
function predictorRows({ predictors }: Plan, { columns, rowCount }: Frame): Record<string, Label>[] {
  const cells = predictors.map((name): [string, ArrayLike<Label>] => {
    const column = columns.get(name) as Column;
    return [name, column.kind === "numeric" ? column.values : Array.from(column.codes, (code) => column.levels[code])];
  });
  return Array.from({ length: rowCount }, (_, i) => Object.fromEntries(cells.map(([name, own]) => [name, own[i]])));
}

function ownQuestions(
  classifier: BinaryClassifier,
  planned: Plan,
  frame: Frame,
  outcome: ObservedResponse,
): Promise<BinaryPredictor<Frame>[]> {
  return askQuestions<Frame>(outcome, async (above) => {
    const predict = await classifier(predictorRows(planned, frame), Array.from(above, Boolean), [...outcome.weights]);
    if (typeof predict !== "function")
      throw new OrdinaliaError(
        "invalid-option",
        `The classifier must return a function of rows, not ${quote(predict)}.`,
      );
    return (rows) => {
      const given = predict(predictorRows(planned, rows));
      checkLength("the classifier's result", given, rows.rowCount);
      const wrong = Array.from(given).filter((p) => !isProbability(p));
      if (wrong.length === 0) return Float64Array.from(given);
      throw new OrdinaliaError("invalid-data", `The classifier gave ${quote(wrong[0])}, which is not a probability.`);
    };
  });
}

const ANYTHING = v.optional(v.unknown());
const BERNOULLI_OPTIONS = { link: ANYTHING, priors: ANYTHING, defaultPriors: ANYTHING };
const OPTIONS = {
  ...ESTIMATION_OPTIONS,
  ...BERNOULLI_OPTIONS,
  classifier: v.optional(v.custom<BinaryClassifier>((given) => typeof given === "function", "a function")),
  levels: ANYTHING,
  weights: ANYTHING,
  likelihoodWeights: ANYTHING,
  missing: ANYTHING,
  missingValues: ANYTHING,
};

/** The work of `frankHall()`. */
export async function fitFrankHall(formula: string, data: Data, options?: FrankHallOptions): Promise<FrankHall> {
  const { classifier, estimate, sampling, ...rest } = checkOptions("frankHall()", OPTIONS, options);
  checkEstimation({ estimate, sampling });
  const idle = Object.entries(options ?? {}).find(
    ([key, value]) => value !== undefined && (key in BERNOULLI_OPTIONS || key in ESTIMATION_OPTIONS),
  );
  if (classifier && idle) {
    const message = `The option ${quote(idle[0])} of frankHall() is for the Bernoulli model, which "classifier" replaces. Remove one.`;
    throw new OrdinaliaError("invalid-option", message);
  }
  const names = columnNames(data);
  const planned = plan(formula, names, { ...rest, family: "bernoulli" }, rowLabelsAmong(names));
  const ordinal = { ...planned, family: familyOf("cumulative") };
  const frame = readPlanned(planned, data);
  const outcome = readOutcome(ordinal, frame);
  const { answerers, warnings } = classifier
    ? { answerers: await ownQuestions(classifier, planned, frame, outcome), warnings: [] }
    : await bernoulliQuestions(planned, frame, outcome, { estimate, sampling });
  return new FrankHall({ ...planned, frame }, outcome, answerers, warnings);
}
