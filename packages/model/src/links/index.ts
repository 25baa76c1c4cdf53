/** The links of ordinal and binary responses, by name. */

import { cauchit } from "./cauchit.ts";
import { cloglog } from "./cloglog.ts";
import { type Link, reflected } from "./link.ts";
import { logit } from "./logit.ts";
import { probit } from "./probit.ts";

export type CdfLinkName = "logit" | "probit" | "cloglog" | "loglog" | "cauchit";

export const LINKS: Record<CdfLinkName, Link> = { logit, probit, cloglog, loglog: reflected(cloglog), cauchit };

export const CDF_LINK_NAMES = Object.keys(LINKS) as CdfLinkName[];
