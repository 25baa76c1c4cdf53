import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fixture, read, refusal } from "./read.testing.ts";
import { readTable } from "./read.ts";

const NAMES = ["response", "rating", "temp", "dose", "judge", "barcode", "note", "oaked", "day"];
const WINE = [
  [36, 2, "cold", 0.5, "007", "12345678901234567890", "rosé", true, "2024-03-01"],
  [48, 3, "cold", -1.25, "7", "12345678901234567891", 'dry, "flinty"', false, "2024-03-02"],
  [47, 3, "cold", null, "012", "12345678901234567892", null, true, "2024-03-03"],
  [67, 4, "cold", 1234.5, "007", "12345678901234567893", "a;b", true, "2024-03-04"],
  [77, 4, "warm", 2, "7", "12345678901234567894", "rosé", false, "2024-03-05"],
  [60, 4, "warm", 0.001, "012", "12345678901234567895", "Müller’s", false, "2024-03-06"],
].map((cells) => Object.fromEntries(NAMES.map((name, i) => [name, cells[i]])));

describe.each([
  ...["wine.csv", "wine.tsv", "wine-excel.csv", "wine.xlsx", "wine.parquet", "wine-zstd.parquet", "wine.jsonl"],
  ...["records", "columns", "index", "split", "table", "r", "r-columns"].map((layout) => `wine-${layout}.json`),
])("%s", (name) => {
  test("gives the same rows, with or without its name", async () => {
    expect(await readTable(fixture(name), { name })).toStrictEqual(WINE);
    expect(await readTable(new Uint8Array(fixture(name)).buffer)).toStrictEqual(WINE);
  });

  test("gives only the columns asked for, in that order", async () => {
    const rows = await readTable(fixture(name), { columns: ["dose", "rating"] });
    expect(rows.map(Object.values)).toEqual(WINE.map((row) => [row.dose, row.rating]));
    expect(await refusal(readTable(fixture(name), { columns: ["ratng"] }))).toMatch(/^unknown-column.*mean "rating"/);
  });
});

test("R's row names are kept as _row", async () => {
  expect(await readTable(fixture("wine-r.csv"))).toEqual(WINE.map((row, i) => ({ _row: i + 1, ...row })));
});

describe("xlsx", () => {
  test("one of several sheets is chosen by name or position, and its title is passed over", async () => {
    const book = fixture("sheets.xlsx");
    expect(await refusal(readTable(book))).toMatch(/^ambiguous-file.*"Notes", "Tasting".*"sheet"/);
    for (const sheet of ["Tasting", 2, "2"]) expect(await readTable(book, { sheet })).toEqual(WINE);
    expect(await readTable(book, { sheet: 2, skip: 2 })).toEqual(WINE);
    expect(await refusal(readTable(book, { sheet: "tastin" }))).toMatch(/Did you mean "Tasting"/);
    expect(await refusal(readTable(book, { sheet: 3 }))).toMatch(/no sheet 3/);
  });

  test("a far cell is refused, unless it is only formatted", async () => {
    expect(await refusal(readTable(fixture("stray-cell.xlsx")))).toMatch(/^limit-exceeded.*1,048,576 rows by 16,384/);
    const parts = unzipSync(fixture("wine.xlsx"));
    const path = "xl/worksheets/sheet1.xml";
    parts[path] = strToU8(
      strFromU8(parts[path]).replace("</sheetData>", '<row r="9000"><c r="XFD9000" s="0"/></row>$&'),
    );
    expect(await readTable(zipSync(parts))).toEqual(WINE);
  });

  test("a workbook that would inflate past the limit is refused from its directory", async () => {
    const zip = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(10) }, { level: 0 }));
    zip.writeUInt32LE(2e9, zip.indexOf("PK\x01\x02") + 24);
    expect(await refusal(readTable(zip))).toMatch(/^limit-exceeded.*2000 MB/);
  });
});

test("Parquet's lists become text, and so does a decimal that would lose digits", async () => {
  const ids = await readTable(fixture("odd.parquet"), { columns: ["id"] });
  expect(ids).toEqual([{ id: "10000000000000000001" }, { id: "10000000000000000002" }]);
  const rows = await readTable(fixture("odd.parquet"), { columns: ["__proto__", "tags", "price"] });
  expect(JSON.stringify(rows)).toBe(
    '[{"__proto__":1,"tags":"[1,2]","price":1.1},{"__proto__":2,"tags":null,"price":2.25}]',
  );
});

describe("JSON", () => {
  test.each([
    ['[{"x":12345678901234567891},{"x":1}]', [{ x: "12345678901234567891" }, { x: "1" }]],
    ['{"x":[NaN,-Infinity,0.12345678901234568]}', [{ x: null }, { x: -Infinity }, { x: 0.12345678901234568 }]],
    ['[{"x":"say \\"1\\": NaN","2020":1}]', [{ x: 'say "1": NaN', 2020: 1 }]],
    [
      '[{"constructor":1},{"x":{"a":1}}]',
      [
        { constructor: 1, x: null },
        { constructor: null, x: '{"a":1}' },
      ],
    ],
    ['{"count":1,"results":[{"x":1}]}', [{ x: 1 }]],
    ['[["x","y"],[1,2]]', [{ x: 1, y: 2 }]],
  ])("%s", async (text, rows) => expect(await read(text)).toEqual(rows));

  test.each([
    ['{"x":[1,2],"y":[1]}', /"x" has 2 and "y" has 1/],
    ['{"a":{"x":1},"b":{"x":2}}', /^ambiguous-file.*rows or columns/],
    ['{"a":[{"x":1}],"b":[{"x":2}]}', /several, under "a", "b"/],
    ['[{"x":1},\n3]', /row 2 is 3/],
    ['{"x":1}\n\n{"x":2}\n{"x":', /JSON at line 4/],
    ["[[1,2],[3,4]]", /no header/],
    ["[]", /no rows/],
  ])("%s is refused", async (text, message) => expect(await refusal(read(text))).toMatch(message));
});

test("the signature outranks the name, and the format outranks both", async () => {
  expect(await readTable(fixture("wine.xlsx"), { name: "wine.csv" })).toEqual(WINE);
  expect(await read('[\n{"x":1}\n]', { name: "a.jsonl" })).toEqual([{ x: 1 }]);
  expect(await read("x\n1", { name: "a.json", format: "csv" })).toEqual([{ x: 1 }]);
});

test.each([
  [fixture("wine.xlsx").subarray(0, 900), {}, /^unreadable-file.*not valid xlsx/],
  [fixture("wine.parquet").subarray(0, 900), { name: "w.parquet" }, /^unreadable-file: w.parquet: .*not valid Parquet/],
  [Buffer.from(fixture("wine.parquet")).fill(255, 4, 200), {}, /^unreadable-file.*not valid Parquet/],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), {}, /Excel workbook/],
  [Uint8Array.of(0x1f, 0x8b, 8), {}, /compressed/],
  [new Uint8Array(0), {}, /empty/],
  ["wine.csv", {}, /ordinalia\/node/],
  [fixture("wine.csv"), { sheet: 1 }, /^invalid-option.*"sheet" is for xlsx/],
  [fixture("wine.csv"), { delimeter: ";" }, /Did you mean "delimiter"/],
  [fixture("wine.csv"), { encoding: "ansi" }, /^invalid-option.*"encoding"/],
])("bad input %# is refused", async (bytes, options, message) => {
  expect(await refusal(readTable(bytes, options))).toMatch(message);
});

test("tables past the limits are refused", async () => {
  const header = (count) => Array.from({ length: count }, (_, i) => `c${i}`).join();
  expect(await refusal(readTable(new Uint8Array(500e6 + 1)))).toMatch(/^limit-exceeded.*500 MB/);
  expect(await refusal(read(`${header(20_001)}\n`))).toMatch(/^limit-exceeded.*20,001 columns/);
  expect(await refusal(read(`x\n${"1\n".repeat(10e6 + 1)}`))).toMatch(/^limit-exceeded.*10,000,001 rows/);
});
