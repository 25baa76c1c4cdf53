/** The response that several models share, read once so that they agree on its levels. */

import { OrdinaliaError } from "@ordinalia/errors";
import { type Frame, formulaError, type Label } from "@ordinalia/formula";
import type { Plan } from "@ordinalia/model";
import { pick, readResponses, readWeights, selectRows } from "@ordinalia/model";

export interface ObservedResponse {
  name: string;
  /** Empty for a numeric response. */
  levels: readonly Label[];
  /** Whether they were given, and not found in the rows. */
  isDeclared: boolean;
  /** Each row's level, numbered from 0, or its value. */
  truth: Float64Array;
  weights: Float64Array;
  /** Each row's index in the data. */
  sourceRows: Int32Array;
}

export function checkPlainResponse(call: string, { response, formulas }: Plan): void {
  if (response.form === "plain") return;
  const message = `${call} needs one known response in each row, which ${response.form}() does not give. Name a column.`;
  throw formulaError("invalid-formula", formulas[0], response.main.span, message);
}

/** `frame` holds the plan's response and weights. */
export function readOutcome(planned: Plan, frame: Frame): ObservedResponse {
  const { response, family, settings, weights: name } = planned;
  const { levels, isDeclared, responses } = readResponses(response, frame, family, { outsideLabel: settings.outside });
  const weights = name === undefined ? new Float64Array(frame.rowCount).fill(1) : readWeights(frame, name);
  return { name: response.name, levels, isDeclared, truth: responses.values, weights, sourceRows: frame.sourceRows };
}

export function pickOutcome(
  outcome: ObservedResponse,
  rows: Int32Array,
  weights = pick(outcome.weights, rows),
): ObservedResponse {
  return { ...outcome, truth: pick(outcome.truth, rows), weights, sourceRows: pick(outcome.sourceRows, rows) };
}

/** The frames, all read from one table, cut to the rows that none of them dropped. */
export function sharedRows(frames: readonly Frame[]): Frame[] {
  const total = frames[0].rowCount + frames[0].dropped;
  if (frames.some(({ rowCount, dropped }) => rowCount + dropped !== total))
    throw new OrdinaliaError("invalid-data", "The data's columns differ in length. Make them equal.");
  if (frames.every(({ dropped }) => dropped === 0)) return [...frames];
  const holders = new Int32Array(total);
  for (const { sourceRows } of frames) for (const row of sourceRows) holders[row]++;
  if (!holders.includes(frames.length))
    throw new OrdinaliaError("missing-values", "No row is complete in every column that is used.");
  return frames.map((frame) => {
    const rows = Int32Array.from(frame.sourceRows.keys()).filter((i) => holders[frame.sourceRows[i]] === frames.length);
    return { ...selectRows(frame, rows), dropped: total - rows.length };
  });
}

/** Runs `work`, and says in any refusal where it happened. */
export async function within<Result>(place: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof OrdinaliaError) || error.code === "aborted") throw error;
    throw new OrdinaliaError(error.code, `${place}: ${error.message}`, { cause: error });
  }
}
