/**
 * Assembles a kernel's module from the text of its functions, flat or folded. It knows only the WebAssembly that
 * kernels are written in, in one pass: a general assembler, run cold, takes longer than all of a small fit's sampling.
 */

import { type Bytes, bytes, encode, TYPES, unsigned } from "./instructions.ts";
import { RUN, scalarLog } from "./routines.ts";

const DECLARATION = /\((local|param) (\$\w+) (\w+)\)/g;
/** An instruction with its immediates and any bracket that opens it, and one that closes it at once; or a bracket. */
const TOKEN = /\([a-z][\w.]*(?: (?:[-$\d]|offset=|inf|[if]64x2(?= ))[^\s()]*)*\)?|[a-z][\w.]*(?: [-$\do][^\s()]*)?|\)/g;

const vector = (items: readonly Bytes[]): Bytes => unsigned(items.length) + items.join("");
const sized = (content: Bytes): Bytes => unsigned(content.length) + content;
const section = (id: number, items: readonly Bytes[]): Bytes => bytes(id) + sized(vector(items));

const END = "\x0b";

/** Instructions by their text, less any name: a small set, which all functions share. */
const encodings = new Map<string, Bytes>();
const encodeText = (text: string): Bytes => encode(text.replace(/[()]/g, "").trim().split(" "));

/** A function's entry in the code section. Its text declares its parameters first. */
function assembleFunction(text: string): Bytes {
  const indices = new Map<string, Bytes>();
  const locals: Bytes[] = [];
  const body = text.replace(DECLARATION, (_, kind, name, type) => {
    indices.set(name, unsigned(indices.size));
    if (kind === "local") locals.push(`\x01${TYPES[type]}`);
    return "";
  });
  indices.set("$log", unsigned(0));

  const tokens = body.match(TOKEN) ?? [];
  /** For each open bracket, what it emits when it closes. */
  const open: Bytes[] = [];
  let code = vector(locals);
  for (let k = 0; k < tokens.length; k++) {
    const token = tokens[k];
    if (token === ")") code += open.pop();
    else if (token === "(if") open.push(END);
    else if (token === "(then" || token === "(else" || token === "(loop" || token === "(block") {
      code += encodings.getOrInsertComputed(token === "(then" ? "if" : token, encodeText);
      open.push(token === "(then" || token === "(else" ? "" : END);
    } else {
      const at = token.indexOf("$");
      const isClosed = token.endsWith(")");
      let own = encodings.getOrInsertComputed(at < 0 ? token : token.slice(0, at), encodeText);
      if (at >= 0) own += indices.get(token.slice(at, isClosed ? -1 : undefined)) ?? undeclared(token);
      if (token[0] === "(" && !isClosed) open.push(own);
      else code += own;
    }
  }
  return sized(code + END);
}

function undeclared(token: string): never {
  throw new RangeError(`The local in ${token} is not declared.`);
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
