/** The messages between the page and its worker. */

import type { ColumnDescription, FamilyDescription, FormulaSpan, RankedModel } from "ordinalia";
import type { Analysis, Source } from "./analysis.ts";

export interface Description {
  rowCount: number;
  columns: ColumnDescription[];
}

export interface Comparison {
  /** Best first. A model alone has only its score. */
  rows: (Pick<RankedModel, "name" | "elpd" | "se"> & Partial<RankedModel>)[];
  reading: string;
  warnings: string[];
}

/** What each job takes and gives. */
interface Jobs {
  /** What the page needs from the library, and so need not load it for. */
  about(input: null): { style: string; families: FamilyDescription[] };
  describe(source: Source): Description;
  /** `seconds` is the time to fit, without the pictures. */
  analyse(analysis: Analysis): { seconds: number; dropped: number };
  compare(pins: { name: string; analysis: Analysis }[]): Comparison;
  report(analysis: Analysis): Blob;
  save(analysis: Analysis): Blob;
}

export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = ReturnType<Jobs[Name]>;

export type PartName = "convergence" | "estimates" | "effects" | "check" | "model" | "priors";

/** What a job says before it ends: the share of its sampling that is done, or a finished part of the report. */
export type JobUpdate = { progress: number } | { part: PartName; html: string };

/** A job's side of the conversation. */
export interface JobContext {
  signal: AbortSignal;
  tell(news: JobUpdate): void;
}

/** An error as plain data, since structured cloning drops an Error's own fields. */
export interface Failure {
  message: string;
  span?: FormulaSpan | undefined;
}

export type Request = { id: number; job: JobName; input: unknown } | { cancel: number };

/** `"listening"` is sent on starting, and in answer to each cancellation. */
export type Reply = "listening" | ({ id: number } & ({ news: JobUpdate } | { output: unknown } | { failure: Failure }));
