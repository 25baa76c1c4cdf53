# Wald intervals of predictions, for wald-intervals.test.ts. From the project's root:
#   Rscript test/reference/scripts/wald.R > test/reference/wald.json
suppressMessages({ library(rms); library(ordinal) })
z <- qnorm(0.97)
line <- function(name, values, end = ",") cat(sprintf('  "%s": [%s]%s\n', name, paste(signif(values, 7), collapse = ", "), end))
wald <- function(m, rows) with(predict(m, rows, se.fit = TRUE), family(m)$linkinv(fit + c(0, -z, z) * se.fit))
cat("{\n")

i <- 0:199
skewed <- data.frame(x = i / 200, y = 10 * exp(3 * i / 200 + sin(i * i)))
fit <- orm(y ~ x, skewed, eps = 1e-10)
middle <- Mean(fit)(predict(fit, data.frame(x = 0.5)), X = cbind(x = 0.5), conf.int = 0.94)
line("mean", c(middle, unlist(attr(middle, "limits"))))

i <- 0:59
small <- data.frame(x = i / 20 + 2 * sin(i), y = 1 + i %/% 20)
line("levels", do.call(rbind, predict(clm(y ~ x, data = transform(small, y = factor(y))), data.frame(x = 3), interval = TRUE, level = 0.94)))
line("count", wald(glm(y ~ x, poisson, small), data.frame(x = 3)))

# With one parameter for each cell, the observed and expected information agree under any link.
cells <- data.frame(g = c("a", "b"), yes = c(5, 19), no = c(15, 1))
line("cloglog", wald(glm(cbind(yes, no) ~ g, binomial("cloglog"), cells, epsilon = 1e-14), data.frame(g = "b")), "")
cat("}\n")
