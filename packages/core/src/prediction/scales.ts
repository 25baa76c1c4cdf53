/** Increasing maps from a quantity's range to the whole line, on which its Wald interval is symmetric. */

export interface Scale {
  /** Not finite outside the range. */
  to(value: number): number;
  from(scaled: number): number;
  /** The derivative of `to`. */
  slope(value: number): number;
  /** A ratio's posterior is summarised on its scale too, so that swapping its two sides inverts the answer. */
  isRatio?: boolean | undefined;
}

export const PLAIN: Scale = { to: (x) => x, from: (x) => x, slope: () => 1 };
export const LOG: Scale = { to: Math.log, from: Math.exp, slope: (x) => 1 / x };
export const RATIO: Scale = { ...LOG, isRatio: true };
export const LOGIT: Scale = {
  to: (p) => Math.log(p / (1 - p)),
  from: (x) => 1 / (1 + Math.exp(-x)),
  slope: (p) => 1 / (p * (1 - p)),
};
export const CLOGLOG: Scale = {
  to: (p) => Math.log(-Math.log1p(-p)),
  from: (x) => -Math.expm1(-Math.exp(x)),
  slope: (p) => -1 / ((1 - p) * Math.log1p(-p)),
};
export const LOGLOG: Scale = {
  to: (p) => -Math.log(-Math.log(p)),
  from: (x) => Math.exp(-Math.exp(-x)),
  slope: (p) => -1 / (p * Math.log(p)),
};

/** The scale of origin + unit·x, given that of x. */
export function rescaled({ to, from, slope, isRatio }: Scale, origin: number, unit: number): Scale {
  const sign = Math.sign(unit);
  return {
    to: (value) => sign * to((value - origin) / unit),
    from: (scaled) => origin + unit * from(sign * scaled),
    slope: (value) => slope((value - origin) / unit) / Math.abs(unit),
    isRatio,
  };
}

/** The plain scale, with intervals cut off at the ends of the range. */
export function clamped(low: number, high: number): Scale {
  return { ...PLAIN, from: (x) => Math.min(high, Math.max(low, x)) };
}
