export { type ErrorCode, type FormulaSpan, OrdinaliaError } from "./error.ts";
export { checkNoOptions, checkOptions, fraction, oneOf, wholeNumber } from "./options.ts";
export { counted, formatNumber, isSlip, listOf, quote, suggestion } from "./wording.ts";
