/** Finds the codes that surveys and registers write for "no answer", which would pass for the ends of a scale. */

/** 95 to 99, 995 to 999, 55 to 88, 555 to 888, 99.9 and so on, with either sign. */
const LONG_CODE = /^-?(?:9+[5-9]|([5-8])\1+|9{2,}\.9+)$/;
/** A long code is this many times any real value: 77 for a scale up to 11, and 999 for one up to 142. */
const FAR = 7;

const isLongCode = (value: number): boolean => LONG_CODE.test(String(value));
const isShortCode = (value: number): boolean => [7, 8, 9].includes(value);

/** What is known of some values besides their sizes. */
interface Kind {
  /** Whether they are the points of a scale, rather than measurements or counts. */
  isScale: boolean;
  /** Whether a gap above a value is no accident of the sample. */
  endsAt?: (value: number) => boolean;
}

/** Whether `code` stands apart from the sorted values of `body`, in a way that a real value seldom would. */
function standsApart(code: number, body: readonly number[], { isScale, endsAt }: Kind): boolean {
  const [low, high] = [body[0], body[body.length - 1]];
  const areWhole = body.every(Number.isInteger);
  const isRating = body.every((value) => Number.isInteger(2 * value)) && 2 * body.length > high - low;
  const isUnbroken = areWhole && body.length === high - low + 1;
  if (isLongCode(code)) {
    if (code < 0 && low >= 0) return true;
    return Math.abs(code) >= FAR * Math.max(-low, high) && (isRating || Math.abs(code) > 100);
  }
  if (code < 0 && isShortCode(-code)) return isRating ? low >= -3 : isScale && areWhole && low >= 0;
  if (!isScale || !isUnbroken) return false;
  // -1 under 1 to 5 is a code. Under 1 and 2 it is a scale with no middle.
  if (code < 0) return Number.isInteger(code) && low === 1 && high >= 2 - 2 * code;
  if (!isShortCode(code)) return false;
  if (endsAt?.(high)) return code >= high + 2;
  // A scale from 0 may well run to 10, and have few high values.
  return code >= high + 3 && (low === 1 || low === -high || high === 1);
}

/** Whether the lowest or the highest value could be a code. If neither could, no other is. */
export function couldBeCode(value: number): boolean {
  return isLongCode(value) || isShortCode(Math.abs(value)) || [-1, -2, -3, -4].includes(value);
}

/** The codes among sorted, distinct values: the most at the two ends that all stand apart from the rest. */
export function noAnswerCodes(values: readonly number[], kind: Kind): number[] {
  const runOf = (some: readonly number[], sign: number): number => {
    const end = some.findIndex((value) => Math.sign(value) !== sign || !couldBeCode(value));
    return end < 0 ? some.length : end;
  };
  let found: number[] = [];
  for (let below = runOf(values, -1); below >= 0; below--) {
    for (let above = runOf(values.toReversed(), 1); above >= 0; above--) {
      const body = values.slice(below, values.length - above);
      const codes = [...values.slice(0, below), ...values.slice(values.length - above)];
      // A 7 alone is more often a rare answer than a code.
      const isCredible =
        body.length > 1 &&
        codes.length > found.length &&
        (!codes.includes(7) || codes.includes(8) || codes.includes(9));
      if (isCredible && codes.every((code) => standsApart(code, body, kind))) found = codes;
    }
  }
  return found;
}

/** In English, German, French, Spanish, Portuguese, Italian, Dutch, the Nordic languages, Polish and Russian. */
const PHRASES = [
  "do(?:n['’]?t| not) know|dk|refus(?:ed|al)|declined?(?: to answer)?|prefer not to \\p{L}+|can['’]?t choose",
  "no (?:answer|response)|not (?:applicable|answered|asked|stated)|does not apply|inapplicable|n/a|missing|unknown",
  "wei(?:ß|ss) nicht|keine angabe|verweigert|ne sai[st] pas|nsp|refus|sans réponse|non concerné",
  "no sabe|no sé|no contesta|no responde|ns/nc|não sabe|não sei|não respondeu|non so|non sa|non risponde",
  "weet (?:het )?niet|geen antwoord|vet (?:ej|inte|ikke)|ved ikke|en osaa sanoa|nie wiem|odmowa|не знаю|затрудняюсь ответить",
];
const NO_ANSWER = new RegExp(`^\\P{L}*(?:${PHRASES.join("|")})\\s*(?:$|[/,.;)\\]])`, "iu");

/** Whether a label's words, as in "6 - Don't know", say that there was no answer. */
export const saysNoAnswer = (label: string): boolean => NO_ANSWER.test(label);
