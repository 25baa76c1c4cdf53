"""Times a hand-written Stan program. Its compile, and reading its draws back from disk, are left out."""

from pathlib import Path

import job as protocol
from cmdstan import compiled, timed_sample, version
from layouts import lay_out


def fit(job, program, data):
    seconds, result = timed_sample(job, program, data)

    def by_chain(name):
        return result.stan_variable(name).reshape(job.chains, job.draws, -1)

    groups = [(by_chain(f"{name}_spread")[..., 0], by_chain(f"{name}_effect")) for name in ["first", "second"] if name in data]
    return protocol.record(job, seconds, result.divergences.sum(), by_chain("threshold"), by_chain("slope"), groups)


job = protocol.read()
text = (Path(__file__).parent / "stan" / f"{job.program}.stan").read_text()
program = compiled(job, job.program, text, stanc_options={"O1": True}, cpp_options={"STAN_NO_RANGE_CHECKS": True})
data = lay_out(job)
protocol.run(job, {"CmdStan": version}, lambda job: fit(job, program, data))
