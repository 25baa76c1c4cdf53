/**
 * The levels of a Parquet file's ordered factors. Parquet has no such type, so writers add the table's Arrow schema,
 * which says that a column is ordered but not what its levels are.
 */

import { commonOrder } from "@ordinalia/formula";
import type { ColumnMetaData, FileMetaData, SchemaElement } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { readPlain } from "hyparquet/src/plain.js";
import { compressors } from "hyparquet-compressors";
import { cleanText } from "./cell.ts";

/** Arrow's C++ writer, which pandas and R use, keeps the levels of text as its dictionary. Others go by first appearance. */
const KEEPS_LEVELS = /^parquet-cpp/;

/** Where Polars lists the levels of an Enum, each as its length in bytes, a semicolon and its text. */
const POLARS_LEVELS = /^_PL_ENUM_VALUES2?$/;

const utf8 = new TextDecoder();

/** By the name of each of `columns` that is ordered, its levels from lowest to highest. */
export async function storedOrders(
  file: ArrayBuffer,
  metadata: FileMetaData,
  columns: readonly SchemaElement[],
): Promise<Map<string, readonly string[] | undefined>> {
  const texts = new Set(columns.filter(({ type }) => type === "BYTE_ARRAY").map(({ name }) => name));
  const encoded = metadata.key_value_metadata?.find(({ key }) => key === "ARROW:schema")?.value;
  if (!encoded || texts.size === 0) return new Map();
  const { tableFromIPC } = await import("@uwdata/flechette");
  const { fields } = tableFromIPC(Uint8Array.fromBase64(encoded)).schema;
  const chunks = Map.groupBy(
    metadata.row_groups.flatMap((group) => group.columns.flatMap(({ meta_data }) => meta_data ?? [])),
    (chunk) => chunk.path_in_schema[0],
  );
  const orders = new Map<string, readonly string[] | undefined>();
  for (const { name, type, metadata: extra } of fields) {
    if (!texts.has(name)) continue;
    const listed = extra?.entries().find(([key]) => POLARS_LEVELS.test(key))?.[1];
    if (listed) orders.set(name, polarsLevels(listed));
    else if ("ordered" in type && type.ordered && KEEPS_LEVELS.test(metadata.created_by ?? ""))
      orders.set(name, commonOrder((chunks.get(name) ?? []).map((chunk) => dictionaryOf(file, chunk))));
  }
  return new Map(orders.entries().map(([name, order]) => [name, order?.length ? order.map(cleanText) : undefined]));
}

function dictionaryOf(file: ArrayBuffer, { dictionary_page_offset, codec }: ColumnMetaData): string[] {
  if (!dictionary_page_offset) return [];
  const reader = { view: new DataView(file), offset: Number(dictionary_page_offset) };
  const header = parquetHeader(reader);
  const packed = new Uint8Array(file, reader.offset, header.compressed_page_size);
  const page = decompressPage(packed, header.uncompressed_page_size, codec, compressors);
  const view = new DataView(page.buffer, page.byteOffset, page.byteLength);
  const entries = readPlain(
    { view, offset: 0 },
    "BYTE_ARRAY",
    header.dictionary_page_header?.num_values ?? 0,
    undefined,
  );
  return (entries as Uint8Array[]).map((entry) => utf8.decode(entry));
}

function polarsLevels(listed: string): string[] {
  const bytes = new TextEncoder().encode(listed);
  const levels: string[] = [];
  for (let at = 0; at < bytes.length; ) {
    const start = bytes.indexOf(0x3b, at) + 1;
    const length = Number(utf8.decode(bytes.subarray(at, start - 1)));
    if (start === 0 || !(length >= 0)) return [];
    at = start + length;
    levels.push(utf8.decode(bytes.subarray(start, at)));
  }
  return levels;
}
