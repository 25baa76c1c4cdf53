import { expect, test } from "vitest";
import { initialise } from "./initialisation.ts";
import { diagonalMetric } from "./metric.ts";
import { runPilot } from "./pilot.ts";
import { equicorrelated, logGamma, studentT, twoModes } from "./targets.testing.ts";

const piloted = (density) => runPilot(density, initialise(density, { seed: 1 }), 1);

test("it moves the centre from the mode towards the mean", () => {
  const { metrics, closeness } = piloted(logGamma(3, 50));
  // R: digamma(50)
  const [mode, mean] = [Math.log(50), 3.90198967];
  for (const centre of metrics[0].centre) expect(Math.abs(centre - mean)).toBeLessThan(0.75 * (mode - mean));
  expect(closeness.mayPropose).toBe(true);
});

test.each([
  ["heavy tails", studentT(3, 3)],
  ["a skewed density", logGamma(3, 1)],
  ["two modes", twoModes(8)],
])("it allows no Gaussian proposals for %s", (_, density) => {
  expect(piloted(density).closeness?.mayPropose).not.toBe(true);
});

test("it leaves to warm-up a diagonal metric that misses a long axis", () => {
  const start = { metrics: [diagonalMetric(new Float64Array(60))], whitened: true, modesDisagree: false, gradients: 0 };
  expect(runPilot(equicorrelated(60, 0.2), start, 1).closeness).toBeUndefined();
});
