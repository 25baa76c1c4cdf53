/** How a plot writes the data's labels: as they are, or as a report may. */

import type { Disclosure } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";

export type Labelling = Pick<Disclosure, "levels" | "value" | "name" | "isPersonal">;

export function asWritten({ levels }: Model): Labelling {
  return { levels, value: (_, value) => value, name: (name) => name, isPersonal: () => false };
}
