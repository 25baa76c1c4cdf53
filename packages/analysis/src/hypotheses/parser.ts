/**
 * Reads a hypothesis: arithmetic on parameters, and at most one comparison. Parameters' names may hold any character,
 * operators included, so wherever a value is due the longest name that the model has is taken first.
 *
 *     hypothesis = sum [("<" | "<=" | ">" | ">=" | "=") sum]      sum     = product {("+" | "-") product}
 *     product    = signed {("*" | "/") signed}                    signed  = ("+" | "-") signed | value ["^" signed]
 *     value      = parameter | number | [function] "(" sum ")"
 */

import { counted, type ErrorCode, listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { formulaError } from "@ordinalia/formula";
import type { Parameter } from "@ordinalia/model";

/** A step of a program for a stack. */
export type Step =
  | { kind: "parameter"; index: number }
  | { kind: "number"; value: number }
  | { kind: "function"; name: string; apply(x: number): number }
  | { kind: "operator"; name: string; apply(a: number, b: number): number };

export type Relation = "<" | "<=" | ">" | ">=" | "=";

export interface Parsed {
  /** Computes the left side minus the right. */
  program: Step[];
  relation: Relation | undefined;
}

const FUNCTIONS = new Map<string, (x: number) => number>([
  ["exp", Math.exp],
  ["log", Math.log],
  ["sqrt", Math.sqrt],
  ["abs", Math.abs],
  ["logistic", (x) => 1 / (1 + Math.exp(-x))],
]);

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};

const LONGEST = 10_000;
const DEEPEST = 64;

const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y;
const CALL = new RegExp(`(?:${[...FUNCTIONS.keys()].join("|")})\\s*\\(`, "y");
const BACKTICKED = /`(?:\\.|[^`\\])*`/sy;
/** What could only be more of the same name. */
const GOES_ON = /[\p{L}\p{M}\p{N}_.:|[(]/uy;
/** The extent of something that was meant as a name. */
const ATTEMPT = /[\p{L}\p{N}_.](?:[\p{L}\p{M}\p{N}_.:|]|\[[^[\]]*\]|\([^()]*\))*/uy;

export function parseHypothesis(given: string, parameters: readonly Parameter[]): Parsed {
  if (given.length > LONGEST) {
    const message = `The hypothesis has ${counted(given.length, "character")}; the limit is ${counted(LONGEST, "character")}.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const text = given.normalize();
  const indices = new Map(parameters.map(({ name }, k) => [name.normalize(), k]));
  const lengths = [...new Set([...indices.keys()].map(({ length }) => length))].sort((a, b) => b - a);
  const program: Step[] = [];
  let at = 0;

  function peek(pattern: RegExp, from = at): string {
    pattern.lastIndex = from;
    return pattern.exec(text)?.[0] ?? "";
  }

  function take(pattern: RegExp): string {
    at += peek(/\s*/y).length;
    const found = peek(pattern);
    at += found.length;
    return found;
  }

  function refuse(message: string, length = 1, code: ErrorCode = "hypothesis-syntax"): never {
    throw formulaError(code, text, { start: at, end: at + length }, message);
  }

  function refuseName(name: string, length: number): never {
    const members = parameters.filter(({ term }) => term === name).map((member) => member.name);
    const hint = members.length > 0 ? `That term has ${listOf(members)}.` : suggestion(name, [...indices.keys()]);
    const functions = name.includes("(") ? ` The functions are ${listOf([...FUNCTIONS.keys()])}.` : "";
    return refuse(`The model has no parameter ${quote(name)}. ${hint}${functions}`, length, "unknown-parameter");
  }

  function parameter(name: string, length: number): void {
    program.push({ kind: "parameter", index: indices.get(name) ?? refuseName(name, length) });
    at += length;
  }

  function value(depth: number): void {
    const [number, quoted] = [peek(NUMBER), peek(BACKTICKED)];
    const length = lengths.find(
      (size) =>
        size > number.length &&
        at + size <= text.length &&
        indices.has(text.slice(at, at + size)) &&
        !peek(GOES_ON, at + size),
    );
    const opening = peek(CALL) || peek(/\(/y);
    if (length !== undefined) parameter(text.slice(at, at + length), length);
    else if (quoted) parameter(quoted.slice(1, -1).replace(/\\([\\`])/g, "$1"), quoted.length);
    else if (number && !peek(/\|/y, at + number.length)) program.push({ kind: "number", value: Number(take(NUMBER)) });
    else if (opening) {
      at += opening.length;
      sum(depth + 1);
      if (!take(/\)/y)) refuse('An operator or a ")" is missing here.');
      const name = opening.slice(0, -1).trim();
      const apply = FUNCTIONS.get(name);
      if (apply) program.push({ kind: "function", name, apply });
    } else if (peek(ATTEMPT)) refuseName(peek(ATTEMPT), peek(ATTEMPT).length);
    else refuse(text[at] === "`" ? "This ` is never closed." : "A parameter or a number is missing here.");
  }

  function signed(depth: number): void {
    if (depth > DEEPEST) refuse(`The hypothesis is nested more than ${DEEPEST} deep.`, 1, "limit-exceeded");
    const sign = take(/[+-]/y);
    if (sign) signed(depth + 1);
    else value(depth);
    if (sign === "-") program.push({ kind: "function", name: "-", apply: (x) => -x });
    if (sign || !take(/\^|\*\*/y)) return;
    signed(depth + 1);
    program.push({ kind: "operator", name: "^", apply: OPERATORS["^"] });
  }

  function chain(operators: RegExp, operand: () => void): void {
    operand();
    for (let operator = take(operators); operator; operator = take(operators)) {
      operand();
      program.push({ kind: "operator", name: operator, apply: OPERATORS[operator] });
    }
  }

  function sum(depth: number): void {
    chain(/[+-]/y, () => chain(/[*/]/y, () => signed(depth)));
  }

  sum(0);
  const relation = (take(/[<>=]=?/y).replace("==", "=") || undefined) as Relation | undefined;
  if (relation) {
    sum(0);
    program.push({ kind: "operator", name: "-", apply: OPERATORS["-"] });
  }
  if (peek(/[<>=&|]/y))
    refuse('A hypothesis has one comparison. Give several as an array, or use the option "rope" for a range.');
  if (at < text.length)
    refuse(text[at] === ")" ? 'This ")" closes nothing.' : "An operator is missing here: +, -, *, /, ^, <, > or =.");
  if (program.some(({ kind }) => kind === "parameter")) return { program, relation };
  throw formulaError("hypothesis-syntax", text, { start: 0, end: at }, "The hypothesis names no parameter.");
}
