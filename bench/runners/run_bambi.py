"""Times Bambi as its users run it: the formula and the rows, with its own defaults. Building the model is counted."""

import os
import time

import bambi
import numpy as np
import numpyro
import pandas as pd
import pymc

import job as protocol


def fit(job):
    response, terms = protocol.split_formula(job)
    data = pd.DataFrame(job.data)
    data[response] = pd.Categorical(data[response], protocol.levels_of(job, response), ordered=True)
    start = time.perf_counter()
    result = bambi.Model(job.formula, data, family=job.options["family"]).fit(
        draws=job.draws,
        tune=job.tune,
        chains=job.chains,
        cores=min(job.chains, os.cpu_count()),
        random_seed=job.seed,
        inference_method=job.variant,
        progressbar=False,
    )
    seconds = time.perf_counter() - start
    slopes = np.stack([result.posterior[term] for term in terms], axis=-1)
    groups = [(result.posterior[f"{term}_sigma"], result.posterior[term]) for term in protocol.group_terms(job)]
    divergences = result.sample_stats["diverging"].sum()
    return protocol.record(job, seconds, divergences, result.posterior["threshold"], slopes, groups)


job = protocol.read()
numpyro.set_host_device_count(job.chains)
protocol.run(job, {"Bambi": bambi.__version__, "PyMC": pymc.__version__}, fit)
