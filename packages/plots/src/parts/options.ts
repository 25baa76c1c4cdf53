/** The options that plots share. */

import { columnName, wholeNumber } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import { isLabel } from "@ordinalia/formula";
import * as v from "valibot";

export interface PlotOptions {
  /** Replaces the default title. */
  title?: string;
  /** Of the plotting area, in pixels. With several panels, of each. Labels are wrapped to suit. */
  width?: number;
  height?: number;
}

export interface IntervalOptions {
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
}

export interface ParameterOptions extends PlotOptions {
  /** Parameters or whole terms, such as `["threshold", "temp[warm]"]`. */
  names?: string | readonly string[];
}

export interface HeldOptions extends PlotOptions {
  /** Where to hold predictors, such as `{ age: 40 }`. Default: each number's median, and each factor's commonest level. */
  at?: Readonly<Record<string, Label>>;
}

export const PLOT_OPTIONS = {
  title: v.optional(v.string("text")),
  width: v.optional(wholeNumber(80, 4000)),
  height: v.optional(wholeNumber(40, 4000)),
};

const isSetting = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value) && Object.values(value).every(isLabel);

export const HELD_OPTIONS = {
  ...PLOT_OPTIONS,
  at: v.optional(v.custom<Record<string, Label>>(isSetting, "an object of predictors' values, such as { age: 40 }")),
};

export const COLUMN = v.optional(columnName);

export const labelList = (least: number, most: number): v.GenericSchema<Label[] | undefined> =>
  v.optional(
    v.custom<Label[]>(
      (value) => Array.isArray(value) && value.length >= least && value.length <= most && value.every(isLabel),
      `an array of ${least} to ${most} values`,
    ),
  );
