/** Refuses a line of units or descriptions between the header and the data. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import { looksNumeric } from "./number.ts";
import type { Line, Records } from "./source.ts";
import { filledText, type TypicalColumn, typicalColumn } from "./typical.ts";

/** How many such lines there may be. The rows after them show what the data is like. */
const MOST_LINES = 3;

/** A number with a slip, a limit, a currency or a unit attached: `12o`, `<5`, `$3`, `5 mg`, `l2`, `3+`, `007`. */
const NEARLY_A_NUMBER = /^(?:[<>≤≥~=\p{Sc}\s+\-−]*[.,]?\d[\d.,]*\s*[\p{L}%+*?]*\d*|[oOlI][\d.,]+)$/u;

const UNITS = [
  "[kmµμunpcd]?(?:g|l|m|mol|s|Pa|V|A|W|J|Hz|Gy|IU|U)[23²³]?",
  "mmHg|bpm|ppm|ppb|kcal|lbs?|oz|in|ft|mi|°\\s?[CF]?|deg|%|‰|\\p{Sc}|USD|EUR|GBP",
  "h|hrs?|d|yrs?|min|sec|(?:second|minute|hour|day|week|month|year|point|unit)s?|count|score|percent",
];

/** Text that is a unit whatever the rest of its line holds: `mg`, `mmol/L`, `[anything]`, `(anything)`. */
const UNIT = new RegExp(`^(?:(?:${UNITS.join("|")})(?:\\s?/.+)?|\\[.+\\]|\\(.+\\))$`, "iu");

/** What stands for no unit, or rules the header off. */
const DASHES = /^[-–—=_]+$/;

/** `lines` are the first under the header. */
export function checkUnderHeader(lines: readonly Line[], names: readonly string[], place: Records["place"]): void {
  if (lines.length < 3) return;
  const [first] = lines;
  const cells = names.map((_, column) => filledText(first.cells[column]));
  const data = lines.slice(Math.min(MOST_LINES, Math.floor(lines.length / 3)));
  const column = describedColumn(cells, (column) => typicalColumn(data, column));
  if (column === undefined) return;
  throw new OrdinaliaError(
    "ambiguous-file",
    `Under the header, ${place(first.at)} seems to hold units or descriptions, not data: it has ` +
      `${listOf(cells.filter(Boolean))}, and ${quote(names[column])} is otherwise a column of numbers. Remove that line.`,
  );
}

/** A column of numbers that `cells` has a word for, if they describe the data and are no row of it. */
function describedColumn(cells: readonly string[], typical: (column: number) => TypicalColumn): number | undefined {
  const words: number[] = [];
  let [newLabels, others] = [0, 0];
  for (const [column, text] of cells.entries()) {
    // "1" is also the unit of a pure number.
    if (text === "" || text === "1") continue;
    const { kind, texts } = typical(column);
    if (looksNumeric(text) || (texts.has(text) && !DASHES.test(text))) return undefined;
    if (texts.has(text)) others++;
    else if (kind === "numbers" && !NEARLY_A_NUMBER.test(text)) words.push(column);
    else if (kind === "labels" || DASHES.test(text)) newLabels++;
    else others++;
  }
  const unit = words.find((column) => UNIT.test(cells[column]));
  if (unit !== undefined || cells.includes("1")) return unit;
  // One word all along a row, such as "refused", may be somebody's answers.
  const different = new Set(words.map((column) => cells[column])).size;
  const isRule = words.length > 1 && cells.every((text) => text === "" || DASHES.test(text));
  return isRule || different > 1 || (others === 0 && newLabels > 0) ? words[0] : undefined;
}
