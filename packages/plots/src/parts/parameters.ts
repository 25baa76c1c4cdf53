/** Chooses the parameters that a plot shows. */

import type { Parameter } from "@ordinalia/core";
import { selectParameters } from "@ordinalia/core";
import { counted, OrdinaliaError } from "@ordinalia/errors";
import { pooled } from "@ordinalia/samplers";
import { type Fitted, refuse } from "./subject.ts";

export interface Chosen {
  names: string[];
  /** Says so, if some were left out. */
  note: string | false;
}

/**
 * The parameters named, of which there may be `most`. With no names: those that are free, but for single groups'
 * effects. If they are more than `usual`, thresholds are the first to go.
 */
export function chooseParameters(
  call: string,
  { model: { parameters } }: Fitted,
  given: string | readonly string[] | undefined,
  { usual, most }: { usual: number; most: number },
): Chosen {
  const all = selectParameters(parameters, given).map((k) => parameters[k]);
  const free = given === undefined ? all.filter(({ fixed }) => !fixed) : all;
  if (free.length === 0) refuse(`${call} has no parameter to show. Name some with the option "names".`);
  if (given !== undefined && free.length > most) {
    const message = `${call} has room for ${counted(most, "parameter")}, and "names" stands for ${free.length}. Name fewer.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  if (given !== undefined || free.length <= usual) return { names: free.map(({ name }) => name), note: false };
  const isThreshold = ({ role }: Parameter): number => Number(role === "threshold");
  const kept = new Set(free.toSorted((a, b) => isThreshold(a) - isThreshold(b)).slice(0, usual));
  return {
    names: free.filter((parameter) => kept.has(parameter)).map(({ name }) => name),
    note: `${usual} of ${counted(free.length, "parameter")} are shown.`,
  };
}

/** All chains' draws of a parameter, in one array. */
export const pooledDraws = (fitted: Fitted, name: string): Float64Array => pooled(fitted.draws(name));

/** Each parameter's mean, or estimate, and its interval, as its summary gives them. */
export function intervalsOf(
  fitted: Fitted,
  names: readonly string[],
  prob: number,
): { name: string; mean: number; lower: number; upper: number }[] {
  // A name may also be a term's, as `mo(edu)` is, and then it brings more rows.
  const rows = new Map([...fitted.summary({ names, prob })].map((row) => [row.name, row]));
  return names
    .flatMap((name) => rows.get(name) ?? [])
    .map((row) => {
      const { name, lower, upper } = row;
      return { name, mean: "mean" in row ? row.mean : row.estimate, lower, upper };
    });
}
