import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { designOf, rankOf, refusal } from "./design.testing.ts";
import { buildDesign, centreDesign, groupCodes, learnDesign, learnGrouping, readNewFrame, sourceOf } from "./index.ts";

const ROWS = 48;
const cycle = (labels, run) => Array.from({ length: ROWS }, (_, i) => labels[Math.floor(i / run) % labels.length]);
const data = {
  a: cycle(["p", "q", "r"], 1),
  b: cycle(["u", "v"], 3),
  c: cycle(["k", "l"], 6),
  k: cycle([1, 2, 5], 4),
  x: Array.from({ length: ROWS }, (_, i) => 3 + Math.sin(i * i)),
  y: cycle([0, 1], 1),
};

function describeSide({ intercept, terms, groups, categorySpecific, text }) {
  return [
    Number(intercept),
    ...terms.map((term) => term.map((node) => sourceOf(node, text)).join(":")),
    ...groups.map(({ name, effects, correlated }) => `(${describeSide(effects)} ${correlated ? "|" : "||"} ${name})`),
    ...(categorySpecific ? [`cs(${describeSide(categorySpecific)})`] : []),
  ].join(" ");
}

describe("expansion", () => {
  test.each([
    ["cs(a) + x + cs(b + a)", "1 x cs(1 a b)"],
    ["0 + cs(0 + a * b)", "0 cs(1 a b a:b)"],
    ["a * b - a + cs(a)", "1 b a:b cs(1 a)"],
    ["cs(x + (1 | a))", "1 cs(1 x (1 | a))"],
    ["(1 | a) + (cs(1) | a) + (cs(x) || b)", "1 (1 | a) cs(1 (1 | a) (1 x || b))"],
    ["x + (x | a) + (0 + x | b)", "1 x (1 x | a) (0 x | b)"],
    ["(1 | a/b/c)", "1 (1 | a) (1 | a:b) (1 | a:b:c)"],
    ["(1 + x || a + b:c)", "1 (1 x || a) (1 x || b:c)"],
    ["(1 | a) + (0 + poly(x, 2) | a)", "1 (1 | a) (0 poly(x, 2) | a)"],
  ])("%s", (right, expected) => expect(describeSide(designOf(right, data).resolved)).toBe(expected));

  test("the lists of columns cover what is nested", () => {
    expect(designOf("mo(k) + cs(C(a, Sum) + (x | b)) + (1 | a:c)", data).resolved).toMatchObject({
      columns: ["k", "a", "x", "b", "c"],
      factors: ["k", "a", "b", "c"],
      groupingOnly: ["b", "c"],
      open: ["k", "b", "c"],
    });
  });

  test.each([
    ["cs(a):b", "cs(a)", /Put the rest inside it/],
    ["cs(a + cs(b))", "cs(b)", /already inside/],
    ["cs((cs(1) | a))", "cs(1)", /already inside/],
    ["a * b + cs(b:a)", "b", /both inside and outside/],
    ["cs(1)", "cs(1)", /holds no term/],
    ["cs(offset(x))", "offset(x)", /no coefficient/],
    ["cs(y)", "y", /is the response/],
    ["x + 1 | a", "x + 1 | a", /in parentheses/],
    ["x:(1 | a)", "1 | a", /on its own/],
    ["(1 | a) + (x | a)", "x | a", /intercept varies by "a" twice/],
    ["(x | a:b) + (0 + x || b:a)", "0 + x || b:a", /"x" varies by "b:a" twice/],
    ["(0 | a)", "0", /Nothing varies/],
    ["(1 | log(x))", "log(x)", /only columns/],
    ["(1 | 1)", "1", /only columns/],
    ["(1 | a | b)", "1 | a", /one bar/],
    ["(1 + cs(x) | a)", "cs(x)", /whole left side/],
    ["(1 | y)", "1 | y", /is the response/],
    ["(mo(k) | a)", "mo(k)", /cannot vary by group/],
    ["I(mo(k)^2)", "mo(k)", /are estimated/],
    ["poly(mo(k), 2)", "mo(k)", /are estimated/],
    ["x + s(x)", "x", /already holds a straight line/],
    ["s(x) + cs(x)", "x", /already holds a straight line/],
    ["s(x) + s(x, k = 4)", "s(x, k = 4)", /already holds/],
    ["s(x) * a", "s(x)", /interaction/],
    ["cs(s(x))", "s(x)", /inside cs/],
    ["(s(x) | a)", "s(x)", /in a group term/],
  ])("%s is refused", (right, marked, message) => {
    const lines = refusal(() => designOf(right, data)).split("\n");
    expect(lines[0]).toMatch(message);
    expect(lines[2].slice(lines[3].indexOf("^"), lines[3].length)).toBe(marked);
  });
});

describe("cs()", () => {
  function designs(right) {
    const main = designOf(right, data);
    const spec = learnDesign(main.resolved.categorySpecific, main.frame, { intercept: true });
    return [main.spec, spec].map((each) => ({
      names: each.terms.flatMap((term) => term.columns),
      columns: buildDesign(each, main.frame).columns.map((column) => [...column]),
      origins: centreDesign(each, main.frame).origins,
    }));
  }

  test("terms are coded as if cs() were not there", () => {
    expect(designs("a + b + cs(a:b)")[1].names).toEqual(["a[q]:b[v]", "a[r]:b[v]"]);
    expect(designs("cs(a) + b + a:b")[0].names).toEqual(["b[v]", "a[q]:b[v]", "a[r]:b[v]"]);
  });

  test("however terms are shared out, the two designs together are a basis of their span", async () => {
    const term = fc.subarray(["a", "b", "c", "x"], { minLength: 1, maxLength: 3 }).map((parts) => parts.join(":"));
    const property = fc.property(fc.uniqueArray(term, { minLength: 2, maxLength: 5 }), ([first, ...others]) => {
      const [inside, outside] = [[first, ...others.slice(2)], others.slice(0, 2)].map((terms) => terms.join(" + "));
      const columns = [Array(ROWS).fill(1), ...designs(`${outside} + cs(${inside})`).flatMap((part) => part.columns)];
      const whole = designOf(`${outside} + ${inside}`, data).columns;
      expect([rankOf(columns), rankOf([...columns, ...whole])]).toEqual([columns.length, whole.length + 1]);
      expect(columns).toHaveLength(whole.length + 1);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("a variable is centred only where its own design takes up the shift", () => {
    expect(designs("x + a + cs(x:a)").map(({ origins }) => origins.length)).toEqual([1, 0]);
    expect(designs("cs(x * a)")[1].origins).toHaveLength(1);
  });
});

describe("mo()", () => {
  test.each([
    [
      [5, 1, 2],
      [1, 2, 3, 4, 5],
      [4, 0, 1],
    ],
    [
      ["3", "1.0", "1"],
      [1, 2, 3],
      [2, 0, 0],
    ],
    [
      [2.5, 10, 0.5],
      [0.5, 2.5, 10],
      [1, 2, 0],
    ],
    [
      ["10+", "2", "1"],
      ["1", "2", "10+"],
      [2, 1, 0],
    ],
    [
      [true, false],
      [false, true],
      [1, 0],
    ],
    [["hi", "lo"], ["lo", "mid", "hi"], [2, 0], true],
    [[10, 1], [10, 5, 1], [0, 2], true],
  ])("%j has the levels %j", (e, levels, steps, declared = false) => {
    const { spec, columns } = designOf("mo(e)", { e }, declared ? { levels: { e: levels } } : {});
    expect(spec.variables[0]).toMatchObject({ kind: "monotonic", name: "mo(e)", levels });
    expect(columns).toEqual([steps]);
  });

  test("new rows may fall in a gap, but not outside", () => {
    const { spec } = designOf("mo(k)", data);
    const at = (k) => [...buildDesign(spec, readNewFrame(spec, { k })).columns[0]];
    expect(at([3, "5"])).toEqual([2, 4]);
    for (const k of [6, 2.5]) expect(refusal(() => at([1, k]))).toMatch(/^unknown-level: .* in row 2/);
  });

  test("unordered text and huge ranges are refused", () => {
    expect(refusal(() => designOf("mo(a)", data))).toContain("levels: { a: [lowest");
    expect(refusal(() => designOf("mo(e)", { e: [0, 1e12] }))).toMatch(/^limit-exceeded/);
  });

  test("each column is its base times its members' steps", () => {
    const { spec, frame } = designOf("mo(k) * b + x + mo(e):mo(k):x", { ...data, e: cycle([0, 1, 2], 1) });
    const { columns, monotonic } = buildDesign(spec, frame);
    const { variables, members, base } = monotonic;
    expect(variables.map(({ name }) => name)).toEqual(["mo(k)", "mo(e)"]);
    expect(members).toEqual([[0], [], [], [0], [1, 0]]);
    const isV = data.b.map((b) => Number(b === "v"));
    expect(base.map((column) => [...column])).toEqual([Array(ROWS).fill(1), isV, data.x, isV, data.x]);
    expect([...columns[4]]).toEqual(data.x.map((x, i) => x * (i % 3) * (data.k[i] - 1)));
  });
});

describe("groups", () => {
  function grouped(right, table) {
    const { resolved, frame, spec } = designOf(right, table);
    const grouping = learnGrouping(resolved.groups[0], frame);
    const codesOf = (rows) => {
      const { codes, unseen } = groupCodes(grouping, rows ? readNewFrame(spec, rows) : frame);
      return { codes: [...codes], unseen };
    };
    return { labels: grouping.labels, codesOf };
  }

  test("identifiers that look alike stay apart", () => {
    const long = ["12345678901234567890", "12345678901234567891"];
    for (const id of [["007", "7"], long, long.map(BigInt), ["aB", "ab"]]) {
      const { labels, codesOf } = grouped("(1 | id)", { id });
      expect(labels).toEqual(id.map(String));
      expect(codesOf({ id: id.toReversed() }).codes).toEqual([1, 0]);
    }
    for (const id of [["007", "7"], long]) expect(designOf("C(id)", { id }).columns).toEqual([[0, 1]]);
  });

  test("unseen groups are numbered after the known ones", () => {
    const { labels, codesOf } = grouped("(1 | id)", { id: ["10", "7", "10"] });
    expect(labels).toEqual(["7", "10"]);
    expect(codesOf({ id: ["007", 7, "new", "007", "10"] })).toEqual({ codes: [2, 0, 3, 2, 1], unseen: ["007", "new"] });
    const pairs = grouped("(1 | a:b)", { a: [2, 1, 1], b: ["u", "v", "u"] });
    expect(pairs.labels).toEqual(["1:u", "1:v", "2:u"]);
    expect(pairs.codesOf({ a: [2, 1], b: ["v", "v"] })).toEqual({ codes: [3, 1], unseen: ["2:v"] });
  });

  test("a column that is also a predictor admits no new label, and may be numeric", () => {
    expect(refusal(() => grouped("a + (1 | a:b)", data).codesOf({ a: ["z"], b: ["u"] }))).toMatch(/^unknown-level/);
    expect(grouped("k + (1 | k)", data).codesOf({ k: [5, 3] })).toEqual({ codes: [2, 3], unseen: ["3"] });
  });

  test("rows share a code exactly when they share every label", async () => {
    const label = fc.constantFrom("a", "b", "a:b", "b:a", ":", '"a', 'b"', '"a:b"');
    const rows = fc.array(fc.record({ a: label, b: label }), { maxLength: 40 });
    const property = fc.property(rows, (more) => {
      const table = [{ a: "a:b", b: "a" }, { a: "a", b: "b:a" }, ...more];
      const { codes } = grouped("(1 | a:b)", table).codesOf();
      const keys = table.map((row) => JSON.stringify([row.a, row.b]));
      expect(codes.map((code) => codes.indexOf(code))).toEqual(keys.map((key) => keys.indexOf(key)));
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("one group is refused", () => {
    expect(refusal(() => grouped("(1 | id)", { id: [4, 4] }))).toMatch(/^constant-column: "id" is "4"/);
  });
});
