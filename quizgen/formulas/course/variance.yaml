# The ANOVA table, the share of variance explained, and the tests of the coefficients.
quantities:
  ss_total:
    name: total sum of squares
    symbol: \mathit{SS}_{\text{total}}
    step: Add up the squared deviations of Y from its mean.
    least: 0
    formula: sum(deviation_y ^ 2)
    routes:
      ss-y: ss_y
      addition: {formula: ss_regression + ss_residual, step: Add the two parts., use: last, within: 0.004}
      from-sd: {formula: sd_y ^ 2 * sd_divisor, use: last}
      from-parts: {formula: ss_regression + ss_residual, use: backwards}
      from-r-squared: {formula: ss_regression / r_squared, use: backwards}
    mistakes:
      ss-total-of-x: {formula: ss_x, says: That is the sum of squares for X. The table splits the variation in Y.}
      ss-total-of-raw-scores: {formula: sum(y ^ 2), says: You squared the raw scores. Subtract the mean first.}
      ss-total-summed-then-squared:
        formula: sum(deviation_y) ^ 2
        says: You added the deviations and then squared, which always gives 0. Square first, then add.
  ss_regression:
    name: regression sum of squares
    symbol: \mathit{SS}_{\text{regression}}
    step: Find the variation that the line accounts for. This shortcut equals $\sum(\hat{Y} - {{ symbol.mean_y }})^2$.
    least: 0
    formula: sp ^ 2 / ss_x
    routes:
      fitted-values:
        formula: sum((fitted - mean_y) ^ 2)
        step: Add up the squared distances of the predicted scores from the mean of Y.
      calculator: sum((precise(a) + precise(b) * x - mean_y) ^ 2)
      slope-and-products: b * sp
      slope-squared: b ^ 2 * ss_x
      r-squared: r_squared * ss_total
      subtraction: {formula: ss_total - ss_residual, step: The two parts add up to the total.}
      from-mean-square: {formula: ms_regression * df_regression, use: backwards}
    mistakes:
      ss-regression-as-residual:
        formula: ss_residual
        says: That is the variation left around the line, which belongs in the other row.
      ss-regression-r-unsquared:
        formula: abs(r) * ss_total
        says: You multiplied the total by r. The share explained is r squared.
      ss-regression-r-unsquared-negative:
        formula: r * ss_total
        when: r < 0
        says: You multiplied the total by r. The share explained is r squared, which is never negative.
      ss-regression-from-ss-x:
        formula: r_squared * ss_x
        says: You took a share of the variation in X. It is the variation in Y that is explained.
      ss-regression-as-total:
        formula: ss_total
        says: That is all the variation in Y. The line accounts for only a part of it.
  ss_residual:
    name: {prediction: sum of squared errors, model: residual sum of squares}
    symbol: {prediction: '\mathit{SS}_{\text{error}}', model: '\mathit{SS}_{\text{residual}}'}
    step: Find the variation that is left around the line.
    least: 0
    formula: ss_total - ss_regression
    routes:
      residuals:
        formula: sum(residual ^ 2)
        step: Add up the squared distances of the scores from the line.
      calculator: sum((y - (precise(a) + precise(b) * x)) ^ 2)
      r-squared: (1 - r_squared) * ss_total
      from-mean-square: {formula: ms_residual * df_residual, use: backwards}
    mistakes:
      ss-residual-as-regression:
        formula: ss_regression
        says: That is the variation that the line accounts for, which belongs in the other row.
      ss-residual-as-total:
        formula: ss_total
        says: That is the variation around the mean of Y, not around the line.
      ss-residual-r-unsquared:
        formula: (1 - abs(r)) * ss_total
        says: You used 1 − r. The share left unexplained is 1 minus r squared.
      ss-residual-r-unsquared-negative:
        formula: (1 - r) * ss_total
        when: r < 0
        says: You used 1 − r. The share left unexplained is 1 minus r squared.
      ss-residual-summed-then-squared:
        formula: sum(residual) ^ 2
        says: You added the errors and then squared, so they cancelled. Square first, then add.

  df_regression:
    name: regression degrees of freedom
    symbol: \mathit{df}_{\text{regression}}
    step: The regression has one degree of freedom for each predictor.
    kind: count
    least: 1
    formula: '1'
    mistakes:
      df-regression-counts-variables:
        formula: '2'
        says: Count the predictors only, not the intercept or Y.
      df-regression-rows-swapped:
        formula: df_residual
        says: Those degrees of freedom belong in the other row.
  df_residual:
    name: {prediction: error degrees of freedom, model: residual degrees of freedom}
    symbol: {prediction: '\mathit{df}_{\text{error}}', model: '\mathit{df}_{\text{residual}}'}
    kind: count
    least: 1
    formula: n - 2
    routes:
      subtraction: df_total - df_regression
      from-mean-square: {formula: 'round(ss_residual / ms_residual, 0)', use: backwards}
    mistakes:
      df-residual-n-minus-one:
        formula: n - 1
        says: Those are the total degrees of freedom. Count how many figures were estimated to draw the line.
      df-residual-n:
        formula: n
        says: That is the number of people. Each figure estimated to draw the line uses up a degree of freedom.
      df-residual-rows-swapped:
        formula: df_regression
        says: Those degrees of freedom belong in the other row.
  df_total:
    name: total degrees of freedom
    symbol: \mathit{df}_{\text{total}}
    kind: count
    least: 1
    formula: n - 1
    routes: {addition: df_regression + df_residual}
    mistakes:
      df-total-n:
        formula: n
        says: That is the number of people. Estimating the mean of Y uses up some of their freedom.
  ms_regression:
    name: regression mean square
    symbol: \mathit{MS}_{\text{regression}}
    least: 0
    formula: ss_regression / df_regression
    routes: {from-f: {formula: f * ms_residual, use: backwards}}
    mistakes:
      ms-regression-wrong-df:
        formula: ss_regression / df_residual
        says: Divide each sum of squares by the degrees of freedom in its own row.
      ms-regression-rows-swapped: {formula: ms_residual, says: That mean square belongs in the other row.}
      ms-regression-from-residual:
        formula: ss_residual / df_regression
        says: You divided the unexplained sum of squares. Use the sum of squares in this row.
  ms_residual:
    name: {prediction: error mean square, model: residual mean square}
    symbol: {prediction: '\mathit{MS}_{\text{error}}', model: '\mathit{MS}_{\text{residual}}'}
    least: 0
    formula: ss_residual / df_residual
    routes: {from-f: {formula: ms_regression / f, use: backwards}}
    mistakes:
      ms-residual-n-minus-one:
        formula: ss_residual / (n - 1)
        says: You divided by the total degrees of freedom. Use the ones in this row.
      ms-residual-n:
        formula: ss_residual / n
        says: You divided by the number of people. Use the degrees of freedom in this row.
      ms-residual-total-on-top:
        formula: ss_total / df_residual
        says: You divided the total sum of squares. Use the sum of squares in this row.
      ms-residual-rows-swapped: {formula: ms_regression, says: That mean square belongs in the other row.}
      ms-residual-from-regression:
        formula: ss_regression / df_residual
        says: You divided the regression sum of squares. Use the sum of squares in this row.
  f:
    name: F ratio
    symbol: F
    step: Weigh the explained against the unexplained variation.
    least: 0
    formula: ms_regression / ms_residual
    routes:
      r-squared: r_squared * df_residual / (1 - r_squared)
      r-squared-as-mean-squares: {formula: r_squared / ((1 - r_squared) / df_residual), within: 0.02}
      t-squared: t_b ^ 2
    mistakes:
      f-upside-down:
        formula: ms_residual / ms_regression
        says: Your ratio is upside down. The regression mean square goes on top.
      f-df-n-minus-one:
        formula: ms_regression / (ss_residual / (n - 1))
        says: The mean square below the line was divided by the total degrees of freedom, not by its own.
      f-df-n:
        formula: ms_regression / (ss_residual / n)
        says: The mean square below the line was divided by the number of people, not by its degrees of freedom.
      f-from-sums-of-squares:
        formula: ss_regression / ss_residual
        says: You divided the sums of squares. F is a ratio of mean squares.
      f-taken-as-t: {formula: sqrt(f), says: 'That is the size of t for the slope, which is not the same as F.'}
      f-taken-as-negative-t: {formula: t_b, when: b < 0, says: 'That is t for the slope. F is never negative.'}
      f-rows-swapped:
        formula: ss_residual / (ss_regression / df_residual)
        says: You swapped the explained and the unexplained sums of squares.
  p:
    name: p value
    symbol: p
    kind: p_value
    least: 0
    most: 1
    formula: p_of_f(f, df_regression, df_residual)
    routes: {from-t: {formula: 'p_of_t(t_b, df_residual)', use: backwards}}
    mistakes:
      p-of-intercept: {formula: p_a, when: p_a > 0.001, says: 'That p tests the intercept, not the slope.'}
  f_critical:
    name: cutoff for F
    symbol: F_{\text{cutoff}}
    least: 0
    formula: critical_t(alpha, df_residual) ^ 2
  t_critical:
    name: two-tailed cutoff for t
    symbol: t_{\text{cutoff}}
    least: 0
    formula: critical_t(alpha, df_residual)

  r_squared:
    name: {prediction: proportionate reduction in error, model: coefficient of determination}
    symbol: {prediction: r^2, model: R^2}
    kind: proportion
    least: 0
    most: 1
    formula: ss_regression / ss_total
    routes:
      from-r: r ^ 2
      reduction: (ss_total - ss_residual) / ss_total
      unexplained: 1 - ss_residual / ss_total
      from-f: {formula: f / (f + df_residual), use: backwards}
    mistakes:
      r-squared-unsquared: {formula: abs(r), says: That is the size of r. It has still to be squared.}
      r-squared-unexplained:
        formula: ss_residual / ss_total
        says: That is the share of the variation that the line leaves unexplained.
      r-squared-over-residual:
        formula: ss_regression / ss_residual
        says: You divided by the unexplained variation. A share is taken of the total.
      r-squared-adjusted:
        formula: adjusted_r_squared
        when: r_squared - adjusted_r_squared > 0.03
        says: That is the adjusted figure, which software prints beside the one asked for.
  percent_explained:
    name: percentage of variance explained
    symbol: \text{percentage}
    kind: percent
    least: 0
    most: 100
    formula: 100 * r_squared
    mistakes:
      percent-from-r: {formula: 100 * abs(r), says: That is r as a percentage. Square r first.}
      percent-unexplained:
        formula: 100 - 100 * r_squared
        says: That is the percentage that the line leaves unexplained.
  adjusted_r_squared:
    name: adjusted R²
    symbol: R^2_{\text{adj}}
    formula: 1 - (1 - r_squared) * df_total / df_residual
  # 0 negligible, 1 small, 2 medium, 3 large.
  band:
    name: effect-size band
    kind: count
    formula: >-
      (round(percent_explained, 0) >= small_from) + (round(percent_explained, 0) >= medium_from)
      + (round(percent_explained, 0) >= large_from)

  se_b:
    name: standard error of b
    symbol: \mathit{SE}_b
    figures: 2
    least: 0
    formula: sqrt(ms_residual) / sqrt(ss_x)
    routes:
      one-root: sqrt(ms_residual / ss_x)
      from-t: {formula: b / t_b, use: backwards}
  t_b:
    name: t for the slope
    symbol: t
    formula: b / se_b
    routes:
      from-f: sign(b) * sqrt(f)
      from-r: r * sqrt(df_residual) / sqrt(1 - r_squared)
      pooled:
        formula: (mean_1 - mean_0) / se_difference
        step: Divide the difference between the means by its standard error.
    mistakes:
      t-sign-reversed:
        formula: -t_b
        says: Check the sign. In a regression, t has the same sign as b.
      t-of-intercept: {formula: t_a, says: 'That t tests whether the intercept is 0, not the slope.'}
      t-taken-as-f: {formula: f, says: 'That is F, which is not the same as t.'}
      t-upside-down: {formula: se_b / b, says: Your ratio is upside down. The coefficient goes on top.}
  se_a:
    name: standard error of a
    symbol: \mathit{SE}_a
    least: 0
    formula: sqrt(ms_residual * (1 / n + mean_x ^ 2 / ss_x))
  t_a:
    name: t for the intercept
    symbol: t_a
    formula: a / se_a
    mistakes:
      t-intercept-repeats-slope:
        formula: t_b
        says: That t tests the slope. The intercept has its own, which tests whether a is 0.
  p_a:
    name: p value of the intercept
    symbol: p_a
    kind: p_value
    least: 0
    most: 1
    formula: p_of_t(t_a, df_residual)
  ci_b_low:
    name: lower 95% limit of b
    symbol: \text{lower limit}
    figures: 2
    formula: b - critical_t(0.05, df_residual) * se_b
  ci_b_high:
    name: upper 95% limit of b
    symbol: \text{upper limit}
    figures: 2
    formula: b + critical_t(0.05, df_residual) * se_b
