"""The Python side of the runner protocol (see ../README.md): read a job, fit it, write the result."""

import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np


def read():
    return SimpleNamespace(**json.loads(Path(sys.argv[1]).read_text()))


def run(job, versions, fit):
    """Writes the result of `fit(job)`. A short untimed fit goes first, so that no peer pays for loading or starting up."""
    fit(SimpleNamespace(**{**vars(job), "tune": 5, "draws": 5}))
    result = {"versions": versions, "fit": fit(job)}
    Path(sys.argv[2]).write_text(json.dumps(result, default=lambda array: array.tolist()))


def parameter_names(job):
    """Ordinalia's names for the thresholds and then the slopes."""
    response, terms = split_formula(job)
    levels = levels_of(job, response)
    return [f"threshold[{lower}|{upper}]" for lower, upper in zip(levels, levels[1:])] + terms


def levels_of(job, response):
    return job.options.get("levels", {}).get(response) or np.unique(job.data[response])


GROUP_TERM = re.compile(r" \+ \((.+?)\|(\w+)\)")


def split_formula(job):
    """The response and the population terms."""
    response, terms = GROUP_TERM.sub("", job.formula).split(" ~ 0 + ")
    return response, terms.split(" + ")


def group_terms(job):
    """Such as "1|id" and "x|id". Each grouping column holds the numbers from 1 up."""
    return [f"{term}|{group}" for terms, group in GROUP_TERM.findall(job.formula) for term in terms.split(" + ")]


def record(job, seconds, divergences, thresholds, slopes, groups=()):
    """One fit's result, from arrays indexed by chain, draw and parameter. `groups` has each term's spread and effects."""
    draws = np.moveaxis(np.concatenate([thresholds, slopes], axis=-1), -1, 0)
    draws = dict(zip(parameter_names(job), draws, strict=True))
    for term, (spread, effects) in zip(group_terms(job), groups, strict=True):
        draws[f"sd({term})"] = np.asarray(spread)
        draws.update({f"{term}[{k + 1}]": own for k, own in enumerate(np.moveaxis(np.asarray(effects), -1, 0))})
    return {"seconds": seconds, "divergences": int(divergences), "draws": draws}
