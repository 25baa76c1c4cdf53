/** Ordinary models whose curvature at the start, or along each coordinate alone, misdescribes their posterior. */

import { model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { expect, test } from "vitest";
import { condition } from "../packages/inference/src/geometry/conditioning.ts";
import { posteriorOf } from "../packages/inference/src/sampling/posterior.ts";

test("a smooth that nearly separates the levels takes few gradients", async () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 120 }, () => {
    const [x, u] = [random.normal(), random.uniform()];
    const latent = 3 * Math.sin(1.5 * x) + Math.log(u / (1 - u));
    return { x, y: Number(latent > 1) + Number(latent > 3) };
  });
  const { diagnostics, warnings } = await model("y ~ s(x)", rows, { family: "cratio" }).fit({ seed: 1, workers: 0 });
  expect(warnings).toEqual([]);
  expect(diagnostics.adjustments).toEqual([]);
  expect(diagnostics.gradients).toBeLessThan(20_000);
});

test.each([1, 2])("groups get their transport though a Newton step makes a mean negative (%i)", async (seed) => {
  const random = createRandom(seed);
  const rows = Array.from({ length: 120 }, (_, i) => {
    const x = random.normal();
    return { x, g: i % 10, job: `j${i % 11}`, y: Math.exp(3 + 0.7 * x + 0.5 * random.normal()) };
  });
  const { joint } = model("y ~ x + job + (1 + x | g)", rows, { family: "gamma", link: "identity" });
  const { start } = await condition(posteriorOf(joint), joint.dimension, { seeksModes: false });
  expect(start?.whitened).toBe(true);
});

test("no transport is built where the search runs off towards a spread of zero", async () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 80 }, () => random.normal()).flatMap((trait, id) =>
    [2, 1.5, 1, 1].map((slope, item) => {
      const u = random.uniform();
      const latent = trait + Math.log(u / (1 - u)) / slope;
      return { id, item: `q${item}`, y: Number(latent > 0) };
    }),
  );
  const { joint } = model(["y ~ item + (1 | id)", "disc ~ item"], rows, { family: "cumulative" });
  const { start } = await condition(posteriorOf(joint), joint.dimension, { seeksModes: false });
  expect(start).toBeUndefined();
});
