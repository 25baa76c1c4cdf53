/** Shares a thread between long work and its event loop, so that timers, messages and cancellation get their turn. */

import { OrdinaliaError } from "@ordinalia/errors";

const TURN_MS = 10;

let turnBegan = -Infinity;
/** Work waits in line, and the event loop runs between turns, so it is held no longer by fifty runs than by one. */
let lastInLine: Promise<void> = Promise.resolve();

const cancellation = ({ reason }: AbortSignal): OrdinaliaError =>
  new OrdinaliaError("aborted", "Sampling was cancelled.", { cause: reason });

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancellation(signal);
}

/** Settles as `work` does, or rejects as soon as the signal is aborted. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(cancellation(signal));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

/** Not a timer, which waits a millisecond in Node and up to a second in a hidden tab. */
function nextTurn(): Promise<void> {
  return new Promise((resume) => {
    const begin = (): void => {
      turnBegan = performance.now();
      resume();
    };
    if (typeof setImmediate === "function") return void setImmediate(begin);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      begin();
    };
    port2.postMessage(undefined);
  });
}

/** To be awaited between short pieces of work. It waits only if the present turn is used up. */
export function pause(signal: AbortSignal | undefined): Promise<void> | undefined {
  throwIfAborted(signal);
  if (performance.now() - turnBegan < TURN_MS) return undefined;
  lastInLine = lastInLine.then(nextTurn);
  return unlessAborted(lastInLine, signal);
}
