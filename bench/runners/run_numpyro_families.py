"""Times a hand-written NumPyro program for any family and link, in float64, with XLA's compile counted.

Each level's rows touch only the thresholds that they need and take one logarithm, a row's exponential is shared among
its thresholds, constants are dropped, and sums that depend on the data alone are taken beforehand.
"""

import time

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from jax.scipy.special import erfc, gammaln
from numpyro.infer import MCMC, NUTS, init_to_value

import families
import job as protocol


def tails(link, t, eta):
    """F(t - eta) and its complement."""
    if link == "logit":
        odds = jnp.exp(eta) * jnp.exp(-t)
        return 1 / (1 + odds), odds / (1 + odds)
    if link == "cloglog":
        above = jnp.exp(-jnp.exp(t) * jnp.exp(-eta))
        return 1 - above, above
    if link == "loglog":
        return tails("cloglog", -t, -eta)[::-1]
    # JAX 0.10's one-argument arctan gives wrong float64 values on long vectors.
    below = erfc((eta - t) / np.sqrt(2)) / 2 if link == "probit" else jnp.arctan2(1, eta - t) / np.pi
    return below, 1 - below


def level_probability(family, link, k, thresholds, eta):
    last = len(thresholds)
    if family == "cumulative":
        if k in (0, last):
            return tails(link, thresholds[min(k, last - 1)], eta)[k == last]
        return tails(link, thresholds[k], eta)[0] - tails(link, thresholds[k - 1], eta)[0]
    if family == "acat":
        weights = [1.0]
        for t in thresholds:
            up, down = tails(link, -t, -eta)
            weights.append(weights[-1] * (jnp.exp(eta) * jnp.exp(-t) if link == "logit" else up / down))
        return weights[k] / sum(weights)
    probability = 1.0
    for step, t in enumerate(thresholds[: k + 1]):
        stop, go = tails(link, t, eta) if family == "sratio" else tails(link, -t, -eta)[::-1]
        probability *= stop if step == k else go
    return probability


MEANS = {"identity": lambda eta: eta, "log": jnp.exp, "inverse": jnp.reciprocal, "sqrt": jnp.square}


def log_likelihood(data, location, slope, sigma=None, nu=None, alpha=None, kappa=None):
    family, link, y, n = data.family, data.link, data.y, len(data.y)
    ends = data.counts.cumsum()[:-1]
    if family == "categorical":
        scores = location[:, None] + slope @ data.x.T
        sums = np.array([own.sum(axis=0) for own in np.split(data.x, ends)[1:]])
        return data.counts[1:] @ location + (sums * slope).sum() - jnp.log1p(jnp.exp(scores).sum(axis=0)).sum()
    eta = slope[0] @ data.x.T
    if family in families.ORDINAL:
        by_level = enumerate(jnp.split(eta, ends))
        return sum(jnp.log(level_probability(family, link, k, location, own)).sum() for k, own in by_level)
    eta += location[0]
    if family == "bernoulli":
        return sum(jnp.log(tails(link, 0.0, -own)[1 - k]).sum() for k, own in enumerate(jnp.split(eta, ends)))
    if family == "binomial" and link == "logit":
        return (y * eta - data.trials * jnp.log(1 + jnp.exp(eta))).sum()
    if family in ("binomial", "beta"):
        mu, rest = tails(link, 0.0, -eta)
        if family == "binomial":
            return (y * jnp.log(mu) + (data.trials - y) * jnp.log(rest)).sum()
        a, b = mu * kappa, rest * kappa
        return n * gammaln(kappa) + (a * np.log(y) + b * np.log1p(-y) - gammaln(a) - gammaln(b)).sum()
    mu = MEANS[link](eta)
    if family == "gaussian":
        return -n * jnp.log(sigma) - jnp.square(y - mu).sum() / (2 * sigma**2)
    if family == "t":
        peak = gammaln((nu + 1) / 2) - gammaln(nu / 2) - jnp.log(nu * sigma**2) / 2
        return n * peak - (nu + 1) / 2 * jnp.log(1 + jnp.square(y - mu) / (nu * sigma**2)).sum()
    log_mu = eta if link == "log" else jnp.log(mu)
    if family == "poisson":
        return (y * log_mu - mu).sum()
    shape = n * (alpha * jnp.log(alpha) - gammaln(alpha))
    if family == "gamma":
        return shape + alpha * (np.log(y).sum() - (log_mu + y / mu).sum())
    return shape + data.counts @ gammaln(data.values + alpha) + (y * log_mu - (y + alpha) * jnp.log(mu + alpha)).sum()


def program(data):
    support = dist.constraints.ordered_vector if data.family == "cumulative" else dist.constraints.real_vector
    location = numpyro.sample("location", dist.ImproperUniform(support, (), data.start["location"].shape))
    slope = numpyro.sample("slope", dist.Normal(0, 2.5).expand(data.start["slope"].shape).to_event(2))
    others = {name: numpyro.sample(name, dist.Gamma(2, 0.1)) for name in data.others}
    numpyro.factor("y", dist.Normal(0, 2.5).log_prob(location).sum() + log_likelihood(data, location, slope, **others))


def fit(job, data):
    jax.clear_caches()
    start = time.perf_counter()
    kernel = NUTS(lambda: program(data), dense_mass=job.variant == "dense", init_strategy=init_to_value(values=data.start))
    mcmc = MCMC(kernel, num_warmup=job.tune, num_samples=job.draws, num_chains=job.chains, progress_bar=False)
    mcmc.run(jax.random.key(job.seed))
    draws = jax.device_get(mcmc.get_samples(group_by_chain=True))
    seconds = time.perf_counter() - start
    return families.record(job, data, seconds, mcmc.get_extra_fields()["diverging"].sum(), draws.get)


if __name__ == "__main__":
    job = protocol.read()
    numpyro.enable_x64()
    numpyro.set_host_device_count(job.chains)
    data = families.lay_out(job)
    protocol.run(job, {"NumPyro": numpyro.__version__, "JAX": jax.__version__}, lambda job: fit(job, data))
