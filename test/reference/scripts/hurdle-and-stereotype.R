# Fits the hurdle cumulative and stereotype families to simulated rows, by maximum likelihood.
# From the repository's root: Rscript test/reference/scripts/hurdle-and-stereotype.R
d <- read.csv("test/fixtures/usage.csv")
usage <- c("Never used", "Poor", "Fair", "Good", "Excellent")
d$rating <- factor(d$rating, usage)
X <- cbind(x = d$x, `g[b]` = d$g == "b")
at <- c(1, 101, 200, 300)

# Each package's estimates must be at the maximum of the likelihood as defined, whose Hessian gives the standard errors.
case <- function(source, formula, options, estimates, theirs, y, P) {
  total <- function(p) sum(log(P(p)[cbind(seq_along(y), y)]))
  covariance <- solve(-numDeriv::hessian(total, estimates, method.args = list(d = 0.01)))
  stopifnot(abs(total(estimates) - theirs) < 1e-6, abs(covariance %*% numDeriv::grad(total, estimates)) < 1e-5)
  list(
    source = source, formula = formula, options = options, logLik = as.numeric(theirs), estimates = as.list(estimates),
    se = as.list(setNames(sqrt(diag(covariance)), names(estimates))), rows = at - 1, probabilities = unname(P(estimates)[at, ])
  )
}

# The likelihood factors into a binary regression for being on the scale, and a cumulative model of the rows that are.
hurdle <- function(varying) {
  on <- d$rating != usage[1]
  gate <- glm(if (varying) on ~ x else on ~ 1, binomial, d, control = list(epsilon = 1e-14))
  m <- ordinal::clm(droplevels(rating) ~ x + g, data = d[on, ], gradTol = 1e-9)
  psi <- if (varying) setNames(coef(gate), c("psi(Intercept)", "psi(x)")) else c(psi = plogis(coef(gate)[[1]]))
  estimates <- c(setNames(coef(m), c(paste0("threshold[", names(m$alpha), "]"), colnames(X))), psi)
  case(
    "ordinal::clm and stats::glm", c("rating ~ x + g", if (varying) "psi ~ x"),
    list(family = "hurdle_cumulative", levels = list(rating = usage)), estimates, m$logLik + logLik(gate), as.integer(d$rating),
    function(p) {
      psi <- if (varying) plogis(p[6] + p[7] * d$x) else rep(p[6], nrow(d))
      cbind(1 - psi, psi * t(apply(cbind(0, plogis(outer(-drop(X %*% p[4:5]), p[1:3], "+")), 1), 1, diff)))
    }
  )
}

# The order does not bind here, so VGAM's free scores are the ordered ones.
stereotype <- function() {
  m <- VGAM::rrvglm(factor(stage) ~ x + g, VGAM::multinomial(refLevel = 1), d, Rank = 1, Index.corner = 3, epsilon = 1e-13, maxit = 500)
  b <- VGAM::coef(m, matrix = TRUE)
  estimates <- setNames(c(b[-1, 3], b[1, ], b[2, 1:2] / b[2, 3]), c(colnames(X), paste0("alpha[", 2:4, "]"), paste0("phi[", 2:3, "]")))
  case("VGAM::rrvglm", "stage ~ x + g", list(family = "stereotype"), estimates, VGAM::logLik(m), d$stage, function(p) {
    e <- exp(outer(drop(X %*% p[1:2]), c(0, p[6:7], 1)) + rep(c(0, p[3:5]), each = nrow(d)))
    e / rowSums(e)
  })
}

set.seed(1)
cases <- list(hurdle(FALSE), hurdle(TRUE), stereotype())
jsonlite::write_json(cases, "test/reference/hurdle-and-stereotype.json", auto_unbox = TRUE, digits = I(11))
