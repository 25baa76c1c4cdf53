/**
 * Runs jobs in a worker. A cancelled job is first asked to stop, which keeps the worker's compiled code. A worker too
 * busy to hear that is replaced, and its other jobs start again: each carries all that it needs.
 */

import type { Failure, Input, JobContext, JobName, JobUpdate, Output, Reply, Request } from "./protocol.ts";

/** About what a new worker takes to load and warm up, so that waiting is never much the worse choice. */
const PATIENCE_MS = 1000;

interface Pending {
  request: Request;
  tell: ((news: JobUpdate) => void) | undefined;
  resolve(output: unknown): void;
  reject(failure: Failure): void;
}

export class Engine {
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #hasStarted = false;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  /** Rejects with a `Failure`. Once `signal` is aborted, it never settles. */
  run<Name extends JobName>(job: Name, input: Input<Name>, line: Partial<JobContext> = {}): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const request = { id: ++this.#lastId, job, input };
      this.#pending.set(request.id, { request, tell: line.tell, resolve, reject });
      line.signal?.addEventListener("abort", () => this.#cancel(request.id));
      this.#post(request);
    });
  }

  #post(request: Request): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = ({ message = "its script did not load" }) => {
      this.#stop();
      for (const { reject } of this.#pending.values()) reject({ message: `The page's worker stopped: ${message}.` });
      this.#pending.clear();
    };
    return worker;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasStarted = false;
    this.#relent();
  }

  #relent(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #cancel(id: number): void {
    if (!this.#pending.delete(id)) return;
    this.#post({ cancel: id });
    if (!this.#hasStarted) return;
    this.#deadline ??= setTimeout(() => {
      this.#stop();
      for (const { request } of this.#pending.values()) this.#post(request);
    }, PATIENCE_MS);
  }

  #hear(reply: Reply): void {
    if (reply === "listening") {
      this.#hasStarted = true;
      this.#relent();
      return;
    }
    const job = this.#pending.get(reply.id);
    if (!("news" in reply)) this.#pending.delete(reply.id);
    if ("news" in reply) job?.tell?.(reply.news);
    else if ("output" in reply) job?.resolve(reply.output);
    else job?.reject(reply.failure);
  }
}
