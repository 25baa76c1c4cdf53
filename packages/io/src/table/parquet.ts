/** Parquet, through hyparquet. Only the columns asked for are unpacked. */

import { type ColumnNotes, fixedPoint, shortestDecimal, signedInteger } from "@ordinalia/formula";
import { parquetMetadata, parquetRead, parquetSchema, type SchemaElement } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { type Cell, cleanText, toCell } from "./cell.ts";
import { checkShape, checkSize } from "./limits.ts";
import type { ReadTableOptions } from "./options.ts";
import { storedOrders } from "./parquet-order.ts";
import { chooseColumns, columnSource, damaged, type Source, STORED_NAMES } from "./source.ts";

export async function parquetSource(bytes: Uint8Array, options: ReadTableOptions): Promise<Source> {
  try {
    return await readColumns(new Uint8Array(bytes).buffer, options.columns);
  } catch (cause) {
    throw damaged("Parquet", cause);
  }
}

async function readColumns(file: ArrayBuffer, wanted: readonly string[] | undefined): Promise<Source> {
  const metadata = parquetMetadata(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element);
  const names = fields.map(({ name }) => cleanText(name));
  const positions = chooseColumns(names, STORED_NAMES, wanted);
  const stored = positions.map((position) => fields[position].name);

  const count = Number(metadata.num_rows);
  checkShape(count, stored.length);
  const columns = new Map(stored.map((name) => [name, new Array<Cell>(count).fill(null)]));
  let size = 0;
  for (const { meta_data } of metadata.row_groups.flatMap((group) => group.columns)) {
    if (meta_data && columns.has(meta_data.path_in_schema[0])) size += Number(meta_data.total_uncompressed_size);
  }
  checkSize(size, "Unpacked, the columns to read are");

  const chosen = positions.map((position) => fields[position]);
  const readers = new Map(chosen.map((field) => [field.name, cellReader(field)]));
  const orders = await storedOrders(file, metadata, chosen);
  const notes = new Map(
    chosen.map((field): [string, ColumnNotes] => [
      cleanText(field.name),
      { order: orders.get(field.name), bits: floatBits(field) },
    ]),
  );
  // hyparquet rounds a decimal twice. Not told that it is one, nor to take bytes for text, it gives the stored integer.
  const schema = metadata.schema.map((field) =>
    isDecimal(field) && chosen.includes(field)
      ? { ...field, converted_type: undefined, logical_type: undefined }
      : field,
  );
  for (const [decimal, some] of Map.groupBy(chosen, isDecimal)) {
    await parquetRead({
      file,
      metadata: { ...metadata, schema },
      compressors,
      columns: some.map(({ name }) => name),
      utf8: !decimal,
      onChunk({ columnName, columnData, rowStart }) {
        const [cells = [], read = toCell] = [columns.get(columnName), readers.get(columnName)];
        for (let i = 0; i < columnData.length; i++) cells[rowStart + i] = read(columnData[i] ?? null);
      },
    });
  }
  const cells = [...columns.values()];
  const source = columnSource(stored.map(cleanText), count, (row, column) => cells[column][row]);
  return { ...source, storedNames: names, notes };
}

function isDecimal({ converted_type, logical_type }: SchemaElement): boolean {
  return converted_type === "DECIMAL" || logical_type?.type === "DECIMAL";
}

function floatBits({ type, logical_type }: SchemaElement): ColumnNotes["bits"] {
  return type === "FLOAT" ? 32 : logical_type?.type === "FLOAT16" ? 16 : undefined;
}

function cellReader(field: SchemaElement): (value: unknown) => Cell {
  const bits = floatBits(field);
  if (bits) return (value) => toCell(typeof value === "number" ? shortestDecimal(value, bits) : value);
  if (!isDecimal(field)) return toCell;
  const scale = field.logical_type?.type === "DECIMAL" ? field.logical_type.scale : (field.scale ?? 0);
  return (value) => {
    if (value === null) return null;
    return fixedPoint(value instanceof Uint8Array ? signedInteger(value) : BigInt(value as number | bigint), scale);
  };
}
