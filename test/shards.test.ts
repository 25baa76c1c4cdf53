import { wasmDensity } from "@ordinalia/autodiff";
import { model } from "ordinalia";
import { expect, test } from "vitest";
import { expectClose } from "../packages/autodiff/src/backends.testing.ts";
import { condition } from "../packages/inference/src/geometry/conditioning.ts";
import { posteriorOf } from "../packages/inference/src/sampling/posterior.ts";
import { ShardedDensity } from "../packages/inference/src/sampling/shards.ts";
import { simulate } from "./data.testing.ts";

const rows = simulate(
  3,
  50_001,
  (random, i) => ({ x: random.normal(), z: random.normal(), item: i % 2, dose: i % 5, site: i % 37 }),
  ({ x }) => x,
  [-1, 0, 1],
);

test.each([
  [["y ~ x + offset(z)", "disc ~ z"], { family: "cumulative", thresholdsBy: "item" }],
  [["y ~ x"], { family: "sratio" }],
  [["y ~ x"], { family: "categorical" }],
  [["y ~ cs(x) + mo(dose) + (1 | site)"], { family: "cumulative" }],
  [["y ~ x", "sigma ~ z"], { family: "gaussian" }],
])("the shards of %j %j add up to the whole density", async (formulas, options) => {
  const m = model(formulas, rows, options);
  const { dimension } = m.joint;
  const { logDensity, shards } = (await condition(posteriorOf(m.joint), dimension, { seeksModes: false })).target;
  const parts = new ShardedDensity(
    shards().map((part) => wasmDensity(part, dimension).kernel),
    dimension,
  );
  const position = Float64Array.from({ length: dimension }, (_, i) => 0.1 * Math.cos(i));
  const [summed, whole] = [position.slice(), position.slice()];
  expect(parts.kernels).toHaveLength(2);
  expectClose(
    [parts.logDensity(position, summed)],
    [wasmDensity(logDensity, dimension).logDensity(position, whole)],
    1e-12,
  );
  expectClose(summed, whole, 1e-12);
  expectClose([parts.value(position)], [parts.logDensity(position, summed)], 1e-14);
});

test("a chain that shares its gradients with another thread draws the same", async () => {
  const built = await import("../dist/index.js");
  const m = built.model("y ~ x + z", rows, { family: "cumulative" });
  const [alone, helped] = [
    await m.fit({ seed: 1, chains: 1, workers: 0 }),
    await m.fit({ seed: 1, chains: 1, workers: 2 }),
  ];
  expect(helped.draws("x")).toEqual(alone.draws("x"));
});
