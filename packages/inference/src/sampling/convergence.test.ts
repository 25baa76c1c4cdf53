import { createRandom } from "@ordinalia/samplers";
import { expect, test } from "vitest";
import { checkRun } from "./convergence.ts";

const [CHAINS, DRAWS, WIDTH] = [4, 500, 300];
const parameters = Array.from({ length: WIDTH }, (_, k) => ({ name: `b[${k}]`, role: "effect" }));
const diagnostics = {
  sampler: "nuts",
  chains: CHAINS,
  draws: DRAWS,
  divergences: 0,
  treeDepthHits: 0,
  ebfmi: [],
  integrator: ["split"],
};

/** Independent normal draws, but for those parameters that `spoil` changes. */
function warningsAfter(spoiled, spoil) {
  const random = createRandom(1);
  const values = new Float64Array(CHAINS * DRAWS * WIDTH).map(() => random.normal());
  for (const k of spoiled) {
    for (let draw = 1; draw < CHAINS * DRAWS; draw++)
      values[draw * WIDTH + k] = spoil(values[draw * WIDTH + k], values[(draw - 1) * WIDTH + k], draw);
  }
  return checkRun({ values, diagnostics }, parameters).then(({ warnings }) => warnings.map(({ message }) => message));
}

test("hundreds of effects that mix raise no warning", async () => expect(await warningsAfter([])).toEqual([]));

test.each([
  ["a chain that lies apart", (z, _, draw) => z + 0.5 * Number(draw < DRAWS)],
  ["a chain that is wider", (z, _, draw) => z * (draw < DRAWS ? 1.6 : 1)],
  ["slow mixing", (z, previous) => 0.8 * previous + 0.6 * z],
  ["sticking in a tail", (z, previous, draw) => (previous > 2.4 && draw % 25 > 0 ? previous : z)],
  ["draws that never move", (_, previous) => previous],
  ["a draw that is not a number", (z, _, draw) => (draw === 7 ? Number.NaN : z)],
])("one effect among hundreds is found by %s", async (_, spoil) => {
  expect((await warningsAfter([201], spoil)).join()).toContain("b[201]");
});

test("every effect that mixes badly is counted", async () => {
  const warnings = await warningsAfter(parameters.keys().take(100), (z, previous) => 0.95 * previous + z);
  expect(warnings.join()).toContain("under 400 for 100 parameters");
});
