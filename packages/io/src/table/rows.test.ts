import * as fc from "fast-check";
import { expect, test } from "vitest";
import { column, read, refusal } from "./read.testing.ts";

const cells = (values, options?) => column(`x\tn\n${values.map((value) => `${value}\t1\n`).join("")}`, options);

test.each([
  [
    ["1", "", "NA", "n/a", ".", "#DIV/0!", "-2e3", "+.5", "-Inf"],
    [1, null, null, null, null, null, -2000, 0.5, -Infinity],
  ],
  [
    ["1,234", "1,234.5", "12,34,567", "1'000"],
    [1234, 1234.5, 1234567, 1000],
  ],
  [
    ["1.234", "1.234,5", "1\u00a0234,5", "−0,5"],
    [1234, 1234.5, 1234.5, -0.5],
  ],
  [
    ["０．５", "(1.25)", "1.25-"],
    [0.5, -1.25, -1.25],
  ],
  [
    ["1.234", "2"],
    [1.234, 2],
  ],
  [["9007199254740991"], [9007199254740991]],
  [
    ["TRUE", "false", "NA"],
    [true, false, null],
  ],
  [
    ["good", "N/A", "NA"],
    ["good", "N/A", null],
  ],
  [
    ["1,5", "2,25", "12o"],
    ["1.5", "2.25", "12o"],
  ],
])("%j is read as %j", async (written, values) => expect(await cells(written)).toEqual(values));

test.each([
  [["007", "7"]],
  [["9007199254740993", "9007199254740992"]],
  [["12345678901234567890.0", "12345678901234567891.0"]],
  [["1.50", "12o", "3"]],
  [["1", "2-", "(3)"]],
  [["0x1f", "1"]],
  [["12e345", "12e346"]],
  [["1,2", "1,3", "1,2,3"]],
])("%j stays as written", async (written) => expect(await cells(written)).toEqual(written));

test("a cell far down decides the type of the whole column", async () => {
  const start = (text) => Array(3000).fill(text);
  expect(await cells([...start("1.50"), "12o"])).toEqual([...start("1.50"), "12o"]);
  expect(await cells([...start("1.234"), "0,5"])).toEqual([...start(1234), 0.5]);
  expect(await cells([...start(""), "2"])).toEqual([...start(null), 2]);
});

test.each([
  ['x,n\n5,0.5\n"1,234",2', /"1,234" \(line 3\), which could be 1.234 or 1234/],
  ["x;n\n1.234;2", /"1.234" \(line 2\)/],
  ["x\tn\n1.234\t0,5", /"1.234" \(line 2\)/],
  ["x;n\n1,5;1\n2.5;1", /"1,5" \(line 2\).*"2.5" \(line 3\)/],
  ['x,n\n"1,2",0.5', /decimal comma.*decimal point/],
])("%j needs the decimal mark", async (text, message) => {
  const refused = await refusal(read(text, { columns: ["x"] }));
  expect(refused).toMatch(/^ambiguous-file: Column "x".*option "decimal"/);
  expect(refused).toMatch(message);
});

test("the option, or another column, settles the decimal mark", async () => {
  expect(await cells(["1,234"], { decimal: "." })).toEqual([1234]);
  expect(await cells(["1,234"], { decimal: "," })).toEqual([1.234]);
  expect(await cells(["1,2"], { decimal: "." })).toEqual(["1,2"]);
  expect(await column("x;n\n1,234;0,5", { columns: ["x"] })).toEqual([1.234]);
  expect(await column("x;n\n1.234;0.5")).toEqual([1.234]);
});

test("a column may be called __proto__", async () => {
  for (const text of ["__proto__,x\na,1", '[{"__proto__":"a","x":1}]', '{"__proto__":["a"],"x":[1]}']) {
    const [row] = await read(text);
    expect(JSON.stringify(row)).toBe('{"__proto__":"a","x":1}');
    expect(Object.getPrototypeOf(row)).toBe(Object.prototype);
  }
});

test("any number comes back exactly, under either mark", async () => {
  const short = fc.tuple(fc.maxSafeInteger(), fc.nat(24)).map(([digits, places]) => Number(`${digits}e-${places}`));
  const numbers = fc.array(fc.oneof(fc.double({ min: -1e15, max: 1e15, noNaN: true }), short), { minLength: 1 });
  const property = fc.property(numbers, fc.constantFrom(".", ","), async (values, mark) => {
    const written = [0.5, ...values].map((value) => String(value).replace(".", mark));
    expect(await cells(written)).toEqual([0.5, ...values.map((value) => value + 0)]);
  });
  await fc.assert(property, { seed: 1 });
});
