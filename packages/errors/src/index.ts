export { type ErrorCode, type FormulaSpan, OrdinaliaError } from "./error.ts";
export { checkNoOptions, checkOptions, fraction, oneOf, wholeNumber } from "./options.ts";
export { byKind, exactly, type Fields, keyOf, type Schema, where } from "./schemas.ts";
export { counted, formatNumber, isSlip, listOf, quote, suggestion } from "./wording.ts";
