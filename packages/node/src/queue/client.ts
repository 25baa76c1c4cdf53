/** The end of the queue that `fitMany()` holds: it posts tasks, collects their outcomes, and clears up. */

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import type { Outcome, Runner, Task } from "@ordinalia/analysis";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Queue } from "bullmq";
import type { ChainableCommander } from "ioredis";
import { type Connection, connect } from "./connection.ts";
import { batchKey, FIELD, PRESENCE, QUEUE, type Ticket } from "./protocol.ts";

/** How long a batch's data outlives a client that dies. */
const LIFETIME_S = 600;
const POLL_MS = 20;
const UPKEEP_MS = 2000;
/** Tickets are offered again this often, in case one was lost. BullMQ ignores those that it still has. */
const REOFFER_MS = 30_000;
const FIRST_WORKER_MS = 20_000;
/** Attempts to reconnect: about half a minute's worth. */
const RETRIES = 60;

interface Posted {
  task: Task;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

class QueueRunner implements Runner {
  readonly width: number;
  readonly #connection: Connection;
  readonly #queue: Queue<Ticket>;
  readonly #version: string;
  readonly #batch = randomUUID();
  readonly #key = batchKey(this.#batch);
  /** Tasks without an outcome yet, by their numbers; and the ids of the columns that are in Redis. */
  readonly #posted = new Map<number, Posted>();
  readonly #stored = new Set<string>();
  #count = 0;
  #isOver = false;
  #failure?: OrdinaliaError;

  constructor(connection: Connection, version: string, width: number) {
    this.width = width;
    this.#connection = connection;
    this.#version = version;
    this.#queue = new connection.bullmq.Queue<Ticket>(QUEUE, {
      connection: connection.redis,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    // The command that met the error rejects as well.
    this.#queue.on("error", () => {});
    this.#collect().catch((error) => this.#fail(error));
  }

  run(task: Task): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const number = this.#count++;
      this.#posted.set(number, { task, resolve, reject });
      this.#post(number, task).catch((error) => this.#fail(error));
    });
  }

  async close(): Promise<void> {
    this.#isOver = true;
    const { redis } = this.#connection;
    // What cannot be removed now expires, and workers drop a ticket whose task has gone.
    if (redis.status === "ready") {
      const removals = [...this.#posted.keys()].map((number) => this.#queue.remove(this.#ticketId(number)));
      await Promise.race([Promise.allSettled([redis.del(this.#key), ...removals]), sleep(5000, 0, { ref: false })]);
    }
    redis.disconnect();
  }

  #fail(error: unknown): void {
    this.#failure ??= this.#connection.explain(error);
    this.#isOver = true;
    for (const { reject } of this.#posted.values()) reject(this.#failure);
  }

  #ticketId(number: number): string {
    return `${this.#batch}-${number}`;
  }

  /** Changes the hash and renews its lifetime, in one step, so that it is never without one. */
  async #write(change: (commands: ChainableCommander) => void): Promise<void> {
    if (this.#isOver) return;
    const commands = this.#connection.redis.multi();
    change(commands);
    const replies = await commands.expire(this.#key, LIFETIME_S).exec();
    for (const [error] of replies ?? []) if (error) throw error;
  }

  async #offer(numbers: readonly number[]): Promise<void> {
    if (this.#isOver) return;
    await this.#queue.addBulk(
      numbers.map((number) => ({
        name: "fit",
        data: { batch: this.#batch, number, version: this.#version },
        opts: { jobId: this.#ticketId(number) },
      })),
    );
  }

  async #post(number: number, task: Task): Promise<void> {
    await this.#write((commands) => {
      for (const column of task.columns) {
        if (!this.#stored.has(column.id)) commands.hset(this.#key, FIELD.column(column.id), serialize(column));
        this.#stored.add(column.id);
      }
      commands.hset(this.#key, FIELD.task(number), serialize({ ...task, columns: task.columns.map(({ id }) => id) }));
    });
    await this.#offer([number]);
  }

  /** Removes the columns that no posted task uses. */
  #sweep(): Promise<void> {
    const used = new Set([...this.#posted.values()].flatMap(({ task }) => task.columns.map(({ id }) => id)));
    return this.#write((commands) => {
      for (const id of this.#stored)
        if (!used.has(id) && this.#stored.delete(id)) commands.hdel(this.#key, FIELD.column(id));
    });
  }

  /** An outcome is removed only once it has been read, so a connection that drops loses none. */
  async #takeOutcomes(): Promise<void> {
    const { redis, place } = this.#connection;
    const numbers = [...this.#posted.keys()];
    const fields = [FIELD.open, FIELD.refusal, ...numbers.map(FIELD.outcome)];
    const [open, refusal, ...outcomes] = await redis.hmgetBuffer(this.#key, ...fields);
    if (!open) {
      const causes = `the server was restarted or ran out of memory, or this process stood still for ${LIFETIME_S / 60} minutes`;
      throw new OrdinaliaError("worker-failed", `The batch is no longer at ${place}: ${causes}. Run it again.`);
    }
    if (refusal) {
      const message = `A worker at ${place} runs Ordinalia ${quote(`${refusal}`)}, and this is ${quote(this.#version)}, so their results could differ. Install one version everywhere.`;
      throw new OrdinaliaError("worker-failed", message);
    }
    const done = numbers.filter((number, k) => {
      if (outcomes[k]) this.#posted.get(number)?.resolve(deserialize(outcomes[k]));
      return outcomes[k] && this.#posted.delete(number);
    });
    if (done.length === 0) return;
    await this.#write((commands) => commands.hdel(this.#key, ...done.map(FIELD.outcome), ...done.map(FIELD.attempts)));
  }

  async #collect(): Promise<void> {
    const { redis, place } = this.#connection;
    await this.#write((commands) => commands.hset(this.#key, FIELD.open, 1));
    const began = performance.now();
    let [swept, offered, hasWorker] = [began, began, false];
    while (!this.#isOver) {
      const now = performance.now();
      await this.#takeOutcomes();
      hasWorker ||= (await redis.exists(PRESENCE)) === 1;
      if (!hasWorker && now - began > FIRST_WORKER_MS) {
        const message = `No worker has joined ${place} in ${FIRST_WORKER_MS / 1000} s. Run "ordinalia worker --redis ADDRESS" on each machine first.`;
        throw new OrdinaliaError("worker-failed", message);
      }
      if (now - swept > UPKEEP_MS) {
        await this.#sweep();
        swept = now;
      }
      if (now - offered > REOFFER_MS) {
        await this.#offer([...this.#posted.keys()]);
        offered = now;
      }
      await sleep(POLL_MS);
    }
  }
}

export async function openQueue(address: unknown, version: string, width = 256): Promise<Runner> {
  return new QueueRunner(await connect(address, RETRIES), version, width);
}
