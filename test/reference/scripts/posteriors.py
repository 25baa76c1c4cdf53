"""Bambi's posteriors for the analyses of its ordinal regression tutorial, and for the trolley data with group effects.

From the repository's root, after `npm run setup`, with Bambi 0.16 and NumPyro:

    python test/reference/scripts/posteriors.py [NAME…]

It replaces the named entries of posteriors.json, or all. "trolley-multilevel" reads the row-level file that
ORDINALIA_TROLLEY_CSV names.
"""

import json
import os
import re
import subprocess
import sys

import arviz as az
import bambi as bmb
import pandas as pd

PATH = "test/reference/posteriors.json"
TROLLEY = "response ~ 0 + action + intention + contact + action:intention + contact:intention"


def dataset(name):
    script = f'import("ordinalia/datasets").then((all) => console.log(JSON.stringify(all.{name}())))'
    return pd.DataFrame(json.loads(subprocess.check_output(["node", "--eval", script])))


CASES = {
    "trolley": ("trolley.csv", TROLLEY, "cumulative", lambda: dataset("trolley")),
    "attrition": (
        "attrition.csv",
        "YearsAtCompany ~ 0 + TotalWorkingYears",
        "sratio",
        lambda: dataset("attrition").query("Attrition == 'No'"),
    ),
    "trolley-multilevel": (
        "trolley.csv",
        f"{TROLLEY} + (1|id) + (1|story)",
        "cumulative",
        lambda: pd.read_csv(os.environ["ORDINALIA_TROLLEY_CSV"], sep=None, engine="python"),
    ),
}


def fit(name):
    file, formula, family, read = CASES[name]
    data, response = read(), formula.split(" ~ ")[0]
    levels = sorted(data[response].unique())
    data = data.assign(**{response: pd.Categorical(data[response], levels, ordered=True)})
    model = bmb.Model(formula, data, family=family)
    draws = model.fit(draws=1000, chains=4, inference_method="numpyro", random_seed=1, progressbar=False)
    summary = az.summary(draws, var_names=[key for key in draws.posterior if not re.fullmatch(r"1\|(id|story)", key)],
                         round_to="none")
    steps = (f"threshold[{low}|{high}]" for low, high in zip(levels, levels[1:]))
    posterior = {
        next(steps) if key.startswith("threshold") else re.sub(r"(.*)_sigma", r"sd(\1)", key): {
            "mean": round(row["mean"], 5), "sd": round(row["sd"], 5), "mcseMean": round(row["mcse_mean"], 6)
        }
        for key, row in summary.iterrows()
    }
    print(name, "divergences:", int(draws.sample_stats["diverging"].sum()), "R-hat:", summary["r_hat"].max(), flush=True)
    options = {"family": family, "defaultPriors": "bambi"}
    return {"name": name, "source": f"Bambi {bmb.__version__}", "data": file, "formula": formula, "options": options,
            "posterior": posterior}


for name in sys.argv[1:] or CASES:
    made = fit(name)
    with open(PATH) as stored:
        entries = {entry["name"]: entry for entry in json.load(stored)} | {name: made}
    with open(PATH, "w") as stored:
        stored.write("[\n" + ",\n".join(map(json.dumps, entries.values())) + "\n]\n")
