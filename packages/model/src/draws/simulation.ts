/** Simulates responses under one draw at a time. A draw's responses depend only on the seed and the draw's number. */

import type { Frame } from "@ordinalia/formula";
import { createRandom, type Random } from "@ordinalia/samplers";
import type { Simulator } from "../families/family.ts";
import { expectedResponse } from "../families/probabilities.ts";
import { binomialVariate } from "../families/variates.ts";
import { range, tally } from "../indexing/indices.ts";
import type { Sampled } from "./evaluate.ts";
import { evaluator } from "./evaluate.ts";

/** Observations that are alike: they share a pattern of predictors, and are tallied together. */
export interface Cells {
  patterns: Int32Array;
  /** How many whole observations each has. */
  sizes: Float64Array;
}

/** Up to this many observations are drawn one by one; more, as a multinomial in time that does not grow with them. */
const FEW = 24;

/** Simulates one draw's levels, and tells `visit` how many of each cell's observations have each. */
type CellSimulator = (
  draw: number,
  random: Random,
  cells: Cells,
  visit: (cell: number, level: number, count: number) => void,
) => void;

/** The rows to simulate: the distinct rows of the predictors, and which of them each row is. */
export interface Patterns {
  patterns: Frame;
  patternOfRow: Int32Array;
}

/** The family's own simulator at some rows, if it has one there. */
function ownSimulator(
  sampled: Sampled,
  patterns: Frame,
): (Simulator & { run(draw: number): readonly Float64Array[] }) | undefined {
  const { likelihood } = sampled;
  if (!likelihood.family.simulator) return undefined;
  let simulator: Simulator | undefined;
  const run = evaluator(sampled, patterns, (state) => {
    simulator = likelihood.family.simulator?.(state, likelihood);
    return simulator?.inputs ?? [state.predictors.mu];
  });
  return simulator && { ...simulator, run };
}

/**
 * A function from a draw to each row's level at each of the `shares`, if there are many levels and the family can look
 * one up: its simulator does, when given the share as its uniform number.
 */
export function quantileFinder(
  sampled: Sampled,
  rows: Frame,
  shares: readonly number[],
): ((draw: number) => Float64Array[]) | undefined {
  const simulator =
    sampled.likelihood.levels.length > FEW && sampled.groups !== "population" && ownSimulator(sampled, rows);
  if (!simulator) return undefined;
  const fixed = shares.map((share) => ({ uniform: () => share, normal: () => Number.NaN }));
  const levels = new Float64Array(rows.rowCount * shares.length);
  return (draw) => {
    const inputs = simulator.run(draw);
    for (let k = 0, at = 0; k < fixed.length; k++)
      for (let row = 0; row < rows.rowCount; row++) levels[at++] = simulator.draw(fixed[k], inputs, row, 1);
    return [levels];
  };
}

/** One observation at a time. */
function bySimulator(sampled: Sampled, frame: Frame): CellSimulator | undefined {
  const simulator = ownSimulator(sampled, frame);
  if (!simulator) return undefined;
  return (draw, random, { patterns, sizes }, visit) => {
    const inputs = simulator.run(draw);
    for (let cell = 0; cell < patterns.length; cell++)
      for (let left = sizes[cell]; left > 0; left--) visit(cell, simulator.draw(random, inputs, patterns[cell], 1), 1);
  };
}

/** Through each level's probability. */
function byProbabilities(sampled: Sampled, rows: Patterns): CellSimulator {
  const width = sampled.likelihood.levels.length;
  const stride = rows.patterns.rowCount;
  const run = evaluator(sampled, rows.patterns, (state) => [expectedResponse(sampled.likelihood, state)]);
  return (draw, random, { patterns, sizes }, visit) => {
    const [probabilities] = run(draw);
    for (let cell = 0; cell < patterns.length; cell++) {
      const first = patterns[cell];
      let left = sizes[cell];
      let mass = 1;
      let level = 0;
      for (; left > FEW && level < width - 1; level++) {
        const probability = probabilities[level * stride + first];
        const count = binomialVariate(random, left, probability < mass ? probability / mass : 1);
        visit(cell, level, count);
        left -= count;
        mass -= probability;
      }
      if (level === width - 1) visit(cell, level, left);
      for (; level < width - 1 && left > 0; left--) {
        let k = level;
        let rest = random.uniform() * mass;
        // A few levels are all visited, since a branch that goes either way at random costs more than they do.
        for (let j = level; j < width - 1 && (width <= FEW || rest > 0); j++) {
          rest -= probabilities[j * stride + first];
          k += +(rest > 0);
        }
        visit(cell, k, 1);
      }
    }
  };
}

/** A function that simulates one draw's levels for the cells, and returns the random stream that it used. */
export function levelSimulator(
  sampled: Sampled,
  rows: Patterns,
  cells: Cells,
  seed: number,
): (draw: number, visit: Parameters<CellSimulator>[3]) => Random {
  const { levels } = sampled.likelihood;
  const isSparse = cells.sizes.reduce((a, b) => a + b, 0) < (rows.patterns.rowCount * levels.length) / 2;
  const simulate = (isSparse && bySimulator(sampled, rows.patterns)) || byProbabilities(sampled, rows);
  return (draw, visit) => {
    const random = createRandom(seed, `predictive ${draw}`);
    simulate(draw, random, cells, visit);
    return random;
  };
}

/** A function that gives one draw's level for each row: each pattern's counts, dealt to its rows in random order. */
function rowLevelSimulator(sampled: Sampled, rows: Patterns, seed: number): (draw: number) => Float64Array {
  const { patternOfRow } = rows;
  const cells = { patterns: range(rows.patterns.rowCount), sizes: tally(patternOfRow, rows.patterns.rowCount) };
  const starts = new Int32Array(cells.sizes.length);
  for (let cell = 1; cell < starts.length; cell++) starts[cell] = starts[cell - 1] + cells.sizes[cell - 1];
  const simulate = levelSimulator(sampled, rows, cells, seed);
  const pool = new Int32Array(patternOfRow.length);
  return (draw) => {
    let filled = 0;
    const random = simulate(draw, (_, level, count) => {
      for (let k = 0; k < count; k++) pool[filled++] = level;
    });
    const left = new Int32Array(cells.sizes);
    const levels = new Float64Array(pool.length);
    for (let row = 0; row < levels.length; row++) {
      const cell = patternOfRow[row];
      const at = left[cell] > 1 ? starts[cell] + Math.floor(random.uniform() * left[cell]) : starts[cell];
      levels[row] = pool[at];
      pool[at] = pool[starts[cell] + --left[cell]];
    }
    return levels;
  };
}

/** A function that gives one draw's response for each row, with levels as their indices. */
export function responseSimulator(
  sampled: Sampled,
  rows: Patterns,
  seed: number,
  trials?: Float64Array,
): (draw: number) => Float64Array {
  const simulator = sampled.likelihood.levels.length === 0 && ownSimulator(sampled, rows.patterns);
  if (!simulator) return rowLevelSimulator(sampled, rows, seed);
  return (draw) => {
    const [random, inputs] = [createRandom(seed, `predictive ${draw}`), simulator.run(draw)];
    const responses = new Float64Array(rows.patternOfRow.length);
    for (let row = 0; row < responses.length; row++)
      responses[row] = simulator.draw(random, inputs, rows.patternOfRow[row], trials ? trials[row] : 1);
    return responses;
  };
}
