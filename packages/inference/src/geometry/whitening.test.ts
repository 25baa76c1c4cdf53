import { input } from "@ordinalia/autodiff";
import { addScaled, createRandom, dot } from "@ordinalia/samplers";
import { expect, test } from "vitest";
import { at, whitening } from "./whitening.ts";

const LEVELS = 70;

/** XᵀWX for the centred indicators of a factor and one number, which differs within levels by `within`. */
function precisionOf(seed: number, within: number): (x: Float64Array) => Float64Array {
  const random = createRandom(seed);
  const levels = Array.from({ length: 700 }, (_, i) => (i <= LEVELS ? i : Math.floor(LEVELS * random.uniform() ** 2)));
  const mean = new Float64Array(LEVELS + 1);
  const rows = levels.map((level) => {
    const row = mean.map((_, k) => Number(k === level)).with(LEVELS, Math.sin(level) + within * random.normal());
    addScaled(mean, 1 / levels.length, row);
    return { row, weight: Math.exp(2 * Math.cos(seed * level)) };
  });
  for (const { row } of rows) addScaled(row, -1, mean);
  return (x) => {
    const product = new Float64Array(x.length);
    for (const { row, weight } of rows) addScaled(product, weight * dot(row, x), row);
    return product;
  };
}

test.each([
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 0.01],
])(
  "a wide factor is whitened whatever its levels' weights (%i), and a number that varies within them by %f",
  (seed, within) => {
    const times = precisionOf(seed, within);
    const root = whitening(times, LEVELS + 1, [{ kind: "diagonal", coordinates: input(LEVELS) }], new Float64Array());
    const columns = Array.from({ length: LEVELS + 1 }, (_, j) => at(root, new Float64Array(LEVELS + 1).with(j, 1)));
    const errors = columns
      .map(times)
      .flatMap((image, i) => columns.map((column, j) => dot(image, column) - Number(i === j)));
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.03);
  },
);
