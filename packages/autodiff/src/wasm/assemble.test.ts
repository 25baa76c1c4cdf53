import { expect, test } from "vitest";
import watr from "watr/compile";
import { assemble } from "./assemble.ts";
import { OPCODES } from "./instructions.ts";
import { ROUTINES } from "./routines.ts";

/** The instructions of a step, as the general assembler watr encodes them: all that follows its parameter's use. */
function expectAsWatr(instructions: string, locals = "") {
  const marker = "i32.const 123456 drop";
  const text = `${locals} ${marker} ${instructions}`;
  const theirs = Buffer.from(
    watr(`(module (type (func)) (table 1 funcref) (memory 1) (func $log) (func (param $args i32) ${text}))`),
  ).toString("hex");
  const code = theirs.slice(theirs.indexOf("41c0c4071a"));
  expect(code.length).toBeGreaterThan(12);
  expect(Buffer.from(assemble([text])).toString("hex"), instructions).toContain(code);
}

test("every instruction has the encoding that watr gives it", () => {
  const written = {
    block: ["(block br 0)"],
    loop: ["loop end"],
    if: ["(if (local.get $args) (then (return)) (else drop))"],
    else: [],
    end: [],
    call: ["call $log"],
    call_indirect: ["(call_indirect (i32.const 1) (i32.const 2))"],
    "i32.const": [0, 63, 64, -64, -65, 2 ** 31 - 1, 2 ** 32 - 16].map((value) => `i32.const ${value}`),
    "f64.const": ["(f64.const -1.5e-7)", "(f64.const inf)", "f64.const 1e+300"],
    "v128.const": [
      "(v128.const f64x2 -inf 0.1)",
      "(v128.const f64x2 inf inf)",
      "(v128.const i64x2 -1 4607182418800017408)",
    ],
  };
  for (const name of OPCODES.flatMap(([, prefix, names]) => names.split(" ").map((each) => prefix + each))) {
    const immediate = /load|store/.test(name) ? " offset=200" : /^br|_lane/.test(name) ? " 1" : "";
    const plain = name.startsWith("local") ? `${name} $args` : name + immediate;
    for (const text of written[name] ?? [plain]) expectAsWatr(`(loop ${text})`);
  }
});

test.each(Object.entries(ROUTINES))("so has the routine %s", (_, text) => {
  const declaration = /\(local \S+ \w+\)/g;
  expectAsWatr(text.replace(declaration, ""), text.match(declaration).join(" "));
});

test("what it does not know is refused", () => {
  expect(() => assemble(["f32x4.add"])).toThrow(/no instruction f32x4.add/);
  expect(() => assemble(["local.get $missing"])).toThrow(/\$missing is not declared/);
});
