/** Numbers as people write them, with either decimal mark. */

export type DecimalMark = "." | ",";

const SIGN = "[+\\-\\u2212]?";
/** Spaces (plain, no-break, thin, narrow) and apostrophes separate thousands under either mark. */
const GAPS = " \\u00a0\\u2009\\u202f'\\u2019";

/** No leading zeros, since `007` is an identifier. Groups are of three, or India's 12,34,567. */
function grammar(mark: DecimalMark): RegExp {
  const groups = mark === "." ? `(?:[,${GAPS}]\\d{3}){1,4}|(?:,\\d\\d){1,5},\\d{3}` : `(?:[.${GAPS}]\\d{3}){1,4}`;
  const whole = `0|[1-9]\\d*|[1-9]\\d{0,2}(?:${groups})`;
  const finite = `(?:(?:${whole})(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:[eE](?:-\\d{1,3}|\\+?0?[0-2]?\\d?\\d))?`;
  return new RegExp(`^${SIGN}(?:${finite}|[Ii]nf|Infinity)$`);
}

const WITH_POINT = grammar(".");
const WITH_COMMA = grammar(",");
const SEPARATORS = { ".": new RegExp(`[,${GAPS}]`, "g"), ",": new RegExp(`[.${GAPS}]`, "g") };

/** Full-width digits and marks, and accountants' negatives: (1.50) and 1.50-. Whole `(1)` and `2-` may be labels. */
const UNUSUAL = /[\uff0b-\uff19]|\d[)-]$/;

function usual(text: string): string {
  return text
    .replace(/[\uff0b-\uff19]/g, (character) => character.normalize("NFKC"))
    .replace(/^\((\d[\d.,]*[.,]\d+)\)$|^(\d[\d.,]*[.,]\d+)-$/, "-$1$2");
}

const LONG_INTEGER = /^[+\-\u2212]?\d{16,}(?:[.,]0*)?$/;

/** Whether the text is a whole number that a double would round, as a long identifier is. */
export function isLongInteger(text: string): boolean {
  return text.length > 15 && LONG_INTEGER.test(text) && !Number.isSafeInteger(Number.parseInt(text, 10));
}

/** Whether trimmed text is a number when `mark` is the decimal mark. */
export function isNumber(text: string, mark: DecimalMark): boolean {
  const pattern = mark === "." ? WITH_POINT : WITH_COMMA;
  if (pattern.test(text)) return !isLongInteger(text);
  return UNUSUAL.test(text) && pattern.test(usual(text)) && !isLongInteger(usual(text));
}

/** Text that `isNumber` accepts, spelt as JavaScript reads it. */
export function respell(text: string, mark: DecimalMark): string {
  return usual(text)
    .replace(SEPARATORS[mark], "")
    .replace(",", ".")
    .replace("\u2212", "-")
    .replace(/inf$/i, "Infinity");
}

/** The value of text that `isNumber` accepts, and NaN for a word. */
export function toNumber(text: string, mark: DecimalMark): number {
  const plain = mark === "." ? Number(text) : withComma(text);
  return Number.isNaN(plain) ? Number(respell(text, mark)) : plain;
}

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * The value of digits around a decimal comma, mostly without making a new string. An integer under 2⁵³ and a power of
 * ten up to 10²² are both exact doubles, so their quotient is correctly rounded.
 */
function withComma(text: string): number {
  const negative = text[0] === "-";
  let digits = 0;
  let places = 0;
  for (let i = negative ? 1 : 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
    else if (text[i] === ",") places = text.length - 1 - i;
    else return Number.NaN;
  }
  if (digits > Number.MAX_SAFE_INTEGER || places >= POWERS_OF_TEN.length) return Number(text.replace(",", "."));
  return (negative ? -digits : digits) / POWERS_OF_TEN[places];
}

/** Whether a cell is a number, or text that is one under either decimal mark. */
export function looksNumeric(cell: unknown): boolean {
  return typeof cell === "string" ? isNumber(cell.trim(), ".") || isNumber(cell.trim(), ",") : typeof cell === "number";
}
