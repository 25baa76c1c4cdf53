/** What a column's ordinary rows hold, against which a line of units or a footer stands out. */

import { type Cell, meansMissing } from "./cell.ts";
import { looksNumeric } from "./number.ts";
import type { Line } from "./source.ts";
import { PLACEHOLDER } from "./survey.ts";

export interface TypicalColumn {
  /** Numbers, give or take a slip; labels that recur; or anything else, such as identifiers. */
  kind: "numbers" | "labels" | "other";
  texts: Set<string>;
  /** Whether no cell is missing. */
  complete: boolean;
  /** Whether every cell holds a digit, as numbers and most identifiers do. */
  digits: boolean;
}

/** A cell's text, and "" if it is missing. */
export function filledText(cell: Cell | undefined): string {
  const text = String(cell ?? "").trim();
  return meansMissing(text) || PLACEHOLDER.test(text) ? "" : text;
}

export function typicalColumn(lines: readonly Line[], column: number): TypicalColumn {
  const filled = lines.map(({ cells }) => filledText(cells[column])).filter(Boolean);
  const texts = new Set(filled);
  const numeric = filled.length > 1 && filled.filter(looksNumeric).length >= 0.9 * filled.length;
  return {
    kind: numeric ? "numbers" : filled.length > 0 && 2 * texts.size <= filled.length ? "labels" : "other",
    texts,
    complete: filled.length === lines.length,
    digits: filled.length > 0 && filled.every((text) => /\d/.test(text)),
  };
}
