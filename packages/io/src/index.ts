export { type LoadFitOptions, loadFit, type SaveFitOptions, saveFit } from "./fit/saving.ts";
export { checkFitSize } from "./fit/seal.ts";
export { inFile } from "./input/bytes.ts";
export type { Cell, Row } from "./table/cell.ts";
export { checkSize } from "./table/limits.ts";
export { checkReadOptions, type ReadTableOptions, type TableFormat } from "./table/options.ts";
export { readSelection, readTable, type Selection } from "./table/read.ts";
export { writeCsv } from "./table/write.ts";
