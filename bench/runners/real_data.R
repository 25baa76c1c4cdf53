# Writes a real-data workload's rows as CSV, or times R's point estimate of its model:
#   Rscript real_data.R export NAME FILE
#   Rscript real_data.R time NAME FILE
# Ordered responses are written as the numbers from 1 up. Both sides fit the rows in the file.

packaged <- function(name, package, columns) {
  data(list = name, package = package, envir = environment())
  rows <- get(name)[columns]
  rows[[1]] <- as.integer(rows[[1]])
  rows
}

# 8 x 5 x 4 groups of 3 rows.
nested <- function() {
  rows <- expand.grid(row = 1:3, c = paste0("c", 1:4), b = paste0("b", 1:5), a = paste0("a", 1:8))
  effects <- function(count, spread) rep(rnorm(count, sd = spread), each = nrow(rows) / count)
  data.frame(y = effects(8, 1) + effects(40, 0.5) + effects(160, 2) + effects(480, 0.1), rows[c("a", "b", "c")])
}

continuous <- function() {
  x <- matrix(rnorm(9000), ncol = 3, dimnames = list(NULL, paste0("x", 1:3)))
  data.frame(y = exp(drop(x %*% c(1, -0.5, 0.25) + rlogis(3000)) / 2), x)
}

workloads <- list(
  soup = list(
    rows = \() packaged("soup", "ordinal", c("SURENESS", "PROD", "RESP")),
    package = "ordinal", factors = c("SURENESS", "RESP"),
    estimate = \(rows) clmm(SURENESS ~ PROD + (1 + PROD | RESP), data = rows)
  ),
  VerbAgg = list(
    rows = \() packaged("VerbAgg", "lme4", c("resp", "Anger", "Gender", "btype", "situ", "id", "item")),
    package = "ordinal", factors = c("resp", "id"),
    estimate = \(rows) clmm(resp ~ Anger + Gender + btype + situ + (1 + btype + situ | id) + (1 | item), data = rows)
  ),
  InstEval = list(
    rows = \() transform(packaged("InstEval", "lme4", c("y", "service", "lectage", "s", "d")), lectage = as.integer(lectage)),
    package = "lme4", factors = c("s", "d"),
    estimate = \(rows) lmer(y ~ service + lectage + (1 | s) + (1 | d), data = rows)
  ),
  nested = list(rows = nested, package = "lme4", estimate = \(rows) lmer(y ~ 1 + (1 | a / b / c), data = rows)),
  continuous = list(rows = continuous, package = "rms", estimate = \(rows) orm(y ~ x1 + x2 + x3, data = rows))
)

arguments <- commandArgs(trailingOnly = TRUE)
workload <- workloads[[arguments[2]]]
if (arguments[1] == "export") {
  set.seed(1)
  write.csv(workload$rows(), arguments[3], row.names = FALSE, quote = FALSE)
} else {
  library(workload$package, character.only = TRUE)
  rows <- read.csv(arguments[3], stringsAsFactors = TRUE)
  for (name in workload$factors) rows[[name]] <- factor(rows[[name]])
  used <- system.time(workload$estimate(rows))
  versions <- list(R = as.character(getRversion()))
  versions[[workload$package]] <- as.character(packageVersion(workload$package))
  result <- list(seconds = used[["elapsed"]], cpuSeconds = used[["user.self"]] + used[["sys.self"]], versions = versions)
  cat(jsonlite::toJSON(result, auto_unbox = TRUE))
}
