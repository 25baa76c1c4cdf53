/** The quantities that a fit reports, and how they are named. */

import type { Label } from "@ordinalia/formula";
import type { LinkName } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";

/** A quantity that a fit reports. */
export interface Parameter {
  name: string;
  /** The term that it belongs to: its key in `priors`, and its variable in a saved fit. */
  term: string;
  /** Its coordinate within the term, if the term has any. */
  label?: string | undefined;
  /** The family's parameter that it helps to model: `"mu"`, `"disc"`, `"sigma"` and so on. */
  models: string;
  /** An `effect` belongs to one group, or to one basis function of a smooth. */
  role: "threshold" | "intercept" | "slope" | "share" | "auxiliary" | "spread" | "correlation" | "effect";
  /** For an auxiliary parameter, the link that would take it to the whole real line. */
  link?: LinkName | undefined;
  /** The grouping factor, for a spread, correlation or effect of one. */
  group?: string;
  /** Absent if it follows from other parameters. */
  prior?: Prior | undefined;
  /** Whether it has the same value in every draw. */
  fixed?: boolean;
  /** What else a reader of that prior must know, such as where it applies. */
  note?: string | undefined;
}

/** A parameter that has yet to be given its prior. */
export interface Slot extends Omit<Parameter, "prior" | "note"> {
  /** The names under which a user may give it one, most particular first. Absent if it takes none. */
  keys?: readonly string[] | undefined;
  /** Further names, which come after that of its term. */
  wider?: readonly string[];
  /** Slots with the same `list` take their values in turn from a prior on their term that lists several. */
  list?: object;
}

/** How one predictor's parameters are named. */
export interface Naming {
  /** Opens every name in a model of several responses, as in `pain~`. */
  prefix: string;
  models: string;
  /** Wraps every name, as in `disc(temp)`. */
  wrapper?: string | undefined;
  /** The step or class that this predictor is for, as in `cs(temp)[1|2]`. */
  category?: string | undefined;
}

/** The name of the predictor itself, which all its classes or steps share. */
export const predictorName = ({ prefix, wrapper = "mu" }: Naming): string => prefix + wrapper;

export function identify(
  naming: Naming,
  role: Slot["role"],
  term: string,
  column = term,
  label?: string,
): Slot & { keys: string[] } {
  const { prefix, models, wrapper, category } = naming;
  const wrap = (name: string): string => prefix + (wrapper ? `${wrapper}(${name})` : name);
  const base = wrap(column);
  const name = category === undefined ? base : `${base}[${category}]`;
  const labels = [label, category].filter((part) => part !== undefined);
  return {
    name,
    term: wrap(term),
    label: labels.length > 0 ? labels.join(", ") : undefined,
    models,
    role,
    keys: [name, base],
  };
}

/** The steps between levels: "low|mid", "mid|high". */
export function stepLabels(levels: readonly Label[]): string[] {
  return levels.slice(1).map((level, k) => `${levels[k]}|${level}`);
}
