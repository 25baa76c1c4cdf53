/** JSON in the layouts that JavaScript, pandas and R write, and JSON Lines. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import { cleanText, type Fields, field, keysOf, toCell } from "./cell.ts";
import { gridSource } from "./grid.ts";
import { isLongInteger } from "./number.ts";
import type { ReadTableOptions } from "./options.ts";
import { columnSource, damaged, ROW_LABELS, type Source } from "./source.ts";
import { lineAt } from "./text.ts";

const LAYOUTS = 'Save it as an array of row objects, as pandas does with orient="records".';

/** A string, a number, or one of Python's words for a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|NaN|-?Infinity/g;
const NEEDS_PROTECTING = /(?<![\d.])\d{16}|NaN|Infinity/;

export function jsonSource(text: string, format: "json" | "jsonl", options: ReadTableOptions): Source {
  if (text.trim() === "") throw new OrdinaliaError("unreadable-file", "The file holds no table. It is empty.");
  // Each goes by the other's extension. An object that ends a line, with another after it, shows JSON Lines.
  const lines = format === "jsonl" ? !/^\s*\[\s*\{/.test(text) : /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  if (lines) return linesSource(text, options);
  const value = parse(text, 1);
  return Array.isArray(value) ? arraySource(value, options) : objectSource(value, text, options);
}

/** `JSON.parse`, after quoting long integers, which it would round, and NaN and Infinity, which it would refuse. */
function parse(text: string, firstLine: number): unknown {
  const protect = (token: string): string => (isLongInteger(token) || /^-?[NI]/.test(token) ? `"${token}"` : token);
  const safe = NEEDS_PROTECTING.test(text) ? text.replace(TOKEN, protect) : text;
  try {
    return JSON.parse(safe);
  } catch (cause) {
    const offset = /position (\d+)/.exec(String(cause))?.[1];
    const known = offset !== undefined || !safe.includes("\n");
    throw damaged(known ? `JSON at line ${firstLine - 1 + lineAt(safe, Number(offset))}` : "JSON", cause);
  }
}

function linesSource(text: string, options: ReadTableOptions): Source {
  const records: unknown[] = [];
  const numbers: number[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    records.push(parse(line, index + 1));
    numbers.push(index + 1);
  }
  return arraySource(records, options, (row) => `line ${numbers[row]}`);
}

/** Row objects, whose absent keys are missing values, or arrays under a header. */
function arraySource(rows: unknown[], options: ReadTableOptions, place = (row: number) => `row ${row + 1}`): Source {
  if (rows.length > 0 && rows.every(Array.isArray)) {
    return gridSource(
      {
        place,
        length: rows.length - 1,
        scan: (visit) => rows.every((row, at) => visit(row.map(toCell), at) !== false),
      },
      options,
    );
  }
  const stray = rows.findIndex((row) => !isFields(row));
  if (stray !== -1) throw notTable(`${place(stray)} is ${quote(rows[stray])}, not an object`);
  const records = rows as Fields[];
  const keys = keysOf(records);
  const source = columnSource(keys.map(cleanText), records.length, (row, column) => field(records[row], keys[column]));
  return { ...source, place };
}

function objectSource(value: unknown, text: string, options: ReadTableOptions): Source {
  if (!isFields(value)) throw notTable(`it holds only ${quote(value)}`);
  const keys = Object.keys(value);
  const parts = Object.values(value);
  const { columns, data } = value;

  // pandas' orient="split".
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    const stray = data.findIndex((row) => row.length !== columns.length);
    if (stray !== -1) throw notTable(`row ${stray + 1} has ${data[stray].length} cells for ${columns.length} columns`);
    const names = columns.map((name) => cleanText(String(name)));
    return columnSource(names, data.length, (row, column) => toCell(data[row][column]));
  }

  // Rows under one key, beside other matter, as in pandas' orient="table".
  const tables = keys.filter((_, i) => Array.isArray(parts[i]) && parts[i].length > 0 && parts[i].every(isFields));
  const lengths = parts.map((part) => (Array.isArray(part) ? part.length : -1));
  const uneven = lengths.findIndex((length) => length !== lengths[0]);
  if (tables.length === 1 && (uneven !== -1 || keys.length === 1)) {
    const source = arraySource(value[tables[0]] as Fields[], options);
    // "index" is pandas' name for an index that has none.
    const isIndexed = isFields(value.schema) && String(value.schema.primaryKey) === "index";
    return isIndexed
      ? { ...source, names: source.names.map((name) => (name === "index" ? ROW_LABELS : name)) }
      : source;
  }
  if (tables.length > 1) throw notTable(`it holds several, under ${listOf(tables)}`);

  if (parts.every(Array.isArray)) {
    if (uneven === -1) return columnSource(keys.map(cleanText), lengths[0] ?? 0, (row, i) => toCell(parts[i][row]));
    const sizes = `${quote(keys[0])} has ${lengths[0]} and ${quote(keys[uneven])} has ${lengths[uneven]}`;
    throw notTable(`its columns differ in their number of values: ${sizes}`);
  }
  if (parts.every(isFields)) return labelledSource(value as Record<string, Fields>, text, options);
  if (parts.some((part) => typeof part === "object" && part !== null)) throw notTable("it mixes kinds of value");
  return arraySource([value], options);
}

/** pandas' orient="columns" or "index": objects within an object, where the side with whole-number keys is the rows. */
function labelledSource(value: Record<string, Fields>, text: string, options: ReadTableOptions): Source {
  const outer = Object.keys(value);
  const parts = Object.values(value);
  const inner = keysOf(parts);
  const numbered = (keys: string[]): boolean => keys.every((key) => /^\d+$/.test(key));
  if (numbered(outer) === numbered(inner)) {
    const message = `The JSON's keys ${listOf(outer.slice(0, 3))} could name either rows or columns.`;
    throw new OrdinaliaError("ambiguous-file", `${message} ${LAYOUTS}`);
  }
  if (numbered(outer)) {
    const rows = inFileOrder(outer, text).map((label) => value[label]);
    return arraySource(rows, options);
  }
  const labels = inFileOrder(inner, text);
  return columnSource(outer.map(cleanText), labels.length, (row, column) => field(parts[column], labels[row]));
}

/** JavaScript sorts whole-number keys, which would reorder the rows of a sorted or shuffled data frame. */
function inFileOrder(labels: string[], text: string): string[] {
  const unseen = new Set(labels);
  const ordered: string[] = [];
  for (const [, label] of text.matchAll(/[{,]\s*"(\d+)"\s*:/g)) {
    if (unseen.delete(label)) ordered.push(label);
    if (unseen.size === 0) break;
  }
  return [...ordered, ...unseen];
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function notTable(reason: string): OrdinaliaError {
  return new OrdinaliaError("unreadable-file", `The JSON is not one table: ${reason}. ${LAYOUTS}`);
}
