"""Compiles Stan programs, once each, and times their runs."""

import hashlib
import time
from pathlib import Path

import cmdstanpy

version = ".".join(map(str, cmdstanpy.cmdstan_version()))


def compiled(job, name, text, **options):
    """The program, cached under a name that changes with its text and with the Stan that it is linked to."""
    key = hashlib.sha256((cmdstanpy.cmdstan_path() + version + text).encode()).hexdigest()[:12]
    source = Path(job.cache) / f"{name}_{key}.stan"
    if not source.exists():
        source.write_text(text)
    return cmdstanpy.CmdStanModel(stan_file=source, **options)


def timed_sample(job, program, data, **options):
    """The seconds and the result of a run with parallel chains, and the metric that the job's variant names."""
    start = time.perf_counter()
    result = program.sample(
        data,
        chains=job.chains,
        parallel_chains=job.chains,
        iter_warmup=job.tune,
        iter_sampling=job.draws,
        metric=f"{job.variant}_e",
        seed=job.seed,
        show_progress=False,
        **options,
    )
    return time.perf_counter() - start, result
