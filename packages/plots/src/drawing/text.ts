/** Measures and wraps text without a canvas, so that a spec lays out the same everywhere. */

import type { Label } from "@ordinalia/formula";

/** Widths in em, from Helvetica's. Any other character counts as a digit does. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijl|' .,:;!/\\[\]ftI]/, 0.28],
  [/[r()\-"`{}*]/, 0.35],
  [/[mwMW%@…—\u{1100}-\u{11ff}]/u, 0.87],
  [/[\u{2e80}-\u{10ffff}]/u, 1],
  [/\p{Lu}/u, 0.7],
];
/** Leaves room for a machine whose sans-serif font is wider. */
const ALLOWANCE = 1.05;

export const LABEL_SIZE = 12;

export function textWidth(text: string, size = LABEL_SIZE): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 0.55;
  return ems * size * ALLOWANCE;
}

/** No plot has room for more of one text. */
const LONGEST = 1000;

/** Vega takes "if", `__proto__` and their like for names of its own. It draws no trailing space, so they get one. */
function inert(line: string): string {
  const text = line.trim();
  return text === "if" || text in Object.prototype ? `${text} ` : text;
}

/** Lines of at most `width` pixels, broken between words where that is possible. Past `most` lines, the middle goes. */
export function wrap(text: string, width: number, most = 3, size = LABEL_SIZE): string[] {
  // XML has no way to write control characters or half a surrogate pair.
  const clean = text.slice(0, LONGEST).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
  const isWide = (piece: string): boolean => textWidth(piece.trimEnd(), size) > width;
  // "x = 1" stays together if it can.
  const pieces = clean
    .split(/(?<=[ |:_])(?<!= )(?!= )|(?=\[)/)
    .flatMap((phrase) => (isWide(phrase) ? phrase.split(/(?<= )/) : phrase))
    .flatMap((word) => (isWide(word) ? [...word] : word));
  const lines = [""];
  for (const piece of pieces) {
    const last = lines[lines.length - 1];
    if (last && isWide(last + piece)) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  if (lines.length <= most) return lines.map(inert);
  // Long labels that begin alike tend to differ at the end.
  if (most === 1) return [`${lines[0].trim()}…`];
  const ending = [...lines.slice(most - 1).join("")];
  while (ending.length > 1 && textWidth(`…${ending.join("")}`, size) > width) ending.shift();
  return [...lines.slice(0, most - 1).map(inert), `…${ending.join("").trim()}`];
}

/** Labels as values for a scale: wrapped, and set apart by trailing spaces if they would otherwise be equal. */
export function captions(labels: readonly Label[], width: number, most = 3): string[] {
  const taken = new Set<string>();
  return labels.map((label) => {
    let caption = wrap(String(label), width, most).join("\n");
    while (taken.has(caption)) caption += " ";
    taken.add(caption);
    return caption;
  });
}

export function widest(texts: readonly string[]): number {
  return texts.flatMap((text) => text.split("\n")).reduce((most, line) => Math.max(most, textWidth(line)), 0);
}

export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

/** A column's name inside a sentence: in quotes, if it is a phrase itself. */
export const named = (name: string): string => (/^[^(]* /.test(name) ? `“${name}”` : name);

/** "a", "a and b", "a, b and c". */
export function inProse(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}` : items.join("");
}
