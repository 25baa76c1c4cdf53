import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Engine } from "./engine.ts";

let workers = [];
class FakeWorker {
  heard = [];
  terminate = vi.fn();
  constructor() {
    workers.push(this);
  }
  postMessage = (request) => this.heard.push(request);
  say = (data) => this.onmessage({ data });
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers().stubGlobal("Worker", FakeWorker);
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** A job that is cancelled, and then the one that follows it. */
function supersede(hasStarted = true) {
  const [engine, stale] = [new Engine(), new AbortController()];
  void engine.run("analyse", "old", { signal: stale.signal });
  if (hasStarted) workers[0].say("listening");
  stale.abort();
  return engine.run("analyse", "new");
}

test("a worker that hears a cancellation is kept", async () => {
  const result = supersede();
  expect(workers[0].heard[1]).toEqual({ cancel: 1 });
  workers[0].say("listening");
  vi.runAllTimers();
  workers[0].say({ id: 2, output: "done" });
  expect([await result, workers.length]).toEqual(["done", 1]);
});

test("a worker that does not is replaced, and only the live job starts again", async () => {
  const result = supersede();
  vi.runAllTimers();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].heard).toEqual([{ id: 2, job: "analyse", input: "new" }]);
  workers[1].say({ id: 2, output: "done" });
  expect(await result).toBe("done");
});

test("a worker that is still loading is waited for", () => {
  void supersede(false);
  vi.runAllTimers();
  expect(workers).toHaveLength(1);
});

test("a crash fails the jobs in hand", async () => {
  const result = supersede();
  workers[0].onerror({ message: "out of memory" });
  await expect(result).rejects.toMatchObject({ message: expect.stringContaining("out of memory") });
});
