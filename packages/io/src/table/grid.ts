/** Finds the table in a grid of cells laid out by a person: its header, below any title, and its rows. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { type Cell, cleanText, isBlank } from "./cell.ts";
import { isNumber } from "./number.ts";
import type { ReadTableOptions } from "./options.ts";
import { type Line, type Records, ROW_LABELS, type Source } from "./source.ts";
import { checkUnderHeader } from "./units.ts";

/** How many lines from the top are looked at to learn a file's layout. */
export const SAMPLE_LINES = 100;

const TOTAL = /^\s*(?:grand )?totals?:?\s*$/i;

/** How Qualtrics fills the last of its three header lines. */
const IMPORT_ID = /^\s*\{\s*["']ImportId["']\s*:/;

/** The usual value among lines from the top of a file: the median of the later half, which is clear of any title. */
export function typical(values: number[]): number {
  const later = values.slice(Math.floor(values.length / 2)).sort((a, b) => a - b);
  return later[Math.floor(later.length / 2)] ?? 0;
}

/** The table in `grid`, which starts after any skipped lines. */
export function gridSource(grid: Records, { skip, columns }: ReadTableOptions): Source {
  const sample: Line[] = [];
  grid.scan((cells, at) => cells.every(isBlank) || sample.push({ cells, at }) < SAMPLE_LINES);
  if (sample.length === 0) {
    const message = skip ? `Nothing is left after ${counted(skip, "line")}. Lower the option "skip".` : "It is empty.";
    throw new OrdinaliaError("unreadable-file", `The file holds no table. ${message}`);
  }

  // A title is a line that reaches no more than half way across the table.
  const margin = Math.min(...sample.map(({ cells }) => cells.findIndex((cell) => !isBlank(cell))));
  const spans = sample.map(({ cells }) => reach(cells) - margin);
  const usual = typical(spans);
  const header = sample[skip === undefined ? spans.findIndex((span) => 2 * span > usual) : 0];
  const where = grid.place(header.at);
  const names = header.cells.slice(0, reach(header.cells)).map((cell) => cleanText(String(cell ?? "")));
  if (skip === undefined && !columns?.every((name) => names.includes(name))) checkIsHeader(names, where);

  const below = sample.filter(({ at }) => at > header.at);
  const ids = below.slice(0, 2).findIndex(({ cells }) => cells.some((cell) => IMPORT_ID.test(String(cell))));
  const headerEnd = (below[ids] ?? header).at;
  const body = below.slice(ids + 1);
  checkUnderHeader(body, names, grid.place);

  const labelled = body.some(({ cells }) => !isBlank(cells[margin]));
  if (names[margin] === "" && labelled) names[margin] = ROW_LABELS;
  const unnamed = columns ? [] : [...names.keys()].filter((column) => names[column] === "");

  const refuse = (at: number, trouble: string): never => {
    const skipping = 'If the header is another line, set the option "skip" to the number of lines above it.';
    throw new OrdinaliaError("ambiguous-file", `At ${grid.place(at)}, ${trouble} ${skipping}`);
  };
  const ragged = ({ cells, at }: Line, other: Line): never =>
    refuse(
      at,
      `the row starting ${quote(String(cells[0]).trim())} has ${counted(cells.length, "cell")}, but ${grid.place(other.at)} has ` +
        `${other.cells.length}. Mend or remove it, put quotes around a cell that holds the delimiter, or set the ` +
        'option "delimiter".',
    );
  const nameless = ({ cells, at }: Line, column: number): never =>
    refuse(
      at,
      `column ${column + 1} holds ${quote(cells[column])} but has no name in the header (${where}). Name it, or ` +
        'list the columns to read in the option "columns".',
    );

  return {
    names,
    length: grid.length,
    header: `the header is ${where}`,
    place: grid.place,
    scan(visit) {
      let first: Line | undefined;
      let total: Line | undefined;
      let last = header.at;
      let stopped = false;
      grid.scan((cells, at) => {
        if (at <= headerEnd || cells.every(isBlank)) return true;
        first ??= { cells, at };
        const end = cells.length > names.length ? reach(cells) : 0;
        if (cells.length < names.length || end > header.cells.length) ragged({ cells, at }, header);
        // Spare empty cells on some rows only are how a stray delimiter looks when the last column is empty.
        if (cells.length !== first.cells.length) ragged({ cells, at }, first);
        if (end > names.length && !columns) nameless({ cells, at }, end - 1);
        for (const column of unnamed) if (!isBlank(cells[column])) nameless({ cells, at }, column);
        if (names.length > 1 && cells.every((cell, column) => cell === header.cells[column])) {
          refuse(at, `the header (${where}) comes again, as when two files are joined. Remove it.`);
        }
        if (TOTAL.test(String(cells[margin]))) total ??= { cells, at };
        last = at;
        stopped = visit(cells, at) === false;
        return !stopped;
      });
      if (!stopped && total?.at === last) {
        const message = `The last row (${grid.place(last)}) starts with ${quote(total.cells[margin])}`;
        throw new OrdinaliaError("ambiguous-file", `${message}, so it seems to sum the others. Remove it.`);
      }
    },
  };
}

/** The number of cells up to the last that is filled. */
function reach(cells: readonly Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

function checkIsHeader(names: string[], where: string): void {
  const number = names.find((name) => isNumber(name, ".") || isNumber(name, ","));
  if (number === undefined) return;
  throw new OrdinaliaError(
    "ambiguous-file",
    `The table seems to have no header: it starts at ${where}, which holds the number ${number}. Add a line of ` +
      'column names, or set the option "skip" to the number of lines above the header (0 if it is the first). ' +
      'If the cells were split at the wrong character, set the option "delimiter".',
  );
}
