/**
 * The fixed routines of a kernel, in WebAssembly text. Each reads its arguments from the table of steps.
 * Counts are at least 1. Every buffer has slack at its end, so a routine may write up to a tile past its count.
 */

import { PRIMITIVES } from "./math.ts";

/** A data matrix is stored in tiles of this many rows, column after column, so that a product reads it straight through. */
export const TILE = 16;

const LANES = Array.from({ length: TILE / 2 }, (_, k) => k);
const each = (write: (k: number) => string): string => LANES.map(write).join(" ");

const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const int = (value: number): string => `(i32.const ${value})`;
const advance = (name: string, by: string | number): string =>
  set(name, `(i32.add ${get(name)} ${typeof by === "number" ? int(by) : by})`);
const double = (base: string, index: string): string => `(i32.add ${get(base)} (i32.shl ${index} ${int(3)}))`;
const pair = (name: string, k = 0): string => `(v128.load offset=${16 * k} ${get(name)})`;
const bothLanes = (op: string, name: string): string =>
  `(f64.${op} (f64x2.extract_lane 0 ${get(name)}) (f64x2.extract_lane 1 ${get(name)}))`;
const addInto = (address: string, value: string): string =>
  `(f64.store ${address} (f64.add (f64.load ${address}) ${value}))`;

/** Runs `body`, and again while `count` stays positive after losing `step`. */
const repeat = (count: string, step: number, body: string): string =>
  `(loop ${body} ${advance(count, -step)} (br_if 0 (i32.gt_s ${get(count)} ${int(0)})))`;

/** Runs `body` while `count` has `step` to lose. */
const whileAtLeast = (count: string, step: number, body: string): string =>
  `(loop (if (i32.ge_s ${get(count)} ${int(step)}) (then ${body} ${advance(count, -step)} (br 1))))`;

function routine(args: string[], locals: Partial<Record<"i32" | "f64" | "v128", string[]>>, body: string): string {
  const declared = Object.entries({ ...locals, i32: [...args, ...(locals.i32 ?? [])] });
  return `${declared.flatMap(([type, names]) => names.map((name) => `(local $${name} ${type})`)).join(" ")}
    ${args.map((name, k) => set(name, `(i32.load offset=${4 * k} ${get("args")})`)).join(" ")}
    ${body}`;
}

/** Visits the k-th next element of `long`, with `at` on its place in `short`: eight to a turn, and then the rest. */
const byIndex = (visit: (k: number) => string): string =>
  [8, 1]
    .map((width) => {
      const place = (k: number): string => set("at", double("short", `(i32.load offset=${4 * k} ${get("index")})`));
      const visits = Array.from({ length: width }, (_, k) => `${place(k)} ${visit(k)}`).join(" ");
      return whileAtLeast("n", width, `${visits} ${advance("long", 8 * width)} ${advance("index", 4 * width)}`);
    })
    .join(" ");

/** A run is a count and a place. */
const readRun = `${set("n", `(i32.load ${get("runs")})`)}
  ${set("at", double("short", `(i32.load offset=4 ${get("runs")})`))} ${advance("runs", 8)}`;

/** A constant in both lanes: a double, or a bit pattern. */
const both = (value: number | bigint): string =>
  `(v128.const ${typeof value === "bigint" ? "i64x2" : "f64x2"} ${`${value} ${value}`.replaceAll("Infinity", "inf")})`;

const multiplyIn = (value: string): string => `${set("value", value)}
  ${set("regular", `(v128.and ${get("regular")} (v128.and (f64x2.ge ${get("value")} ${get("least")}) (f64x2.lt ${get("value")} ${get("infinity")})))`)}
  ${set("exponents", `(i64x2.add ${get("exponents")} (i64x2.shr_u ${get("value")} ${int(52)}))`)}
  ${set("product", `(f64x2.mul ${get("product")} (v128.or ${get("one")} (v128.andnot ${get("value")} ${get("infinity")})))`)}`;

/** The logarithm of one double, by the rule for a pair. */
export function scalarLog(): string {
  const kept: string[] = [];
  const keep = (value: string): string => get(`v${kept.push(`${value} local.set $v${kept.length}`) - 1}`);
  const result = PRIMITIVES.log({ literal: both, keep }, keep(`(f64x2.splat ${get("x")})`));
  return `(param $x f64) ${kept.map((_, k) => `(local $v${k} v128)`).join(" ")}
    ${kept.join(" ")} ${result} f64x2.extract_lane 0`;
}

export const ROUTINES = {
  copy: routine(
    ["n", "out", "x"],
    {},
    repeat("n", 2, `(v128.store ${get("out")} ${pair("x")}) ${advance("out", 16)} ${advance("x", 16)}`),
  ),

  zero: routine(
    ["n", "out"],
    { v128: ["zero"] },
    repeat("n", 2, `(v128.store ${get("out")} ${get("zero")}) ${advance("out", 16)}`),
  ),

  gather: routine(
    ["n", "long", "short", "index"],
    { i32: ["at"] },
    byIndex((k) => `(f64.store offset=${8 * k} ${get("long")} (f64.load ${get("at")}))`),
  ),

  scatter: routine(
    ["n", "long", "short", "index"],
    { i32: ["at"] },
    byIndex((k) => addInto(get("at"), `(f64.load offset=${8 * k} ${get("long")})`)),
  ),

  gatherRuns: routine(
    ["count", "long", "short", "runs"],
    { i32: ["n", "at", "out"], v128: ["value"] },
    repeat(
      "count",
      1,
      `${readRun} ${set("value", `(v128.load64_splat ${get("at")})`)}
       ${set("out", get("long"))} ${set("long", double("long", get("n")))}
       ${repeat("n", 4, `(v128.store ${get("out")} ${get("value")}) (v128.store offset=16 ${get("out")} ${get("value")}) ${advance("out", 32)}`)}`,
    ),
  ),

  scatterRuns: routine(
    ["count", "long", "short", "runs"],
    { i32: ["n", "at"], f64: ["total"], v128: ["partial", "zero"] },
    repeat(
      "count",
      1,
      `${readRun} ${set("partial", get("zero"))}
       ${whileAtLeast(
         "n",
         8,
         `${set("partial", `(f64x2.add ${get("partial")} (f64x2.add (f64x2.add ${pair("long", 0)} ${pair("long", 1)}) (f64x2.add ${pair("long", 2)} ${pair("long", 3)})))`)}
          ${advance("long", 64)}`,
       )}
       ${set("total", bothLanes("add", "partial"))}
       ${whileAtLeast("n", 1, `${set("total", `(f64.add ${get("total")} (f64.load ${get("long")}))`)} ${advance("long", 8)}`)}
       ${addInto(get("at"), get("total"))}`,
    ),
  ),

  // Multiplies the mantissas and adds the exponents, so a block's product cannot overflow. An odd last element is
  // paired with 1. If any element is not a positive normal double, each takes a logarithm of its own.
  sumLog: routine(
    ["n", "x", "out"],
    { i32: ["left", "at"], v128: ["value", "product", "exponents", "regular", "one", "least", "infinity"] },
    `${set("left", get("n"))} ${set("at", get("x"))}
     ${set("one", both(1))} ${set("least", both(2 ** -1022))} ${set("infinity", both(Infinity))}
     ${set("product", get("one"))} ${set("regular", both(-1n))}
     ${whileAtLeast("left", 2, `${multiplyIn(pair("at"))} ${advance("at", 16)}`)}
     (if ${get("left")} (then ${multiplyIn(`(f64x2.replace_lane 0 ${get("one")} (f64.load ${get("at")}))`)}))
     (if (i64x2.all_true ${get("regular")})
       (then ${addInto(
         get("out"),
         `(f64.add (call $log ${bothLanes("mul", "product")}) (f64.mul (f64.const ${Math.LN2}) (f64.convert_i32_s (i32.sub
            (i32.add (i32x4.extract_lane 0 ${get("exponents")}) (i32x4.extract_lane 2 ${get("exponents")}))
            (i32.mul ${int(1023)} (i32.add ${get("n")} ${get("left")}))))))`,
       )})
       (else ${repeat("n", 1, `${addInto(get("out"), `(call $log (f64.load ${get("x")}))`)} ${advance("x", 8)}`)}))`,
  ),

  matvec: routine(
    ["n", "long", "short", "tiles", "width"],
    { i32: ["left", "at"], v128: ["factor", "zero", ...LANES.map((k) => `r${k}`)] },
    repeat(
      "n",
      TILE,
      `${each((k) => set(`r${k}`, get("zero")))} ${set("left", get("width"))} ${set("at", get("short"))}
       ${repeat(
         "left",
         1,
         `${set("factor", `(v128.load64_splat ${get("at")})`)}
          ${each((k) => set(`r${k}`, `(f64x2.add ${get(`r${k}`)} (f64x2.mul ${get("factor")} ${pair("tiles", k)}))`))}
          ${advance("at", 8)} ${advance("tiles", 8 * TILE)}`,
       )}
       ${each((k) => `(v128.store offset=${16 * k} ${get("long")} ${get(`r${k}`)})`)} ${advance("long", 8 * TILE)}`,
    ),
  ),

  // A short last tile is read from a copy in `spare`, whose other rows stay zero.
  matvecTransposed: routine(
    ["n", "long", "short", "tiles", "width", "spare"],
    { i32: ["left", "at"], v128: ["partial", ...LANES.map((k) => `r${k}`)] },
    repeat(
      "n",
      TILE,
      `(if (i32.lt_s ${get("n")} ${int(TILE)}) (then
         ${set("left", get("n"))} ${set("at", get("spare"))}
         ${repeat("left", 1, `(f64.store ${get("at")} (f64.load ${get("long")})) ${advance("at", 8)} ${advance("long", 8)}`)}
         ${set("long", get("spare"))}))
       ${each((k) => set(`r${k}`, pair("long", k)))} ${set("left", get("width"))} ${set("at", get("short"))}
       ${repeat(
         "left",
         1,
         `${set(
           "partial",
           LANES.map((k) => `(f64x2.mul ${get(`r${k}`)} ${pair("tiles", k)})`).reduce(
             (a, b) => `(f64x2.add ${a} ${b})`,
           ),
         )}
          ${addInto(get("at"), bothLanes("add", "partial"))} ${advance("at", 8)} ${advance("tiles", 8 * TILE)}`,
       )}
       ${advance("long", 8 * TILE)}`,
    ),
  ),

  cumsum: routine(
    ["count", "out", "x", "lengths", "stride"],
    { i32: ["n"], f64: ["total"] },
    repeat(
      "count",
      1,
      `${set("n", `(i32.load ${get("lengths")})`)} ${advance("lengths", 4)} ${set("total", "(f64.const 0)")}
       ${whileAtLeast(
         "n",
         1,
         `${set("total", `(f64.add ${get("total")} (f64.load ${get("x")}))`)} (f64.store ${get("out")} ${get("total")})
          ${advance("x", get("stride"))} ${advance("out", get("stride"))}`,
       )}`,
    ),
  ),
} satisfies Record<string, string>;

/** Walks a table of steps, each a function's number, the step's length in bytes and the function's arguments. */
export const RUN: string = `(param $at i32) (param $count i32) ${repeat(
  "count",
  1,
  `(call_indirect (i32.add ${get("at")} ${int(8)}) (i32.load ${get("at")}))
   ${advance("at", `(i32.load offset=4 ${get("at")})`)}`,
)}`;
