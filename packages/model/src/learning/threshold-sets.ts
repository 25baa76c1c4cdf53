/** Learns which levels each set of thresholds separates. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";
import type { FactorColumn } from "@ordinalia/formula";
import { levelsOption } from "@ordinalia/formula";
import type { Training } from "../data/observations.ts";
import type { ReadResponses } from "../data/response.ts";
import { recordedLevels } from "../data/response.ts";
import { range } from "../indexing/indices.ts";
import type { ThresholdsSpec } from "../spec/spec.ts";
import type { Plan } from "./plan.ts";

/** Under `thresholdsBy`, each group has the levels that its own rows hold, unless the levels were declared. */
export function learnThresholds(
  { settings, response, resolved }: Plan,
  { frame, weights }: Pick<Training, "frame" | "weights">,
  read: ReadResponses,
): ThresholdsSpec {
  const { thresholds: spacing = "flexible", thresholdsBy: by } = settings;
  const scale = range(read.levels.length).filter((level) => level !== read.outside);
  const all = [...scale.keys()];
  if (by === undefined) return { spacing, sets: [{ levels: all }] };

  const { codes, levels: groups } = frame.columns.get(by) as FactorColumn;
  const seen = groups.map(() => new Set<number>());
  for (const recorded of read.isDeclared ? [] : recordedLevels(response, read.responses))
    for (let row = 0; row < codes.length; row++) if (weights?.[row] !== 0) seen[codes[row]].add(recorded[row]);
  // A group whose own end level is censored goes on beyond it.
  const { values, highest = values } = read.responses;
  for (let row = 0; row < codes.length && highest !== values && !read.isDeclared; row++) {
    const own = seen[codes[row]];
    const [from, to] = [values[row], highest[row]];
    const isEnd = from < to && !own.values().some((level) => (response.form === "atMost" ? level < to : level > from));
    if (isEnd) for (let level = from; level <= to; level++) own.add(level);
  }
  const sets = groups.map((group, set) => {
    const own = seen[set].size === 0 ? all : all.filter((k) => seen[set].has(scale[k]));
    const refuse = (fault: string): never => {
      const has = own.length > 0 ? `only ${listOf(own.map((k) => read.levels[scale[k]]))}` : "no level of the scale";
      const message = `Where ${quote(by)} is ${quote(group)}, the response has ${has}, ${fault}. Leave those rows out, or give every group the same levels with ${levelsOption(response.name)}.`;
      throw new OrdinaliaError("invalid-levels", message);
    };
    if (own.length < 2) refuse("which leaves no threshold");
    if (own.length < all.length && resolved.get("mu")?.categorySpecific)
      refuse("but all groups share the slopes that cs() has for each threshold");
    return { group, levels: own };
  });
  return { spacing, by, sets };
}
