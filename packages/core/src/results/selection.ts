/** Finds parameters by their own names or by their terms'. */

import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Parameter } from "@ordinalia/model";
import * as v from "valibot";

export const NAMES_OPTION = {
  names: v.optional(v.union([v.string(), v.array(v.string())], "a name or an array of names")),
};

function refuseName(name: unknown, valid: readonly string[]): never {
  throw new OrdinaliaError(
    "unknown-parameter",
    `The model has no parameter ${quote(name)}. ${suggestion(String(name), [...new Set(valid)])}`,
  );
}

const indices = new WeakMap<readonly Parameter[], Map<string, number>>();

export function indexOfParameter(parameters: readonly Parameter[], name: string): number {
  const byName = indices.get(parameters) ?? new Map(parameters.map((parameter, k) => [parameter.name, k]));
  indices.set(parameters, byName);
  return byName.get(name) ?? refuseName(name, [...byName.keys()]);
}

/** The parameters that `names` stand for, in that order. Without names, all but the effects of single groups. */
export function selectParameters(parameters: readonly Parameter[], names?: string | readonly string[]): number[] {
  const all = [...parameters.keys()];
  if (names === undefined) return all.filter((k) => parameters[k].role !== "effect");
  const members = new Map<string, number[]>();
  for (const [k, { name, term }] of parameters.entries())
    for (const key of new Set([name, term])) if (!members.get(key)?.push(k)) members.set(key, [k]);
  // As among the keys of priors, "cs", "disc" or "sd" stands for all that it wraps.
  const wrappedBy = (name: string): number[] => {
    const found = all.filter((k) => parameters[k].role !== "effect" && parameters[k].name.startsWith(`${name}(`));
    return found.length > 0 ? found : refuseName(name, [...members.keys()]);
  };
  return [...new Set([names].flat().flatMap((name) => members.get(name) ?? wrappedBy(name)))];
}
