/** Finds the labels and values that one person alone holds. */

import type { Model } from "@ordinalia/core";
import { groupCodes } from "@ordinalia/formula";
import { groupTermsOf } from "@ordinalia/model";

export interface SampleUniques {
  /** For each of `count` codes, whether one person alone has it. A coding gives each row a code, or -1. */
  alone(count: number, ...codings: ArrayLike<number>[]): boolean[];
  /** Whether the rows that pass a test are one person's. */
  isOnePerson(test: (row: number) => boolean): boolean;
}

const [NOBODY, SEVERAL] = [-1, -2];

/** A person is a row, or a group of any group term, however many rows it has. A row with a count is that many people. */
export function sampleUniquesOf({ call, responseSpec, training: { frame, weights } }: Model): SampleUniques {
  const counts = call.options.weights === undefined ? undefined : weights;
  const groupings = Object.values(responseSpec.predictors).flatMap((predictor) =>
    groupTermsOf(predictor).map(({ grouping }) => grouping),
  );
  const people = [
    (row: number) => (counts && counts[row] > 1 ? SEVERAL : row),
    ...groupings.map((grouping) => {
      const { codes } = groupCodes(grouping, frame);
      return (row: number) => codes[row];
    }),
  ];
  const alone: SampleUniques["alone"] = (count, ...codings) => {
    const holders = people.map((personOf) => {
      const holder = new Int32Array(count).fill(NOBODY);
      for (const codes of codings) {
        for (let row = 0; row < frame.rowCount; row++) {
          const code = codes[row];
          if (code < 0 || counts?.[row] === 0) continue;
          holder[code] = holder[code] === NOBODY || holder[code] === personOf(row) ? personOf(row) : SEVERAL;
        }
      }
      return holder;
    });
    return Array.from({ length: count }, (_, code) => holders.some((holder) => holder[code] >= 0));
  };
  const coded = (test: (row: number) => boolean): Int32Array => frame.sourceRows.map((_, row) => (test(row) ? 0 : -1));
  return { alone, isOnePerson: (test) => alone(1, coded(test))[0] };
}
