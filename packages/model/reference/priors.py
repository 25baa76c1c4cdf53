"""Writes priors.json from SciPy 1.18, in this folder: python priors.py > priors.json

For each prior: its deciles 1, 5 and 9, its log density there, and the posterior of the one slope of a small cumulative
logit model with fixed thresholds, by quadrature.
"""

import json

import numpy as np
from scipy import integrate, special, stats

X, Y, THRESHOLDS = [-1, -0.5, 0, 0.5, 1, 1.5, 2], [1, 2, 1, 3, 2, 3, 2], [-1, 1]
PROBS = [0.1, 0.5, 0.9]

# A half distribution is the whole one, folded at 0.
PRIORS = [
    ("normal", [0.5, 2], stats.norm(0.5, 2), False),
    ("studentT", [3, -1, 0.7], stats.t(3, -1, 0.7), False),
    ("cauchy", [0.3, 0.5], stats.cauchy(0.3, 0.5), False),
    ("laplace", [-0.5, 0.8], stats.laplace(-0.5, 0.8), False),
    ("halfNormal", [0.6], stats.halfnorm(0, 0.6), False),
    ("halfStudentT", [4, 1.5], stats.t(4, 0, 1.5), True),
    ("halfCauchy", [0.4], stats.halfcauchy(0, 0.4), False),
    ("halfLaplace", [2], stats.laplace(0, 2), True),
    ("exponential", [3], stats.expon(0, 1 / 3), False),
    ("gamma", [2.5, 4], stats.gamma(2.5, 0, 1 / 4), False),
    ("lognormal", [-0.5, 0.7], stats.lognorm(0.7, 0, np.exp(-0.5)), False),
    ("uniform", [-0.5, 0.75], stats.uniform(-0.5, 1.25), False),
]


def likelihood(slope):
    cuts, eta, y = np.array([-np.inf, *THRESHOLDS, np.inf]), slope * np.array(X), np.array(Y)
    return np.prod(special.expit(cuts[y] - eta) - special.expit(cuts[y - 1] - eta))


def posterior(density, lower, upper):
    mass, first, second = (
        integrate.quad(lambda b: b**k * density(b) * likelihood(b), max(lower, -30), min(upper, 30), limit=500)[0]
        for k in range(3)
    )
    return {"mean": first / mass, "sd": np.sqrt(second / mass - (first / mass) ** 2)}


def case(name, args, law, folded):
    quantiles = law.ppf([(1 + p) / 2 for p in PROBS] if folded else PROBS)
    lower, upper = law.support()
    return {
        "name": name,
        "args": args,
        "quantiles": list(quantiles),
        "logDensities": list(law.logpdf(quantiles) + folded * np.log(2)),
        "posterior": posterior(law.pdf, 0 if folded else lower, upper),
    }


reference = {
    "data": {"x": X, "y": Y},
    "thresholds": THRESHOLDS,
    "probs": PROBS,
    "priors": [case(*prior) for prior in PRIORS],
    "flat": posterior(lambda _: 1, -np.inf, np.inf),
}
print(json.dumps(reference))
