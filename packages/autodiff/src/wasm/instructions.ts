/** The binary encoding of WebAssembly's instructions (core specification, section 5.4). */

/** Bytes, one to a character, so that code is joined, compared and cached as any string is. */
export type Bytes = string;

export const bytes = (...values: number[]): Bytes => String.fromCharCode(...values);

/** LEB128. */
export function unsigned(value: number): Bytes {
  return value < 128 ? bytes(value) : bytes(128 + (value % 128)) + unsigned(Math.floor(value / 128));
}

function signed(value: number): Bytes {
  return value >= -64 && value < 64 ? bytes(value & 127) : bytes(128 | (value & 127)) + signed(value >> 7);
}

export const TYPES: Record<string, Bytes> = { i32: "\x7f", i64: "\x7e", f64: "\x7c", v128: "\x7b" };

/** Runs of consecutive opcodes: the first, a prefix for the names, and the names. From 0x100 up they are SIMD. */
export const OPCODES: readonly (readonly [first: number, prefix: string, names: string])[] = [
  [0x02, "", "block loop if else"],
  [0x0b, "", "end br br_if"],
  [0x0f, "", "return call call_indirect"],
  [0x1a, "", "drop select"],
  [0x20, "local.", "get set tee"],
  [0x28, "", "i32.load i64.load f32.load f64.load"],
  [0x36, "", "i32.store i64.store f32.store f64.store"],
  [0x41, "i32.", "const"],
  [0x44, "f64.", "const"],
  [0x45, "i32.", "eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u"],
  [0x61, "f64.", "eq ne lt gt le ge"],
  [0x6a, "i32.", "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u"],
  [0x99, "f64.", "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign"],
  [0xb7, "f64.", "convert_i32_s convert_i32_u"],
  [0x100, "v128.", "load"],
  [0x10a, "v128.", "load64_splat store const"],
  [0x114, "f64x2.", "splat"],
  [0x11b, "i32x4.", "extract_lane replace_lane"],
  [0x121, "f64x2.", "extract_lane replace_lane"],
  [0x147, "f64x2.", "eq ne lt gt le ge"],
  [0x14d, "v128.", "not and andnot or xor bitselect any_true"],
  [0x1c3, "i64x2.", "all_true bitmask"],
  [0x1cb, "i64x2.", "shl shr_s shr_u add"],
  [0x1d1, "i64x2.", "sub"],
  [0x1ec, "f64x2.", "abs neg"],
  [0x1ef, "f64x2.", "sqrt add sub mul div min max pmin pmax"],
];

function opcodeOf(name: string): Bytes {
  const dot = name.indexOf(".") + 1;
  for (const [first, prefix, names] of OPCODES) {
    if (prefix && prefix !== name.slice(0, dot)) continue;
    const place = names.split(" ").indexOf(name.slice(prefix.length));
    if (place >= 0) return first < 0x100 ? bytes(first + place) : `\xfd${unsigned(first + place - 0x100)}`;
  }
  throw new RangeError(`The assembler has no instruction ${name}.`);
}

const opcodes = new Map<string, Bytes>();

function constants(shape: string, values: string[]): Bytes {
  const { buffer } =
    shape === "i64x2"
      ? new BigInt64Array(values.map(BigInt))
      : new Float64Array(values.map((value) => Number(value.replace("inf", "Infinity"))));
  return bytes(...new Uint8Array(buffer));
}

/** An instruction's name and its immediates. The index of a local or a function is left for the caller to add. */
export function encode([name, ...immediates]: string[]): Bytes {
  const opcode = opcodes.getOrInsertComputed(name, opcodeOf);
  const [first] = immediates;
  if (name === "i32.const") return opcode + signed(Number(first) | 0);
  if (name === "f64.const") return opcode + constants("f64", immediates);
  if (name === "v128.const") return opcode + constants(first, immediates.slice(1));
  if (name.includes(".load") || name.includes(".store")) {
    const alignment = name.includes("64") ? 3 : name.startsWith("v128") ? 4 : 2;
    return opcode + bytes(alignment) + unsigned(Number(first?.slice("offset=".length) ?? 0));
  }
  // Blocks leave nothing on the stack, and an indirect call is of the first type, through the first table.
  if (name === "block" || name === "loop" || name === "if") return `${opcode}\x40`;
  if (name === "call_indirect") return `${opcode}\0\0`;
  return first === undefined ? opcode : opcode + unsigned(Number(first));
}
