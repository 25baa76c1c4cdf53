/** A reason to doubt a result. Programs may switch on `code`; `message` gives the remedy. */
export interface Warning {
  code: string;
  message: string;
}
