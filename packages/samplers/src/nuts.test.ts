import { describe, expect, test } from "vitest";
import { dot } from "./algebra/linear-algebra.ts";
import { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import { diagonalMetric } from "./metric.ts";
import { Nuts } from "./nuts.ts";
import { createRandom } from "./random.ts";
import { autoregressive, eightSchools, logGamma, normals, standardNormal } from "./targets.testing.ts";

const clone = (point) => {
  const copy = new PhasePoint(point.position.length);
  copy.copy(point);
  return copy;
};

function setUp(density, seed) {
  const hamiltonian = new Hamiltonian(density, diagonalMetric(new Float64Array(density.dimension)));
  const point = new PhasePoint(density.dimension);
  point.whitened.set(normals(density.dimension, seed));
  hamiltonian.evaluate(point);
  point.refreshMomentum(createRandom(seed));
  return { hamiltonian, point };
}

/** The textbook recursion, keeping every state. It gives the chance of each being chosen, not a draw. */
function slowTree(hamiltonian, start, parameters, directions) {
  hamiltonian.setStep(parameters.stepSize, parameters.integrator);
  const visited = [];
  const weight = (state) => Math.exp(start.energy - state.energy);
  const total = (states) => states.reduce((sum, state) => sum + weight(state), 0);
  const diverged = (state) => state.energy - start.energy > 1000;
  const turned = (states) =>
    [states[0], states.at(-1)].some((end) => states.reduce((sum, s) => sum + dot(s.momentum, end.momentum), 0) <= 0);
  const stops = (a, b) => turned([...a, ...b]) || turned([...a, b[0]]) || turned([a.at(-1), ...b]);
  const build = (from, direction, depth) => {
    if (depth === 0) {
      const state = clone(from);
      hamiltonian.step(state, direction);
      visited.push(state);
      return diverged(state) ? undefined : [state];
    }
    const near = build(from, direction, depth - 1);
    const far = near && build(near.at(-1), direction, depth - 1);
    return far && !stops(near, far) ? [...near, ...far] : undefined;
  };

  let states = [start];
  const chances = new Map([[start, 1]]);
  for (let depth = 0; depth < parameters.depth; depth++) {
    const forwards = (directions >> depth) & 1;
    const old = forwards ? states : states.toReversed();
    const added = build(old.at(-1), forwards ? 1 : -1, depth);
    if (!added) break;
    const jump = Math.min(1, total(added) / total(old));
    for (const state of old) chances.set(state, chances.get(state) * (1 - jump));
    for (const state of added) chances.set(state, jump && (jump * weight(state)) / total(added));
    states = forwards ? [...old, ...added] : [...old, ...added].reverse();
    if (stops(old, added)) break;
  }
  const acceptance = visited.reduce((sum, state) => sum + Math.min(1, weight(state)), 0) / visited.length;
  const treeDepth = Math.log2(states.length);
  return { chances, acceptance, info: { steps: visited.length, treeDepth, diverging: visited.some(diverged) } };
}

/** One fast transition with its momentum and directions dictated; only the choice among states is random. */
function fastTree(hamiltonian, start, parameters, directions, choices) {
  let normalsTaken = 0;
  let uniformsTaken = 0;
  const scripted = {
    normal: () => start.momentum[normalsTaken++],
    uniform: () => (uniformsTaken++ === 0 ? directions / 2 ** 30 : choices.uniform()),
  };
  const point = clone(start);
  return { info: new Nuts(hamiltonian, scripted, parameters.depth).transition(point, parameters), point };
}

describe.each([
  [
    "a correlated Gaussian",
    autoregressive([0, 0, 0], [1, 3, 0.5], 0.8),
    { stepSize: 0.2, integrator: "leapfrog", depth: 6 },
  ],
  ["eight schools", eightSchools, { stepSize: 0.7, integrator: "leapfrog", depth: 6 }],
  ["a wall that diverges", logGamma(3, 3), { stepSize: 1.3, integrator: "leapfrog", depth: 6 }],
  ["a period near a power of two", standardNormal(20), { stepSize: 0.8, integrator: "split", depth: 6 }],
  ["the split integrator at its limit", logGamma(4, 1), { stepSize: 0.6, integrator: "split", depth: 3 }],
])("the fast tree equals the recursive one on %s", (_, density, parameters) => {
  test("in its size, acceptance and divergences", () => {
    for (let seed = 0; seed < 200; seed++) {
      const { hamiltonian, point } = setUp(density, seed);
      const slow = slowTree(hamiltonian, point, parameters, seed);
      const { info } = fastTree(hamiltonian, point, parameters, seed, createRandom(seed, 1));
      expect(info).toMatchObject(slow.info);
      expect(info.acceptance).toBeCloseTo(slow.acceptance, 12);
    }
  });

  test("in the chance of each state", () => {
    const runs = 1500;
    const choices = createRandom(1);
    for (const seed of [5, 10, 19]) {
      const { hamiltonian, point } = setUp(density, seed);
      const chosen = Array.from({ length: runs }, () => fastTree(hamiltonian, point, parameters, seed, choices).point);
      let found = 0;
      for (const [state, chance] of slowTree(hamiltonian, point, parameters, seed).chances) {
        const count = chosen.filter(({ position }) => position[0] === state.position[0]).length;
        expect(Math.abs(count - runs * chance)).toBeLessThan(4.5 * Math.sqrt(runs * chance * (1 - chance)) + 1);
        found += count;
      }
      expect(found).toBe(runs);
    }
  });
});

test.each(["leapfrog", "split", "gaussian"])("a %s step is undone by a step back", (integrator) => {
  const { hamiltonian, point } = setUp(eightSchools, 1);
  const moved = clone(point);
  hamiltonian.setStep(0.9, integrator);
  hamiltonian.step(moved, 1);
  hamiltonian.step(moved, -1);
  for (const part of ["position", "momentum"]) {
    for (const [i, value] of point[part].entries()) expect(moved[part][i]).toBeCloseTo(value, 12);
  }
});

test("the split integrator rotates a standard normal exactly, about any centre", () => {
  const { hamiltonian, point } = setUp(autoregressive([3], [1], 0), 1);
  const [offset, momentum, energy] = [point.position[0] - 3, point.momentum[0], point.energy];
  hamiltonian.setStep(2, "split");
  hamiltonian.step(point, 1);
  expect(point.position[0] - 3).toBeCloseTo(offset * Math.cos(2) + momentum * Math.sin(2), 12);
  expect(point.energy).toBeCloseTo(energy, 12);
});
