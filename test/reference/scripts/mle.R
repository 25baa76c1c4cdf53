# Writes mle.json: each fit's log likelihood, slopes, and probabilities in four rows, from ordinal::clm and VGAM::vglm.
# From the repository's root, after `npm run setup`: Rscript test/reference/scripts/mle.R
suppressMessages({library(ordinal); library(VGAM); library(jsonlite)})

orders <- list(
  Sat = c("Low", "Medium", "High"), Infl = c("Low", "Medium", "High"),
  Type = c("Tower", "Apartment", "Atrium", "Terrace"), Cont = c("Low", "High")
)
housing <- read.csv("test/fixtures/housing.csv")
for (name in names(orders)) housing[[name]] <- factor(housing[[name]], orders[[name]], ordered = name == "Sat")
wine <- transform(read.csv("test/fixtures/wine.csv", stringsAsFactors = TRUE), rating = ordered(rating))
export <- 'import("ordinalia/datasets").then(({ diabetes }) => console.log(JSON.stringify(diabetes())))'
diabetes <- transform(fromJSON(system2("node", c("--eval", shQuote(export)), stdout = TRUE)), grade = ordered(grade))
tables <- list(wine.csv = wine, housing.csv = housing, diabetes.csv = diabetes)

record <- function(data, formula, options, source, log_lik, slopes, probabilities) {
  # R's "tempwarm" is "temp[warm]". Slopes that are not of factors' levels are left out.
  slopes <- slopes[grepl("^(temp|contact|Infl|Type|Cont)", names(slopes)) & !grepl(":[0-9]$", names(slopes))]
  names(slopes) <- gsub("(temp|contact|Infl|Type|Cont)(\\w+)", "\\1[\\2]", names(slopes))
  if (data == "housing.csv") options <- c(options, list(levels = orders, weights = "Freq"))
  rows <- round(seq(0, nrow(probabilities) - 1, length.out = 4))
  list(
    data = data, formula = formula, options = options, source = source, logLik = log_lik, slopes = as.list(slopes),
    rows = rows, probabilities = unname(probabilities[rows + 1, ])
  )
}

with_weights <- function(data) transform(tables[[data]], w = if (data == "housing.csv") Freq else 1)

# `ours` is the formula as Ordinalia writes it, where that differs.
by_clm <- function(formula, link = "logit", data = "wine.csv", ours = formula, thresholds = NULL, ...) {
  rows <- with_weights(data)
  fit <- do.call(clm, list(as.formula(formula), data = rows, weights = rows$w, link = link, ...,
    threshold = if (is.null(thresholds)) "flexible" else thresholds, control = clm.control(gradTol = 1e-10, relTol = 1e-10)))
  predicted <- predict(fit, rows[names(rows) != all.vars(as.formula(formula))[1]])$fit
  options <- c(list(family = "cumulative", link = link), if (!is.null(thresholds)) list(thresholds = thresholds))
  record(data, ours, options, "ordinal::clm", fit$logLik, fit$beta, predicted)
}

# VGAM adds its slopes to the thresholds of the cumulative and sratio families, where Ordinalia subtracts them.
by_vglm <- function(family, link, formula = "rating ~ temp + contact", data = "wine.csv", ours = formula, parallel = TRUE) {
  rows <- with_weights(data)
  link_name <- if (family == "acat") "loglink" else paste0(link, "link")
  fit <- vglm(as.formula(formula), do.call(family, list(link = link_name, parallel = parallel)), rows, weights = w,
    epsilon = 1e-13, maxit = 500)
  sign <- if (family %in% c("cumulative", "sratio")) -1 else 1
  observed <- cbind(seq_len(nrow(rows)), as.integer(rows[[all.vars(as.formula(formula))[1]]]))
  log_lik <- sum(rows$w * log(fitted(fit)[observed]))
  record(data, ours, list(family = family, link = link), "VGAM::vglm", log_lik, sign * coef(fit), fitted(fit))
}

both <- "rating ~ temp + contact"
satisfaction <- "Sat ~ Infl + Type + Cont"
cases <- c(
  lapply(c("logit", "probit", "cloglog", "loglog"), by_clm, formula = both),
  list(
    by_clm("rating ~ temp * contact"),
    by_clm(both, thresholds = "equidistant"),
    by_clm(both, thresholds = "symmetric"),
    by_clm("rating ~ temp", ours = "rating ~ temp + cs(contact)", nominal = ~contact),
    by_clm(both, ours = c(both, "disc ~ temp"), scale = ~temp),
    by_clm(satisfaction, data = "housing.csv"),
    by_vglm("cumulative", "cauchit", satisfaction, "housing.csv"),
    by_clm("grade ~ poly(bmi, 2) + log(bp)", data = "diabetes.csv")
  ),
  lapply(c("logit", "probit", "cloglog"), by_vglm, family = "sratio"),
  lapply(c("logit", "probit", "cloglog"), by_vglm, family = "cratio"),
  list(by_vglm("acat", "logit")),
  lapply(c("sratio", "acat"), by_vglm, "logit", "Sat ~ Infl + Cont", "housing.csv", "Sat ~ cs(Infl + Cont)", FALSE)
)
lines <- vapply(cases, toJSON, "", auto_unbox = TRUE, digits = I(12))
writeLines(c("[", paste(lines, collapse = ",\n"), "]"), "test/reference/mle.json")
