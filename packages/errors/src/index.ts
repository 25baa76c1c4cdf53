export { type ErrorCode, type FormulaSpan, OrdinaliaError } from "./error.ts";
export {
  checkedLater,
  checkNoOptions,
  checkOptions,
  columnName,
  fraction,
  oneOf,
  refuseOption,
  wholeNumber,
} from "./options.ts";
export { byKind, exactly, type Fields, keyOf, type Schema, where } from "./schemas.ts";
export { counted, formatNumber, isSlip, listOf, quote, suggestion } from "./wording.ts";
