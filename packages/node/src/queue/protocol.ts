/**
 * What a batch keeps in Redis. BullMQ copies its jobs' results and errors into an event stream, and lets none of its
 * keys expire, so it is given only tickets. All of the user's data lies in one hash for each batch, which does expire.
 */

import type { SharedColumn, Task } from "@ordinalia/analysis";
import { OrdinaliaError, oneOf, wholeNumber } from "@ordinalia/errors";
import * as v from "valibot";

export const QUEUE = "ordinalia";

/** Exists while any worker runs. */
export const PRESENCE = "ordinalia:workers";

export const TICKET = v.object({ batch: v.pipe(v.string(), v.uuid()), number: v.number(), version: v.string() });
export type Ticket = v.InferOutput<typeof TICKET>;

export const batchKey = (batch: string): string => `ordinalia:batch:${batch}`;

/** The hash's fields. `open` is there from the start, and `refusal` is the version of a worker that has another. */
export const FIELD = {
  open: "open",
  refusal: "refusal",
  column: (id: string): string => `column:${id}`,
  task: (number: number): string => `task:${number}`,
  attempts: (number: number): string => `attempts:${number}`,
  outcome: (number: number): string => `outcome:${number}`,
};

/** A task whose columns are given by their ids. */
export type StoredTask = Omit<Task, "columns"> & { columns: string[] };

const texts = v.array(v.string());
const settings = v.record(v.string(), v.unknown());
const rowCount = wholeNumber(0, 2 ** 31);

/** The model itself checks formulas and options. */
const TASK = v.object({
  formulas: texts,
  names: texts,
  options: v.looseObject({ family: v.string() }),
  columns: texts,
  rows: v.object({ rowCount, dropped: rowCount, sourceRows: v.optional(v.instance(Int32Array)) }),
  estimate: oneOf(["fit", "mle", "map"]),
  sampling: settings,
  summary: v.optional(settings),
});

const COLUMN = v.object({
  id: v.string(),
  name: v.string(),
  column: v.variant("kind", [
    v.looseObject({ kind: v.literal("numeric"), values: v.instance(Float64Array) }),
    v.looseObject({
      kind: v.literal("factor"),
      codes: v.instance(Int32Array),
      levels: v.array(v.union([v.string(), v.number(), v.boolean()])),
    }),
  ]),
});

function refuse(): never {
  throw new OrdinaliaError("invalid-data", "The job that the worker read from Redis is not one that fitMany() wrote.");
}

export const checkTask = (given: unknown): StoredTask => (v.is(TASK, given) ? (given as StoredTask) : refuse());

export function checkColumn(given: unknown, { rows }: StoredTask): SharedColumn {
  if (!v.is(COLUMN, given)) return refuse();
  const cells = given.column.kind === "numeric" ? given.column.values : given.column.codes;
  return cells.length === rows.rowCount ? (given as SharedColumn) : refuse();
}
