/**
 * Refuses lines at the foot of a table that summarise it or remark on it. A row can equal the mean by chance, so its
 * numbers must be ones that no row would have, or it must also look unlike the other rows.
 */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import { rowLabelsAmong } from "@ordinalia/formula";
import type { Row } from "./cell.ts";
import { looksNumeric } from "./number.ts";
import type { Line, Source } from "./source.ts";
import { filledText, type TypicalColumn, typicalColumn } from "./typical.ts";

/** How many lines from the end are looked at. */
export const FOOTER_LINES = 8;

/** Fewer rows than this make any sum or mean too easy to hit. */
const FEWEST_ROWS = 3;
const MANY_ROWS = 10;

const SUMMARY_WORDS = [
  "(?:sub)?tota(?:l|ls|le|les|al|ux|lt)|sum|summe|summa|suma|somme|somma|soma|som|gesamt\\p{L}*|insgesamt|overall|all",
  "razem|celkem|yhteensä|toplam|összesen|итого|всего|сумма|合計|合计|总计|總計|計|합계",
  "averages?|avg|means?|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde?|medel\\p{L}*|gennemsnitt?",
  "średnia|průměr|keskiarvo|ortalama|átlag|среднее|平均值?|평균",
  "m[eé]dian[ae]?|sd|std|stdev|standard deviation|minimum|maximum|count",
];
const SUMMARY_WORD = new RegExp(`(?<![\\p{L}\\d])(?:${SUMMARY_WORDS.join("|")})(?![\\p{L}\\d])`, "iu");

/** A numeric column's rows above some line. */
class Summary {
  count = 0;
  nonzero = 0;
  sum = 0;
  lowest = Infinity;
  highest = -Infinity;
  #mean = 0;
  #squares = 0;

  /** By Welford's method. */
  add(value: number): void {
    this.count++;
    if (value !== 0) this.nonzero++;
    this.sum += value;
    if (value < this.lowest) this.lowest = value;
    if (value > this.highest) this.highest = value;
    const step = value - this.#mean;
    this.#mean += step / this.count;
    this.#squares += step * (value - this.#mean);
  }

  get mean(): number {
    return this.#mean;
  }

  get sd(): number {
    return Math.sqrt(this.#squares / (this.count - 1));
  }
}

interface Match {
  statistic: "sum" | "mean" | "summary" | undefined;
  /** Whether no row would hold such a value: it is beyond their range, or has more decimals than any. */
  alien: boolean;
  /** Roughly, how often an ordinary row would match as closely. */
  chance: number;
}

function decimals(value: number): number {
  const [digits, power] = Number(value.toPrecision(12)).toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(power));
}

/** How `value` compares with the rows above, to the decimals that it shows. `first` are the first of their values. */
function compare(value: number, { count, nonzero, sum, mean, sd, lowest, highest }: Summary, first: number[]): Match {
  const places = decimals(value);
  const tolerance = 0.5 * 10 ** -places + 1e-9 * Math.abs(value);
  const is = (statistic: number): boolean => Math.abs(value - statistic) <= tolerance;
  const chance = tolerance < sd ? tolerance / sd : 1;
  const beyond = nonzero >= FEWEST_ROWS && (value > highest || value < lowest);
  if (is(sum) && beyond) return { statistic: "sum", alien: true, chance: 1 };
  if (is(mean)) {
    // The centre point of a designed experiment is half way between its other points.
    const alien = !is((lowest + highest) / 2) && first.every((other) => decimals(other) < places);
    return { statistic: "mean", alien, chance };
  }
  // Subtotals count every row twice.
  const other = [sum, sum / 2, sd, count, lowest, highest].some(is);
  return { statistic: other ? "summary" : undefined, alien: false, chance };
}

interface Look {
  /** A cell such as "Average" that no other row has. */
  label: string | undefined;
  /** Whether that is where the rows have a number or a numbered code, in the first column. */
  replacesId: boolean;
  /** Whether it leaves empty what the rows all fill. */
  gap: boolean;
  /** Whether it has a label, a gap, or a word where they have numbers, codes or recurring labels. */
  odd: boolean;
  /** Whether it is in one of their groups. */
  grouped: boolean;
}

function lookOf(line: Line, tail: readonly Line[], columns: readonly TypicalColumn[]): Look {
  const texts = columns.map((_, column) => filledText(line.cells[column]));
  const isNew = (text: string, column: number): boolean =>
    text !== "" &&
    !looksNumeric(text) &&
    !columns[column].texts.has(text) &&
    tail.every((other) => other === line || other.cells[column] !== line.cells[column]);
  const isUncoded = (column: number): boolean => columns[column].digits && !/\d/.test(texts[column]);
  const labelled = texts.findIndex(
    (text, column) => text.length <= 30 && SUMMARY_WORD.test(text) && isNew(text, column),
  );
  const gap = texts.some((text, column) => text === "" && columns[column].complete);
  const word = texts.some(
    (text, column) => (columns[column].kind !== "other" || isUncoded(column)) && isNew(text, column),
  );
  return {
    label: texts[labelled],
    replacesId: labelled === 0 && isUncoded(0),
    gap,
    odd: labelled >= 0 || gap || word,
    grouped: texts.some((text, column) => columns[column].kind === "labels" && columns[column].texts.has(text)),
  };
}

function isSummary(matches: readonly Match[], { label, replacesId, gap, odd, grouped }: Look, above: number): boolean {
  if (matches.length === 0) return false;
  const aliens = matches.filter(({ alien }) => alien).length;
  const chance = matches.reduce((product, match) => product * match.chance, 1);
  if (label !== undefined) {
    // "Media" may be a line of work and "SD" a state, so the numbers must bear the label out.
    const agree = matches.every(({ statistic }) => statistic) && (gap || chance < 0.1);
    return aliens > 0 || agree || (replacesId && !grouped);
  }
  if (odd ? above < MANY_ROWS && matches.length === 1 : grouped || above < MANY_ROWS) return false;
  if (aliens > 1) return true;
  if (!matches.every(({ statistic }) => statistic === "sum" || statistic === "mean")) return false;
  return odd ? aliens > 0 || chance < 1e-3 : aliens > 0 && (matches.length > 1 || matches[0].statistic === "sum");
}

/** `rows` hold the columns in `names`. `head` and `tail` are the first and last lines, with every column's cells. */
export function checkFooters(
  source: Source,
  rows: readonly Row[],
  names: readonly string[],
  head: readonly Line[],
  tail: readonly Line[],
): void {
  const lineOf = (row: number): Line => tail[row - rows.length + tail.length];
  const start = Math.max(FEWEST_ROWS, rows.length - tail.length);
  if (start >= rows.length) return;
  const ordinary = head.slice(0, start);
  const columns = source.names.map((_, column) => typicalColumn(ordinary, column));
  const looks = rows.slice(start).map((_, k) => lookOf(lineOf(start + k), tail, columns));

  const measured = new Set(names).difference(new Set(rowLabelsAmong(names)));
  const numeric = [...measured].map((name) => ({
    name,
    summary: new Summary(),
    first: rows
      .slice(0, ordinary.length)
      .map((row) => row[name])
      .filter(isMeasured),
  }));
  const include = (row: Row): void => {
    for (const { name, summary } of numeric) if (isMeasured(row[name])) summary.add(row[name]);
  };
  for (let row = 0; row < start; row++) include(rows[row]);

  // The table may end above any of the last lines, if none after that looks like a row.
  for (let end = start; end < rows.length; include(rows[end++])) {
    for (let row = end; row < rows.length; row++) {
      const matches = numeric.flatMap(({ name, summary, first }) => {
        const value = rows[row][name];
        return isMeasured(value) && summary.count >= FEWEST_ROWS ? [compare(value, summary, first)] : [];
      });
      const look = looks[row - start];
      // Lines with no label and no gap can still all be footers, as a sum and then a mean are.
      const isPlain = matches.filter(({ alien }) => alien).length > 1;
      const areFooters = looks.every(({ odd }, k) => odd || start + k < end || start + k === row);
      if ((areFooters || isPlain) && isSummary(matches, look, end))
        throw summaryError(source.place(lineOf(row).at), look, matches, row < rows.length - 1 || row > end);
    }
  }
  checkNote(source, lineOf(rows.length - 1), columns);
}

const isMeasured = (cell: unknown): cell is number => Number.isFinite(cell);

function summaryError(place: string, { label }: Look, matches: readonly Match[], others: boolean): OrdinaliaError {
  const { statistic = "summary" } = matches.find(({ alien }) => alien) ?? matches[0];
  const row = `the row${label === undefined ? "" : ` labelled ${quote(label)}`}`;
  const fix = others ? "Remove it, and any other line below the table." : "Remove it.";
  return new OrdinaliaError(
    "ambiguous-file",
    `At ${place}, ${row} seems to be the ${statistic} of the rows above. ${fix}`,
  );
}

/** A remark in a column of numbers would turn them all into text. */
function checkNote(source: Source, { cells, at }: Line, columns: readonly TypicalColumn[]): void {
  const filled = [...columns.keys()].filter((column) => filledText(cells[column]) !== "");
  const text = filledText(cells[filled[0]]);
  const { kind, texts } = columns[filled[0]] ?? {};
  if (
    columns.length < 2 ||
    filled.length !== 1 ||
    kind !== "numbers" ||
    texts?.has(text) ||
    !/\p{L}.*[\s:]/u.test(text)
  )
    return;
  const message = `At ${source.place(at)}, ${quote(text)} seems to be a note below the table. Remove that line.`;
  throw new OrdinaliaError("ambiguous-file", message);
}
