/** The terms and group structures of the generated models, each with its columns and its true effect. */

import type { Random } from "ordinalia/samplers";

export interface Part {
  text: string;
  columns: Record<string, (number | string)[]>;
  /** On a row's linear predictor. Its standard deviation is about 0.5. */
  effect(row: number): number;
  /** How many coefficients act on one row, and about how many there are. */
  width: number;
  parameters: number;
}

/** Its columns' names start with `name`. */
type Maker = (random: Random, rows: number, name: string) => Part;

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(items.length * random.uniform())];

const normals = (random: Random, length: number): number[] => Array.from({ length }, () => random.normal());

/** Each row's level. The first rows take every level once; of the rest, early levels may get far more than late ones. */
function assign(random: Random, rows: number, levels: number): number[] {
  const imbalance = pick(random, [1, 1, 3]);
  return Array.from({ length: rows }, (_, i) => (i < levels ? i : Math.floor(levels * random.uniform() ** imbalance)));
}

/** A term in one numeric column, `unit(z)` of a standard normal z. */
const numeric =
  (text: (name: string) => string, width: number, shape = (z: number) => z, unit = (z: number) => z): Maker =>
  (random, rows, name) => {
    const z = normals(random, rows);
    const columns = { [name]: z.map(unit) };
    return { text: text(name), columns, effect: (i) => shape(z[i]) / 2, width, parameters: width };
  };

const factor =
  (count: (rows: number) => number): Maker =>
  (random, rows, name) => {
    const levels = count(rows);
    const [level, effects] = [assign(random, rows, levels), normals(random, levels)];
    const columns = { [name]: level.map((k) => `level ${k}`) };
    return { text: name, columns, effect: (i) => effects[level[i]] / 2, width: 1, parameters: levels };
  };

const plain = numeric((x) => x, 1);
const fewLevels = factor(() => 3);
const wave = (z: number): number => 1.4 * Math.sin(1.5 * z);
const same = (z: number): number => z;

export const TERMS: Record<string, Maker> = {
  numeric: plain,
  uncentred: numeric(
    (x) => x,
    1,
    same,
    (z) => Math.round(2000 + 8 * z),
  ),
  skewed: numeric(
    (x) => x,
    1,
    (z) => Math.exp(z / 2) * 1.6 - 1.8,
    (z) => 30_000 * Math.exp(z / 2),
  ),
  binary: factor(() => 2),
  factor: fewLevels,
  "large factor": factor((rows) => Math.min(Math.ceil(rows / 12), 150)),
  "poly()": numeric(
    (x) => `poly(${x}, 2)`,
    2,
    (z) => (z * z - 1) / 1.4,
  ),
  "ns()": numeric((x) => `ns(${x}, df = 4)`, 4, wave),
  "s()": numeric((x) => `s(${x})`, 9, wave),
  "cs()": numeric((x) => `cs(${x})`, 4),
  "mo()"(random, rows, name) {
    const level = assign(random, rows, 5);
    const effect = (i: number) => 0.7 * Math.sqrt(level[i]) - 0.8;
    return { text: `mo(${name})`, columns: { [name]: level }, effect, width: 1, parameters: 5 };
  },
  interaction(random, rows, name) {
    const [x, f] = [plain(random, rows, `${name}x`), fewLevels(random, rows, `${name}f`)];
    const effect = (i: number) => x.effect(i) * (1 + f.effect(i)) + f.effect(i) / 2;
    return { text: `${x.text} * ${f.text}`, columns: { ...x.columns, ...f.columns }, effect, width: 3, parameters: 5 };
  },
  correlated(random, rows, name) {
    const count = Math.min(Math.ceil(rows / 15), 12);
    const shared = normals(random, rows);
    const measures = Array.from({ length: count }, () => shared.map((z) => z + 0.3 * random.normal()));
    const columns = Object.fromEntries(measures.map((values, j) => [`${name}${j + 1}`, values]));
    const text = Object.keys(columns).join(" + ");
    return { text, columns, effect: (i) => measures[0][i] / 2, width: count, parameters: count };
  },
};

/** From 3 groups to a group for every 3 rows, log-uniformly. */
const someGroups = (random: Random, rows: number): number => Math.round(3 * (rows / 9) ** random.uniform());

function intercepts(random: Random, name: string, group: number[], groups: number): Part {
  const [spread, effects] = [pick(random, [0, 0.25, 0.5, 1]), normals(random, groups)];
  const effect = (i: number) => spread * effects[group[i]];
  return { text: `(1 | ${name})`, columns: { [name]: group }, effect, width: 1, parameters: groups };
}

const oneFactor: Maker = (random, rows, name) => {
  const groups = someGroups(random, rows);
  return intercepts(random, name, assign(random, rows, groups), groups);
};

const sum = (parts: Part[], text = parts.map((part) => part.text).join(" + ")): Part => ({
  text,
  columns: Object.assign({}, ...parts.map(({ columns }) => columns)),
  effect: (i) => parts.reduce((total, { effect }) => total + effect(i), 0),
  width: parts.reduce((total, { width }) => total + width, 0),
  parameters: parts.reduce((total, { parameters }) => total + parameters, 0),
});

const withSlopes =
  (count: number, bar: string): Maker =>
  (random, rows, name) => {
    const groups = someGroups(random, rows);
    const group = assign(random, rows, groups);
    const slopes = Array.from({ length: count }, (_, j): Part => {
      const [x, own] = [plain(random, rows, `${name}x${j + 1}`), intercepts(random, name, group, groups)];
      return { ...x, effect: (i) => x.effect(i) * (0.5 + own.effect(i)), width: 2, parameters: groups };
    });
    const xs = slopes.map(({ text }) => text).join(" + ");
    return sum([intercepts(random, name, group, groups), ...slopes], `${xs} + (1 + ${xs} ${bar} ${name})`);
  };

/** Each group holds `branches` groups of the next factor. */
const nested =
  (depth: number): Maker =>
  (random, rows, name) => {
    const branches = rows < 200 ? 2 : pick(random, [2, 4]);
    const outer = Math.max(3, Math.round(someGroups(random, rows) / branches ** (depth - 1)));
    const innermost = assign(random, rows, outer * branches ** (depth - 1));
    const names = Array.from({ length: depth }, (_, j) => `${name}${j + 1}`);
    const parts = names.map((own, j) => {
      const group = innermost.map((k) => Math.floor(k / branches ** (depth - 1 - j)));
      return intercepts(random, own, group, outer * branches ** j);
    });
    return sum(parts, `(1 | ${names.join("/")})`);
  };

export const GROUPINGS: Record<string, Maker> = {
  intercepts: oneFactor,
  "a slope": withSlopes(1, "|"),
  "two slopes": withSlopes(2, "|"),
  "an uncorrelated slope": withSlopes(1, "||"),
  crossed: (random, rows, name) => sum([oneFactor(random, rows, `${name}1`), oneFactor(random, rows, `${name}2`)]),
  "two nested": nested(2),
  "three nested": nested(3),
};
