# Scores, the inputs that a question supplies, and the sums that everything else is built from.
quantities:
  x: {name: {prediction: predictor variable, model: independent variable}, symbol: X}
  y: {name: {prediction: criterion variable, model: dependent variable}, symbol: Y}
  x2: {name: second predictor, symbol: X_2}
  n:
    name: sample size
    symbol: {prediction: N, model: n}
    kind: count
    least: 1
    formula: sum(x == x)
    routes:
      from-total: {formula: df_total + 1, use: backwards}
      from-residual: {formula: df_residual + 2, use: backwards}
    mistakes:
      n-from-df-plus-one:
        formula: df_residual + 1
        says: Think again about how many figures are estimated to draw the line. Each uses up a degree of freedom.
      n-taken-as-df:
        formula: df_residual
        says: That is a number of degrees of freedom, not the number of people.

  # Supplied by the quiz's settings and the scenario.
  alpha: {name: significance level, symbol: \alpha}
  small_from: {}
  medium_from: {}
  large_from: {}
  sd_loses: {kind: count}
  x_low: {}
  x_high: {}
  y_low: {}
  y_high: {}
  two_groups: {kind: count}
  is_curved: {kind: count}
  has_outlier: {kind: count}

  # Supplied by a template, under "values".
  x_new: {symbol: X}
  x2_new: {symbol: X_2}
  y_new: {symbol: Y}

  mean_x:
    name: mean of X
    symbol: {prediction: M_X, model: '\bar{X}'}
    formula: sum(x) / n
    mistakes:
      mean-x-of-y: {formula: mean_y, says: 'That is the mean of Y, not of X.'}
      mean-x-over-n-minus-one:
        formula: sum(x) / (n - 1)
        says: A mean divides by the number of scores, not by one fewer.
  mean_y:
    name: mean of Y
    symbol: {prediction: M_Y, model: '\bar{Y}'}
    formula: sum(y) / n
    mistakes:
      mean-y-of-x: {formula: mean_x, says: 'That is the mean of X, not of Y.'}
      mean-y-over-n-minus-one:
        formula: sum(y) / (n - 1)
        says: A mean divides by the number of scores, not by one fewer.
  deviation_x: x - mean_x
  deviation_y: y - mean_y

  sp:
    name: sum of products
    symbol: \mathit{SP}
    step: Multiply each person's two deviation scores, and add up the products.
    formula: sum(deviation_x * deviation_y)
    routes:
      raw-scores: {formula: sum(x * y) - sum(x) * sum(y) / n, within: 0.02}
      raw-scores-and-means: {formula: sum(x * y) - n * mean_x * mean_y, within: 0.02}
    mistakes:
      sp-of-raw-scores:
        formula: sum(x * y)
        says: You multiplied the raw scores. Subtract each variable's mean first.
      sp-signs-ignored:
        formula: sum(abs(deviation_x * deviation_y))
        when: min(deviation_x * deviation_y) < 0
        says: You counted every product as positive. A negative times a positive deviation is negative.
      sp-sign-reversed:
        formula: -sp
        says: Check the sign. Each deviation is the score minus the mean, for both variables.
  ss_x:
    name: sum of squares for X
    symbol: \mathit{SS}_X
    step: Square each deviation score for X, and add up the squares.
    least: 0
    formula: sum(deviation_x ^ 2)
    routes:
      raw-scores: {formula: sum(x ^ 2) - sum(x) ^ 2 / n, within: 0.02}
      raw-scores-and-means: {formula: sum(x ^ 2) - n * mean_x ^ 2, within: 0.02}
      from-sd: {formula: sd_x ^ 2 * sd_divisor, use: last}
    mistakes:
      ss-x-of-y: {formula: ss_y, says: 'That is the sum of squares for Y, not for X.'}
      ss-x-of-raw-scores:
        formula: sum(x ^ 2)
        says: You squared the raw scores. Subtract the mean first.
      ss-x-summed-then-squared:
        formula: sum(deviation_x) ^ 2
        says: You added the deviations and then squared, which always gives 0. Square first, then add.
  ss_y:
    name: sum of squares for Y
    symbol: \mathit{SS}_Y
    step: Square each deviation score for Y, and add up the squares.
    least: 0
    formula: sum(deviation_y ^ 2)
    routes:
      raw-scores: {formula: sum(y ^ 2) - sum(y) ^ 2 / n, within: 0.02}
      raw-scores-and-means: {formula: sum(y ^ 2) - n * mean_y ^ 2, within: 0.02}
      from-sd: {formula: sd_y ^ 2 * sd_divisor, use: last}
    mistakes:
      ss-y-of-x: {formula: ss_x, says: 'That is the sum of squares for X, not for Y.'}
      ss-y-of-raw-scores:
        formula: sum(y ^ 2)
        says: You squared the raw scores. Subtract the mean first.
      ss-y-summed-then-squared:
        formula: sum(deviation_y) ^ 2
        says: You added the deviations and then squared, which always gives 0. Square first, then add.

  # The notation fixes the divisor of an SD. A student who uses the other one throughout reaches the
  # same b and r, so the "other" quantities are routes too.
  sd_divisor:
    name: divisor of the variance
    symbol: {prediction: N, model: (n - 1)}
    kind: count
    formula: n - sd_loses
  other_divisor: {kind: count, symbol: {prediction: (N - 1), model: n}, formula: n - 1 + sd_loses}
  variance_x:
    name: variance of X
    symbol: \mathit{SD}_X^2
    least: 0
    formula: ss_x / sd_divisor
    routes: {from-sd: {formula: sd_x ^ 2, use: backwards}}
  variance_y:
    name: variance of Y
    symbol: \mathit{SD}_Y^2
    least: 0
    formula: ss_y / sd_divisor
    routes: {from-sd: {formula: sd_y ^ 2, use: backwards}}
  covariance: {symbol: '\text{cov}_{XY}', formula: sp / sd_divisor}
  sd_x:
    name: standard deviation of X
    symbol: \mathit{SD}_X
    least: 0
    formula: sqrt(variance_x)
    mistakes:
      sd-x-other-divisor: {formula: other_sd_x, says: Check which divisor the question asks for.}
      sd-x-no-root: {formula: variance_x, says: That is the variance. Take its square root.}
  sd_y:
    name: standard deviation of Y
    symbol: \mathit{SD}_Y
    least: 0
    formula: sqrt(variance_y)
    mistakes:
      sd-y-other-divisor: {formula: other_sd_y, says: Check which divisor the question asks for.}
      sd-y-no-root: {formula: variance_y, says: That is the variance. Take its square root.}
  z_x: {symbol: Z_X, formula: deviation_x / sd_x}
  z_y: {symbol: Z_Y, formula: deviation_y / sd_y}
  other_variance_x: {symbol: '\mathit{SD}_X^2', least: 0, formula: ss_x / other_divisor}
  other_covariance: {symbol: '\text{cov}_{XY}', formula: sp / other_divisor}
  other_sd_x: {symbol: '\mathit{SD}_X', least: 0, formula: sqrt(other_variance_x)}
  other_sd_y: {symbol: '\mathit{SD}_Y', least: 0, formula: sqrt(ss_y / other_divisor)}
