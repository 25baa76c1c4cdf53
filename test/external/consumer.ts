/** A user's program. package.test.ts type-checks it against the shipped declarations, and runs it. */

import assert from "node:assert/strict";
import { type Fit, model, normal, OrdinaliaError, type SummaryRow } from "ordinalia";
import { trolley } from "ordinalia/datasets";

let threads = 0;
process.on("worker", () => threads++);

const m = model("response ~ action + intention + contact", trolley(), {
  family: "cumulative",
  priors: { action: normal(0, 1), contact: "normal(0, 2)" },
});
const alone: Fit = await m.fit({ seed: 1, workers: 0 });
const helped: Fit = await m.fit({ seed: 1, workers: 2 });
assert.equal(threads, 2);
for (const name of alone.names) assert.deepEqual(helped.draws(name), alone.draws(name));

// @ts-expect-error There is no such family.
assert.throws(() => model("response ~ action", trolley(), { family: "ordinal" }), OrdinaliaError);
// @ts-expect-error Internal members are not declared.
assert.ok(m.assembly);

const summary: SummaryRow[] = helped.summary();
const probabilities: number[][] = helped.probabilities([{ action: 1, intention: 0, contact: 0 }]);
console.log(JSON.stringify({ summary, probabilities }));
