import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import reference from "../reference/model-matrix.json";
import { designOf, rankOf, refusal } from "./design.testing.ts";
import { buildDesign, evaluateNumeric, parseFormula, readFrame, readNewFrame } from "./index.ts";

const ones = reference.data.x.map(() => 1);
const data = { x: [1, 2, 3, 6], g: ["a", "b", "c", "b"], f: [true, false, true, true], n: [10, 2, 2, 10] };

describe("coding", () => {
  test.each(reference.cases)(
    "$formula agrees with R's model.matrix",
    ({ formula, intercept, rank, names, columns }) => {
      const ours = designOf(formula, reference.data);
      const constant = intercept ? [ones] : [];
      expect(ours.spec.intercept).toBe(intercept);
      expect(ours.columns.length + constant.length).toBe(rank);
      expect(rankOf([...constant, ...ours.columns])).toBe(rank);
      expect(rankOf([...constant, ...ours.columns, ...columns])).toBe(rank);
      if (columns.length + constant.length > rank) return;
      // R respaces calls in its names.
      const squeeze = (name) => name.replaceAll(" ", "");
      expect(ours.names.map(squeeze)).toEqual(names.map(squeeze));
      expect(ours.columns).toEqual(columns.map((column) => column.map((value) => expect.closeTo(value, 11))));
    },
  );

  test("any set of terms gets a basis of the span of its indicators", async () => {
    const grid = await fc.sample(fc.integer({ min: 1, max: 999 }), { seed: 1, numRuns: 36, unbiased: true });
    const table = { ...reference.data, x: grid.map((value) => value / 100) };
    const terms = fc.array(fc.shuffledSubarray(["a", "b", "c", "x"], { minLength: 1 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(terms, fc.boolean(), (terms, intercept) => {
      const constant = intercept ? [ones] : [];
      const written = terms.map((term) => term.join(":"));
      const ours = [...constant, ...designOf(`${Number(intercept)} + ${written.join(" + ")}`, table).columns];
      const indicators = [...constant, ...written.flatMap((term) => designOf(`0 + ${term}`, table).columns)];
      expect([rankOf(ours), rankOf(indicators), rankOf([...ours, ...indicators])]).toEqual(Array(3).fill(ours.length));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test.each(['C(g, "b")', "C(g, reference = 'b')", 'C(g, Treatment("b"))', 'C(g, Treatment(reference="b"))'])(
    "%s",
    (term) => {
      expect(designOf(term, data)).toMatchObject({
        names: [`${term}[a]`, `${term}[c]`],
        columns: [
          [1, 0, 0, 0],
          [0, 0, 1, 0],
        ],
      });
    },
  );

  test("numbers, booleans and conditions as factors", () => {
    expect(designOf("C(n) + n + f + C(f, true) + C(x - 3, -1)", data).names).toEqual([
      "C(n)[10]",
      "n",
      "f[true]",
      "C(f, true)[false]",
      ...["-2", "0", "3"].map((level) => `C(x - 3, -1)[${level}]`),
    ]);
    expect(designOf("I(f * x) + I(!f) + I(f == true)", data).columns).toEqual([
      [1, 0, 3, 6],
      [0, 1, 0, 0],
      [1, 0, 1, 1],
    ]);
    const levels = { g: ["c", "b", "a"] };
    expect(designOf('I(g >= "b") + I("b" > g)', data, { levels }).columns).toEqual([
      [1, 1, 0, 1],
      [0, 0, 1, 0],
    ]);
  });

  test("empty levels and cells keep their place as zeros", () => {
    const { names, columns } = designOf("g * f", data, { levels: { g: ["a", "z", "b", "c"] } });
    const empty = names.filter((_, j) => columns[j].every((value) => value === 0));
    expect(empty).toEqual(["g[z]", "g[z]:f[true]"]);
  });

  test("scale divides by n, and weights act as repeated rows", () => {
    expect(designOf("scale(x)", { x: [1, 3] }).columns).toEqual([[-1, 1]]);
    const weighted = designOf("scale(x) + center(x)", { x: [99, 1, 2, 6] }, { weights: Float64Array.of(0, 2, 1, 1) });
    const repeated = designOf("scale(x) + center(x)", { x: [1, 1, 2, 6] });
    expect(weighted.columns.map((column) => column.slice(1))).toEqual(
      repeated.columns.map((column) => column.slice(1)),
    );
  });

  test("offsets add up, and the left side can be evaluated", () => {
    expect([...designOf("f + offset(x) + offset(2 * n)", data).offset]).toEqual([21, 6, 7, 26]);
    const { left, text } = parseFormula("log2(x) - f ~ 1");
    expect([...evaluateNumeric(left, readFrame(data, ["x", "f"]), text)].slice(0, 2)).toEqual([-1, 1]);
  });
});

describe("names", () => {
  test("terms, columns and labels", () => {
    expect(designOf("x + f * g + g:x", data).spec.terms).toMatchObject([
      { name: "x", columns: ["x"], labels: [] },
      { name: "f", columns: ["f[true]"], labels: ["true"] },
      { name: "g", columns: ["g[b]", "g[c]"], labels: ["b", "c"] },
      { name: "f:g", columns: ["f[true]:g[b]", "f[true]:g[c]"], labels: ["true, b", "true, c"] },
      { name: "g:x", columns: ["g[b]:x", "g[c]:x"], labels: ["b", "c"] },
    ]);
  });

  test("backticks stay only where they tell two things apart", () => {
    const odd = { ...data, "a b": data.x, "g[b]": data.x, "x:n": data.x, Intercept: data.x };
    expect(designOf("`a b` + `x:n` + Intercept", odd).names).toEqual(["a b", "x:n", "Intercept"]);
    expect(designOf("g + `g[b]` + `x:n` + x:n + Intercept", odd, { reserved: ["Intercept"] }).names).toEqual([
      ...["g[b]", "g[c]", "`g[b]`", "`x:n`", "`Intercept`", "x:n"],
    ]);
  });

  test("names are unique whatever the labels and columns", async () => {
    const text = fc.string({
      unit: fc.constantFrom("a", "b", "[", "]", ":", "`", '"', ", a", "]:b[", "a["),
      minLength: 1,
      maxLength: 3,
    });
    const distinct = (size) => fc.uniqueArray(text, { minLength: size, maxLength: size });
    const property = fc.property(distinct(3), distinct(3), distinct(3), (names, first, second) => {
      const table = Object.fromEntries([...names.map((name) => [name, [1, 2, 4]]), ["a", first], ["b", second]]);
      const { spec, names: columns } = designOf(". + a:b", table);
      const lists = [columns, spec.terms.map((term) => term.name), ...spec.terms.map((term) => term.labels)];
      return lists.every((list) => new Set(list).size === list.length);
    });
    const clash = [
      ["a[b]", "a:b", "b[b]"],
      ["a", "b", "b]:b[b"],
      ["a", "b", "b]:b[b"],
    ];
    await fc.assert(property, { seed: 1, numRuns: 500, examples: [clash] });
  });
});

describe("refusals", () => {
  const table = { ...data, k: [5, 5, 5, 5], h: ["u", "u", "u", "u"], s: [1, -1, 1, -1], t: [1, -1, 1, -1] };
  test.each([
    ["x + k", /^constant-column: "k" is 5 in every row/],
    ["x:h", /^constant-column: "h" is "u"/],
    ["scale(k)", /^constant-column: "k"/],
    ["I(x > 99)", /^constant-column: "I\(x > 99\)" is false/],
    ["s:t", /^constant-column: "s:t" is 1/],
    ["log(x - 1)", /log\(x - 1\) is -Infinity in row 1 \(counting from 1\)/],
    ["I(sqrt(2 - x) > 0)", /sqrt\(2 - x\) is NaN in row 3/],
    ["log(g)", /"g" holds labels/],
    ['I(g == "bb")', /^unknown-level: "g" has no level "bb". Did you mean "b"/],
    ['C(g, "z")', /^unknown-level: "g" has no level "z"/],
    ['I(g > "a")', /have no order/],
  ])("%s", (right, message) => expect(refusal(() => designOf(right, table))).toMatch(message));

  test("rows of weight 0 do not make a column vary, and rows are numbered as in the data", () => {
    expect(refusal(() => designOf("n", data, { weights: Float64Array.of(1, 0, 0, 3) }))).toMatch(/^constant-column/);
    expect(refusal(() => designOf("log(x)", { x: [null, 1, 0] }, { missing: "drop" }))).toMatch(/row 3/);
  });

  test("a design that is too large", () => {
    const ids = (rows, levels) => Int32Array.from({ length: rows }, (_, i) => i % levels);
    expect(refusal(() => designOf("C(a):C(b)", { a: ids(100, 100), b: ids(100, 100) }))).toMatch(/^limit-exceeded/);
    expect(refusal(() => designOf("C(a)", { a: ids(200_000, 4000) }))).toMatch(/^limit-exceeded.*200,000 rows/);
  });
});

describe("new rows", () => {
  const right = 'I(scale(x)^2) * g + C(n) + n + f + I(g == "c") + I(x > 2) + offset(center(x))';
  const trained = designOf(right, data);
  const spec = JSON.parse(JSON.stringify(trained.spec));
  const replay = (rows, options = {}) => buildDesign(spec, readNewFrame(spec, rows, options));
  const rows = data.x.map((x, i) => ({ x, g: data.g[i], f: data.f[i], n: data.n[i] }));

  test("a row alone equals that row in the batch, as values or as text", () => {
    expect(spec).toEqual(trained.spec);
    for (const [i, row] of rows.entries()) {
      const text = Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, ` ${cell}`]));
      for (const { columns, offset } of [replay([row]), replay([text])]) {
        expect(columns.map(([value]) => value)).toEqual(trained.columns.map((column) => column[i]));
        expect(offset[0]).toBe(trained.offset[i]);
      }
    }
  });

  test("unseen levels, wrong types and absent columns are refused", () => {
    const changed = (change) => refusal(() => replay([rows[0], { ...rows[0], ...change }]));
    expect(changed({ g: "d" })).toMatch(/^unknown-level: Column "g" has "d" in row 2/);
    expect(changed({ n: 7 })).toMatch(/^unknown-level: "C\(n\)" has 7 in row 2/);
    expect(changed({ x: "big" })).toMatch(/"big" in row 2.*built with numbers/);
    expect(refusal(() => replay([{ x: 1 }]))).toMatch(/^unknown-column: The data has no column "g"/);
  });

  test("missing-value codes still hold, even those of columns that are absent", () => {
    const missingValues = { x: [99], y: [9] };
    expect(refusal(() => replay([{ ...rows[0], x: 99 }], { missingValues }))).toMatch(/^missing-values/);
  });

  test("a formula without columns still has rows", () => {
    const { spec } = designOf("1", data);
    expect(buildDesign(spec, readNewFrame([spec], [{}, {}]))).toEqual({ rowCount: 2, columns: [] });
  });
});
