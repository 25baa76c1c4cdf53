/** Replays a design spec on rows, whether they are the training rows or new ones. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { basisColumns } from "./basis.ts";
import { type Reading, unknownLevel } from "./cells.ts";
import { asFactor, recode } from "./column.ts";
import { codingOf } from "./contrasts.ts";
import { checkFinite, evaluate, lookUp } from "./expression.ts";
import { columnOf, type Frame, type FrameOptions, missingCodes, readColumns } from "./frame.ts";
import { type Label, matcher } from "./labels.ts";
import { LIMITS } from "./limits.ts";
import {
  type Block,
  codedLevels,
  type DesignSpec,
  type FactorVariable,
  type Input,
  type MonotonicVariable,
  type VariableSpec,
} from "./spec.ts";
import { type Data, openTable } from "./table.ts";

/** A design matrix by columns, in the order of the spec's terms. Columns may be the frame's own: never change them. */
export interface Design {
  rowCount: number;
  columns: Float64Array[];
  offset?: Float64Array;
  /** Present if the spec has `mo()` variables. In `columns`, each counts as its step number. */
  monotonic?: MonotonicDesign;
}

/** Column j of the design is `base[j]` times the values of the variables in `members[j]`. */
export interface MonotonicDesign {
  variables: { name: string; levels: Label[]; codes: Int32Array }[];
  members: number[][];
  base: Float64Array[];
}

/** A variable at the rows: its numbers, its level codes, or a curve's columns. */
type Values = Float64Array | Int32Array | Float64Array[];

/** Reads the columns that the specs need from new data, with the types and levels that they had in training. */
export function readNewFrame(
  specs: Pick<DesignSpec, "inputs"> | readonly Pick<DesignSpec, "inputs">[],
  data: Data,
  options: Pick<FrameOptions, "missing" | "missingValues"> = {},
): Frame {
  const codesOf = missingCodes(options.missingValues);
  const inputs = new Map<string, Input>();
  // A column is open only if it is so in every spec.
  for (const input of [specs].flat().flatMap((spec) => spec.inputs)) {
    if (!input.open || !inputs.has(input.name)) inputs.set(input.name, input);
  }
  const readings = [...inputs.values()].map(({ name, levels, open }): Reading => {
    const common = { name, missingCodes: codesOf(name) };
    return levels ? { ...common, as: open ? "open" : "learned", levels } : { ...common, as: "numeric" };
  });
  return readColumns(openTable(data), readings, options.missing);
}

export function checkCellCount(rows: number, columns: number): void {
  if (rows * columns <= LIMITS.designCells) return;
  const size = `${counted(rows, "row")} and ${counted(columns, "column")}`;
  const message = `The design has ${size}; the limit is ${counted(LIMITS.designCells, "cell")}. Use fewer rows or terms.`;
  throw new OrdinaliaError("limit-exceeded", message);
}

/** Each row of the design depends on that row of the frame alone. */
export function buildDesign(spec: DesignSpec, frame: Frame): Design {
  const { rowCount } = frame;
  checkCellCount(rowCount, spec.terms.flatMap((term) => term.columns).length);
  const values = spec.variables.map((variable): Values => {
    if (variable.kind === "factor" || variable.kind === "monotonic") return levelCodes(variable, frame);
    const numbers = evaluate(variable.expression, frame);
    return variable.kind === "curve" ? basisColumns(variable.basis, numbers, variable.name, frame) : numbers;
  });
  const base = spec.terms.flatMap((term) => {
    const numeric = term.variables.map((index) => values[index]).filter((part) => part instanceof Float64Array);
    const scale = numeric.length > 0 ? product(numeric, term.name, frame) : undefined;
    return term.blocks.flatMap((block) =>
      blockColumns(block, spec.variables, values, { name: term.name, frame, scale }),
    );
  });
  const design = { rowCount, columns: base, ...(spec.offset && { offset: evaluate(spec.offset, frame) }) };

  const stepped = [...spec.variables.keys()].filter((index) => spec.variables[index].kind === "monotonic");
  if (stepped.length === 0) return design;
  const variables = stepped.map((index) => {
    const { name, levels } = spec.variables[index] as MonotonicVariable;
    return { name, levels, codes: values[index] as Int32Array };
  });
  const members = spec.terms.flatMap((term) => {
    const own = term.variables.map((index) => stepped.indexOf(index)).filter((place) => place >= 0);
    return term.columns.map(() => own);
  });
  const steps = variables.map(({ codes }) => new Float64Array(codes));
  const names = spec.terms.flatMap((term) => term.columns);
  const columns = base.map((column, j) =>
    product([column, ...members[j].map((place) => steps[place])], names[j], frame),
  );
  return { ...design, columns, monotonic: { variables, members, base } };
}

export function product([first, ...others]: readonly Float64Array[], name: string, frame: Frame): Float64Array {
  if (others.length === 0) return first;
  const result = first.slice();
  for (const other of others) for (let i = 0; i < result.length; i++) result[i] *= other[i];
  return checkFinite(result, name, frame);
}

/** Each row's index among the variable's training levels. */
export function levelCodes({ name, expression, levels }: FactorVariable | MonotonicVariable, frame: Frame): Int32Array {
  const column = asFactor(
    name,
    expression.kind === "column"
      ? columnOf(frame, expression.name)
      : { kind: "numeric", values: evaluate(expression, frame) },
  );
  // A condition evaluates to 0 or 1, and its levels are false and true.
  const find = matcher(expression.kind === "column" ? levels : levels.map(Number));
  const table = column.levels.map(find);
  const codes = recode(column.codes, table);
  const row = table.includes(-1) ? codes.indexOf(-1) : -1;
  if (row >= 0) throw unknownLevel(quote(name), column.levels[column.codes[row]], frame.sourceRows[row], levels);
  return codes;
}

/** A block's columns. `scale` is the product of the term's numeric variables. */
function blockColumns(
  block: Block,
  variables: readonly VariableSpec[],
  values: readonly Values[],
  { name, frame, scale }: { name: string; frame: Frame; scale?: Float64Array },
): Float64Array[] {
  const isIndicated = ({ variable, full }: Block[number]): boolean => {
    const member = variables[variable];
    return member.kind === "factor" && (full || !member.contrasts);
  };
  if (scale && block.length === 0) return [scale];
  if (block.every(isIndicated)) return indicators(block, variables, values, frame.rowCount, scale);

  const columnsOf = (member: Block[number]): Float64Array[] => {
    const variable = variables[member.variable];
    if (variable.kind !== "factor") return values[member.variable] as Float64Array[];
    if (isIndicated(member)) return indicators([member], variables, values, frame.rowCount);
    const { contrast } = codingOf(variable);
    return codedLevels(member, variables).map((index) => {
      const table = variable.levels.map(() => 0);
      for (const [level, weight] of contrast(index)) table[level] = weight;
      return lookUp(table, values[member.variable] as Int32Array);
    });
  };
  return [...(scale ? [[scale]] : []), ...block.map(columnsOf)].reduce((before, columns) =>
    columns.flatMap((column) => before.map((other) => product([other, column], name, frame))),
  );
}

/** A block of indicators. Each row is nonzero in one of them at most, so one pass over the rows fills them all. */
function indicators(
  block: Block,
  variables: readonly VariableSpec[],
  values: readonly Values[],
  rowCount: number,
  scale?: Float64Array,
): Float64Array[] {
  // A row's column is a mixed-radix number with a digit for each factor. A reference level makes it negative.
  const places = new Int32Array(rowCount);
  let width = 1;
  for (const factor of block) {
    const steps = new Int32Array((variables[factor.variable] as FactorVariable).levels.length).fill(
      -LIMITS.designColumns,
    );
    const coded = codedLevels(factor, variables);
    for (const [digit, level] of coded.entries()) steps[level] = digit * width;
    const codes = values[factor.variable] as Int32Array;
    for (let i = 0; i < rowCount; i++) places[i] += steps[codes[i]];
    width *= coded.length;
  }
  const columns = Array.from({ length: width }, () => new Float64Array(rowCount));
  for (let i = 0; i < rowCount; i++) if (places[i] >= 0) columns[places[i]][i] = scale ? scale[i] : 1;
  return columns;
}
