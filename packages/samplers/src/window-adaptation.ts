/**
 * The warm-up schedule, after Stan's windowed adaptation: an initial buffer, windows of draws that each refine the
 * metric, and a terminal buffer that tunes the step size alone. Unless its length is given, it ends once the metric
 * stops changing and the step size has passed its trial. A metric that a pilot sample has vouched for needs no windows,
 * so long as some fixed path passes its trial.
 */

import type { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import type { Closeness, Initialisation } from "./initialisation.ts";
import type { KernelParameters, TransitionInfo } from "./kernel.ts";
import { MANY_DIMENSIONS, type Metric } from "./metric.ts";
import { adaptMetric, isNearGaussian, type Window } from "./metric-adaptation.ts";
import type { Random } from "./random.ts";
import type { SamplerSettings } from "./settings.ts";
import { findReasonableStepSize, StepSizeAdaptation, TRIAL_LENGTH } from "./step-size-adaptation.ts";

/** From a whitened start these three make 150 iterations. */
const INITIAL_BUFFER = 15;
const FULL_WINDOW = 80;
const TERMINAL_BUFFER = 55;
/** With no metric to start from, short windows find the scales quickly. */
const SHORT_WINDOW = 10;
/** Gradients reveal the scales without the long trajectories that a poor metric brings. */
const EARLY_TREE_DEPTH = 6;
/** A target that is far from Gaussian gets a window at least this long, and twice the terminal buffer. */
const LONG_WINDOW = 160;
const LONGEST_WARM_UP = 1000;
const MOST_DRAWS_A_WINDOW = 500;

/** Changes of scale, as factors: one under the first has settled, and one over the second has far to go. */
const SETTLED_CHANGE = 1.7;
const DRASTIC_CHANGE = 8;

/** The parts of a chain that warm-up watches and adjusts. */
export interface ChainState {
  hamiltonian: Hamiltonian;
  point: PhasePoint;
  random: Random;
}

export class WindowAdaptation {
  /** Iterations planned so far. */
  length: number;
  metric: Metric;
  private readonly state: ChainState;
  private readonly settings: SamplerSettings;
  private readonly closeness: Closeness | undefined;
  /** Whether fixed paths get a second trial even if all failed at the start. */
  private readonly retries: boolean;
  private stepSizeAdaptation: StepSizeAdaptation;
  private stage: "initial" | "trial" | "window" | "terminal" = "initial";
  private completed = 0;
  private stageEnd: number;
  private windowSize: number;
  private window: Window = { draws: [], gradients: [] };
  /** The iteration by which windows must be over. */
  private readonly windowsEnd: number;

  constructor(state: ChainState, settings: SamplerSettings, metric: Metric, start: Initialisation) {
    const { tune } = settings;
    const { whitened, closeness } = start;
    this.state = state;
    this.settings = settings;
    this.metric = metric;
    this.closeness = closeness;
    this.length = tune ?? INITIAL_BUFFER + (closeness ? TRIAL_LENGTH : FULL_WINDOW + TERMINAL_BUFFER);
    const most = tune ?? LONGEST_WARM_UP;
    this.windowsEnd =
      most - Math.max(Math.min(most, TRIAL_LENGTH), Math.min(Math.floor(most / 3), 2 * TERMINAL_BUFFER));
    this.windowSize = whitened ? FULL_WINDOW : SHORT_WINDOW;
    this.stageEnd = whitened ? INITIAL_BUFFER : SHORT_WINDOW / 2;
    const nearGaussian = whitened && most >= INITIAL_BUFFER + TRIAL_LENGTH;
    this.retries = nearGaussian && metric.centre.length >= MANY_DIMENSIONS;
    this.stepSizeAdaptation = this.newStepSizeAdaptation(nearGaussian, 1);
  }

  get parameters(): KernelParameters {
    return this.stepSizeAdaptation.parameters;
  }

  /** Learns from the transition just made. */
  observe(transition: TransitionInfo): void {
    this.completed++;
    const wasGaussian = this.parameters.integrator === "gaussian";
    this.stepSizeAdaptation.observe(transition);
    if (wasGaussian && this.parameters.integrator !== "gaussian") this.state.hamiltonian.evaluate(this.state.point);
    if (this.stage === "window") this.collect();
    else if (this.stage === "trial" && !this.parameters.proposals) this.openWindow();
    if (this.completed === this.stageEnd) {
      if (this.stage === "initial") this.endInitialBuffer();
      else if (this.stage === "window") this.endWindow();
    }
    if (this.stage === "trial" || this.stage === "terminal")
      this.extendTo(this.completed + this.stepSizeAdaptation.remaining);
    if (this.completed === this.length) this.stepSizeAdaptation.finish();
  }

  private collect(): void {
    const { whitened, gradient } = this.state.point;
    if ((this.stageEnd - this.completed) % Math.ceil(this.windowSize / MOST_DRAWS_A_WINDOW) > 0) return;
    this.window.draws.push(whitened.slice());
    this.window.gradients.push(gradient.slice());
  }

  /**
   * An overdispersed start fails steps that would pass in the bulk, so the longest is tried again. In many dimensions it
   * may fail them all.
   */
  private endInitialBuffer(): void {
    const mayFix = this.parameters.integrator !== "leapfrog" || this.retries;
    if (mayFix && this.closeness) this.stage = "trial";
    if (mayFix) this.stepSizeAdaptation = this.newStepSizeAdaptation(true, this.closeness?.largestSd ?? 1);
    if (this.stage !== "trial") this.openWindow();
  }

  private endWindow(): void {
    const { metric, change, ...shape } = adaptMetric(this.state.hamiltonian, this.metric, this.window);
    const nearGaussian = isNearGaussian(shape, metric.centre.length);
    this.metric = metric;
    this.state.hamiltonian.setMetric(metric, this.state.point);

    const settled = change < SETTLED_CHANGE && this.windowSize >= (nearGaussian ? FULL_WINDOW : LONG_WINDOW);
    if (settled && this.settings.tune === undefined) {
      this.stage = "terminal";
      this.extendTo(this.completed + (nearGaussian ? 1 : 2) * TERMINAL_BUFFER);
    } else {
      if (change < DRASTIC_CHANGE) this.windowSize *= 2;
      this.openWindow();
    }
    this.stepSizeAdaptation = this.newStepSizeAdaptation(nearGaussian, shape.largestSd);
  }

  /** A window takes all the room that is left if its successor would not fit. */
  private openWindow(): void {
    const room = this.windowsEnd - this.completed;
    this.stage = room < SHORT_WINDOW ? "terminal" : "window";
    if (room < 2 * this.windowSize) this.windowSize = Math.max(0, room);
    this.stageEnd = this.completed + this.windowSize;
    this.window = { draws: [], gradients: [] };
    this.extendTo(this.stage === "terminal" ? LONGEST_WARM_UP : this.stageEnd + TERMINAL_BUFFER);
  }

  private extendTo(length: number): void {
    if (this.settings.tune === undefined) this.length = Math.min(Math.max(this.length, length), LONGEST_WARM_UP);
  }

  private newStepSizeAdaptation(nearGaussian: boolean, largestSd: number): StepSizeAdaptation {
    const { hamiltonian, point, random } = this.state;
    const isEarly = this.windowSize <= 2 * SHORT_WINDOW && this.windowsEnd - this.completed > FULL_WINDOW;
    return new StepSizeAdaptation(this.settings, {
      dimension: hamiltonian.dimension,
      nearGaussian,
      mayPropose: this.stage === "trial" && this.closeness?.mayPropose === true,
      largestSd,
      depth: Math.min(this.settings.maxTreeDepth, isEarly ? EARLY_TREE_DEPTH : Infinity),
      findReasonableStepSize: () => findReasonableStepSize(hamiltonian, point, random),
    });
  }
}
