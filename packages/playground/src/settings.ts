/** What the user has chosen, and the analysis that follows from it. */

import type { ColumnDescription, FamilyDescription, Label, LinkName } from "ordinalia";
import type { Analysis, Source } from "./analysis.ts";
import { formulasIn, responseIn } from "./formula-text.ts";

/** What the user has said about one column's levels. */
export interface Arrangement {
  /** Every label, lowest first. */
  order: Label[];
  /** Whether `order` is the user's word, and not just how the labels happened to be listed. */
  confirmed: boolean;
  /** Labels that mean "no answer". */
  missing: Label[];
}

export interface Settings {
  formula: string;
  family: FamilyDescription["name"];
  link: LinkName;
  arrangements: ReadonlyMap<string, Arrangement>;
  /** A column's name, or empty. At most one is named. */
  weights: string;
  likelihoodWeights: string;
  dropMissing: boolean;
  seed: number;
}

export const BLANK: Settings = {
  formula: "",
  family: "cumulative",
  link: "logit",
  arrangements: new Map(),
  weights: "",
  likelihoodWeights: "",
  dropMissing: false,
  seed: 1234,
};

export function arrangementOf({ arrangements }: Settings, { name, levels }: ColumnDescription): Arrangement {
  return arrangements.get(name) ?? { order: levels.map(({ label }) => label), confirmed: false, missing: [] };
}

/** Leaving a label out is pointless unless its rows are dropped. */
export function withArrangement(settings: Settings, column: string, arrangement: Arrangement): Settings {
  const arrangements = new Map(settings.arrangements).set(column, arrangement);
  return { ...settings, arrangements, dropMissing: settings.dropMissing || arrangement.missing.length > 0 };
}

/** Whether an ordinal model of this response must wait for the user, since the order of words is never guessed. */
export function awaitsOrder(settings: Settings, response: ColumnDescription, family: FamilyDescription): boolean {
  const isKnown = response.ordered || arrangementOf(settings, response).confirmed;
  return family.needsOrder && response.levels.length > 0 && !isKnown;
}

export function analysisOf(
  source: Source,
  settings: Settings,
  columns: readonly ColumnDescription[],
  family: FamilyDescription,
): Analysis {
  const response = responseIn(settings.formula, columns);
  const levels: [string, Label[]][] = [];
  const missingValues: [string, Label[]][] = [];
  for (const column of columns) {
    const { order, confirmed, missing } = arrangementOf(settings, column);
    // Declaring levels makes a factor, which numbers that were once put in order as a response must not stay.
    const hasLevels = column.kind !== "numeric" || (column === response && family.hasLevels);
    if (confirmed && hasLevels) levels.push([column.name, order.filter((label) => !missing.includes(label))]);
    if (missing.length > 0) missingValues.push([column.name, missing]);
  }
  return {
    source,
    formulas: formulasIn(settings.formula),
    options: {
      family: settings.family,
      link: settings.link,
      ...(levels.length > 0 && { levels: Object.fromEntries(levels) }),
      ...(missingValues.length > 0 && { missingValues: Object.fromEntries(missingValues) }),
      ...(settings.dropMissing && { missing: "drop" }),
      ...(settings.weights && { weights: settings.weights }),
      ...(settings.likelihoodWeights && { likelihoodWeights: settings.likelihoodWeights }),
    },
    seed: settings.seed,
  };
}
