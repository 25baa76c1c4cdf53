/** The response that a parameter belongs to. */

import type { Likelihood } from "../families/family.ts";
import type { ResponseSpec } from "../spec/spec.ts";

export interface ResponseContext {
  response: ResponseSpec;
  likelihood: Likelihood;
  /** What the names of its parameters open with. */
  prefix: string;
}
