/** Worker threads need the built package, so each of these is a process, which must also end by itself. */

import { expect, test } from "vitest";
import { printedBy } from "../process.testing.ts";

const script = (body) => `
  import { createHash } from "node:crypto";
  import { Worker } from "node:worker_threads";
  import { model } from "ordinalia";
  import { diabetes } from "ordinalia/datasets";

  let started = 0;
  process.on("worker", () => started++);
  const employed = new Set();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    employed.add(this);
    postMessage.apply(this, message);
  };
  const m = model("grade ~ bmi + bp + s5", diabetes(), { family: "cumulative" });
  const digest = (fit) =>
    createHash("sha256").update(JSON.stringify([fit.names.map((name) => fit.draws(name)), fit.stats])).digest("hex");
  const failure = (promise) => promise.then(() => "none", (error) => error.code ?? error.message);
  console.log(JSON.stringify(await (async () => { ${body} })()));
`;

test.each(["nuts", "hmc"])("%s gives the same draws with any number of workers", async (sampler) => {
  const { digests, threads } = await printedBy(
    script(`
      const [digests, threads] = [[], []];
      for (const workers of [0, 1, 2, 8, true]) {
        employed.clear();
        digests.push(digest(await m.fit({ seed: 7, chains: 3, draws: 200, sampler: "${sampler}", workers })));
        threads.push(employed.size);
      }
      return { digests, threads };`),
  );
  expect(new Set(digests).size).toBe(1);
  expect(threads).toEqual([0, 1, 2, 3, 3]);
});

test("workers that join a long fit unasked leave its draws as they were", async () => {
  const { digests, helped } = await printedBy(
    script(`
      const options = { seed: 7, draws: 8000, thin: 10 };
      const digests = [digest(await m.fit(options)), digest(await m.fit({ ...options, workers: 0 }))];
      return { digests, helped: started > 0 || (await import("node:os")).availableParallelism() === 1 };`),
  );
  expect(digests[0]).toBe(digests[1]);
  expect(helped).toBe(true);
});

test("an idle worker serves a different model, and does not hold the process open", async () => {
  const { digests, threads, held } = await printedBy(
    script(`
      const other = model("grade ~ age", diabetes(), { family: "sratio" });
      await m.fit({ seed: 7, draws: 100, workers: 1 });
      const fit = async (workers) => digest(await other.fit({ seed: 7, workers }));
      const digests = [await fit(1)];
      const threads = started;
      digests.push(await fit(undefined), await fit(0));
      // A fit that has yielded resumes inside a timer, which counts as active until it returns.
      await new Promise(setImmediate);
      return { digests, threads, held: process.getActiveResourcesInfo().filter((kind) => /MessagePort|Timeout/.test(kind)) };`),
  );
  expect(new Set(digests).size).toBe(1);
  expect(threads).toBe(1);
  expect(held).toEqual([]);
});

test("fits that run at once do not disturb each other", async () => {
  const [together, apart] = await printedBy(
    script(`
      const fit = async (workers, seed) => digest(await m.fit({ seed, workers, draws: 500 }));
      return [await Promise.all([fit(2, 1), fit(0, 2), fit(0, 3)]), [await fit(0, 1), await fit(0, 2), await fit(0, 3)]];`),
  );
  expect(together).toEqual(apart);
});

test.each([0, 2])("progress only rises, and ends whole, with %i workers", async (workers) => {
  const reports = await printedBy(
    script(`
      const reports = [];
      await m.fit({ seed: 7, draws: 2000, workers: ${workers}, onProgress: (progress) => reports.push(progress) });
      return reports;`),
  );
  const completed = reports.map((report) => report.completed);
  const shares = reports.map((report) => report.completed / report.total);
  expect(completed).toEqual(completed.toSorted((a, b) => a - b));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(reports.length).toBeGreaterThanOrEqual(4);
  expect(shares.at(-1)).toBe(1);
  expect(completed.at(-1)).toBeGreaterThan(8000);
});

// Left to run, these fits would take minutes.
test.each([0, 2, undefined])(
  "a fit with workers: %s stops for a signal, or a callback that throws",
  async (workers) => {
    const outcome = await printedBy(
      script(`
      const endless = { chains: 4, tune: 1_000_000, workers: ${workers} };
      const controller = new AbortController();
      let late = 0;
      const onProgress = () => (controller.signal.aborted ? late++ : controller.abort());
      const failures = [
        await failure(m.fit({ ...endless, signal: AbortSignal.abort() })),
        await failure(m.fit({ ...endless, signal: AbortSignal.timeout(300) })),
        await failure(m.fit({ ...endless, signal: controller.signal, onProgress })),
        await failure(m.fit({ ...endless, onProgress: () => { throw new Error("mine"); } })),
      ];
      const after = await m.fit({ draws: 10, workers: ${workers} });
      return { failures, late, draws: after.draws("bmi")[0].length };`),
      { timeout: 30_000 },
    );
    expect(outcome).toEqual({ failures: ["aborted", "aborted", "aborted", "mine"], late: 0, draws: 10 });
  },
);

test("a large fit with a signal is set up in a worker, to the same effect, and can be cancelled there", async () => {
  const outcome = await printedBy(
    script(`
      const data = diabetes().map((row, i) => ({ ...row, site: i % 50 }));
      const large = model("grade ~ bmi + (1 | site)", data, { family: "cumulative" });
      const { at } = large.joint;
      let builtHere = 0;
      large.joint.at = (free) => ++builtHere && at(free);
      const [{ signal }, soon] = [new AbortController(), new AbortController()];
      const cancelled = failure(large.fit({ signal: soon.signal }));
      soon.abort();
      const options = { seed: 7, chains: 2, draws: 50 };
      const code = await cancelled;
      const there = digest(await large.fit({ ...options, signal }));
      return { code, builtHere, same: there === digest(await large.fit({ ...options, workers: 0 })) };`),
  );
  expect(outcome).toEqual({ code: "aborted", builtHere: 0, same: true });
});

test("prediction at 10,000 distinct rows never holds draws × rows × levels", async () => {
  const megabytes = await printedBy(`
    import { model } from "ordinalia";
    import { trolley } from "ordinalia/datasets";
    const fit = await model("response ~ action", trolley(), { family: "cumulative" }).fit({ seed: 1, draws: 250 });
    const data = { action: Float64Array.from({ length: 10_000 }, (_, i) => i / 10_000) };
    const before = process.memoryUsage().rss;
    fit.probabilities(data);
    fit.predict(data);
    (await fit.posteriorPredictive({ data })).counts();
    console.log((process.memoryUsage().rss - before) / 1e6);`);
  // Held at once, 1,000 × 10,000 × 7 doubles would be 560 MB.
  expect(megabytes).toBeLessThan(200);
});

test("crossValidate() gives the same predictions and errors on the pool as in one thread", async () => {
  const [here, pooled] = await printedBy(
    script(`
      const { crossValidate } = await import("ordinalia");
      const ordinal = { formula: "grade ~ bmi + bp", family: "cumulative" };
      const methods = {
        sampled: { ...ordinal, sampling: { chains: 1, draws: 50, tune: 50 } },
        own: (train, test) => test.map(() => train[0].grade),
        estimated: { ...ordinal, estimate: "mle" },
      };
      const wrong = { wrong: { ...ordinal, sampling: { draws: -1 } } };
      const results = [];
      for (const workers of [0, 2]) {
        const options = { folds: 3, seed: 1, workers };
        const scores = [...(await crossValidate(diabetes(), methods, options)).summary()];
        const error = await crossValidate(diabetes(), wrong, options).catch(({ message }) => message);
        results.push({ scores, error, started });
      }
      return results;
    `),
  );
  expect(here.error).toMatch(/Method "wrong", fold 1/);
  expect(pooled).toEqual({ ...here, started: 2 });
  expect(here.started).toBe(0);
});
