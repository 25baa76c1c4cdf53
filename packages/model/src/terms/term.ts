/** A piece of a linear predictor, and how pieces combine. */

import type { Expr } from "@ordinalia/autodiff";
import { add, concat, mul, toExpr } from "@ordinalia/autodiff";
import type { Frame } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import { deserializer } from "../indexing/deserializer.ts";
import { flat } from "../priors/builders.ts";
import type { PriorSpec, PriorsSpec } from "../spec/spec.ts";
import type { Block, Constrained } from "../transforms/block.ts";
import { joinConstrained, mapBlock, totalDimension } from "../transforms/block.ts";
import type { Member } from "../transforms/independent.ts";
import type { Slot } from "./parameter.ts";

/**
 * A term at the training rows. Samplers mix better, and default priors make sense, in a working frame whose origin is
 * among the data. As written, the term adds `unit · (effect + shift)` to its predictor, where the `unit` is 1 unless a
 * model of the discrimination rescales the latent variable. `values` are always those as written.
 */
export interface Working extends Constrained {
  effect: Expr;
  shift: Expr;
  /** Any intercept and then any slopes, in the working frame. */
  coefficients?: Expr;
}

/**
 * Whose effects a prediction has. `"known"`: each row's own group's, drawn from the population if it is unseen.
 * `"new"`: every group's drawn from the population. `"typical"`: none. `"population"`: averaged over all groups'.
 */
export type GroupsOption = "known" | "new" | "typical" | "population";

export interface Scenario {
  groups: GroupsOption;
  /** Standard normal numbers, one for each label, that change with the draw. The key tells one use from another. */
  noise(key: string, labels: readonly string[]): Expr;
}

/** What a block of unconstrained coordinates is built from. */
export interface BlockContext extends Observations {
  priors: PriorsSpec;
  priorOf(slot: Slot): PriorSpec;
  /** Whether the coordinates are for an optimiser, which must be able to reach the edges, or for a sampler. */
  seeksMode: boolean;
  /** Roughly, the precision that the data give a standardised slope: 0 when only the prior is sampled. */
  information: number;
}

export interface Term {
  slots: readonly Slot[];
  /** Its `constrain` is given the unit. */
  block(context: BlockContext): Block<Expr, Working>;
  /** What it adds to the predictor of any rows, given its reported values. */
  replay(values: Expr, rows: Frame, scenario: Scenario): Expr;
}

/** A slot as an independent parameter. */
export function memberOf(slot: Slot, { priorOf, information }: BlockContext): Member {
  const { prior, on, scale, information: share = 1 } = priorOf(slot);
  return { name: slot.name, prior: on === "contrasts" ? flat() : prior, scale, information: share * information };
}

/** Terms side by side, each with its own coordinates and reported values. */
export function sideBySide(terms: readonly Term[]): {
  slots: Slot[];
  block(context: BlockContext): Block<(k: number) => Expr, Working[]>;
  replay(values: Expr, rows: Frame, scenario: Scenario): Expr[];
} {
  return {
    slots: terms.flatMap((term) => term.slots),
    block(context) {
      const blocks = terms.map((term) => term.block(context));
      return {
        dimension: totalDimension(blocks),
        constrain(free, unitOf) {
          const read = deserializer(free);
          return blocks.map((block, k) => block.constrain(read(block.dimension), unitOf(k)));
        },
      };
    },
    replay(values, rows, scenario) {
      const read = deserializer(values);
      return terms.map((term) => term.replay(read(term.slots.length), rows, scenario));
    },
  };
}

export function sumOf(terms: readonly Term[]): Term {
  const all = sideBySide(terms);
  return {
    slots: all.slots,
    block: (context) =>
      mapBlock(all.block(context), (constrain, unit) => {
        const parts = constrain(() => unit);
        return {
          ...joinConstrained(parts),
          effect: add(0, ...parts.map(({ effect }) => effect)),
          shift: add(0, ...parts.map(({ shift }) => shift)),
          coefficients: concat(parts.flatMap(({ coefficients }) => coefficients ?? [])),
        };
      }),
    replay: (values, rows, scenario) => add(0, ...all.replay(values, rows, scenario)),
  };
}

/** The first factor carries the unit. A product has no origin that could move, so its factors keep their shifts. */
export function productOf(terms: readonly Term[]): Term {
  const all = sideBySide(terms);
  return {
    slots: all.slots,
    block: (context) =>
      mapBlock(all.block(context), (constrain, unit) => {
        const parts = constrain((k) => (k === 0 ? unit : toExpr(1)));
        const effect = mul(1, ...parts.map((part) => add(part.effect, part.shift)));
        return { ...joinConstrained(parts), effect, shift: toExpr(0) };
      }),
    replay: (values, rows, scenario) => mul(1, ...all.replay(values, rows, scenario)),
  };
}
