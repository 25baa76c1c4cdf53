/** Checks a call's options against valibot schemas, so that nothing is silently ignored. */

import * as v from "valibot";
import { OrdinaliaError } from "./error.ts";
import { quote, suggestion } from "./wording.ts";

export function refuseOption(message: string): never {
  throw new OrdinaliaError("invalid-option", message);
}

/**
 * The options of `call` with defaults filled in. Each schema's message says what the option must be, as in
 * `v.boolean("true or false")`.
 */
export function checkOptions<Entries extends v.ObjectEntries>(
  call: string,
  entries: Entries,
  given: unknown = {},
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    return refuseOption(`The options of ${call} must be an object, not ${quote(given)}.`);
  }
  const names = Object.keys(entries);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) refuseOption(`${call} has no option ${quote(unknown)}. ${suggestion(unknown, names)}`);

  const explicit = { ...Object.fromEntries(names.map((name) => [name, undefined])), ...given };
  const result = v.safeParse(v.object(entries), explicit, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const option = `option ${quote(v.getDotPath(issue))}`;
  if (issue.input === undefined) return refuseOption(`${call} needs the ${option}: ${issue.message}.`);
  return refuseOption(`The ${option} of ${call} must be ${issue.message}, not ${quote(issue.input)}.`);
}

/** For a call that takes none, and must not seem to obey one. */
export function checkNoOptions(call: string, given: unknown): void {
  checkOptions(call, {}, given);
}

/** One of a few names. A near miss is offered the name that it is nearest to. */
export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, ({ input }) => {
    const hint = typeof input === "string" ? suggestion(input, names) : "";
    const all = `one of ${names.map(quote).join(", ")}`;
    return hint.startsWith("Did") ? `${all} (${hint.replace("Did", "did")})` : all;
  });
}

/** A whole number between two bounds, inclusive. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && least <= Number(value) && Number(value) <= most;
  return v.custom<number>(fits, `a whole number from ${least} to ${most}`);
}

/** A number strictly between 0 and 1. */
export const fraction: v.GenericSchema<number> = v.custom<number>(
  (value) => typeof value === "number" && value > 0 && value < 1,
  "a number between 0 and 1",
);

export const columnName = v.pipe(v.string("the name of a column"), v.normalize());

/** An option that whatever reads it will check. */
export const checkedLater = v.optional(v.any());
