/** The scale of each parameter's Wald interval, which keeps it inside the parameter's range. */

import { LOG, LOGIT, PLAIN, type Scale } from "../prediction/scales.ts";
import type { Parameter } from "../terms/term.ts";

const BOUNDED: Partial<Record<Parameter["role"], Scale>> = { auxiliary: LOG, share: LOGIT };

export const scaleOf = (role: Parameter["role"]): Scale => BOUNDED[role] ?? PLAIN;
