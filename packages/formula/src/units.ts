/** Tells whether labels such as "6 months" and "1 year" are in units that their leading numbers would put out of order. */

const [HOUR, DAY, YEAR] = [3600, 86_400, 31_557_600];

/** Each unit's size among those of its kind, and its names. "m" may be a metre, a minute, a month or a million. */
const UNITS: [kind: string, size: number, names: string][] = [
  ["time", 1, "s|secs?|seconde?[ns]?|sekunden?|segundos?"],
  ["time", 60, "mins?|minut\\p{L}*|минут\\p{L}?|分钟?"],
  ["time", HOUR, "h|hrs?|hours?|stunden?|std|heures?|horas?|or[ae]|uur|uren|час\\p{L}*|時間|小时"],
  ["time", DAY, "d|days?|tag(?:en?)?|jours?|d[ií]as?|giorn[oi]|dag(?:en|ar|er|e)?|dzień|dni|день|дн\\p{L}+|日|天"],
  ["time", 7 * DAY, "w|wks?|weeks?|wochen?|semaines?|semanas?|settiman[ae]|weken|veck\\p{L}+|недел\\p{L}+|週間?|周"],
  [
    "time",
    YEAR / 12,
    "mos?|mths?|months?|monat(?:en?)?|mois|m[eê]s(?:es|e|i)?|maand(?:en)?|m[åa]n[ae]d\\p{L}*|miesi\\p{L}+|месяц\\p{L}*|[ヶかカ个]月",
  ],
  ["time", YEAR, "y|yrs?|years?|jahr(?:en?)?|ans?|années?|a[ñn]os?|ann[oi]|jaar|jaren|år|rok|lata?|года?|лет|年"],
  ["mass", 1e-9, "ng"],
  ["mass", 1e-6, "[µμu]g|mcg|micrograms?"],
  ["mass", 1e-3, "mg|milligrams?"],
  ["mass", 1, "g|grams?"],
  ["mass", 28.35, "oz|ounces?"],
  ["mass", 453.6, "lbs?|pounds?"],
  ["mass", 1e3, "kg|kilos?|kilograms?"],
  ["length", 1e-3, "mm"],
  ["length", 1e-2, "cm"],
  ["length", 0.0254, "inch(?:es)?"],
  ["length", 0.3048, "ft|foot|feet"],
  ["length", 1, "met(?:re|er)s?"],
  ["length", 1e3, "km|kilomet(?:re|er)s?"],
  ["length", 1609, "mi|miles?"],
  ["volume", 1e-3, "ml"],
  ["volume", 1, "l|lit(?:re|er)s?"],
  ["bytes", 1e3, "kb"],
  ["bytes", 1e6, "mb"],
  ["bytes", 1e9, "gb"],
  ["bytes", 1e12, "tb"],
  ["number", 1e3, "k|thousand"],
  ["number", 1e6, "mn|millions?"],
  ["number", 1e9, "bn|billions?"],
  ["unclear", 1, "m"],
];
const PATTERNS = UNITS.map(([kind, size, names]) => ({ kind, size, pattern: new RegExp(`^(?:${names})$`, "u") }));

/** The words straight after a number or a range. In "1 - Poor" a mark comes between, and there are none. */
const QUANTITY = /^[-+−]?[\d.]+(?:\s*(?:[-–]|to)\s*[\d.]+)?\+?\s*(\p{L}.*)$/u;

/** For units that the table lacks: one word recurs, as a unit does and a scale point's name does not, beside another. */
function haveTwoWords(words: readonly string[], areCounted: boolean): boolean {
  if (!words.every((word) => /^\p{L}+$/u.test(word) && !/^(?:[a-z]|st|nd|rd|th)$/.test(word))) return false;
  const stems = words.map((word) => word.slice(0, 2));
  const changes = stems.filter((stem, k) => k > 0 && stem !== stems[k - 1]).length;
  return new Set(words).size < words.length && changes > 0 && (!areCounted || changes >= new Set(stems).size);
}

/** `labels` are in the order of their leading `numbers`. That is their true order if no unit is smaller than the last. */
export function mixesUnits(labels: readonly string[], numbers: readonly number[]): boolean {
  const areCounted = numbers.every((number, k) => number === numbers[0] + k) && Math.abs(numbers[0]) <= 1;
  // Nothing is the same in every unit.
  const texts = labels.flatMap((label, k) => (numbers[k] === 0 ? [] : (QUANTITY.exec(label)?.[1].toLowerCase() ?? [])));
  const units = texts.flatMap((text) => {
    // "1 Every year, 2 Every month" counts its points. "2 times a week, 5 times a year" does not.
    const words = text.split(/\P{L}+/u).slice(0, areCounted ? 1 : undefined);
    return words
      .flatMap((word) => PATTERNS.find(({ pattern }) => pattern.test(word)) ?? [])
      .slice(0, 1)
      .map((unit) => ({
        ...unit,
        isRate: !unit.pattern.test(words[0]),
      }));
  });
  if (units.length < 2) return haveTwoWords(texts, areCounted);
  return units
    .slice(1)
    .some(
      ({ kind, size, isRate }, k) => kind !== units[k].kind || (isRate ? size > units[k].size : size < units[k].size),
    );
}

/** Whether every label is a number of some recurring unit, so that 9 or 99 of it is an amount and no code. */
export function areAmounts(labels: readonly string[]): boolean {
  const stems = labels.map((label) => QUANTITY.exec(label)?.[1].toLowerCase().slice(0, 2));
  return !stems.includes(undefined) && new Set(stems).size <= labels.length / 2;
}
