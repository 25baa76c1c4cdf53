/** The values in an xlsx file's sheets (SpreadsheetML, ECMA-376). */

import { unzipSync } from "fflate";
import { type Cell, cleanText, isBlank, toCell } from "./cell.ts";
import { checkShape, checkSize } from "./limits.ts";
import { isLongInteger } from "./number.ts";
import { decode } from "./text.ts";
import { type Visitor, visitXml } from "./xml.ts";

export interface Sheet {
  name: string;
  /** The rows that hold a value, by their index from 0. Empty cells are holes. A chart sheet has no rows. */
  rows: Map<number, Cell[]>;
  width: number;
}

/** Visits the part of the file at `path`, which must be there unless it is `optional`. */
type Parts = (path: string, visitor: Visitor, optional?: boolean) => void;

/** What the cells of every sheet refer to. */
interface Shared {
  strings: string[];
  /** For each cell style, whether it shows a number as a date or a time. */
  dateStyles: boolean[];
  /** The time of day number 0. */
  epoch: number;
}

const DAY = 86_400_000;
/** The 1900 system counts a 29 February 1900, so that from March on it starts a day before New Year's Eve. */
const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const visit = openParts(bytes);
  const related = relations(visit);
  const pathOf = (kind: string): string => related.find((part) => part.kind === kind)?.path ?? `xl/${kind}.xml`;
  const shared: Shared = {
    strings: readStrings(visit, pathOf("sharedStrings")),
    dateStyles: readDateStyles(visit, pathOf("styles")),
    epoch: EPOCHS[1900],
  };
  const tabs: { name: string; id: string | undefined }[] = [];
  visit("xl/workbook.xml", {
    open(name, attribute) {
      if (name === "workbookPr" && isTrue(attribute("date1904"))) shared.epoch = EPOCHS[1904];
      if (name === "sheet") tabs.push({ name: cleanText(unescaped(attribute("name") ?? "")), id: attribute("id") });
    },
  });
  const paths = new Map(related.filter(({ kind }) => kind === "worksheet").map(({ id, path }) => [id, path]));
  return tabs.map(({ name, id }) => {
    const path = paths.get(id);
    return { name, ...(path === undefined ? { rows: new Map(), width: 0 } : readSheet(visit, path, shared)) };
  });
}

/** A small file's parts can inflate a thousandfold, so their sizes are checked first. */
function openParts(bytes: Uint8Array): Parts {
  const isXml = (name: string): boolean => /\.(?:xml|rels)$/i.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  checkSize(size, "Unpacked, the workbook is");
  const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => isXml(name) }));
  const parts = new Map(files.map(([name, part]) => [name.replaceAll("\\", "/").toLowerCase(), part]));
  return (path, visitor, optional) => {
    const key = path.toLowerCase();
    const part = parts.get(key);
    if (!part && optional) return;
    if (!part) throw new Error(`it has no part ${path}`);
    // Each part is read once, so that the size checked bounds the work too.
    parts.delete(key);
    visitXml(decode(part), visitor);
  };
}

/** The parts that the workbook points to. */
function relations(visit: Parts): { id: string | undefined; kind: string | undefined; path: string }[] {
  const found: ReturnType<typeof relations> = [];
  visit("xl/_rels/workbook.xml.rels", {
    open(name, attribute) {
      if (name !== "Relationship") return;
      const path = URL.parse(attribute("Target") ?? "", "file:///xl/")?.pathname.slice(1) ?? "";
      found.push({ id: attribute("Id"), kind: attribute("Type")?.split("/").at(-1), path });
    },
  });
  return found;
}

const isTrue = (text: string | undefined): boolean => text === "1" || text === "true";

/** Characters that XML cannot hold are written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Joins the runs of a string, without its phonetic guide. `take` gives the string and starts another. */
function richText(): { close(name: string, text: string): void; take(): string } {
  let runs: string[] = [];
  return {
    close(name, text) {
      if (name === "t") runs.push(text);
      else if (name === "rPh") runs.pop();
    },
    take() {
      const text = unescaped(runs.join(""));
      runs = [];
      return text;
    },
  };
}

function readStrings(visit: Parts, path: string): string[] {
  const strings: string[] = [];
  const string = richText();
  visit(
    path,
    { close: (name, text) => (name === "si" ? strings.push(string.take()) : string.close(name, text)) },
    true,
  );
  return strings;
}

/** The built-in number formats for dates and times, those of East Asia and Thailand included. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];

/** Whether a format has letters for parts of a date, and no digits, outside its literal text, colours and conditions. */
function showsDate(format: string): boolean {
  const bare = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|(?<=s\]?)[.,]0+/gi, "");
  return /[ymdhs]/i.test(bare) && !/[0#?]/.test(bare);
}

function readDateStyles(visit: Parts, path: string): boolean[] {
  const formats = new Map<number, string>();
  const styles: number[] = [];
  let section = "";
  visit(
    path,
    {
      open(name, attribute) {
        if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) section = name;
        const id = Number(attribute("numFmtId"));
        if (name === "numFmt" && section === "numFmts") formats.set(id, attribute("formatCode") ?? "");
        if (name === "xf" && section === "cellXfs") styles.push(id);
      },
    },
    true,
  );
  return styles.map((id) => {
    const format = formats.get(id);
    return format === undefined ? DATE_FORMATS.some(([from, to]) => from <= id && id <= to) : showsDate(format);
  });
}

/** A row or a cell that does not give its place follows the one before. */
function readSheet(visit: Parts, path: string, shared: Shared): Omit<Sheet, "name"> {
  const rows = new Map<number, Cell[]>();
  const inline = richText();
  let [row, column, height, width] = [-1, -1, 0, 0];
  let [type, style, value] = ["n", 0, ""];
  visit(path, {
    open(name, attribute) {
      if (name === "row") [row, column] = [Number(attribute("r") ?? row + 2) - 1, -1];
      if (name !== "c") return;
      const address = /^\$?([A-Z]+)\$?(\d+)$/.exec(attribute("r") ?? "");
      if (address) [row, column] = [Number(address[2]) - 1, columnIndex(address[1])];
      else column++;
      [type, style, value] = [attribute("t") ?? "n", Number(attribute("s") ?? 0), ""];
    },
    close(name, text) {
      if (name === "v") value = text;
      else if (name === "is") value = inline.take();
      else if (name !== "c") inline.close(name, text);
      else {
        const cell = value === "" ? null : cellOf(value, type, style, shared);
        if (isBlank(cell)) return;
        [height, width] = [Math.max(height, row + 1), Math.max(width, column + 1)];
        checkShape(height, width, "A sheet", "Delete any stray cells far from the table, or save it alone.");
        rows.getOrInsertComputed(row, () => [])[column] = cell;
      }
    },
  });
  return { rows, width };
}

function columnIndex(letters: string): number {
  let column = 0;
  for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
  return column - 1;
}

function cellOf(text: string, type: string, style: number, { strings, dateStyles, epoch }: Shared): Cell {
  switch (type) {
    case "s":
      if (strings[Number(text)] === undefined) throw new Error(`it has no shared string ${text}`);
      return strings[Number(text)];
    case "str":
      return unescaped(text);
    case "inlineStr":
      return text;
    case "b":
      return isTrue(text);
    case "e":
      return null;
    case "d":
      // A time with no zone is the clock's, and must not move with the zone of whoever reads it.
      return toCell(new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text)) ?? text;
    default: {
      const number = Number(text);
      if (Number.isNaN(number) || isLongInteger(text)) return text;
      // A fraction of a day seldom falls exactly on its millisecond, which is the finest time that Excel keeps.
      return dateStyles[style] ? toCell(new Date(epoch + Math.round(number * DAY))) : number;
    }
  }
}
