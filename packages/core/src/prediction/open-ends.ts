/**
 * A row that is censored at the highest level says that the response goes on beyond it. That level then stands for
 * itself and all above, and what depends on how far above is unknown. The lowest level is the mirror image.
 */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import { evaluateNumeric } from "@ordinalia/formula";
import type { Preparation } from "../structure/preparation.ts";

export interface OpenEnd {
  side: "upper" | "lower";
  /** The level's index. */
  level: number;
  /** A sentence that says what it stands for. */
  cause: string;
}

export function openEndOf({ response, responses, frame, weights, levels }: Preparation): OpenEnd | undefined {
  const { form, second, text, name } = response;
  if (!second || (form !== "atLeast" && form !== "atMost")) return undefined;
  const { values, highest = values } = responses;
  const [side, level, written, beyond] =
    form === "atLeast"
      ? (["upper", levels.length - 1, values, "more"] as const)
      : (["lower", 0, highest, "less"] as const);
  const censored = evaluateNumeric(second, frame, text);
  if (!censored.some((flag, row) => flag === 1 && written[row] === level && weights?.[row] !== 0)) return undefined;
  const meaning = `${levels[level]} or ${beyond}`;
  const end = side === "upper" ? "highest" : "lowest";
  return { side, level, cause: `The ${end} level of ${quote(name)} is censored: it stands for ${meaning}.` };
}

export function refuseBeyond({ cause }: OpenEnd, unknown: string, fix: string): never {
  throw new OrdinaliaError("unsupported-call", `${cause} So ${unknown} is unknown. ${fix}`);
}
