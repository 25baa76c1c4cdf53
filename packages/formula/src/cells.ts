/** Reads one column's cells as numbers or as a factor, and refuses what could be misread. */

import { listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { type Column, encode, type FactorColumn, MISSING, recode } from "./column.ts";
import { foldedText, identifierMatcher, type Label, matcher, numberOf, textOf } from "./labels.ts";
import { asWritten, hasTwoSpellings, notesOf, withNotes } from "./notes.ts";
import { shortestDecimal } from "./stored-numbers.ts";
import { dateError, rowName } from "./table.ts";

/** How to read a column. */
export type Reading = {
  name: string;
  missingCodes: readonly Label[];
} /** Numbers in a `factor` are points on a scale. In `categories` and `identifiers`, 1.1 and 1.10 are two labels. */ & (
  | { as: "inferred" | "numeric" | "factor" | "categories" | "identifiers" }
  /** `declared` levels come from the user, and `learned` ones from the training data; `open` ones admit more. */
  | { as: "declared" | "learned" | "open"; levels: readonly Label[] }
);

const BLANKS = new Set(["", "NA", "NaN"]);
/** A number with a decimal comma, separated thousands, a currency sign or a percent sign. */
const FORMATTED_NUMBER = /^[-+−]?\p{Sc}?\s?[-−]?[.,]?\d[\d.,'’\s]*[%\p{Sc}]?$/u;
const DATE = /^(?:\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})(?:[T ]\d\d?:\d\d.*)?$/;

/**
 * Missing cells come back as NaN or `MISSING`. Undeclared levels are in the order that the data stores for them, which
 * counts as declared, or else in order of first appearance.
 */
export function readCells(given: ArrayLike<unknown>, reading: Reading): Column {
  const { name } = reading;
  const cells = widened(given);
  const { order, bits } = notesOf(cells);
  const codes = reading.missingCodes.flatMap((code) => [code, ...storedForms(numberOf(code), bits)]);
  const findCode = matcher(codes);
  const codedNumbers = codes.map(numberOf).filter((code) => !Number.isNaN(code));
  const isCode = (label: Label): boolean => findCode(label) >= 0 || codedNumbers.includes(numberOf(label));
  if ("levels" in reading) return readFactor(spelledFor(reading.levels, cells), reading, isCode);
  const areWords = order?.some((level) => Number.isNaN(numberOf(level)) && !isCode(level));
  if (order && reading.as !== "numeric" && (areWords || reading.as !== "inferred")) {
    const ordered = inStoredOrder(cells, order, reading, isCode);
    if (ordered) return ordered;
  }
  if (reading.as === "identifiers" || (reading.as === "categories" && hasTwoSpellings(cells))) {
    const factor = readFactor(asWritten(cells), reading, isCode);
    const isMixed = notesOf(cells).written && factor.levels.some((level) => typeof level === "string");
    return isMixed ? { ...factor, levels: factor.levels.map(String) } : factor;
  }
  if (reading.as === "factor" || reading.as === "categories") return readFactor(cells, reading, isCode);

  const values = new Float64Array(cells.length);
  const stop = copyNumbers(cells, values, isCode);
  if (stop === cells.length) return { kind: "numeric", values: checkNumbers(name, values, codedNumbers) };
  const culprit = `Column ${quote(name)} has ${quote(labelOf(cells[stop], name, () => stop))} in ${rowName(stop)}`;
  if (reading.as === "numeric") {
    throw new OrdinaliaError("invalid-data", `${culprit}, but the model was built with numbers in that column.`);
  }
  const factor = readFactor(cells, reading, isCode);
  if (factor.levels.every((level) => DATE.test(String(level)))) throw dateError(name);
  const hasUnit = isMeasurement(factor.levels);
  if (hasUnit || isMostlyNumbers(factor)) {
    const ifFactor = "If the column is a factor, wrap it in C() or declare its levels";
    const fix =
      hasUnit || FORMATTED_NUMBER.test(String(cells[stop]).trim())
        ? "Write numbers with a decimal point and no separators or units"
        : "Correct the cell, or list it in missingValues";
    throw new OrdinaliaError("invalid-data", `${culprit}, where a number is expected. ${fix}. ${ifFactor}.`);
  }
  return factor;
}

function widened(cells: ArrayLike<unknown>): ArrayLike<unknown> {
  const bits = cells instanceof Float32Array ? 32 : cells instanceof Float16Array ? 16 : undefined;
  if (!bits) return cells;
  const values = new Float64Array(cells as ArrayLike<number>).map((value) => shortestDecimal(value, bits));
  return withNotes(values, { bits });
}

/**
 * What a code becomes in short floats. Cells that were copied out of such a column no longer say so, but nothing else
 * gives a fraction such as 99.90000152587891.
 */
function storedForms(code: number, bits: 16 | 32 | undefined): number[] {
  if (!Number.isFinite(code)) return [];
  const forms = bits
    ? [shortestDecimal(code, bits)]
    : Number.isSafeInteger(Math.fround(code))
      ? []
      : [Math.fround(code)];
  return forms.filter((form) => form !== code && Number.isFinite(form));
}

/** The cells as they were written, where a mark for a missing value, such as "NA", is kept only if it is a level. */
function spelledFor(levels: readonly Label[], cells: ArrayLike<unknown>): ArrayLike<unknown> {
  const { written } = notesOf(cells);
  if (!written) return cells;
  const known = new Set<string | undefined>(levels.map(textOf));
  return Array.from(cells, (cell, i) => (cell === null && !known.has(written[i]) ? cell : (written[i] ?? cell)));
}

/** The factor with the stored levels, or nothing if the cells have since been recoded to other labels altogether. */
function inStoredOrder(
  cells: ArrayLike<unknown>,
  order: readonly Label[],
  reading: Reading,
  isCode: (label: Label) => boolean,
): FactorColumn | undefined {
  const { name } = reading;
  const levels = [...new Set(order.map((level) => (typeof level === "string" ? textOf(level) : level)))].filter(
    (level) => level !== "",
  );
  const factor = readFactor(spelledFor(levels, cells), { ...reading, as: "open", levels }, isCode);
  if (factor.levels.length === levels.length) return factor;
  if (!factor.codes.some((code) => code !== MISSING && code < levels.length)) return undefined;
  const culprit = `${quote(factor.levels[levels.length])} in ${rowName(factor.codes.indexOf(levels.length))}`;
  throw new OrdinaliaError(
    "unknown-level",
    `Column ${quote(name)} has ${culprit}, which is not in the order stored with it: ${listOf(levels)}. ` +
      'List all of its levels in the option "levels".',
  );
}

/** Copies cells into `values` up to the first that is neither a number nor missing, and gives that cell's index. */
function copyNumbers(cells: ArrayLike<unknown>, values: Float64Array, isCode: (label: Label) => boolean): number {
  if (cells instanceof BigInt64Array || cells instanceof BigUint64Array) {
    // Read as two 32-bit halves, low half first, since each BigInt would be an allocation.
    const halves = new Uint32Array(cells.buffer, cells.byteOffset, 2 * cells.length);
    const signed = cells instanceof BigInt64Array;
    for (let i = 0; i < values.length; i++) {
      values[i] = (signed ? halves[2 * i + 1] | 0 : halves[2 * i + 1]) * 2 ** 32 + halves[2 * i];
    }
  } else if (ArrayBuffer.isView(cells)) values.set(cells as ArrayLike<number>);
  else {
    for (let i = 0; i < values.length; i++) {
      const cell = cells[i];
      if (typeof cell === "number") values[i] = cell;
      else if (typeof cell === "bigint") values[i] = Number(cell);
      else if (cell === null || cell === undefined) values[i] = Number.NaN;
      else if (typeof cell !== "string" && typeof cell !== "boolean") return i;
      else {
        values[i] = numberOf(cell);
        if (Number.isNaN(values[i]) && !BLANKS.has(textOf(cell)) && !isCode(cell)) return i;
      }
    }
  }
  return values.length;
}

function checkNumbers(name: string, values: Float64Array, missingCodes: readonly number[]): Float64Array {
  for (const code of missingCodes) {
    for (let i = 0; i < values.length; i++) if (values[i] === code) values[i] = Number.NaN;
  }
  // The engine's own searches are quick from the first call, when a loop here is still interpreted.
  if (!values.includes(Infinity) && !values.includes(-Infinity)) return values;
  const row = values.findIndex((value) => Math.abs(value) === Infinity);
  throw infiniteError(name, values[row], row);
}

function infiniteError(name: string, value: number, row: number): OrdinaliaError {
  const message = `Column ${quote(name)} has ${value} in ${rowName(row)}. Correct the cell, or make it null.`;
  return new OrdinaliaError("invalid-data", message);
}

/** A cell as a label, or nothing if it is null or NaN. */
function labelOf(cell: unknown, name: string, row: () => number): Label | undefined {
  if (cell === null || cell === undefined || Number.isNaN(cell)) return undefined;
  if (typeof cell === "string") return textOf(cell);
  if (typeof cell === "number" || typeof cell === "boolean") return cell;
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (cell instanceof Date) throw dateError(name);
  const message = `Column ${quote(name)} has ${quote(cell)} in ${rowName(row())}. A cell is a number, text or a boolean.`;
  throw new OrdinaliaError("invalid-data", message);
}

/** Each distinct cell is interpreted once, however many rows hold it. */
function readFactor(cells: ArrayLike<unknown>, reading: Reading, isCode: (label: Label) => boolean): FactorColumn {
  const { name } = reading;
  const { codes, distinct } = encode(name, cells);
  const fixed = "levels" in reading;
  const levels = fixed ? [...reading.levels] : [];
  const findLevel = reading.as === "open" ? identifierMatcher(reading.levels) : matcher(levels);
  const found = new Map<string, number>();

  const table = distinct.map((cell, code) => {
    const row = (): number => codes.indexOf(code);
    const label = labelOf(cell, name, row);
    if (label === undefined || isCode(label)) return MISSING;
    const text = String(label);
    const level = found.get(text) ?? (fixed ? findLevel(label) : -1);
    if (level >= 0) return level;
    if (BLANKS.has(text)) return MISSING;
    if (label === Infinity || label === -Infinity) throw infiniteError(name, label, row());
    if (fixed && reading.as !== "open") {
      throw unknownLevel(`Column ${quote(name)}`, label, row(), levels, reading.as === "declared");
    }
    found.set(text, levels.length);
    return levels.push(label) - 1;
  });
  if (!fixed && reading.as !== "identifiers") checkCase(name, levels);
  return { kind: "factor", codes: recode(codes, table), levels, ...(fixed && { declared: true }) };
}

export function unknownLevel(
  subject: string,
  label: Label,
  row: number,
  levels: readonly Label[],
  declared = false,
): OrdinaliaError {
  const which = declared ? "its declared levels" : "the levels that the model was built with";
  const nearest = typeof label === "string" ? suggestion(label, levels.map(String)) : "";
  const fix = declared ? "Add it to levels, or to missingValues." : "To allow for a level with no rows, declare it.";
  const message = `${subject} has ${quote(label)} in ${rowName(row)}, which is not among ${which}: ${listOf(levels)}.`;
  return new OrdinaliaError("unknown-level", `${message} ${nearest.startsWith("Did") ? `${nearest} ` : ""}${fix}`);
}

/** Refuses labels that are surely one label typed two ways: by case, width, spacing or a stray full stop. */
function checkCase(name: string, levels: readonly Label[]): void {
  const seen = new Set<string>();
  for (const level of levels) {
    const folded = foldedText(level);
    if (seen.has(folded)) {
      const alike = listOf(levels.filter((other) => foldedText(other) === folded));
      const fix = "Spell them one way, or declare them in levels if they really differ";
      throw new OrdinaliaError(
        "invalid-levels",
        `Column ${quote(name)} has labels that differ only in case or in how they were typed: ${alike}. ${fix}.`,
      );
    }
    seen.add(folded);
  }
}

/** Whether numbers make up half of the labels or half of the rows, so that the rest are probably mistakes. */
function isMostlyNumbers({ codes, levels }: FactorColumn): boolean {
  const isNumber = levels.map((level) => !Number.isNaN(numberOf(level)) || FORMATTED_NUMBER.test(String(level)));
  const numberLevels = isNumber.filter(Boolean).length;
  if (numberLevels === 0) return false;
  let lead = 0;
  for (const code of codes) if (code !== MISSING) lead += isNumber[code] ? 1 : -1;
  return 2 * numberLevels >= levels.length || lead >= 0;
}

/** Whether the labels are many numbers with one unit, as "71.5 kg" is. A few, such as doses, are a fair factor. */
function isMeasurement(levels: readonly Label[]): boolean {
  if (levels.length <= 20) return false;
  const unitOf = (level: Label): string | undefined => /^[-+−]?\d[\d.,]*\s*([^\d\s.,]+)$/.exec(String(level))?.[1];
  const unit = unitOf(levels[0]);
  return unit !== undefined && levels.every((level) => unitOf(level) === unit);
}
