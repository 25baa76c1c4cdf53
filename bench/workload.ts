/** A model with its data, as every contestant is given it. */

import type { ModelOptions } from "ordinalia";
import type { Columns } from "./columns.ts";

export interface BrmsModel {
  formula: string | string[];
  /** The arguments of `brmsfamily`, and of each `set_prior`. */
  family: Record<string, string>;
  priors: Record<string, string>[];
  /** For each variable of the generated Stan program, Ordinalia's names for its elements. */
  names: Record<string, string[]>;
}

export interface Workload {
  formula: string | string[];
  options: ModelOptions;
  data(): Columns;
  /** The tuned peers' hand-written program for this model: a name in runners/layouts.py. */
  program?: string;
  brms?: BrmsModel;
  /** The peers that can be best on it, by name or with a variant. The others run only when asked for. */
  leaders?: string[];
  /** The ratio to the best peer that it should reach. */
  target?: number;
  /** Whether it is one of families.ts, for which each tuned peer has one program. */
  generic?: boolean;
}
