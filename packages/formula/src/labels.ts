/** Labels: how text is cleaned, when it is a number, how labels match, and their order. */

/** A level of a factor, as the user gave it. */
export type Label = string | number | boolean;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INFINITE = /^[+-]?inf(?:inity)?$/i;

export function isLabel(value: unknown): value is Label {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** A label as text, without surrounding spaces and in Unicode's composed form. */
export function textOf(label: Label): string {
  return typeof label === "string" ? label.trim().normalize() : String(label);
}

/** What labels share when they are one label typed two ways: by case, width, spacing or a stray full stop. */
export function foldedText(label: Label): string {
  return String(label)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{L})[.,;]$/u, "");
}

/** The number that a label is or spells in decimal, or NaN. */
export function numberOf(label: Label): number {
  if (typeof label !== "string") return typeof label === "number" ? label : Number.NaN;
  const text = label.trim().replace("−", "-");
  if (DECIMAL.test(text)) return Number(text);
  if (INFINITE.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  return Number.NaN;
}

/** The truth value that a label is or spells, as in JavaScript, Python or R. */
export function booleanOf(label: Label): boolean | undefined {
  const text = String(label);
  return /^(?:true|True|TRUE|false|False|FALSE)$/.test(text) ? text.length === 4 : undefined;
}

/**
 * A function that gives a label's place among `labels`, or -1. The same text matches first; failing that, the same
 * number or truth value does, so long as only one label has it: "1.1" and "1.10" can be two levels.
 */
export function matcher(labels: readonly Label[]): (label: Label) => number {
  const meaningOf = (text: string): number | boolean => booleanOf(text) ?? numberOf(text);
  const byText = new Map<string, number>();
  const byMeaning = new Map<number | boolean, number>();
  labels.map(textOf).forEach((text, index) => {
    const meaning = meaningOf(text);
    if (byText.has(text)) return;
    byText.set(text, index);
    // Past 2^53, different identifiers round to one number.
    if (Math.abs(Number(meaning)) <= Number.MAX_SAFE_INTEGER)
      byMeaning.set(meaning, byMeaning.has(meaning) ? -1 : index);
  });
  return (label) => {
    const text = textOf(label);
    return byText.get(text) ?? byMeaning.get(meaningOf(text)) ?? -1;
  };
}

/** As `matcher`, but two texts match only if they are the same: "007" and "7" are different identifiers. */
export function identifierMatcher(labels: readonly Label[]): (label: Label) => number {
  const find = matcher(labels);
  return (label) => {
    const index = find(label);
    const known = labels[index];
    return typeof label === "string" && typeof known === "string" && textOf(label) !== textOf(known) ? -1 : index;
  };
}

/** The indices of `labels` in sorted order: by value if all are numbers, and otherwise by UTF-16 code unit. */
export function sortedOrder(labels: readonly Label[]): number[] {
  const numbers = labels.map(numberOf);
  const texts = labels.map(String);
  const byText = (a: number, b: number): number => (texts[a] < texts[b] ? -1 : 1);
  const byValue = (a: number, b: number): number => numbers[a] - numbers[b] || byText(a, b);
  return [...labels.keys()].sort(numbers.some(Number.isNaN) ? byText : byValue);
}
