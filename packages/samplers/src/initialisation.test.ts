import { expect, test } from "vitest";
import { hessian, initialise } from "./index.ts";
import { autoregressive, funnel, independent, twoModes } from "./targets.testing.ts";

const zeros = (n) => new Float64Array(n);

test("the Hessian is accurate at any scale", () => {
  const scales = [1e-7, 1, 1e7];
  const density = independent(3, (x, i) => [-Math.exp(x / scales[i]), -Math.exp(x / scales[i]) / scales[i]]);
  const matrix = hessian(density, Float64Array.from(scales));
  for (const [i, scale] of scales.entries()) expect((matrix[4 * i] * scale ** 2) / Math.E).toBeCloseTo(-1, 5);
  expect(hessian(autoregressive([0, 0], [1, 2], 0.6), zeros(2))[1]).toBeCloseTo(0.6 / 0.64 / 2, 8);
});

test("a start is plain data that whitens a Gaussian, and counts its gradients", () => {
  const { logDensity } = autoregressive([5, -300], [0.01, 100], 0.6);
  let calls = 0;
  const start = initialise({ dimension: 2, logDensity: (x, g) => ++calls && logDensity(x, g) }, { seed: 1 });
  expect(structuredClone(start)).toEqual(start);
  expect(start).toMatchObject({ whitened: true, modesDisagree: false, gradients: calls });
  expect(calls).toBeLessThan(80);
  for (const [i, entry] of [0.01, 0, 60, 80].entries()) expect(start.metrics[0].factor[i]).toBeCloseTo(entry, 5);
});

test("a funnel's mode and a flat top are not used", () => {
  const flatTop = independent(2, (x) => [
    -(Math.max(0, Math.abs(x) - 3) ** 2),
    -2 * (x - Math.max(-3, Math.min(3, x))),
  ]);
  for (const density of [funnel, flatTop]) expect(initialise(density, { seed: 1 }).whitened).toBe(false);
});

test("two modes are noticed from every seed, and a negligible one is not", () => {
  for (let seed = 0; seed < 20; seed++) expect(initialise(twoModes(6), { seed }).modesDisagree).toBe(true);
  const lopsided = independent(1, (x) => (x > 0 ? [-8 * (x - 2) ** 2, 32 - 16 * x] : [-28 - (x + 2) ** 2, -2 * x - 4]));
  expect(initialise(lopsided, { seed: 1 })).toMatchObject({ whitened: true, modesDisagree: false });
});
