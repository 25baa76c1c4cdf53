/** Tries each function of a family once, so that a mistake in a user's own is named when the model is built. */

import { type Expr, input } from "@ordinalia/autodiff";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import { createRandom } from "@ordinalia/samplers";
import { MEAN_LINKS } from "../links/mean.ts";
import type { Moments } from "./family.ts";
import type { FamilyValues, NumericFamily } from "./numeric.ts";

const GIVEN = ["mu", "complement", "trials"];

/** JavaScript's own arithmetic on an expression gives NaN, or text. */
function isSound(given: unknown, seen = new Set<unknown>()): boolean {
  if (seen.size === seen.add(given).size) return true;
  const node = given as Expr | undefined;
  if (!Array.isArray(node?.args)) return false;
  return node.op === "constant" ? !node.values.some(Number.isNaN) : node.args.every((arg) => isSound(arg, seen));
}

export function validateFamily(family: NumericFamily, moments: Moments): void {
  const refuse = (fault: string, cause?: unknown): never => {
    throw new OrdinaliaError("invalid-option", `In the family ${quote(family.name)}, ${fault}.`, { cause });
  };
  function attempt<Result>(
    what: string,
    call: () => Result,
    isRight: (result: Result) => boolean,
    needs: string,
  ): Result {
    let result: Result;
    try {
      result = call();
    } catch (error) {
      return refuse(`${what} failed (${(error as Error)?.message}). It must return ${needs}`, error);
    }
    return isRight(result) ? result : refuse(`${what} must return ${needs}`);
  }

  const typical = Object.entries(family.parameters ?? {}).map(([name, { prior, typical, link = "log" }]) => {
    if (GIVEN.includes(name)) refuse(`a parameter is named ${quote(name)}, which every family has already. Rename it`);
    attempt(
      `the prior() of ${quote(name)}`,
      () => prior(moments),
      (made) => Array.isArray(made?.args),
      "a built prior, such as halfNormal(1)",
    );
    const isInRange = (value: number): boolean => Number.isFinite(MEAN_LINKS[link].at(value));
    const needs = { log: "a number above 0", logit: "a number between 0 and 1", identity: "a finite number" }[link];
    return [
      name,
      attempt(`the typical() of ${quote(name)}`, () => typical?.(moments) ?? 0.5, isInRange, needs),
    ] as const;
  });

  const names = [...GIVEN, ...typical.map(([name]) => name)];
  const symbols = Object.fromEntries(names.map((name) => [name, input(1)])) as FamilyValues<string, Expr>;
  const expression = `an expression made with the operations of "ordinalia/ops", not with + or Math.log, from ${names.join(", ")}`;
  attempt("logDensity()", () => family.logDensity(input(1), symbols), isSound, expression);
  if (family.mean) attempt("mean()", () => family.mean?.(symbols), isSound, expression);
  const numbers = { ...Object.fromEntries(typical), mu: moments.mean, trials: 1 };
  const isNumber = (y: unknown): boolean => typeof y === "number" && !Number.isNaN(y);
  attempt("simulate()", () => family.simulate(createRandom(0), numbers), isNumber, "a number");
}
