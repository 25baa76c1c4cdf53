export { type ErrorCode, type FormulaSpan, OrdinaliaError } from "./error.ts";
export { checkNoOptions, checkOptions, fraction, oneOf, wholeNumber } from "./options.ts";
export { counted, isSlip, listOf, quote, suggestion } from "./wording.ts";
