"""Prints the polynomial in src/graph/special.ts: python mills-coefficients.py (needs mpmath)."""

import mpmath as mp

mp.mp.dps = 60


def scaled_mills(t):
    x = 5 * (1 + t) / (1 - t)
    return (x + 5) * mp.sqrt(mp.pi / 2) * mp.exp(x * x / 2) * mp.erfc(x / mp.sqrt(2))


coefficients, error = mp.chebyfit(scaled_mills, [-1, 1 - mp.mpf(10) ** -12], 22, error=True)
print([float(c) for c in reversed(coefficients)], "largest error", float(error))
