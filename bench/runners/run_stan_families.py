"""Times a Stan program for any family and link: a fused `_glm` density where Stan has one, and else whole vectors."""

import families
import job as protocol
from cmdstan import compiled, timed_sample, version

CDFS = {
    "logit": "inv_logit(z)",
    "probit": "Phi(z)",
    "cloglog": "inv_cloglog(z)",
    "loglog": "exp(-exp(-z))",
    "cauchit": "0.5 + atan(z) / pi()",
}
INVERSE_LINKS = {**CDFS, "identity": "z", "log": "exp(z)", "inverse": "inv(z)", "sqrt": "square(z)"}

FUSED = {
    ("categorical", "logit"): "y ~ categorical_logit_glm(x, append_row(0, location), append_col(rep_vector(0, P), slope'));",
    ("bernoulli", "logit"): "y ~ bernoulli_logit_glm(x, location[1], slope[1]');",
    ("binomial", "logit"): "y ~ binomial_logit_glm(trials, x, location[1], slope[1]');",
    ("gaussian", "identity"): "y ~ normal_id_glm(x, location[1], slope[1]', sigma);",
    ("poisson", "log"): "y ~ poisson_log_glm(x, location[1], slope[1]');",
    ("negativebinomial", "log"): "y ~ neg_binomial_2_log_glm(x, location[1], slope[1]', alpha);",
}

OF_MEAN = {
    "bernoulli": "bernoulli(mu)",
    "binomial": "binomial(trials, mu)",
    "beta": "beta_proportion(mu, kappa)",
    "gaussian": "normal(mu, sigma)",
    "t": "student_t(nu, mu, sigma)",
    "poisson": "poisson(mu)",
    "negativebinomial": "neg_binomial_2(mu, alpha)",
    "gamma": "gamma(alpha, alpha ./ mu)",
}

# Each is run for the rows of level k, whose linear predictor is e. There are S thresholds.
OF_LEVEL = {
    "cumulative": """if (k == 1) target += log(F(location[1] - e));
      else if (k > S) target += log1m(F(location[S] - e));
      else target += log(F(location[k] - e) - F(location[k - 1] - e));""",
    "sratio": """for (j in 1:(k - 1)) target += log1m(F(location[j] - e));
      if (k <= S) target += log(F(location[k] - e));""",
    "cratio": """for (j in 1:(k - 1)) target += log(F(e - location[j]));
      if (k <= S) target += log1m(F(e - location[k]));""",
    "acat": """vector[counts[k]] score = rep_vector(0, counts[k]);
      vector[counts[k]] total = rep_vector(0, counts[k]);
      for (j in 1:S) {
        score += LOG_ODDS;
        total += exp(score);
        if (j + 1 == k) target += score;
      }
      target += -log1p(total);""",
}


def likelihood(family, link):
    if (family, link) in FUSED:
        return FUSED[family, link]
    if family in OF_MEAN:
        return f"vector[N] mu = F(location[1] + x * slope[1]');\n  y ~ {OF_MEAN[family]};"
    log_odds = "e - location[j]" if link == "logit" else "logit(F(e - location[j]))"
    return f"""vector[N] eta = x * slope[1]';
  for (k in 1:(S + 1)) {{
      vector[counts[k]] e = segment(eta, sum(counts[1:k]) - counts[k] + 1, counts[k]);
      {OF_LEVEL[family].replace("LOG_ODDS", log_odds)}
  }}"""


def source(family, link):
    others = families.OTHERS.get(family, [])
    return f"""functions {{
  vector F(vector z) {{ return {INVERSE_LINKS[link]}; }}
}}
data {{
  int N, P, S, C, K;
  matrix[N, P] x;
  {"vector[N]" if family in ("gaussian", "t", "gamma", "beta") else "array[N] int"} y;
  array[N] int trials;
  array[K] int counts;
}}
parameters {{
  {"ordered" if family == "cumulative" else "vector"}[S] location;
  matrix[C, P] slope;
  {" ".join(f"real<lower=0> {name};" for name in others)}
}}
model {{
  location ~ normal(0, 2.5);
  to_vector(slope) ~ normal(0, 2.5);
  {" ".join(f"{name} ~ gamma(2, 0.1);" for name in others)}
  {likelihood(family, link)}
}}
"""


def fit(job, program, data):
    (classes, predictors), steps = data.start["slope"].shape, len(data.start["location"])
    sizes = {"N": len(data.y), "P": predictors, "S": steps, "C": classes, "K": len(data.counts)}
    given = {**sizes, "x": data.x, "y": data.y, "trials": data.trials, "counts": data.counts}
    seconds, result = timed_sample(job, program, given, inits=data.start)
    return families.record(job, data, seconds, result.divergences.sum(), result.stan_variable)


if __name__ == "__main__":
    job = protocol.read()
    data = families.lay_out(job)
    options = {"stanc_options": {"O1": True}, "cpp_options": {"STAN_NO_RANGE_CHECKS": True}}
    program = compiled(job, f"{data.family}_{data.link}", source(data.family, data.link), **options)
    protocol.run(job, {"CmdStan": version}, lambda job: fit(job, program, data))
