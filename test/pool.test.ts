/** Fits and batches share one pool of workers. Each test is a process, on a machine with a given number of cores. */

import { expect, test } from "vitest";
import { printedBy } from "./process.testing.ts";

const script = (cores, body) => `
  import os from "node:os";
  import { Worker } from "node:worker_threads";
  import { fitMany, model } from "ordinalia";
  import { diabetes } from "ordinalia/datasets";

  os.availableParallelism = () => ${cores};
  const [live, warnings] = [new Set(), []];
  let most = 0;
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    most = Math.max(most, live.add(this).size);
    postMessage.apply(this, message);
  };
  Worker.prototype.terminate = function () {
    live.delete(this);
    return terminate.call(this);
  };
  process.on("warning", ({ name }) => warnings.push(name));
  const job = { formula: "grade ~ bmi", data: diabetes().slice(0, 60), options: { family: "cumulative" } };
  const m = model(job.formula, job.data, job.options);
  const last = (fit) => fit.draws("bmi").map((chain) => chain.at(-1));
  const outcome = await (async () => { ${body} })();
  console.log(JSON.stringify({ outcome, most, warnings }));
`;

test("fifty fits and a batch, started together, use no more workers than there are cores", async () => {
  const { outcome, most, warnings } = await printedBy(
    script(
      3,
      `
      const { signal } = new AbortController();
      const options = (seed) => ({ seed, signal, chains: 2, draws: 100 });
      const fits = Array.from({ length: 50 }, (_, seed) => m.fit({ ...options(seed), workers: [undefined, 2][seed % 2] }));
      const [batch, ...together] = await Promise.all([fitMany(Array(4).fill({ ...job, estimate: "mle" }), { signal }), ...fits]);
      const alone = [await m.fit({ ...options(48), workers: 0 }), await m.fit({ ...options(49), workers: 0 })];
      return { together: together.slice(48).map(last), alone: alone.map(last), errors: batch.filter((each) => each.code) };`,
    ),
  );
  expect(outcome.together).toEqual(outcome.alone);
  expect([most, warnings, outcome.errors]).toEqual([3, [], []]);
});

test("a fit that waits for a worker can be cancelled, and takes over from one that is", async () => {
  const { outcome, most } = await printedBy(
    script(
      1,
      `
      const first = new AbortController();
      const endless = (signal) => m.fit({ workers: 1, tune: 1e6, signal }).catch(({ code }) => code);
      const [running, waiting] = [endless(first.signal), endless(AbortSignal.timeout(200))];
      const next = m.fit({ workers: 1, draws: 10 });
      const codes = [await waiting];
      first.abort();
      return [...codes, await running, (await next).diagnostics.draws];`,
    ),
  );
  expect([outcome, most]).toEqual([["aborted", "aborted", 10], 1]);
});

test("batches that take turns on a worker each keep their own columns", async () => {
  const { outcome } = await printedBy(
    script(
      1,
      `
      const jobs = (y) => Array(3).fill({ formula: "y ~ 1", data: { y }, options: { family: "gaussian" }, estimate: "mle" });
      const batches = await Promise.all([[1, 2, 6], [4, 5, 9]].map((y) => fitMany(jobs(y), { summary: true })));
      return batches.flat().map(({ summary }) => +summary[0].estimate.toFixed(6));`,
    ),
  );
  expect(outcome).toEqual([3, 3, 3, 6, 6, 6]);
});
