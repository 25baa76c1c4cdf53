/**
 * Keeps the text of the cells that lose something by being typed. Only a model can tell whether `1.10` is a number or
 * the name of a site, and whether `NA` is a gap or North America.
 */

import type { Cell } from "./cell.ts";
import type { ColumnType } from "./convert.ts";
import { type DecimalMark, respell } from "./number.ts";

/** Whether a number has zeros that end its fraction, or is a code that passes for a power of ten, as `12E3` does. */
function isSpeltOut(text: string, value: number, mark: DecimalMark): boolean {
  if (text.endsWith("0") && text.includes(mark)) return true;
  return Number.isInteger(value) && text.length > 2 && /^\d+[eE]\d+$/.test(text);
}

/** Up to this many distinct texts in a column are shared between rows. */
const SHARED_TEXTS = 2000;

export class Spellings {
  readonly #mark: DecimalMark;
  readonly #shared = new Map<string, string>();
  readonly #numbers: { rows: number[]; texts: string[] } = { rows: [], texts: [] };
  readonly #gaps: { rows: number[]; texts: string[] } = { rows: [], texts: [] };
  /** Whether every number is whole and written in full. Then `2.0` is only how pandas writes 2 in a column with gaps. */
  #whole = true;

  constructor(type: ColumnType) {
    this.#mark = type.endsWith(",") ? "," : ".";
  }

  /** `value` is what `cell` was read as. */
  add(row: number, cell: Cell, value: Cell): void {
    if (typeof cell !== "string" || cell === "") return;
    if (typeof value === "number") {
      this.#whole &&= Number.isInteger(value);
      if (!isSpeltOut(cell.trim(), value, this.#mark)) return;
      const text = this.#shared.get(cell) ?? this.#share(cell, respell(cell.trim(), this.#mark));
      this.#whole &&= text.includes(".");
      this.#numbers.rows.push(row);
      this.#numbers.texts.push(text);
    } else if (value === null && cell.trim() !== "") {
      this.#gaps.rows.push(row);
      this.#gaps.texts.push(this.#shared.get(cell) ?? this.#share(cell, cell.trim()));
    }
  }

  /** By row, with holes; nothing if no cell lost anything. */
  texts(): string[] | undefined {
    const kept = (this.#whole ? [this.#gaps] : [this.#gaps, this.#numbers]).filter(({ rows }) => rows.length > 0);
    if (kept.length === 0) return undefined;
    const byRow = new Array<string>(Math.max(...kept.map(({ rows }) => rows[rows.length - 1])) + 1);
    for (const { rows, texts } of kept) for (let k = 0; k < rows.length; k++) byRow[rows[k]] = texts[k];
    return byRow;
  }

  #share(cell: string, text: string): string {
    if (this.#shared.size < SHARED_TEXTS) this.#shared.set(cell, text);
    return text;
  }
}
