"""Writes tails.json from mpmath, in this folder: python tails.py > tails.json

Each ordinal family's log probabilities under each link, from the textbook formulas. The arithmetic has enough digits
that no difference of probabilities loses any of a double's.
"""

import json
from itertools import accumulate
from math import prod

from mpmath import atan, exp, log, mp, mpf, ncdf, pi

mp.dps = 3000

# Each link's distribution function, and values of η that reach far into its tails.
LINKS = {
    "logit": (lambda z: 1 / (1 + exp(-z)), [40, 800]),
    "probit": (ncdf, [10, 45]),
    "cloglog": (lambda z: 1 - exp(-exp(z)), [4, 6]),
    "loglog": (lambda z: exp(-exp(-z)), [4, 6]),
    "cauchit": (lambda z: 0.5 + atan(z) / pi, [40, 1e6]),
}
APART, CLOSE = [-1, 0.5, 2], [-1, 0.5, 0.5 + 2**-30]


def cumulative(cdf, cuts):
    below = [0, *map(cdf, cuts), 1]
    return [upper - lower for lower, upper in zip(below, below[1:])]


def sequential(stops):
    return [stop * prod(1 - earlier for earlier in stops[:k]) for k, stop in enumerate([*stops, 1])]


def acat(cdf, cuts):
    weights = list(accumulate((cdf(-z) / (1 - cdf(-z)) for z in cuts), lambda a, b: a * b, initial=mpf(1)))
    return [weight / sum(weights) for weight in weights]


# Each takes the link's distribution function and the values of τ − η.
FAMILIES = {
    "cumulative": cumulative,
    "sratio": lambda cdf, cuts: sequential([cdf(z) for z in cuts]),
    "cratio": lambda cdf, cuts: sequential([1 - cdf(-z) for z in cuts]),
    "acat": acat,
}

cases = []
for family, probabilities in FAMILIES.items():
    for link, (cdf, far) in LINKS.items():
        points = [(APART, eta) for eta in [1, *far, *(-eta for eta in far)]] + [(CLOSE, 1)]
        for thresholds, eta in points:
            logs = [float(log(p)) for p in probabilities(cdf, [mpf(tau) - eta for tau in thresholds])]
            cases.append({"family": family, "link": link, "thresholds": thresholds, "eta": eta, "logProbabilities": logs})
print("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]")
