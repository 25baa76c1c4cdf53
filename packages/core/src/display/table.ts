/** Tidy tables: plain arrays of rows that also print aligned, display as HTML and export as text. */

import { checkNoOptions } from "@ordinalia/errors";
import { csvOf } from "./csv.ts";
import { addDisplayHooks, type Displayable, escapeHtml, paragraphs } from "./display.ts";
import { formatEstimate } from "./numbers.ts";

/** Every row is exported, and users' labels stay text in each format. */
export interface Exportable {
  /** A pipe table of the printed columns, with any notes below it. */
  toMarkdown(): string;
  /** A `tabular` of the printed columns that needs no package, with any notes below it. */
  toLatex(): string;
  /** The rows' own fields, with every digit. A label such as `=1+1` gets an apostrophe in front. */
  toCSV(): string;
}

/** An ordinary array of rows. Printing shows at most 200 of them. */
export type Table<Row> = Row[] & Displayable & Exportable;

export interface TableStyle<Row> {
  /** The columns to print, with their headings. Default: every field, under its own name. */
  headings?: Partial<Record<keyof Row, string>>;
  /** How to print a column's numbers. Default: whole numbers as they are, others to three decimals. */
  formats?: Partial<Record<keyof Row, (value: number) => string>>;
  /** Further columns to print, worked out from each row. */
  computed?: Record<string, (row: Row) => string>;
  /** Lines to print under the table. */
  notes?: readonly string[];
}

interface PrintedColumn {
  heading: string;
  cells: string[];
  numeric: boolean;
}

const MOST_PRINTED_ROWS = 200;

function printColumns<Row extends object>(
  rows: readonly Row[],
  { headings, formats, computed = {} }: TableStyle<Row>,
): PrintedColumn[] {
  const further = Object.entries(computed).map(([heading, cell]) => ({
    heading,
    cells: rows.map(cell),
    numeric: true,
  }));
  const own = (Object.keys(headings ?? rows[0] ?? {}) as (keyof Row)[]).map((field) => {
    const values: unknown[] = rows.map((row) => row[field]);
    const numeric = values.some((value) => typeof value === "number");
    const whole = values.every((value) => typeof value !== "number" || Number.isInteger(value));
    const format =
      (formats && Object.hasOwn(formats, field) ? formats[field] : undefined) ?? (whole ? String : formatEstimate);
    const cells = values.map((value) => (typeof value === "number" ? format(value) : String(value ?? "")));
    return { heading: headings?.[field] ?? String(field), cells, numeric };
  });
  return [...own, ...further];
}

const onOneLine = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** The headings and then each row, as cells that `write` has made safe, padded so that columns line up. */
function alignedLines(columns: readonly PrintedColumn[], write: (text: string) => string = String): string[][] {
  const padded = columns.map(({ heading, cells, numeric }) => {
    const all = [heading, ...cells].map((cell) => write(onOneLine(cell)));
    const width = all.reduce((most, cell) => Math.max(most, cell.length), 0);
    return all.map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  return (padded[0] ?? []).map((_, i) => padded.map((cells) => cells[i]));
}

function asText(columns: readonly PrintedColumn[], notes: readonly string[]): string {
  const lines = alignedLines(columns).map((cells) => cells.join("  ").trimEnd());
  return [...(lines.length > 0 ? lines : ["(no rows)"]), ...notes].join("\n");
}

const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>|&~$#@]|:(?=\/\/)|(?<=www)\./g, "\\$&");

function asMarkdown(columns: readonly PrintedColumn[], notes: readonly string[]): string {
  const [head = [], ...body] = alignedLines(columns, escapeMarkdown);
  const rule = head.map(({ length }, j) =>
    columns[j].numeric ? "-:".padStart(length, "-") : ":-".padEnd(length, "-"),
  );
  const lines = head.length > 0 ? [head, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`) : ["(no rows)"];
  return `${[lines.join("\n"), ...notes.map((note) => escapeMarkdown(onOneLine(note)))].join("\n\n")}\n`;
}

const LATEX_NAMES: Record<string, string> = {
  "\\": "backslash",
  "^": "asciicircum",
  "~": "asciitilde",
  "<": "less",
  ">": "greater",
  "|": "bar",
  "–": "endash",
};

/** A line that began with "[" or "*" would be read as part of the line break before it. */
function escapeLatex(text: string): string {
  return text
    .replace(/[\\^~<>|–{}$&#_%]/g, (mark) => (LATEX_NAMES[mark] ? `\\text${LATEX_NAMES[mark]}{}` : `\\${mark}`))
    .replace(/^(?= *[[*])|(?<=-)(?=-)/g, "{}")
    .replace(/^-(?=\d)/, "$$-$$");
}

function asLatex(columns: readonly PrintedColumn[], notes: readonly string[]): string {
  const [head = "(no rows) \\\\", ...body] = alignedLines(columns, escapeLatex).map(
    (cells) => `${cells.join(" & ")} \\\\`,
  );
  const alignment = columns.map(({ numeric }) => (numeric ? "r" : "l")).join("") || "l";
  const lines = [`\\begin{tabular}{${alignment}}`, "\\hline", head, "\\hline", ...body, "\\hline", "\\end{tabular}"];
  return `${[lines.join("\n"), ...notes.map((note) => escapeLatex(onOneLine(note)))].join("\n\n")}\n`;
}

/** A field that holds a list or a record is left to the computed columns that spell it out. */
function asCsv<Row extends object>(rows: readonly Row[], { headings, computed = {} }: TableStyle<Row>): string {
  const fields = Object.keys(rows[0] ?? headings ?? {}) as (keyof Row & string)[];
  const plain = fields.filter((field) => rows.every((row) => typeof (row[field] ?? 0) !== "object"));
  const further = plain.length < fields.length ? Object.entries(computed) : [];
  return csvOf(
    [...plain, ...further.map(([heading]) => heading)],
    rows.map((row) => [...plain.map((field) => row[field]), ...further.map(([, cell]) => cell(row))]),
  );
}

function asHtml(columns: readonly PrintedColumn[], notes: readonly string[]): string {
  const line = (tag: string, textOf: (column: PrintedColumn) => string): string =>
    `<tr>${columns.map((column) => `<${tag} style="text-align:${column.numeric ? "right" : "left"}">${escapeHtml(textOf(column))}</${tag}>`).join("")}</tr>`;
  const body = (columns[0]?.cells ?? []).map((_, i) => line("td", ({ cells }) => cells[i]));
  const head = line("th", ({ heading }) => heading);
  return `<table><thead>${head}</thead><tbody>${body.join("")}</tbody></table>${paragraphs(notes)}`;
}

function addMethods<Row extends object>(target: object, rows: readonly Row[], style: TableStyle<Row>): void {
  const printed = (render: typeof asText, most: number) => (): string => {
    const hidden = rows.length - most;
    const notes = [...(hidden > 0 ? [`… and ${hidden} more rows`] : []), ...(style.notes ?? [])];
    return render(printColumns(rows.slice(0, most), style), notes);
  };
  const exported =
    (call: string, write: () => string) =>
    (options?: never): string => {
      checkNoOptions(call, options);
      return write();
    };
  attach(target, {
    toString: printed(asText, MOST_PRINTED_ROWS),
    toHTML: exported("toHTML()", printed(asHtml, MOST_PRINTED_ROWS)),
    toMarkdown: exported("toMarkdown()", printed(asMarkdown, Infinity)),
    toLatex: exported("toLatex()", printed(asLatex, Infinity)),
    toCSV: exported("toCSV()", () => asCsv(rows, style)),
  });
  addDisplayHooks(target);
}

/** Adds members that are not enumerable, so that a table still compares and serialises as a plain array. */
export function attach<Target extends object, Members extends object>(
  target: Target,
  members: Members,
): Target & Members {
  for (const [name, value] of Object.entries(members)) Object.defineProperty(target, name, { value });
  return target as Target & Members;
}

export function table<Row extends object>(rows: Row[], style: TableStyle<Row> = {}): Table<Row> {
  addMethods(rows, rows, style);
  return rows as Table<Row>;
}

/** A plain record that prints as a table of one row. */
export type Displayed<Fields> = Fields & Displayable & Exportable;

export function displayed<Fields extends object>(fields: Fields, style: TableStyle<Fields> = {}): Displayed<Fields> {
  addMethods(fields, [fields], style);
  return fields as Displayed<Fields>;
}
