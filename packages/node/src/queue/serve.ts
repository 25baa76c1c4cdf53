/** The end of the queue that `ordinalia worker` holds. Fits run in threads, so that this one keeps its locks alive. */

import { deserialize, serialize } from "node:v8";
import type { Outcome, SharedColumn, Task } from "@ordinalia/analysis";
import { failure, poolRunner } from "@ordinalia/analysis";
import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import * as v from "valibot";
import { connect } from "./connection.ts";
import { batchKey, checkColumn, checkTask, FIELD, PRESENCE, QUEUE, TICKET, type Ticket } from "./protocol.ts";

/** A silent worker's jobs go to others after about this long. */
const LOCK_MS = 10_000;
const PULSE_MS = 1000;
/** A job under which this many workers have died is taken to be the cause. */
const MOST_ATTEMPTS = 5;

/** Runs a command only while a task awaits its outcome, so that nothing is written for a batch that has ended. */
const WHILE_WANTED = `
  if redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0 then return false end
  local reply = redis.call(ARGV[2], KEYS[1], ARGV[3], ARGV[4])
  if ARGV[2] == "HSET" then redis.call("HDEL", KEYS[1], ARGV[1]) end
  return reply`;

export interface Service {
  version: string;
  threads: number;
  note(text: string): void;
}

/** Resolves once it is listening, and then serves until the process ends. */
export async function serve(address: string, { version, threads, note }: Service): Promise<void> {
  const { redis, bullmq, place, explain } = await connect(address, null);
  const runOnPool = poolRunner(threads);
  /** The columns of the last task, by batch and id. */
  let held = new Map<string, SharedColumn>();

  const whileWanted = ({ batch, number }: Ticket, command: "HSET" | "HINCRBY", field: string, value: Buffer | string) =>
    redis.eval(WHILE_WANTED, 1, batchKey(batch), FIELD.task(number), command, field, value);

  async function readTask({ batch, number }: Ticket): Promise<Task> {
    const read = async (field: string): Promise<unknown> => {
      const bytes = await redis.hgetBuffer(batchKey(batch), field);
      return bytes && deserialize(bytes);
    };
    const stored = checkTask(await read(FIELD.task(number)));
    const columns = await Promise.all(
      stored.columns.map(async (own) => {
        const id = `${batch}/${own}`;
        return held.get(id) ?? { ...checkColumn(await read(FIELD.column(own)), stored), id };
      }),
    );
    held = new Map(columns.map((column) => [column.id, column]));
    return { ...stored, columns };
  }

  async function attempt(ticket: Ticket): Promise<Outcome> {
    const task = await readTask(ticket);
    const stop = new AbortController();
    const watch = setInterval(async () => {
      const isWanted = await redis.hexists(batchKey(ticket.batch), FIELD.task(ticket.number)).catch(() => true);
      if (!isWanted) stop.abort();
    }, PULSE_MS);
    return runOnPool(task, stop.signal).finally(() => clearInterval(watch));
  }

  async function work(ticket: unknown): Promise<void> {
    if (!v.is(TICKET, ticket)) return note("Dropped a job that fitMany() did not write.");
    if (ticket.version !== version) {
      note(`Refused a job from Ordinalia ${quote(ticket.version)}, since this is ${quote(version)}.`);
      return void (await whileWanted(ticket, "HSET", FIELD.refusal, version));
    }
    const attempts = await whileWanted(ticket, "HINCRBY", FIELD.attempts(ticket.number), "1");
    if (attempts === null) return;
    const message = `${MOST_ATTEMPTS} workers stopped while running this job. It may need more memory than they have.`;
    const outcome =
      Number(attempts) > MOST_ATTEMPTS
        ? failure(new OrdinaliaError("worker-failed", message))
        : await attempt(ticket).catch(failure);
    await whileWanted(ticket, "HSET", FIELD.outcome(ticket.number), serialize(outcome));
  }

  // While the server is away every retry fails alike, which is said once.
  let lastTrouble = "";
  const report = (error: unknown): void => {
    const { message } = explain(error);
    if (message !== lastTrouble) note(`Warning: ${message}`);
    lastTrouble = message;
  };
  redis.on("ready", () => {
    lastTrouble = "";
    note(`Reconnected to ${place}.`);
  });
  // Nothing is returned or thrown to BullMQ, which would keep it. The client offers a ticket that was lost again.
  const worker = new bullmq.Worker(QUEUE, ({ data }) => work(data).catch(report), {
    connection: redis,
    concurrency: threads,
    lockDuration: LOCK_MS,
    stalledInterval: PULSE_MS,
    maxStalledCount: MOST_ATTEMPTS,
  });
  worker.on("error", report);
  const announce = () => redis.status === "ready" && redis.set(PRESENCE, 1, "PX", LOCK_MS).catch(report);
  setInterval(announce, PULSE_MS);
  await announce();
  note(`Waiting for jobs at ${place}, with ${counted(threads, "thread")}.`);
}
