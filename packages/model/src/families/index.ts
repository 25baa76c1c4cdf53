/** The families, by name. */

import type { LinkName } from "../links/mean.ts";
import { acat } from "./acat.ts";
import { bernoulli } from "./bernoulli.ts";
import { beta } from "./beta.ts";
import { binomial } from "./binomial.ts";
import { categorical } from "./categorical.ts";
import { cumulative } from "./cumulative.ts";
import type { Family } from "./family.ts";
import { gamma } from "./gamma.ts";
import { gaussian } from "./gaussian.ts";
import { hurdleCumulative } from "./hurdle-cumulative.ts";
import { negativebinomial } from "./negativebinomial.ts";
import type { NumericFamily } from "./numeric.ts";
import { numericFamily } from "./numeric.ts";
import { poisson } from "./poisson.ts";
import { cratio, sratio } from "./sequential.ts";
import { stereotype } from "./stereotype.ts";
import { t } from "./t.ts";

const FAMILIES = {
  cumulative,
  sratio,
  cratio,
  acat,
  stereotype,
  hurdle_cumulative: hurdleCumulative,
  bernoulli,
  categorical,
  gaussian,
  t,
  binomial,
  poisson,
  negativebinomial,
  gamma,
  beta,
};

/** The built-in families. */
export type FamilyName = keyof typeof FAMILIES;

export const FAMILY_NAMES = Object.keys(FAMILIES) as FamilyName[];

/** Nothing is known of the shape of a user's own likelihood. */
export function familyOf(given: FamilyName | NumericFamily): Family {
  return typeof given === "string" ? FAMILIES[given] : numericFamily(given, { multimodal: true });
}

export interface FamilyDescription {
  name: FamilyName;
  /** What its response is. */
  kind: "ordinal" | "binary" | "categorical" | "numeric";
  /** Whether its response has levels, and whether their order must be stated. */
  hasLevels: boolean;
  needsOrder: boolean;
  /** Whether one of them stands outside the scale. */
  hasOutside: boolean;
  /** The first is the default. */
  links: LinkName[];
}

const KINDS = { stated: "ordinal", sorted: "binary", none: "categorical" } as const;

/**
 * The built-in families, for a program that offers a choice of them.
 *
 * @example
 * const ordinal = describeFamilies().filter(({ needsOrder }) => needsOrder);
 */
export function describeFamilies(): FamilyDescription[] {
  return FAMILY_NAMES.map((name) => {
    const { levels, links } = FAMILIES[name];
    const kind = levels ? KINDS[levels.order] : "numeric";
    const [needsOrder, hasOutside] = [levels?.order === "stated", levels?.onScale !== undefined];
    return { name, kind, hasLevels: levels !== undefined, needsOrder, hasOutside, links: [...links] };
  });
}
