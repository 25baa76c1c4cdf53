/**
 * A row that is censored at the highest level says that the response goes on beyond it. That level then stands for
 * itself and all above, and what depends on how far above is unknown. The lowest level is the mirror image.
 */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Likelihood } from "@ordinalia/model";

export interface OpenEnd {
  side: "upper" | "lower";
  /** The level's index. */
  level: number;
  /** A sentence that says what it stands for. */
  cause: string;
}

export function openEndOf({ openEnd: side, levels, name }: Likelihood): OpenEnd | undefined {
  if (!side) return undefined;
  const [level, beyond] = side === "upper" ? [levels.length - 1, "more"] : [0, "less"];
  const meaning = `${levels[level]} or ${beyond}`;
  const end = side === "upper" ? "highest" : "lowest";
  return { side, level, cause: `The ${end} level of ${quote(name)} is censored: it stands for ${meaning}.` };
}

export function refuseBeyond({ cause }: OpenEnd, unknown: string, fix: string): never {
  throw new OrdinaliaError("unsupported-call", `${cause} So ${unknown} is unknown. ${fix}`);
}
