"""Times a hand-written NumPyro program in float64, with XLA's compile counted in every fit."""

import time

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from numpyro.infer import MCMC, NUTS

import job as protocol
from layouts import lay_out


def parameters(data, support, threshold_mean):
    """Samples the centred thresholds and the slopes under Bambi's priors; returns the first, and x . slope."""
    slope = numpyro.sample("slope", dist.Normal(0, data["slope_sd"]).to_event(1))
    centred = numpyro.sample("centred", dist.ImproperUniform(support, (), (data["K"] - 1,)))
    threshold = centred + data["x_mean"] @ slope
    numpyro.factor("threshold_prior", dist.Normal(threshold_mean, 1).log_prob(threshold).sum())
    return centred, slope @ data["x"].T


def cumulative_rows(data, group_effects=0):
    centred, eta = parameters(data, dist.constraints.ordered_vector, data["threshold_mean"])
    eta += group_effects
    # Only the two thresholds around each response are touched; OrderedLogistic would evaluate them all.
    # With a = exp(eta - upper) and b = exp(lower - eta), P = (1 - exp(lower - upper)) / ((1 + a)(1 + b)).
    counts = np.bincount(data["y"] - 1)
    lower, upper = jnp.append(0, jnp.exp(centred)), jnp.append(jnp.exp(-centred), 0)
    by_level = enumerate(jnp.split(jnp.exp(eta), counts.cumsum()[:-1]))
    rows = sum(jnp.log((1 + odds * upper[k]) * (1 + lower[k] / odds)).sum() for k, odds in by_level)
    numpyro.factor("y", counts[1:-1] @ jnp.log(-jnp.expm1(-jnp.diff(centred))) - rows)


def cumulative_groups(data):
    # Every group has many rows, so the effects are centred.
    total = 0
    for name, count in [("first", data["J1"]), ("second", data["J2"])]:
        spread = numpyro.sample(f"{name}_spread", dist.HalfNormal(data["spread_sd"]))
        total += numpyro.sample(f"{name}_effect", dist.Normal(0, spread).expand([count]).to_event(1))[data[name] - 1]
    cumulative_rows(data, total)


def cumulative_counts(data):
    centred, eta = parameters(data, dist.constraints.ordered_vector, data["threshold_mean"])
    numpyro.factor("y", (data["counts"] * jnp.log(dist.OrderedLogistic(eta, centred).probs)).sum())


def sratio_cells(data):
    centred, eta = parameters(data, dist.constraints.real_vector, 0)
    logit = centred[data["cell_step"] - 1] - eta[data["cell_row"] - 1]
    numpyro.factor("y", (data["stopped"] * logit - data["reached"] * jax.nn.softplus(logit)).sum())


PROGRAMS = {program.__name__: program for program in [cumulative_rows, cumulative_groups, cumulative_counts, sratio_cells]}


def fit(job, data):
    jax.clear_caches()
    start = time.perf_counter()
    kernel = NUTS(lambda: PROGRAMS[job.program](data), dense_mass=job.variant == "dense")
    mcmc = MCMC(kernel, num_warmup=job.tune, num_samples=job.draws, num_chains=job.chains, progress_bar=False)
    mcmc.run(jax.random.key(job.seed))
    draws = jax.device_get(mcmc.get_samples(group_by_chain=True))
    seconds = time.perf_counter() - start
    thresholds = draws["centred"] + (draws["slope"] @ data["x_mean"])[..., None]
    groups = [(draws[f"{name}_spread"], draws[f"{name}_effect"]) for name in ["first", "second"] if name in data]
    return protocol.record(job, seconds, mcmc.get_extra_fields()["diverging"].sum(), thresholds, draws["slope"], groups)


job = protocol.read()
numpyro.enable_x64()
numpyro.set_host_device_count(job.chains)
data = lay_out(job)
protocol.run(job, {"NumPyro": numpyro.__version__, "JAX": jax.__version__}, lambda job: fit(job, data))
