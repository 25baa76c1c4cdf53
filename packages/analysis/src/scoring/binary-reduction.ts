/** Frank and Hall's (2001) reduction: a response of K levels is K − 1 questions, "is it above level k?". */

import { counted, quote } from "@ordinalia/errors";
import type { Frame } from "@ordinalia/formula";
import type { Plan, Warning } from "@ordinalia/model";
import { type Estimation, expectedAt, learn, specifyFor } from "./learning.ts";
import { type ObservedResponse, within } from "./response.ts";

/** P(Y > k) for each of some rows, or one number for all of them. */
export type BinaryPredictor<Rows> = (rows: Rows) => Float64Array | number;

/** Learns each question in turn. One that the training rows all answer alike needs no learning. */
export async function askQuestions<Rows>(
  { name, levels, truth, weights }: ObservedResponse,
  learnOne: (above: Int32Array, question: string) => Promise<BinaryPredictor<Rows>>,
): Promise<BinaryPredictor<Rows>[]> {
  const answerers: BinaryPredictor<Rows>[] = [];
  for (let k = 0; k < levels.length - 1; k++) {
    const above = Int32Array.from(truth, (level) => Number(level > k));
    const seen = new Set(above.filter((_, i) => weights[i] > 0));
    const question = `${name} > ${quote(levels[k])}`;
    answerers.push(
      seen.size === 1
        ? () => Number(seen.has(1))
        : await within(`Asking whether ${question}`, () => learnOne(above, question)),
    );
  }
  return answerers;
}

/** The questions, each learned by a Bernoulli model. */
export async function bernoulliQuestions(
  planned: Plan,
  frame: Frame,
  outcome: ObservedResponse,
  estimation: Estimation,
): Promise<{ answerers: BinaryPredictor<Frame>[]; warnings: Warning[] }> {
  const warnings: Warning[] = [];
  const answerers = await askQuestions<Frame>(outcome, async (codes, question) => {
    const learned = await learn(
      specifyFor(planned, frame, { kind: "factor", codes, levels: [false, true] }),
      estimation,
    );
    warnings.push(...learned.warnings.map(({ code, message }) => ({ code, message: `${question}: ${message}` })));
    return (rows) => expectedAt(learned, rows).filter((_, cell) => cell % 2 === 1);
  });
  return { answerers, warnings };
}

/** P(Y = k) = P(Y > k − 1) − P(Y > k), for each row. They sum to 1, but are negative where two curves cross. */
export function differencesAt<Rows>(
  answerers: readonly BinaryPredictor<Rows>[],
  rows: Rows,
  rowCount: number,
): number[][] {
  const curves = [1, ...answerers.map((answerer) => answerer(rows)), 0];
  return Array.from({ length: rowCount }, (_, i) => {
    const above = curves.map((curve) => (typeof curve === "number" ? curve : curve[i]));
    return above.slice(1).map((next, k) => above[k] - next);
  });
}

export const hasCrossed = (differences: readonly number[]): boolean => differences.some((p) => p < 0);

/** Negative differences become 0 and the rest shrink in proportion, so the largest stays the largest. */
export function repaired(differences: readonly number[]): number[] {
  const kept = differences.map((p) => Math.max(0, p));
  const total = kept.reduce((a, b) => a + b);
  return kept.map((p) => p / total);
}

export function crossingWarnings(crossed: number, rowCount: number): Warning[] {
  if (crossed === 0) return [];
  const message = `The curves cross in ${crossed} of ${counted(rowCount, "row")}. A negative difference was given probability 0.`;
  return [{ code: "curves-cross", message }];
}
