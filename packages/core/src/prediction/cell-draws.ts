/**
 * All the draws of each of a quantity's numbers. A kernel gives one draw of many rows, so its results must be
 * transposed. That costs more than a probability does, so it is done to the linear predictor where possible.
 */

import { compileValues, concat, type Stages, stage } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Sampled } from "@ordinalia/model";
import { columnRuns, evaluator } from "@ordinalia/model";
import { type AtDraw, batches, batchSize, type Quantity } from "./stream.ts";

const HELD_VALUES = 2 ** 21;
/** Draws that are transposed together: two lines of the cache for each number. */
const TILE = 16;

/** Puts a tile's rows, each of `count` numbers, into the rows of `held` as its columns from `first` on. */
function transpose(tile: Float64Array, count: number, held: Float64Array, stride: number, first: number): void {
  for (let k = 0; k < count; k++) {
    for (let from = k, to = k * stride + first, end = to + TILE; to < end; from += 4 * count, to += 4) {
      held[to] = tile[from];
      held[to + 1] = tile[from + count];
      held[to + 2] = tile[from + 2 * count];
      held[to + 3] = tile[from + 3 * count];
    }
  }
}

/** Turns a function from a draw to some numbers into each number's draws, if it has all. The next call overwrites them. */
function transposer(drawCount: number): (at: AtDraw) => Float64Array[] | undefined {
  // An odd stride keeps the rows from all landing in one set of the cache.
  const stride = TILE * Math.ceil(drawCount / TILE) + 8;
  let held = new Float64Array(0);
  return (at) => {
    const count = at(0)?.[0].length ?? 0;
    const tile = new Float64Array(count * TILE);
    if (held.length < count * stride) held = new Float64Array(count * stride);
    for (let draw = 0; draw < drawCount; draw++) {
      const [outputs, place] = [at(draw), draw % TILE];
      if (!outputs) return undefined;
      tile.set(outputs[0], place * count);
      if (place === TILE - 1 || draw === drawCount - 1) transpose(tile, count, held, stride, draw - place);
    }
    return Array.from({ length: count }, (_, k) => held.subarray(k * stride, k * stride + drawCount));
  };
}

type Visit = (draws: Float64Array, pattern: number, k: number) => void;

function visitCells(draws: Float64Array[], { rowCount }: Frame, first: number, visit: Visit): void {
  for (const [cell, own] of draws.entries()) visit(own, first + (cell % rowCount), Math.floor(cell / rowCount));
}

/** Runs the second stage along the draws, for each row in turn. */
function finish({ vectors, rest }: Stages, draws: Float64Array[], first: number, visit: Visit): void {
  const rowCount = vectors[0].size;
  const kernel = compileValues([concat(rest)]);
  const cells = rest.map(({ size }, k) => kernel.outputs[0].subarray(k * size, (k + 1) * size));
  for (const [k, own] of draws.slice(vectors.length * rowCount).entries()) kernel.inputs[vectors.length + k]?.set(own);
  for (let row = 0; row < rowCount; row++) {
    for (let slot = 1; slot < vectors.length; slot++) kernel.inputs[slot]?.set(draws[slot * rowCount + row]);
    kernel.run(draws[row]);
    for (let k = 0; k < cells.length; k++) visit(cells[k], first + row, k);
  }
}

/** Calls `visit` with all the draws of each of the quantity's numbers in turn. It may overwrite them. */
export function forEachCell(sampled: Sampled, patterns: Frame, quantity: Quantity, visit: Visit): void {
  const { drawCount, values, groups } = sampled;
  const drawsOf = transposer(drawCount);
  // Every batch reads all the parameters' draws, so where those are many it may hold half as much again.
  const mostHeld = Math.max(HELD_VALUES, values.length / 2) / drawCount;
  const visitRows = (rows: Frame, start: number, mayStage: boolean): void => {
    let heldForRow = quantity.width;
    for (const [frame, offset] of batches(rows, () => Math.min(batchSize(quantity), mostHeld / heldForRow))) {
      const [{ rowCount }, first] = [frame, start + offset];
      let stages: Stages | undefined;
      const at = evaluator(sampled, frame, (state) => {
        const cells = quantity.cells(state, first);
        const columns = columnRuns(rowCount, quantity.width).map((run) => run.of(cells));
        if (mayStage && columns.length > 1) stages = stage(columns, drawCount);
        return [stages ? concat([...stages.vectors, ...stages.scalars]) : cells];
      });
      const draws = drawsOf(at) as Float64Array[];
      heldForRow = stages?.vectors.length ?? quantity.width;
      if (!stages) visitCells(draws, frame, first, visit);
      else if (draws[heldForRow * rowCount].every((excess) => excess < 0)) finish(stages, draws, first, visit);
      else visitRows(frame, first, false);
    }
  };
  // An average over groups is no function of one linear predictor.
  const mayStage = groups !== "population";
  for (const [frame, first] of batches(patterns, () => (quantity.shortcut ? mostHeld / quantity.width : Infinity))) {
    const run = quantity.shortcut?.(sampled, frame);
    const draws = run && drawsOf(run);
    if (draws) visitCells(draws, frame, first, visit);
    else visitRows(frame, first, mayStage);
  }
}
