/** What can be asked of a family's response. Callers test these, and never which family it is. */

import type { Family } from "./family.ts";

/** Whether its levels lie on a scale, in an order that must be stated. */
export const hasScale = ({ levels }: Family): boolean => levels?.order === "stated";

/** Classes in no order have no mean. */
export const hasMean = ({ levels }: Family): boolean => levels?.order !== "none";

/** Whether the probability of the second level is all that it models. */
export const hasOneProbability = ({ levels }: Family): boolean => levels?.order === "sorted";

export const hasTrials = ({ support }: Family): boolean => support === "successes";
