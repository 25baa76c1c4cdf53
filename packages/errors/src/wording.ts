/** The pieces that refusals share: quoted values, short lists and the nearest valid name. */

import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

/** A value as a user would type it, cut short if it is long. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Quoted values between commas; past a dozen, the rest are counted. */
export function listOf(values: readonly unknown[]): string {
  const shown = values.slice(0, LONGEST_LIST).map(quote).join(", ");
  return values.length > LONGEST_LIST ? `${shown} and ${values.length - LONGEST_LIST} more` : shown;
}

/** A count with its noun: "1 row", "9,930 rows". */
export function counted(count: number, noun: string): string {
  const digits = String(Math.round(count * 100) / 100).replace(/\B(?=(\d{3})+(?!\d))/g, ",");
  return `${digits} ${noun}${count === 1 ? "" : "s"}`;
}

/** Each way of swapping two neighbouring letters, which is one slip though it takes two edits. */
function swapsOf(text: string): string[] {
  return Array.from(text.slice(1), (_, k) => text.slice(0, k) + text[k + 1] + text[k] + text.slice(k + 2));
}

/** Whether `name` is surely `meant`, mistyped. One edit turns a short name into another, as "lag" into "log". */
export function isSlip(name: string, meant: string): boolean {
  const [typed, right] = [name.slice(0, 200).toLowerCase(), meant.toLowerCase()];
  if (right.length < 3) return typed === right && right.length > 1;
  if (typed === right || swapsOf(typed).includes(right) || typed.replace(/(.)\1/, "$1") === right) return true;
  return right.length > 3 && distance(typed, right) === 1;
}

/** A sentence that offers the nearest valid name, or lists the valid ones when none is near. */
export function suggestion(name: string, valid: readonly string[]): string {
  const typed = name.slice(0, 200).toLowerCase();
  const swaps = new Set(swapsOf(typed));
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 2)) + 1;
  for (const candidate of valid) {
    const edits = Math.min(distance(typed, candidate.toLowerCase()), swaps.has(candidate.toLowerCase()) ? 1 : Infinity);
    if (edits < least && edits < Math.max(typed.length, candidate.length)) [nearest, least] = [candidate, edits];
  }
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  return valid.length > 0 ? `Use one of ${listOf(valid)}.` : "There are none to choose from.";
}

/** To four decimals, or four significant digits where that shows more; without trailing zeros. */
export function formatNumber(value: number): string {
  return String(Number(Math.abs(value) >= 0.1 ? value.toFixed(4) : value.toPrecision(4)));
}
