/**
 * Assembles a kernel's module from the text of its functions, flat or folded. It knows only the WebAssembly that
 * kernels are written in, in one pass: a general assembler, run cold, takes longer than all of a small fit's sampling.
 */

import { type Bytes, bytes, encode, TYPES, unsigned } from "./instructions.ts";
import { RUN, scalarLog } from "./routines.ts";

const DECLARATION = /\((?:local|param) (\$\w+) (\w+)\)/g;
/** An instruction with its immediates, with any bracket that opens it and one that closes it at once; or a bracket. */
const TOKEN =
  /\([a-z][\w.]*(?: (?:[-$\d]|offset=|inf|[if]64x2 )[^\s()]*)*\)?|[a-z][\w.]*(?: (?:[-$\d]|offset=)[^\s()]*)*|\)/g;

const vector = (items: readonly Bytes[]): Bytes => unsigned(items.length) + items.join("");
const sized = (content: Bytes): Bytes => unsigned(content.length) + content;
const section = (id: number, items: readonly Bytes[]): Bytes => bytes(id) + sized(vector(items));

const END = "\x0b";
const IF = "\x04\x40";

/** What a token emits at once and, if it leaves a bracket open, when that closes. */
function translate(token: string, indexOf: (name: string) => number): [now: Bytes, later?: Bytes] {
  if (token === "(if") return ["", END];
  if (token === "(then") return [IF, ""];
  const isOpen = token[0] === "(" && !token.endsWith(")");
  const code = encode(token.replace(/[()]/g, "").split(" "), indexOf);
  if (!isOpen) return [code];
  if (token === "(else") return [code, ""];
  return token === "(loop" || token === "(block" ? [code, END] : ["", code];
}

/** A function's entry in the code section. Its text declares its parameters first. */
function assembleFunction(text: string): Bytes {
  const indices = new Map<string, number>();
  const locals: Bytes[] = [];
  const body = text.replace(DECLARATION, (declaration, name, type) => {
    indices.set(name, indices.size);
    if (declaration.startsWith("(local")) locals.push(`\x01${TYPES[type]}`);
    return "";
  });
  const indexOf = (name: string): number => {
    const index = name === "$log" ? 0 : indices.get(name);
    if (index === undefined) throw new RangeError(`The local ${name} is not declared.`);
    return index;
  };

  const translations = new Map<string, ReturnType<typeof translate>>();
  const translateHere = (token: string): ReturnType<typeof translate> => translate(token, indexOf);
  const tokens = body.match(TOKEN) ?? [];
  const open: Bytes[] = [];
  let code = vector(locals);
  for (let k = 0; k < tokens.length; k++) {
    const token = tokens[k];
    if (token === ")") {
      code += open.pop();
      continue;
    }
    const known = translations.getOrInsertComputed(token, translateHere);
    code += known[0];
    if (known.length > 1) open.push(known[1] as Bytes);
  }
  return sized(code + END);
}

const MOST_KEPT = 256;
const kept = new Map<string, Bytes>();

/** Kernels share most of their routines. */
function keptFunction(text: string): Bytes {
  if (kept.size > MOST_KEPT) kept.clear();
  return kept.getOrInsertComputed(text, assembleFunction);
}

const signature = (parameters: string[], results: string[]): Bytes =>
  `\x60${[parameters, results].map((types) => vector(types.map((type) => TYPES[type]))).join("")}`;

/**
 * A module of steps, which take the address of their arguments as `$args` and may call `$log`. It imports
 * `host.memory`, holds the steps in a table in order, and exports `run`.
 */
export function assemble(steps: readonly string[]): Uint8Array<ArrayBuffer> {
  const log = steps.some((step) => step.includes("call $log")) ? [scalarLog()] : [];
  const functions = [...log, ...steps.map((step) => `(param $args i32) ${step}`), RUN];
  const module = [
    "\0asm\x01\0\0\0",
    section(1, [signature(["i32"], []), signature(["f64"], ["f64"]), signature(["i32", "i32"], [])]),
    section(2, [`${sized("host")}${sized("memory")}\x02\0\x01`]),
    section(3, [...log.map(() => "\x01"), ...steps.map(() => "\0"), "\x02"]),
    section(4, [`\x70\0${unsigned(steps.length)}`]),
    section(7, [`${sized("run")}\0${unsigned(functions.length - 1)}`]),
    section(9, [`\0\x41\0${END}${vector(steps.map((_, k) => unsigned(log.length + k)))}`]),
    section(10, functions.map(keptFunction)),
  ].join("");
  const binary = new Uint8Array(module.length);
  for (let at = 0; at < module.length; at++) binary[at] = module.charCodeAt(at);
  return binary;
}
