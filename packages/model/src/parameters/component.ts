/** One of a family's parameters, as a model has it. */

import type { Expr } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { FamilyParameter, State } from "../families/family.ts";
import type { Slot } from "../terms/parameter.ts";
import type { LinearPredictor } from "../terms/predictor.ts";
import type { BlockContext, Scenario } from "../terms/term.ts";
import type { Block, Constrained } from "../transforms/block.ts";
import type { ThresholdSet } from "./threshold-set.ts";

/** What the parameters that were constrained earlier have settled. */
export interface LatentFrame {
  /** Those of the main predictor, as `Working` describes them. */
  unit: Expr;
  shift: Expr;
  byLevel: State["byLevel"];
}

export interface ConstrainedComponent extends Constrained {
  /** At the training rows, in the working frame. */
  state: Partial<State>;
  frame?: Partial<LatentFrame>;
}

export interface Component {
  name: string;
  declared: FamilyParameter;
  slots: readonly Slot[];
  /** If a formula models it. */
  predictor?: LinearPredictor | undefined;
  /** If it is thresholds. */
  sets?: readonly ThresholdSet[];
  block(context: BlockContext): Block<LatentFrame, ConstrainedComponent>;
  /** Its part of the state of any rows, from its reported values. */
  replay(values: Expr, rows: Frame, scenario: Scenario): Partial<State>;
}
