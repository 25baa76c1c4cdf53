/** Numbers that were stored as short floats or as fixed-point decimals, read as the numbers that were meant. */

const FLOATS = {
  16: { round: (x: number): number => Math.f16round(x), fewest: 3, most: 5 },
  32: { round: Math.fround, fewest: 6, most: 9 },
};

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * The shortest decimal that is stored as the same float as `x`: 99.9 for 99.90000152587891. A decimal of up to
 * `fewest` digits always survives being stored, and `most` digits tell any two floats apart.
 */
export function shortestDecimal(x: number, bits: 16 | 32): number {
  const { round, fewest, most } = FLOATS[bits];
  const stored = round(x);
  if (Number.isSafeInteger(stored) || !Number.isFinite(stored)) return stored;
  const whole = Math.floor(Math.log10(Math.abs(stored))) + 1;
  for (let digits = fewest; digits <= most; digits++) {
    // Dividing by an exact power of ten rounds correctly, and is far quicker than going through text.
    const scale = POWERS_OF_TEN[digits - whole];
    const decimal = scale ? Math.round(stored * scale) / scale : Number(stored.toPrecision(digits));
    if (round(decimal) === stored) return decimal;
  }
  return stored;
}

/** The integer that bytes hold in two's complement, most significant first. */
export function signedInteger(bytes: Uint8Array): bigint {
  return BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toHex()}`));
}

/** unscaled / 10^scale, correctly rounded. A whole number that a double would round is text, digit for digit. */
export function fixedPoint(unscaled: bigint, scale: number): number | string {
  const value = Number(`${unscaled}e${-scale}`);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  const power = 10n ** BigInt(Math.abs(scale));
  if (scale <= 0) return String(unscaled * power);
  return unscaled % power === 0n ? String(unscaled / power) : value;
}
