/** `server.js JOB` starts fifty fits together; `server.js JOB MS` aborts one fit after that many milliseconds. */

import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { deserialize } from "node:v8";
import { model } from "ordinalia";

const [path, delay] = process.argv.slice(2);
const { formula, data, options } = deserialize(readFileSync(path));

async function together() {
  let [alive, workers, warnings] = [0, 0, 0];
  process.on("warning", () => warnings++);
  process.on("worker", (worker) => {
    workers = Math.max(workers, ++alive);
    worker.once("exit", () => alive--);
  });
  await Promise.all(Array.from({ length: 50 }, (_, seed) => model(formula, data, options).fit({ seed })));
  await setImmediate();
  return { workers, warnings };
}

/** Counted from when the abort was due, since a busy main thread holds back the timer too. */
async function aborted() {
  const built = model(formula, data, options);
  const signal = AbortSignal.timeout(Number(delay));
  const due = performance.now() + Number(delay);
  await built.fit({ seed: 1, draws: 5000, signal }).catch((error) => {
    if (!signal.aborted) throw error;
  });
  return { late: (performance.now() - due) / 1000 };
}

console.log(JSON.stringify(await (delay ? aborted() : together())));
