/**
 * The process's one pool of worker threads. A client leases a worker, exchanges messages with it and gives it back.
 * Idle workers are kept for a while, because starting one and warming its code takes longer than a small fit does.
 * They never keep a program from ending.
 */

import { OrdinaliaError } from "@ordinalia/errors";
import { startThread, type Thread, type WorkerScript } from "./threads.ts";

const IDLE_MS = 10_000;

export interface Lease<Request> {
  /** The same object in every lease of one worker, as a key for what the worker is known to hold. */
  readonly worker: object;
  /** Whether the worker has served an earlier lease. */
  readonly isWarm: boolean;
  post(request: Request, transfer?: ArrayBuffer[]): void;
  /** Gives the worker back, which must have answered every request. */
  release(): void;
  terminate(): void;
}

export interface PoolClient<Request, Reply> {
  script: WorkerScript;
  /** The client waits its turn until fewer workers than this are leased, to anyone. */
  poolSize: number;
  /** Ends the wait, or terminates the worker. */
  signal: AbortSignal;
  /** Asked when the client's turn comes. */
  isWanted?(): boolean;
  onLease(lease: Lease<Request>): void;
  onMessage?(reply: Reply, lease: Lease<Request>): void;
  /** The worker crashed or could not start, which ends the lease. */
  onError?(error: OrdinaliaError): void;
}

interface PooledWorker {
  script: WorkerScript;
  thread: Thread;
  /** The handlers of whoever has the worker: its client, or the pool. */
  onMessage?: ((reply: unknown) => void) | undefined;
  onError?(cause: unknown): void;
  /** Undoes `standBy`. */
  wake?(): void;
}

const waiting: PoolClient<unknown, unknown>[] = [];
/** The most recently used comes last and is leased first, so that any surplus expires. */
let idle: PooledWorker[] = [];
let leased = 0;

export const idleCount = (script: WorkerScript): number => idle.filter((worker) => worker.script === script).length;

/** Calls `onLease` before it returns, if there is room. */
export function requestWorker<Request, Reply>(client: PoolClient<Request, Reply>): void {
  waiting.push(client);
  dispatch();
}

function dispatch(): void {
  for (;;) {
    const next = waiting.findIndex(({ poolSize, signal }) => leased < poolSize || signal.aborted);
    if (next < 0) return;
    const [client] = waiting.splice(next, 1);
    if (!client.signal.aborted && (client.isWanted?.() ?? true)) lend(client);
  }
}

function discard(worker: PooledWorker): void {
  idle = idle.filter((other) => other !== worker);
  worker.wake?.();
  worker.onMessage = undefined;
  worker.thread.terminate();
}

function keepIdle(worker: PooledWorker): void {
  worker.onMessage = undefined;
  worker.onError = () => discard(worker);
  worker.wake = worker.thread.standBy(IDLE_MS, () => discard(worker));
  idle.push(worker);
}

function idleOrNew({ script, poolSize }: PoolClient<unknown, unknown>): PooledWorker {
  const warm = idle.findLast((worker) => worker.script === script);
  idle = idle.filter((other) => other !== warm);
  warm?.wake?.();
  if (warm) return warm;
  // Workers that run another script make way.
  while (idle.length > 0 && leased + idle.length > poolSize) discard(idle[0]);
  const worker: PooledWorker = {
    script,
    thread: startThread(
      script,
      (reply) => worker.onMessage?.(reply),
      (cause) => worker.onError?.(cause),
    ),
  };
  return worker;
}

function lend(client: PoolClient<unknown, unknown>): void {
  let worker: PooledWorker | undefined;
  let isOver = false;
  const end = (dispose: (worker: PooledWorker) => void): void => {
    if (isOver) return;
    isOver = true;
    leased--;
    client.signal.removeEventListener("abort", terminate);
    if (worker) dispose(worker);
    // Not at once, so that a long queue of clients whose workers cannot start is no deep recursion.
    queueMicrotask(dispatch);
  };
  const terminate = (): void => end(discard);
  const fail = (cause: unknown): void => {
    if (isOver) return;
    terminate();
    const message = `A worker stopped: ${Object(cause).message ?? cause}. Try again with fewer workers, or with workers: 0.`;
    client.onError?.(new OrdinaliaError("worker-failed", message, { cause }));
  };

  leased++;
  client.signal.addEventListener("abort", terminate);
  try {
    worker = idleOrNew(client);
    const lease = { worker, isWarm: !!worker.wake, post: worker.thread.post, release: () => end(keepIdle), terminate };
    worker.onMessage = (reply) => client.onMessage?.(reply, lease);
    worker.onError = fail;
    client.onLease(lease);
  } catch (cause) {
    fail(cause);
  }
}
