/** The groups of a group term: the combinations of its columns' labels that occur. */

import { quote } from "@ordinalia/errors";
import { asFactor, type FactorColumn, recode } from "./column.ts";
import { columnOf, type Frame } from "./frame.ts";
import type { GroupTerm } from "./resolved.ts";
import { formulaError } from "./syntax.ts";

export interface Grouping {
  name: string;
  columns: string[];
  /** In the order of the columns' levels, the first column slowest. Those of a combination are joined by ":". */
  labels: string[];
}

export function learnGrouping({ name, columns, effects, span }: GroupTerm, frame: Frame): Grouping {
  const { labels } = combinations(columns, frame);
  if (labels.length > 1) return { name, columns, labels };
  const message = `${quote(name)} is ${quote(labels[0])} in every row, and one group shows no spread between groups. Remove the term.`;
  throw formulaError("constant-column", effects.text, span, message);
}

/** Each row's index among the labels. A group that is not among them gets `labels.length` plus its index in `unseen`. */
export function groupCodes({ columns, labels }: Grouping, frame: Frame): { codes: Int32Array; unseen: string[] } {
  const found = combinations(columns, frame);
  const places = new Map<string, number>();
  for (let place = 0; place < found.labels.length; place++) places.set(found.labels[place], place);
  const table = found.labels.map(() => -1);
  for (let code = 0; code < labels.length; code++) {
    const place = places.get(labels[code]);
    if (place !== undefined) table[place] = code;
  }
  const unseen: string[] = [];
  const complete = table.map((code, place) =>
    code >= 0 ? code : labels.length + unseen.push(found.labels[place]) - 1,
  );
  return { codes: recode(found.codes, complete), unseen };
}

/** A radix sort brings equal rows together, so the cost never depends on how many combinations are possible. */
function combinations(columns: readonly string[], frame: Frame): { codes: Int32Array; labels: string[] } {
  const factors = columns.map((name) => asFactor(name, columnOf(frame, name)));
  const inOrder = new Int32Array(frame.rowCount);
  for (let i = 0; i < inOrder.length; i++) inOrder[i] = i;
  const rows = factors.reduceRight(sortedBy, inOrder);
  const codes = new Int32Array(frame.rowCount);
  const labels: string[] = [];
  for (let i = 0; i < rows.length; i++) {
    let isNew = i === 0;
    for (let j = 0; j < factors.length && !isNew; j++)
      isNew = factors[j].codes[rows[i]] !== factors[j].codes[rows[i - 1]];
    if (isNew) labels.push(labelOf(factors, rows[i]));
    codes[rows[i]] = labels.length - 1;
  }
  return { codes, labels };
}

/** A stable counting sort. */
function sortedBy(rows: Int32Array, { codes, levels }: FactorColumn): Int32Array {
  const starts = new Int32Array(levels.length + 1);
  for (let i = 0; i < codes.length; i++) starts[codes[i] + 1]++;
  for (let level = 1; level < starts.length; level++) starts[level] += starts[level - 1];
  const sorted = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) sorted[starts[codes[rows[i]]]++] = rows[i];
  return sorted;
}

/** A part that holds ":" or a quote is quoted, so that no two combinations share a label. */
function labelOf(factors: readonly FactorColumn[], row: number): string {
  const parts = factors.map(({ codes, levels }) => String(levels[codes[row]]));
  return parts.length === 1
    ? parts[0]
    : parts.map((part) => (/[:"]/.test(part) ? JSON.stringify(part) : part)).join(":");
}
