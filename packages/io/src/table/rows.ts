/**
 * Builds typed rows from any format's cells. Types are guessed from the first rows, and every cell is surveyed as it
 * is converted; a column that was guessed wrongly is then read again. Keeping each cell's text until the types were
 * known would more than double the memory.
 */

import { OrdinaliaError } from "@ordinalia/errors";
import { annotateRows, type ColumnNotes } from "@ordinalia/formula";
import type { Row } from "./cell.ts";
import { type ColumnType, converter } from "./convert.ts";
import { decimalMark, findWitnesses, type Witnesses } from "./decimal.ts";
import { checkFooters, FOOTER_LINES } from "./footers.ts";
import { checkShape } from "./limits.ts";
import type { DecimalMark } from "./number.ts";
import type { ReadTableOptions } from "./options.ts";
import { chooseColumns, type Line, type Source } from "./source.ts";
import { Spellings } from "./spellings.ts";
import { Survey } from "./survey.ts";

const GUESSING_ROWS = 1000;
/** How many rows show what an ordinary one looks like. */
const TYPICAL_ROWS = 200;

export function buildRows(source: Source, { columns, decimal }: ReadTableOptions): Row[] {
  checkShape(1, source.names.length);
  const positions = chooseColumns(source.names, source.header, columns);
  checkShape(source.length, positions.length);
  const names = positions.map((position) => source.names[position]);

  // Columns that are not read are surveyed here too, for what they show of the file's decimal mark.
  const early = source.names.map(() => new Survey());
  const head: Line[] = [];
  let seen = 0;
  source.scan((cells, at) => {
    for (let i = 0; i < early.length; i++) early[i].add(cells[i], at);
    if (seen < TYPICAL_ROWS) head.push({ cells, at });
    return ++seen < GUESSING_ROWS;
  });
  if (seen === 0 || names.length === 0) {
    throw new OrdinaliaError("unreadable-file", "The table has no rows of data. Check that the file was saved whole.");
  }
  const guesses = positions.map((position) => {
    const mark = decimal ?? (early[position].needs[","] || early[position].doubtful[","] ? "," : ".");
    return columnType(early[position], mark);
  });

  // A copy of `blank` owns every name already, so that assigning to "__proto__" sets a cell like any other.
  const blank: Row = Object.fromEntries(names.map((name) => [name, null]));
  const surveys = names.map(() => new Survey());
  const converters = guesses.map(converter);
  const spellings = guesses.map((type) => new Spellings(type));
  const rows: Row[] = [];
  const tail: Line[] = [];
  source.scan((cells, at) => {
    const row = { ...blank };
    for (let i = 0; i < names.length; i++) {
      const cell = cells[positions[i]];
      surveys[i].add(cell, at);
      const value = converters[i](cell);
      row[names[i]] = value;
      spellings[i].add(rows.length, cell, value);
    }
    tail[rows.length % FOOTER_LINES] = { cells, at };
    rows.push(row);
  });

  const witnesses = findWitnesses([...surveys, ...early.filter((_, position) => !positions.includes(position))]);
  const corrections = surveys.flatMap((survey, i) => {
    const mark =
      decimal ?? (survey.numeric ? decimalMark(source, names[i], survey, witnesses) : textMark(survey, witnesses));
    const type = columnType(survey, mark);
    if (type === guesses[i]) return [];
    spellings[i] = new Spellings(type);
    return [{ i, convert: converter(type) }];
  });
  if (corrections.length > 0) {
    let next = 0;
    source.scan((cells) => {
      for (const { i, convert } of corrections) {
        const value = convert(cells[positions[i]]);
        rows[next][names[i]] = value;
        spellings[i].add(next, cells[positions[i]], value);
      }
      next++;
    });
  }
  checkFooters(
    source,
    rows,
    names,
    head,
    tail.toSorted((a, b) => a.at - b.at),
  );

  const notes = names.map((name, i): [string, ColumnNotes] => {
    const { order, bits } = source.notes?.get(name) ?? {};
    const convert = surveys[i].numeric ? converter("number.") : () => null;
    return [name, { order: order?.map((level) => convert(level) ?? level), bits, written: spellings[i].texts() }];
  });
  annotateRows(rows, new Map(notes.filter(([, { order, bits, written }]) => order ?? bits ?? written)));
  return rows;
}

function columnType(survey: Survey, mark: DecimalMark): ColumnType {
  if (survey.boolean) return "boolean";
  if (survey.numeric && !survey.needs[mark === "." ? "," : "."]) return `number${mark}`;
  return survey.numbers > survey.words && !survey.lists ? `text${mark}` : "text.";
}

/** In a column of text nothing is refused: its commas are decimal only if nothing speaks against that. */
function textMark({ needs }: Survey, witnesses: Witnesses): DecimalMark {
  return needs[","] && !needs["."] && !witnesses["."] ? "," : ".";
}
