"""Times the Stan program that brms generates, on CmdStan with brms's default settings. Only sampling is counted."""

import time

import numpy as np

import job as protocol
from cmdstan import compiled, version


def fit(job, program):
    start = time.perf_counter()
    result = program.sample(
        job.generated["data"],
        chains=job.chains,
        parallel_chains=job.chains,
        iter_warmup=job.tune,
        iter_sampling=job.draws,
        seed=job.seed,
        show_progress=False,
    )
    seconds = time.perf_counter() - start
    draws = {}
    for variable, names in job.brms["names"].items():
        values = result.stan_variable(variable).reshape(job.chains, job.draws, -1)
        draws.update(zip(names, np.moveaxis(values, -1, 0), strict=True))
    return {"seconds": seconds, "divergences": int(result.divergences.sum()), "draws": draws}


job = protocol.read()
program = compiled(job, "brms", job.generated["code"], cpp_options={"PRECOMPILED_HEADERS": "true"})
versions = {"brms": job.generated["version"], "CmdStan": version}
protocol.run(job, versions, lambda job: fit(job, program))
