/**
 * A model as plain data: all that was learned from its rows or settled by a default. It is enough to predict with, and
 * with the observations it gives the posterior. Saved fits hold it, and restoring/schema.ts says how it may change.
 */

import type {
  DesignSpec,
  FrameOptions,
  Grouping,
  Input,
  Label,
  SmoothSpec,
  SparseRow,
  VariableSpec,
} from "@ordinalia/formula";
import type { ResponseSyntax } from "../data/response-syntax.ts";
import type { Likelihood } from "../families/family.ts";
import type { LinkName } from "../links/mean.ts";
import type { Prior } from "../priors/prior.ts";
import type { SpacingName } from "../transforms/spacing.ts";

export interface ModelSpec extends Inputs {
  /** The column by which each row's log likelihood is multiplied. */
  weights?: string | undefined;
  responses: readonly ResponseSpec[];
  priors: PriorsSpec;
}

/** What reading further rows needs. */
export interface Inputs {
  /** The columns that prediction reads. */
  inputs: readonly Input[];
  /** Those of them that only name groups. */
  groupingOnly: readonly string[];
  reading: Pick<FrameOptions, "levels" | "missing" | "missingValues">;
}

export interface ResponseSpec {
  syntax: ResponseSyntax;
  family: string;
  link: LinkName;
  /** Empty for a numeric response. */
  levels: readonly Label[];
  /** The index of the level that stands outside the scale. */
  outside?: number | undefined;
  openEnd?: Likelihood["openEnd"];
  /** Whether classes are measured against the first. If not, each has a predictor. */
  reference: boolean;
  /** By the parameter that each models. That of the thresholds is what `cs()` holds. */
  predictors: Readonly<Record<string, PredictorSpec>>;
  thresholds?: ThresholdsSpec | undefined;
}

export interface ThresholdsSpec {
  spacing: SpacingName;
  /** The column whose groups each have a set. */
  by?: string | undefined;
  /** The levels that each set separates, as indices along the scale. */
  sets: readonly { group?: Label; levels: readonly number[] }[];
}

/** A predictor is an expression over terms. The factors of a product have names, which wrap those of their parameters. */
export type PredictorSpec =
  | { kind: "sum"; operands: readonly PredictorSpec[] }
  | { kind: "product"; factors: Readonly<Record<string, PredictorSpec>> }
  | TermSpec;

export type TermSpec = PopulationSpec | ({ kind: "smooth" } & SmoothSpec) | GroupsSpec;

/** Any intercept, the slopes of a design's columns, and any offset. */
export interface PopulationSpec {
  kind: "population";
  intercept: boolean;
  columns: ColumnsSpec;
  /** Whether it is 0 where its centred variables are, and not where the written ones are. */
  fromCentre?: boolean;
}

export interface GroupsSpec {
  kind: "groups";
  terms: readonly GroupSpec[];
}

/** One term such as `(1 + x | g)`. */
export interface GroupSpec {
  grouping: Grouping;
  intercept: boolean;
  correlated: boolean;
  columns: ColumnsSpec;
}

/** A design as written, and the same span built from centred variables: X = 1·shiftᵀ + X_centred·A. */
export interface ColumnsSpec {
  written: DesignSpec;
  centred: VariableSpec[];
  /** Where each centred variable is zero. */
  origins: readonly { variable: string; at: number }[];
  shift: readonly number[];
  /** A⁻¹, by rows. */
  inverse: readonly SparseRow[];
}

export interface PriorsSpec {
  parameters: readonly (PriorSpec & { names: readonly string[] })[];
  /** By the name of each predictor. */
  predictors: Readonly<Record<string, PredictorPriors>>;
  /**
   * By the name of a group term's first spread, if its effects are centred: the matrix that turns the effects which have
   * the priors into those of its intercept and its centred columns.
   */
  bases: Readonly<Record<string, readonly (readonly number[])[]>>;
}

export interface PriorSpec {
  prior: Prior;
  /**
   * What it is a density of: the parameter as reported; its counterpart in the working frame, whose variables are
   * centred; or nothing, since the predictor's contrasts have the density, and this only describes it.
   */
  on: "reported" | "working" | "contrasts";
  /** The size of a typical change, and a plausible value. They set the sampler's coordinates, and a horseshoe's scale. */
  scale: number;
  start?: number;
  /** The share of a well-spread column's information that the data give a change of that size. Default 1. */
  information?: number;
  /** What else a reader must know, such as where it applies. */
  note?: string | undefined;
}

export interface PredictorPriors {
  /** The row of the centred design at which the working predictor is 0, and so where its intercept's prior applies. */
  origin: readonly number[] | "means";
  /** The offset at that row. */
  offset: number;
  contrasts: readonly ContrastPrior[];
}

/**
 * A prior on a table of effects that treats the levels along each dimension alike. The table has its means along each
 * dimension removed, and `prior` is that of a difference between two levels along all of them.
 */
export interface ContrastPrior {
  /** Its last two arguments are 0 and its scale. */
  prior: Prior;
  /** The first dimension varies fastest. */
  shape: readonly number[];
  /** Each cell as a combination of the working coefficients: any intercept and then the slopes, class after class. */
  cells: readonly SparseRow[];
  /** What each cell is expected to be. Default 0. */
  centres?: readonly number[] | undefined;
}
