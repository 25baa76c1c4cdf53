/** Responses simulated from a model's draws. They are made when asked for, and the same each time. */

import {
  checkNoOptions,
  checkOptions,
  columnName,
  counted,
  fraction,
  OrdinaliaError,
  oneOf,
  quote,
  wholeNumber,
} from "@ordinalia/errors";
import { columnsOf, type Data, type Label, type SyntaxNode } from "@ordinalia/formula";
import type { Sampled, Training } from "@ordinalia/model";
import { pick, range, readResponses, readTrials, readWeights, responseSimulator } from "@ordinalia/model";
import { samplerOptions } from "@ordinalia/samplers";
import * as v from "valibot";
import { addDisplayHooks, type Displayable, escapeHtml } from "../display/display.ts";
import type { Table } from "../display/table.ts";
import { type CountRow, countLevels, type ObservedColumns } from "./counts.ts";
import { moreColumns, type Rows, readRows } from "./rows.ts";

export interface PredictiveOptions {
  /** New rows. Default: the model's own. */
  data?: Data;
  /** By default one is picked, and reported in `seed`. */
  seed?: number;
  /** Whose effects a multilevel model's responses have. Default `"known"`; `"new"` draws every group afresh. */
  groups?: "known" | "new" | "typical";
}

export const PREDICTIVE_OPTIONS = {
  data: v.optional(v.custom<Data>(() => true)),
  seed: samplerOptions.seed,
  groups: v.optional(oneOf(["known", "new", "typical"]), "known"),
};

const COUNT_OPTIONS = {
  by: v.optional(columnName),
  probs: v.optional(
    v.pipe(v.array(fraction, "an array of probabilities"), v.minLength(1, "at least one probability")),
    [0.3, 0.5, 0.7, 0.9],
  ),
};

export function needLevels(
  { likelihood: { levels, family } }: Pick<Sampled, "likelihood">,
  call: string,
  instead: string,
): void {
  if (levels.length > 0) return;
  throw new OrdinaliaError(
    "unsupported-call",
    `${call} needs a response with levels, and the ${family.name} family has none. Use ${instead}.`,
  );
}

function whatWasSeen({ assembly: { spec }, likelihood }: Sampled, rows: Rows): ObservedColumns {
  const { syntax } = spec.responses[0];
  const answers = moreColumns(spec, rows, syntax.columns, syntax.labelled);
  const weighed = spec.weights === undefined ? undefined : moreColumns(spec, rows, [spec.weights]);
  return {
    responses: answers && readResponses(syntax, answers, likelihood.family, likelihood).responses,
    weights: weighed && readWeights(weighed, spec.weights as string),
  };
}

/** Data sets simulated from a model's draws. Each is made when asked for, and is the same each time. */
export class Predictive implements Displayable {
  /** How many simulated data sets there are: one for each draw. */
  readonly drawCount: number;
  readonly seed: number;
  /** @internal */
  readonly source: { sampled: Sampled; rows: Rows; seen: ObservedColumns };
  #simulate?: (draw: number) => Float64Array;

  /** @internal */
  constructor(sampled: Sampled, training: Training, data: Data | undefined, seed: number) {
    const rows = readRows(sampled.assembly.spec, training.frame, data, sampled.groups);
    this.source = { sampled, rows, seen: data === undefined ? training : whatWasSeen(sampled, rows) };
    this.drawCount = sampled.drawCount;
    this.seed = seed;
  }

  /** The index in the data of each row that is simulated. */
  get rows(): number[] {
    return [...this.source.rows.frame.sourceRows];
  }

  /** @internal One draw's responses, with levels as their indices. */
  numbers(draw: number): Float64Array {
    this.#simulate ??= this.simulator();
    return this.#simulate(checkOptions("responses()", { draw: wholeNumber(0, this.drawCount - 1) }, { draw }).draw);
  }

  /** @internal A function from a draw to its responses. With `places`, one for each of those rows, which may repeat. */
  simulator(places = range(this.source.rows.frame.rowCount)): (draw: number) => Float64Array {
    const { sampled, rows } = this.source;
    const chosen = { ...rows, patternOfRow: pick(rows.patternOfRow, places) };
    const { spec } = sampled.assembly;
    const { syntax } = spec.responses[0];
    if (syntax.form !== "p") return responseSimulator(sampled, chosen, this.seed);
    const names = columnsOf(syntax.second as SyntaxNode);
    const frame = moreColumns(spec, rows, names);
    if (frame) return responseSimulator(sampled, chosen, this.seed, pick(readTrials(syntax, frame), places));
    throw new OrdinaliaError(
      "unknown-column",
      `Simulating successes needs every row's trials. Add the column ${quote(names[0])} to the data.`,
    );
  }

  /** One simulated data set: a response for each row, whatever its weight. Draws count from 0. */
  responses(draw: number): Label[] {
    const { levels } = this.source.sampled.likelihood;
    return Array.from(this.numbers(draw), (value) => (levels.length > 0 ? levels[value] : value));
  }

  /** Every simulated data set in turn. */
  *[Symbol.iterator](): Generator<Label[]> {
    for (let draw = 0; draw < this.drawCount; draw++) yield this.responses(draw);
  }

  /**
   * Observed and simulated counts of each level, with central bands of 30, 50, 70 and 90% unless `probs` says otherwise.
   *
   * @example
   * console.log((await fit.posteriorPredictive()).counts({ by: "action" }));
   */
  counts(options?: { by?: string; probs?: readonly number[] }): Table<CountRow> {
    const { sampled, rows, seen } = this.source;
    needLevels(sampled, "counts()", "responses() or predictiveCheck()");
    return countLevels(sampled, rows, seen, this.seed, checkOptions("counts()", COUNT_OPTIONS, options));
  }

  #heading(): string {
    return `${counted(this.drawCount, "simulated data set")} of ${counted(this.source.rows.frame.rowCount, "row")}`;
  }

  toString(): string {
    return this.source.sampled.likelihood.levels.length > 0 ? `${this.#heading()}\n${this.counts()}` : this.#heading();
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return `<p>${escapeHtml(this.#heading())}</p>${this.source.sampled.likelihood.levels.length > 0 ? this.counts().toHTML() : ""}`;
  }
}

addDisplayHooks(Predictive.prototype);
