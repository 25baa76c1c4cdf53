/** The options of `model()`, checked once at the entry. */

import { checkOptions, listOf, OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import * as v from "valibot";
import { SUPPORTS } from "../data/response.ts";
import type { Family } from "../families/family.ts";
import type { FamilyName } from "../families/index.ts";
import { FAMILY_NAMES, familyOf } from "../families/index.ts";
import { thresholdsOf } from "../families/likelihood.ts";
import type { NumericFamily } from "../families/numeric.ts";
import type { LinkName } from "../links/mean.ts";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";
import { readPrior } from "../priors/prior.ts";

export interface ModelOptions {
  family: FamilyName | NumericFamily;
  /** Default: `"logit"` for ordinal and binary responses, and otherwise the family's usual link. */
  link?: LinkName;
  /** Makes each named column a factor with these levels, lowest first. A predictor's first level is its reference. */
  levels?: Readonly<Record<string, readonly Label[]>>;
  /** By term or parameter name, built or as text: `{ age: normal(0, 1), threshold: "normal(0, 5)" }`. */
  priors?: Readonly<Record<string, Prior | string>>;
  /** `"bambi"` gives Bambi's default priors in place of ours. */
  defaultPriors?: "ordinalia" | "bambi";
  /** How an ordinal model's thresholds are spaced. Default `"flexible"`. */
  thresholds?: "flexible" | "equidistant" | "symmetric";
  /** A column whose groups each get their own thresholds. */
  thresholdsBy?: string;
  /** Whether a categorical model measures every class against the first (the default), or gives each its own slopes. */
  reference?: boolean;
  /** The level that stands outside a hurdle model's scale, such as "Don't know". Default: the first. */
  outside?: Label;
  /** A column of counts: a row of weight 5 counts as five rows. */
  weights?: string;
  /** A column by which each row's log likelihood is multiplied, as given. Standard errors shrink with its total. */
  likelihoodWeights?: string;
  /** What to do with rows that lack a value which the model uses. Default `"error"`. */
  missing?: "error" | "drop";
  /** Codes that mean missing, for all columns or by column: `{ q1: [99, "Don't know"] }`. */
  missingValues?: readonly Label[] | Readonly<Record<string, readonly Label[]>>;
}

/** Options with their defaults filled in and their priors parsed: a copy that shares nothing with the caller's. */
export interface Settings extends ModelOptions {
  link: LinkName;
  priors: Readonly<Record<string, Prior>>;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isRecord = (value: unknown): boolean => isObject(value) && !(Symbol.iterator in value);
const columnName = v.optional(v.pipe(v.string("the name of a column"), v.normalize()));
const linkName = oneOf(Object.keys(MEAN_LINKS) as LinkName[]);
const aFunction = v.function("a function");

const OPTIONS = {
  family: v.lazy(
    (given): v.GenericSchema<FamilyName | NumericFamily> =>
      isObject(given) ? v.custom(isObject) : oneOf(FAMILY_NAMES),
  ),
  link: v.optional(linkName),
  levels: v.optional(
    v.custom<ModelOptions["levels"]>(isRecord, 'an object such as { rating: ["low", "mid", "high"] }'),
  ),
  priors: v.optional(v.custom<object>(isRecord, 'an object such as { age: "normal(0, 1)" }'), {}),
  defaultPriors: v.optional(oneOf(["ordinalia", "bambi"])),
  thresholds: v.optional(oneOf(["flexible", "equidistant", "symmetric"])),
  thresholdsBy: columnName,
  reference: v.optional(v.boolean("true or false")),
  outside: v.optional(v.union([v.string(), v.number(), v.boolean()], "a level of the response")),
  weights: columnName,
  likelihoodWeights: columnName,
  missing: v.optional(oneOf(["error", "drop"])),
  missingValues: v.optional(
    v.custom<ModelOptions["missingValues"]>(isObject, "an array of codes, or an object of them by column"),
  ),
};

const USER_FAMILY = {
  name: v.string("text"),
  support: oneOf(Object.keys(SUPPORTS)),
  links: v.pipe(v.array(linkName, "an array of link names"), v.minLength(1, "at least one link name")),
  parameters: v.optional(
    v.record(
      v.string(),
      v.object(
        { link: v.optional(oneOf(["log", "logit", "identity"])), prior: aFunction, typical: v.optional(aFunction) },
        "{ prior() }",
      ),
      "an object",
    ),
  ),
  logDensity: aFunction,
  mean: v.optional(aFunction),
  simulate: aFunction,
};

export function checkUserFamily(given: NumericFamily): void {
  checkOptions("a family", USER_FAMILY, given);
}

const WITH_THRESHOLDS = { models: "ordinal models with thresholds", has: thresholdsOf };

/** Options that only some families have. */
const ONLY_FOR: Partial<Record<keyof ModelOptions, { models: string; has(family: Family): unknown }>> = {
  thresholds: WITH_THRESHOLDS,
  thresholdsBy: WITH_THRESHOLDS,
  reference: { models: "categorical models", has: ({ parameters }) => parameters.mu.shape === "class" },
  outside: { models: "hurdle models", has: ({ levels }) => levels?.onScale },
};

function copyLists<Lists>(lists: Lists): Lists {
  if (Array.isArray(lists)) return [...lists] as Lists;
  return isRecord(lists)
    ? (Object.fromEntries(Object.entries(lists as object).map(([name, list]) => [name, copyLists(list)])) as Lists)
    : lists;
}

export function readOptions(given: unknown): { settings: Settings; family: Family } {
  const options = checkOptions("model()", OPTIONS, given);
  if (typeof options.family !== "string") checkUserFamily(options.family);
  const family = familyOf(options.family);
  const { link = family.links[0] } = options;
  if (!family.links.includes(link)) {
    throw new OrdinaliaError(
      "invalid-option",
      `The ${family.name} family has no link ${quote(link)}. Use one of ${listOf(family.links)}.`,
    );
  }
  for (const [option, { models, has }] of Object.entries(ONLY_FOR)) {
    if (options[option as keyof typeof ONLY_FOR] === undefined || has(family)) continue;
    throw new OrdinaliaError(
      "invalid-option",
      `The option ${quote(option)} is for ${models}, not the ${family.name} family. Remove it.`,
    );
  }
  if (options.weights !== undefined && options.likelihoodWeights !== undefined)
    throw new OrdinaliaError(
      "invalid-option",
      'A model takes "weights" or "likelihoodWeights", not both. Multiply the two into one column of "likelihoodWeights".',
    );
  const priors = Object.fromEntries(Object.entries(options.priors).map(([key, prior]) => [key, readPrior(prior, key)]));
  return {
    family,
    settings: {
      ...options,
      link,
      priors,
      levels: copyLists(options.levels),
      missingValues: copyLists(options.missingValues),
    },
  };
}
