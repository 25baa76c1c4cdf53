/** The seam between the formats, which find cells, and the one place that gives cells their types. */

import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { ColumnNotes } from "@ordinalia/formula";
import type { Cell } from "./cell.ts";

/** Records of untyped cells that can be gone through more than once. */
export interface Records {
  /** The number of records, or a little more: in a text file, of lines. */
  length: number;
  /** Visits each record in order, until `visit` returns false. `at` is for `place`. */
  scan(visit: (cells: readonly Cell[], at: number) => unknown): void;
  /** Where a record is, as its author would look for it: "line 12". */
  place(at: number): string;
}

/** Records whose cells line up with column names. */
export interface Source extends Records {
  /** Cleaned names; "" where a column has none. */
  names: string[];
  /** Every name in the file, in a format that unpacks only the columns asked for. */
  storedNames?: string[];
  /** Where the names are, for messages. */
  header: string;
  /** Whether the layout is one of those countries' that write 1.234 for a thousand and more. */
  continental?: boolean;
  /** By name, what the file stores about a column besides its cells. */
  notes?: ReadonlyMap<string, ColumnNotes>;
}

/** The name for row labels, which R and pandas write under an empty first name. R's jsonlite uses it too. */
export const ROW_LABELS = "_row";

/** One record, kept. */
export interface Line {
  cells: readonly Cell[];
  at: number;
}

/** Where the names are, in a format that has no header line. */
export const STORED_NAMES = "among the file's names";

/** The positions among `names` of the columns to read: those wanted, or else all that have a name. */
export function chooseColumns(names: string[], header: string, wanted?: readonly string[]): number[] {
  const first = new Map<string, number>();
  for (const [position, name] of names.entries()) {
    if (name === "" || (wanted && !wanted.includes(name))) continue;
    const earlier = first.get(name);
    if (earlier !== undefined) {
      throw new OrdinaliaError(
        "ambiguous-file",
        `Columns ${earlier + 1} and ${position + 1} are both named ${quote(name)} (${header}). Rename one, or list ` +
          'the other columns in the option "columns". If those are not the names, check the option "skip".',
      );
    }
    first.set(name, position);
  }
  return (wanted ?? [...first.keys()]).map((name) => {
    const position = first.get(name);
    if (position !== undefined) return position;
    const hint = suggestion(name, names.filter(Boolean));
    throw new OrdinaliaError("unknown-column", `There is no column ${quote(name)} (${header}). ${hint}`);
  });
}

/** A source over whole columns, for the formats that store them so. */
export function columnSource(names: string[], rows: number, cell: (row: number, column: number) => Cell): Source {
  return {
    names,
    length: rows,
    header: STORED_NAMES,
    place: (row) => `row ${row + 1}`,
    scan(visit) {
      for (let row = 0; row < rows; row++) {
        const cells = names.map((_, column) => cell(row, column));
        if (visit(cells, row) === false) return;
      }
    },
  };
}

/** The refusal for bytes that a format's library gave up on. */
export function damaged(format: string, cause: unknown): OrdinaliaError {
  if (cause instanceof OrdinaliaError) return cause;
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, " ");
  const fix = 'Save it again or, if it is another kind of file, set the option "format".';
  return new OrdinaliaError("unreadable-file", `The file is not valid ${format} (${reason}). ${fix}`, { cause });
}
