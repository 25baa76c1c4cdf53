/** Batches. Those on threads need the built package, so each is a process, which must also end by itself. */

import * as fc from "fast-check";
import { fitMany, model } from "ordinalia";
import { mul, square, sub } from "ordinalia/ops";
import { describe, expect, test } from "vitest";
import { refusal, wine } from "./data.testing.ts";
import { script } from "./many.testing.ts";
import { printedBy } from "./process.testing.ts";

const job = { formula: "rating ~ temp", data: wine, options: { family: "cumulative" }, sampling: { draws: 20 } };
const estimated = { ...job, sampling: undefined, estimate: "mle" };

describe("on threads", () => {
  test("each result is what the job gives alone, errors included, with any number of workers", async () => {
    const { batches, expected, threads } = await printedBy(
      script(`
        let [started, results] = [0];
        process.on("worker", () => started++);
        const [batches, threads] = [[], []];
        for (const workers of [0, 1, 2]) {
          started = 0;
          results = await fitMany(mixed, { seed: 1, workers });
          batches.push(results.map(digest));
          threads.push(started);
        }
        const expected = [];
        for (const [k, job] of mixed.entries()) expected.push(digest(await alone(job, results[k]).catch((e) => e)));
        return { batches, expected, threads };`),
    );
    expect(batches).toEqual([expected, expected, expected]);
    const codes = expected.map((digest) => digest.match(/^([a-z-]+):/)?.[1] ?? "");
    expect(codes).toEqual(["", "rank-deficient", "", "", "unknown-column", "", ""]);
    // The last batch takes over the worker of the one before it.
    expect(threads).toEqual([0, 1, 1]);
  });

  test("a thread that dies loses no job, and a job that ends every thread fails alone", async () => {
    const { calm, shaken, poisoned } = await printedBy(
      script(`
        const { Worker } = await import("node:worker_threads");
        const jobs = [mixed[0], mixed[3], mixed[6]];
        const batch = async () => (await fitMany(jobs, { seed: 1, workers: 1 })).map(digest);
        const calm = await batch();
        const post = Worker.prototype.postMessage;
        let isFatal;
        Worker.prototype.postMessage = function (task) {
          if (!isFatal(task)) return post.call(this, task);
          post.call(this, { ...task, estimate: "fit", sampling: endless.sampling });
          this.once("message", () => this.terminate());
        };
        let posts = 0;
        isFatal = () => [1, 4].includes(++posts);
        const shaken = await batch();
        isFatal = (task) => task.estimate === "mle";
        return { calm, shaken, poisoned: await batch() };`),
    );
    expect(shaken).toEqual(calm);
    expect(poisoned).toEqual([calm[0], expect.stringMatching(/^worker-failed: .*A worker stopped/), calm[2]]);
  });

  test("a column that jobs share is sent once", async () => {
    const sent = await printedBy(
      script(`
        const { Worker } = await import("node:worker_threads");
        const [post, sent] = [Worker.prototype.postMessage, []];
        Worker.prototype.postMessage = function (task) {
          sent.push(...task.columns.flatMap((column) => column.name ?? []));
          post.call(this, task);
        };
        const jobs = ["s1", "s2", "s3"].map((y) => ({ formula: y + " ~ bmi + clinic", data, options: { family: "gaussian" }, estimate: "mle" }));
        await fitMany(jobs, { workers: 1 });
        return sent;`),
    );
    expect(sent.sort()).toEqual(["bmi", "clinic", "s1", "s2", "s3"]);
  });

  test("a batch stops for a signal, or a callback or generator that throws", async () => {
    const failures = await printedBy(
      script(`
        const mine = () => { throw new Error("mine"); };
        const failures = [];
        for (const workers of [0, 2]) failures.push([
          await failure(fitMany([endless], { workers, signal: AbortSignal.abort() })),
          await failure(fitMany([endless, endless, endless], { workers, signal: AbortSignal.timeout(300) })),
          await failure(fitMany((function* () { for (;;) yield mixed[4]; })(), { workers, signal: AbortSignal.timeout(100) })),
          await failure(fitMany([mixed[3], endless], { workers, onProgress: mine })),
          await failure(fitMany((function* () { yield mixed[3]; mine(); })(), { workers })),
        ]);
        return failures;`),
      { timeout: 40_000 },
    );
    expect(failures).toEqual(Array(2).fill(["aborted", "aborted", "aborted", "mine", "mine"]));
  });
});

describe("in this thread", () => {
  test("each job has its own seed, which depends on the batch's and on its place alone", async () => {
    const laplace = { ...job, sampling: { draws: 5, sampler: "laplace" } };
    const seedsOf = async (seed, count) =>
      (await fitMany(Array(count).fill(laplace), { seed, workers: 0 })).map((fit) => fit.diagnostics.seed);
    await fc.assert(
      fc.property(fc.nat(), async (seed) => {
        const seeds = await seedsOf(seed, 3);
        expect(await seedsOf(seed, 2)).toEqual(seeds.slice(0, 2));
        expect(new Set([...seeds, ...(await seedsOf(seed + 1, 2))]).size).toBe(5);
      }),
      { seed: 1, numRuns: 4 },
    );
  });

  test("summaries are those of the fits, and hold no draws", async () => {
    const summary = { names: "temp", prob: 0.8 };
    const [fit, estimate] = await fitMany([job, estimated], { seed: 1, workers: 0 });
    const [first, second] = await fitMany([job, estimated], { seed: 1, workers: 0, summary });
    expect(Object.keys(first)).toEqual(["summary", "diagnostics", "warnings"]);
    expect(first.summary).toEqual(fit.summary(summary));
    expect(first.warnings).toEqual(fit.warnings);
    expect(second).toMatchObject({ summary: estimate.summary(summary), logLik: estimate.logLik });
    expect(second.summary.toCSV()).toContain("temp[warm]");
  });

  test("a generator is drawn as there is room, and may change one table between jobs", async () => {
    const [data, reports] = [{ y: [1, 2, 4] }, []];
    function* jobs() {
      for (let k = 0; k < 4; k++) {
        expect(reports).toHaveLength(k);
        data.y[0] = k === 2 ? null : 3 * k;
        yield { formula: "y ~ 1", data, options: { family: "gaussian" }, estimate: "mle" };
      }
    }
    const results = await fitMany(jobs(), { workers: 0, onProgress: (progress) => reports.push(progress) });
    const means = results.map((result) => result.code ?? result.summary()[0].estimate);
    expect(means).toEqual([expect.closeTo(2, 6), expect.closeTo(3, 6), "missing-values", expect.closeTo(5, 6)]);
    expect(reports.at(-1)).toEqual({ completed: 4, failed: 1, total: undefined });
  });

  test("threads that cannot start, as here without a build, matter only if they were asked for", async () => {
    const [result] = await fitMany([estimated]);
    expect(result.logLik).toBe((await model(job.formula, wine, job.options).mle()).logLik);
    expect((await refusal(() => fitMany([estimated], { workers: 1 }))).code).toBe("worker-failed");
  });

  test("a family of one's own runs here, and is refused for threads", async () => {
    const family = {
      name: "unit",
      support: "real",
      links: ["identity"],
      logDensity: (y, { mu }) => mul(-0.5, square(sub(y, mu))),
      simulate: (random, { mu }) => mu + random.normal(),
    };
    const jobs = [{ formula: "y ~ 1", data: { y: [1, 2, 6] }, options: { family }, estimate: "mle" }];
    expect((await fitMany(jobs, { workers: 0 }))[0].summary()[0].estimate).toBeCloseTo(3, 6);
    expect((await fitMany(jobs))[0].message).toMatch(/"unit" is code of your own.*workers: 0/);
  });

  test.each([
    [null, /must be an object/],
    [{ ...job, family: "cumulative" }, /no option "family"/],
    [{ ...job, data: undefined }, /The data must be/],
    [{ ...job, estimate: "mle" }, /"sampling" is for estimate: "fit"/],
    [{ ...job, sampling: { onProgress() {} } }, /"onProgress" is for the whole batch/],
    [{ ...job, sampling: { draws: 0 } }, /"draws"/],
    [{ ...job, sampling: { backend: "tfjs" } }, /tfjs.*workers: 0/],
  ])("a bad job is that job's error: %#", async (bad, message) => {
    expect((await fitMany([bad]))[0].message).toMatch(message);
  });

  test.each([
    [job, {}, /array or a generator/],
    [[job], { summary: { prob: 2 } }, /"prob"/],
    [[job], { workers: 1000 }, /at most 256/],
    [[job], { sed: 1 }, /"seed"/],
    [[job], { redis: "unused" }, /needs Node/],
  ])("a bad batch is refused: %#", async (jobs, options, message) => {
    expect((await refusal(() => fitMany(jobs, options))).message).toMatch(message);
  });

  test("an empty batch gives no results", async () => {
    expect(await fitMany([])).toEqual([]);
  });
});
