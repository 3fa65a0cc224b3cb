# Y on both X and X2. The quantities without a number (b, r, beta) are still those of Y on X alone.
quantities:
  mean_x2: {name: mean of X2, symbol: {prediction: 'M_{X_2}', model: '\bar{X}_2'}, formula: sum(x2) / n}
  deviation_x2: x2 - mean_x2
  ss_x2: {name: sum of squares for X2, symbol: '\mathit{SS}_{X_2}', least: 0, formula: sum(deviation_x2 ^ 2)}
  sd_x2: {name: standard deviation of X2, symbol: '\mathit{SD}_{X_2}', least: 0, formula: sqrt(ss_x2 / sd_divisor)}
  r_2:
    name: correlation of X2 with Y
    symbol: r_{2Y}
    formula: sum(deviation_x2 * deviation_y) / sqrt(ss_x2 * ss_y)
  r_12:
    name: correlation between the predictors
    symbol: r_{12}
    formula: sum(deviation_x * deviation_x2) / sqrt(ss_x * ss_x2)
  beta_1:
    name: standardised coefficient of the first predictor
    symbol: \beta_1
    formula: (r - r_2 * r_12) / (1 - r_12 ^ 2)
    routes: {from-b: {formula: b_1 * sd_x / sd_y, use: backwards}}
    mistakes:
      beta-1-taken-as-r:
        formula: r
        says: That is the correlation. With two predictors, β equals r only if they are uncorrelated.
  beta_2:
    name: standardised coefficient of the second predictor
    symbol: \beta_2
    formula: (r_2 - r * r_12) / (1 - r_12 ^ 2)
    routes: {from-b: {formula: b_2 * sd_x2 / sd_y, use: backwards}}
    mistakes:
      beta-2-taken-as-r:
        formula: r_2
        says: That is the correlation. With two predictors, β equals r only if they are uncorrelated.
  b_1: {name: coefficient of the first predictor, symbol: b_1, figures: 2, formula: beta_1 * sd_y / sd_x}
  b_2: {name: coefficient of the second predictor, symbol: b_2, figures: 2, formula: beta_2 * sd_y / sd_x2}
  a_multiple:
    name: {prediction: regression constant, model: intercept}
    symbol: a
    tied: true
    formula: mean_y - b_1 * mean_x - b_2 * mean_x2
  r_squared_multiple:
    name: share of variance explained by both predictors
    symbol: R^2
    kind: proportion
    least: 0
    most: 1
    formula: beta_1 * r + beta_2 * r_2
  prediction_multiple:
    name: predicted score
    symbol: \hat{Y}
    step: Put both scores into the prediction rule.
    formula: a_multiple + b_1 * x_new + b_2 * x2_new
    mistakes:
      multiple-without-intercept: {formula: b_1 * x_new + b_2 * x2_new, says: You left out a.}
      multiple-one-predictor: {formula: a_multiple + b_1 * x_new, says: You left out the second predictor.}
      multiple-scores-swapped:
        formula: a_multiple + b_1 * x2_new + b_2 * x_new
        says: You gave each coefficient the other predictor's score.
