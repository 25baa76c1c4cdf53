/** A prior as plain data: checked, read from text and printed. */

import { counted, formatNumber, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { type Argument, DISTRIBUTIONS, type DistributionName } from "./distributions.ts";

/** Priors that are not a density for one parameter on its own. */
const SPECIAL = {
  constant: [["value", "real"]],
  horseshoe: [
    ["globalScale", "positive"],
    ["slabScale", "positive"],
    ["slabDf", "positive"],
  ],
  inducedDirichlet: [["concentration", "positive"]],
  dirichlet: [["concentration", "positive"]],
  lkj: [["eta", "positive"]],
} satisfies Record<string, Argument[]>;

export type PriorName = DistributionName | keyof typeof SPECIAL;

/** One value for all the parameters that a prior covers, or one for each. */
export type PriorArgument = number | readonly number[];

/** A distribution and its arguments, as `normal()` and the like make it. */
export interface Prior {
  readonly distribution: PriorName;
  readonly args: readonly PriorArgument[];
}

const DEFAULT_ARGS: Partial<Record<PriorName, readonly number[]>> = { horseshoe: [0.1, 2.5, 4] };
const NAMES = [...Object.keys(DISTRIBUTIONS), ...Object.keys(SPECIAL)] as PriorName[];
const LONGEST_TEXT = 100_000;

export function isDistribution(name: PriorName): name is DistributionName {
  return name in DISTRIBUTIONS;
}

const argumentsOf = (name: PriorName): readonly Argument[] =>
  isDistribution(name) ? DISTRIBUTIONS[name].arguments : SPECIAL[name];
const signature = (name: PriorName): string =>
  `${name}(${argumentsOf(name)
    .map(([argument]) => argument)
    .join(", ")})`;

export function refusePrior(message: string): never {
  throw new OrdinaliaError("invalid-prior", message);
}

/** A checked prior. `place` opens any message. */
export function makePrior(distribution: PriorName, given: readonly unknown[], place = ""): Prior {
  const expected = argumentsOf(distribution);
  const call = `${place}${signature(distribution)}`;
  if (given.length > expected.length)
    refusePrior(`${call} takes ${counted(expected.length, "argument")}, not ${given.length}.`);
  const args = expected.map(([name, range], k): PriorArgument => {
    const arg = given[k] ?? DEFAULT_ARGS[distribution]?.[k] ?? refusePrior(`${call} needs a value for ${name}.`);
    const values: unknown[] = Array.isArray(arg) || arg instanceof Float64Array ? [...arg] : [arg];
    const bad = values.findIndex((value) => !Number.isFinite(value) || (range === "positive" && Number(value) <= 0));
    if (bad >= 0 || values.length === 0) {
      const needed = range === "positive" ? "a number above 0" : "a finite number";
      refusePrior(`${call} needs ${needed} for ${name}, not ${bad >= 0 ? quote(values[bad]) : "an empty list"}.`);
    }
    return values.length === 1 ? (values[0] as number) : (values as number[]);
  });
  return { distribution, args };
}

/** `student_t`, `StudentT` and `studentT` are one name. */
function priorNamed(name: string, place: string): PriorName {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  return (
    NAMES.find((known) => plain(known) === plain(name)) ??
    refusePrior(`${place}There is no prior ${quote(name)}. ${suggestion(name, NAMES)}`)
  );
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Text such as `normal(0, 1)`, `normal([-1, 1], sigma = 2)` or `flat`. */
function parsePrior(text: string, place: string): Prior {
  const call =
    text.length <= LONGEST_TEXT ? /^([A-Za-z][\w -]*)(?:\(([^()]*)\))?$/.exec(text.trim().replaceAll("−", "-")) : null;
  if (!call) return refusePrior(`${place}Cannot read ${quote(text)}. Write a prior like "normal(0, 1)".`);
  const distribution = priorNamed(call[1].trim(), place);
  const names = argumentsOf(distribution).map(([name]) => name);
  const number = (piece: string): number | string => (NUMBER.test(piece.trim()) ? Number(piece) : piece.trim());

  const args: unknown[] = [];
  const pieces = call[2]?.trim() ? call[2].split(/,(?![^[\]]*\])/, names.length + 1) : [];
  for (const [k, piece] of pieces.entries()) {
    const [, name, value] = /^(?:(\w+) *[=:])?(.*)$/s.exec(piece.trim()) as RegExpExecArray;
    const at = name === undefined ? k : names.indexOf(name);
    if (at < 0)
      refusePrior(`${place}${signature(distribution)} has no argument ${quote(name)}. ${suggestion(name, names)}`);
    if (at in args) refusePrior(`${place}${signature(distribution)} was given ${names[at]} twice.`);
    args[at] = /^\[(.*)\]$/s.exec(value.trim())?.[1].split(",").map(number) ?? number(value);
  }
  return makePrior(distribution, args, place);
}

/** A prior as a user gave it for `key`: built, or as text. */
export function readPrior(given: unknown, key: string): Prior {
  const place = `In the prior for ${quote(key)}: `;
  if (typeof given === "string") return parsePrior(given, place);
  const { distribution, args } = (given ?? {}) as Record<string, unknown>;
  if (typeof distribution === "string" && Array.isArray(args))
    return makePrior(priorNamed(distribution, place), args, place);
  return refusePrior(
    `The prior for ${quote(key)} is ${quote(given)}. Give normal(0, 1) or "normal(0, 1)", for example.`,
  );
}

/** The prior of each of `count` parameters, with one number for each argument. */
export function priorsOfEach(prior: Prior, count: number, key: string): Prior[] {
  const wrong = prior.args.find((arg) => typeof arg !== "number" && arg.length !== count) as number[] | undefined;
  if (wrong) {
    refusePrior(
      `The prior for ${quote(key)} lists ${counted(wrong.length, "value")} where ${count} are needed. Give one value, or ${count}.`,
    );
  }
  return Array.from({ length: count }, (_, k) => ({
    distribution: prior.distribution,
    args: prior.args.map((arg) => (typeof arg === "number" ? arg : arg[k])),
  }));
}

/** One prior with lists for arguments, if the priors differ in nothing else. */
export function joinPriors(priors: readonly Prior[]): Prior | undefined {
  const [{ distribution, args }] = priors;
  if (priors.some((prior) => prior.distribution !== distribution)) return undefined;
  const across = args.map((_, k) => priors.map((prior) => prior.args[k] as number));
  return {
    distribution,
    args: across.map((values) => (values.every((value) => value === values[0]) ? values[0] : values)),
  };
}

const LONGEST_PRINTED_LIST = 12;

/** As a printed model shows it: `Normal([-2, 0, 2], 1)`. */
export function describePrior({ distribution, args }: Prior): string {
  const list = (values: readonly number[]): string => {
    const all = values.map(formatNumber);
    return `[${(all.length > LONGEST_PRINTED_LIST ? [...all.slice(0, 3), "…", ...all.slice(-3)] : all).join(", ")}]`;
  };
  const name = distribution === "lkj" ? "LKJ" : distribution[0].toUpperCase() + distribution.slice(1);
  return args.length === 0
    ? name
    : `${name}(${args.map((arg) => (typeof arg === "number" ? formatNumber(arg) : list(arg))).join(", ")})`;
}
