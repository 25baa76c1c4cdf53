/** Sorts a model's free coordinates by the part that each plays in the transport. */

import { type Expr, offsetOf } from "@ordinalia/autodiff";
import type { DispersionBlock, GroupBlock, Sparsity } from "@ordinalia/model";
import { range } from "@ordinalia/model";
import { type Hierarchy, hierarchiesOf } from "./hierarchy.ts";
import { type Band, bandOf } from "./whitening.ts";

export interface Layout {
  dimension: number;
  /** The population parameters, those of the chains first. */
  globals: Int32Array;
  chains: Band;
  /** The hyperparameters: each group term's spreads and correlations, and then the dispersions. */
  hypers: Int32Array;
  /** Those that need no change. */
  standard: Int32Array;
  groups: GroupBlock[];
  /** Those that scale the information about some group effects. */
  dispersions: DispersionBlock[];
  hierarchies: Hierarchy[];
}

export const placesOf = (piece: Expr): number[] => Array.from(range(piece.size), (k) => offsetOf(piece) + k);

export const holds = (piece: Expr, place: number): boolean =>
  place >= offsetOf(piece) && place < offsetOf(piece) + piece.size;

export function layoutOf(dimension: number, features: readonly Sparsity[]): Layout {
  const groups = features.filter((feature) => feature.kind === "group");
  const dispersions = features
    .filter((feature) => feature.kind === "dispersion")
    .filter(({ scaled }) => groups.some(({ effects }) => holds(scaled, offsetOf(effects))));
  const chains = bandOf(features);
  const chained = chains.flatMap(({ coordinates }) => placesOf(coordinates));
  const hypers = Int32Array.from([...groups, ...dispersions].flatMap(({ hyper }) => placesOf(hyper)));
  const standard = Int32Array.from(
    features.flatMap((own) => (own.kind === "standard" ? placesOf(own.coordinates) : [])),
  );
  const taken = new Set([...chained, ...hypers, ...standard, ...groups.flatMap(({ effects }) => placesOf(effects))]);
  const globals = Int32Array.from([...chained, ...range(dimension).filter((k) => !taken.has(k))]);
  return { dimension, globals, chains, hypers, standard, groups, dispersions, hierarchies: hierarchiesOf(groups) };
}
