/** The shape of a Vega-Lite spec, as far as plots and their users touch it. */

/** Any part of a spec: a layer, a mark, an encoding. */
export type Part = Record<string, unknown>;

/** A [Vega-Lite](https://vega.github.io/vega-lite/) spec, valid in versions 5 and 6, with its data inside. */
export interface Spec extends Part {
  title?: string | { text?: string | string[]; subtitle?: string | string[]; [property: string]: unknown };
  /** Of the plotting area, in pixels. With several panels, of each. */
  width?: number;
  height?: number;
  /** The theme. */
  config?: Part;
}

const isPart = (value: unknown): value is Part => typeof value === "object" && value !== null && !Array.isArray(value);

/** `base` with `changes` laid over it. Objects merge, and anything else replaces. */
export function merged<Base extends Part>(base: Base, changes: Part): Base {
  const entries = Object.entries(changes).map(([key, change]) => {
    const old = Object.hasOwn(base, key) ? base[key] : undefined;
    return [key, isPart(old) && isPart(change) ? merged(old, change) : change];
  });
  return { ...base, ...Object.fromEntries(entries) };
}
