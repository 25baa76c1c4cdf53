/**
 * Whether a table of two groups has a maximum likelihood under `y ~ g` with `disc ~ g`, by a profile over the second
 * group's log discrimination. It shares no code with the library.
 */

const logLogistic = (x) => Math.min(x, 0) - Math.log1p(Math.exp(-Math.abs(x)));
/** The logs of each link's lower and upper tail. */
const TAILS = {
  logit: (x) => [logLogistic(x), logLogistic(-x)],
  cloglog: (x) => [x < -30 ? x : Math.log(-Math.expm1(-Math.exp(x))), -Math.exp(x)],
  cauchit: (x) => [-x, x].map((side) => Math.log(Math.atan2(1, side) / Math.PI)),
};

const sequential = (steps) => {
  let reached = 0;
  return [...steps, [0, -Infinity]].map(([stop, go]) => {
    const p = reached + stop;
    reached += go;
    return p;
  });
};

/** The levels' log probabilities, from the cuts d(τₖ − η). */
const FAMILIES = {
  cumulative: (z, tails) =>
    [...z.map((x) => Math.exp(tails(x)[0])), 1].map((p, k, all) => Math.log(p - (all[k - 1] ?? 0))),
  sratio: (z, tails) => sequential(z.map(tails)),
  cratio: (z, tails) => sequential(z.map((x) => tails(-x).reverse())),
  acat(z, tails) {
    const scores = [0];
    for (const [up, down] of z.map((x) => tails(-x))) scores.push(scores.at(-1) + up - down);
    const shifted = scores.map((score) => score - Math.max(...scores));
    const total = Math.log(shifted.reduce((sum, score) => sum + Math.exp(score), 0));
    return shifted.map((score) => score - total);
  },
};

/** Hooke and Jeeves's pattern search. */
function patternSearch(f, start) {
  let [x, best] = [start, f(start)];
  const explore = (from, step) => {
    let [y, value] = [from, f(from)];
    for (let i = 0; i < y.length; i++) {
      for (const move of [step, -step]) {
        const tried = y.with(i, y[i] + move);
        const reached = f(tried);
        if (reached > value) [y, value] = [tried, reached];
      }
    }
    return [y, value];
  };
  for (let step = 0.5, budget = 400; step > 1e-4 && budget > 0; step /= 4) {
    for (let [y, value] = explore(x, step); value > best + 1e-10 && budget-- > 0; ) {
      const ahead = y.map((each, i) => 2 * each - x[i]);
      [x, best] = [y, value];
      [y, value] = explore(ahead, step);
      if (!(value > best + 1e-10)) [y, value] = explore(x, step);
    }
  }
  return [x, best];
}

/** The profile log likelihood at log discriminations −8, −7.5, …, 8. */
export function discProfile({ a, b }, family, link) {
  const logLik = (counts, z) => {
    const p = FAMILIES[family](z, TAILS[link]);
    return counts.reduce((total, n, k) => total + (n && n * p[k]), 0) || -Infinity;
  };
  // The coordinates are the cuts of the more discriminating group, and a shift for the other, so all stay near 1.
  const at = (logDisc) => (x) => {
    const [wide, narrow] = logDisc > 0 ? [b, a] : [a, b];
    const cuts = x.slice(1);
    const shrunk = cuts.map((cut) => cut * Math.exp(-Math.abs(logDisc)) + x[0]);
    return logLik(wide, cuts) + logLik(narrow, shrunk);
  };
  const [middle, height] = patternSearch(at(0), [0, ...a.slice(1).map((_, k) => k - 1)]);
  const [below, above] = [-1, 1].map((sign) => {
    let x = sign < 0 ? middle : [-middle[0], ...middle.slice(1).map((cut) => cut + middle[0])];
    // Cuts beside an empty level may grow with the discrimination, so each step also starts from their trend.
    let before = x;
    return Array.from({ length: 16 }, (_, k) => {
      const f = at((sign * (k + 1)) / 2);
      const trend = x.map((each, i) => each + (each - before[i]) * Math.exp(0.5));
      before = x;
      const [found, value] = patternSearch(f, f(trend) > f(x) ? trend : x);
      x = found;
      return value;
    });
  });
  return [...below.reverse(), height, ...above];
}
