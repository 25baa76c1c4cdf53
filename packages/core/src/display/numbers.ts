/** Numbers as people read them. */

/** Three decimals, as in a table's column; three significant digits for what that would hide or overstate. */
export function formatEstimate(value: number): string {
  const size = Math.abs(value);
  if (Number.isNaN(value)) return "–";
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) return value.toExponential(2);
  if (size !== 0 && size < 0.01) return value.toPrecision(2);
  return value.toFixed(size >= 1000 ? 1 : 3);
}
