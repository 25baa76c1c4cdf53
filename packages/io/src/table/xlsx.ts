/** The table in an Excel workbook: which sheet holds it, and that sheet as a grid. */

import { listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { type Cell, cleanText } from "./cell.ts";
import { gridSource } from "./grid.ts";
import type { ReadTableOptions } from "./options.ts";
import { damaged, type Records, type Source } from "./source.ts";
import { readWorkbook, type Sheet } from "./workbook.ts";

export function xlsxSource(bytes: Uint8Array, options: ReadTableOptions): Source {
  const { name, rows, width } = chooseSheet(readSheets(bytes), options.sheet);
  const scan: Records["scan"] = (visit) => {
    for (const [at, filled] of rows) {
      if (at < (options.skip ?? 0)) continue;
      const cells: Cell[] = [];
      for (let column = 0; column < width; column++) cells.push(filled[column] ?? null);
      if (visit(cells, at) === false) return;
    }
  };
  return gridSource({ scan, length: rows.size - 1, place: (row) => `row ${row + 1} of sheet ${quote(name)}` }, options);
}

function readSheets(bytes: Uint8Array): Sheet[] {
  try {
    return readWorkbook(bytes);
  } catch (cause) {
    throw damaged("xlsx", cause);
  }
}

function chooseSheet(sheets: Sheet[], wanted: string | number | undefined): Sheet {
  const namesOf = (some: Sheet[]): string[] => some.map(({ name }) => name);
  if (wanted === undefined) {
    const filled = sheets.filter(({ rows }) => rows.size > 0);
    if (filled.length === 1) return filled[0];
    if (filled.length === 0) throw new OrdinaliaError("unreadable-file", "Every sheet of the workbook is empty.");
    const message = `Several sheets hold data: ${listOf(namesOf(filled))}. Set the option "sheet" to the one to read.`;
    throw new OrdinaliaError("ambiguous-file", message);
  }
  const named = typeof wanted === "string" ? sheets.find(({ name }) => name === cleanText(wanted)) : undefined;
  const sheet = named ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const hint = typeof wanted === "string" ? suggestion(wanted, namesOf(sheets)) : `It has ${listOf(namesOf(sheets))}.`;
  throw new OrdinaliaError("invalid-option", `The workbook has no sheet ${quote(wanted)} (option "sheet"). ${hint}`);
}
