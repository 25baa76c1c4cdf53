import { expect, test } from "vitest";
import { diagnose, samplerWarnings } from "./index.ts";

const settings = { sampler: "nuts", draws: 4, seed: 1, targetAccept: 0.8, maxTreeDepth: 3 };
const stats = { energy: [1, 2, 3, 6], diverging: [0, 1, 0, 0], steps: [7, 3, 7, 1], acceptance: [1, 0, 1, 1] };
const chain = { stats, stepSize: 0.5, gradients: 100, tune: 10 };
const run = diagnose([chain, chain], settings, { gradients: 7, modesDisagree: false });
const healthy = { ...run, divergences: 0, treeDepthHits: 0 };
const row = { name: "a", rHat: 1.001, essBulk: 900, essTail: 800 };

test("a run's statistics are totalled", () => {
  expect(run).toMatchObject({ divergences: 2, treeDepthHits: 4, gradients: 207, ebfmi: [11 / 14, 11 / 14] });
  expect(samplerWarnings(healthy, [row])).toEqual([]);
});

test.each([
  ["divergences", { divergences: 2, targetAccept: 0.95 }, {}, /2 of 8 draws.*targetAccept to 0.99/],
  ["tree-depth", { treeDepthHits: 4 }, {}, /limit of 3.*Raise maxTreeDepth/],
  ["low-ebfmi", { ebfmi: [0.9, 0.12] }, {}, /1 chain \(lowest 0.12\)/],
  ["multiple-modes", { modesDisagree: true }, {}, /more than one mode/],
  ["high-r-hat", {}, { rHat: 1.2 }, /1 parameter \(highest 1.200, for "b"\)/],
  ["low-ess", {}, { essTail: 150.7 }, /under 200.*lowest 150, for "b"/],
  ["low-ess", {}, { essBulk: Number.NaN }, /too few distinct draws to measure it for "b"/],
])("%s names its culprit", (code, trouble, figures, message) => {
  const warnings = samplerWarnings({ ...healthy, ...trouble }, [row, { ...row, name: "b", ...figures }]);
  expect(warnings).toEqual([{ code, message: expect.stringMatching(message) }]);
});
