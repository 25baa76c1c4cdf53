/** Refuses a new group whose label is a known one, typed another way. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import { asFactor } from "./column.ts";
import { columnOf, type Frame, placeOf } from "./frame.ts";
import { foldedText } from "./labels.ts";
import type { Input } from "./spec.ts";

/** A new group's effect is drawn from the population, so the slip would give a plausible, wrong prediction. */
export function checkUnseenGroups(inputs: readonly Input[], frame: Frame): void {
  for (const { name, levels: known, open } of inputs) {
    if (!open || !known) continue;
    // An open column lists the known labels first.
    const { levels, codes } = asFactor(name, columnOf(frame, name));
    if (levels.length === known.length) continue;
    const keyOf = (label: (typeof levels)[number]): string =>
      foldedText(label)
        .normalize("NFD")
        .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
        .replace(/(?<!\d) | (?!\d)/g, "");
    const byKey = new Map(known.map((label) => [keyOf(label), label]));
    const twins = levels.map((label, code) => (code < known.length ? undefined : byKey.get(keyOf(label))));
    const row = codes.findIndex((code) => twins[code] !== undefined);
    if (row < 0) continue;
    const [label, twin] = [levels[codes[row]], twins[codes[row]]].map(quote);
    throw new OrdinaliaError(
      "unknown-level",
      `Column ${quote(name)} has ${label} in ${placeOf(frame, row)}, which differs from the known group ${twin} only in case or in how it was typed. ` +
        `Spell it ${twin}. If it really is a new group, give it another label, or predict its rows with groups: "new".`,
    );
  }
}
