# The prediction rule, its standardised form, and predictions from it.
quantities:
  b:
    name: {prediction: regression coefficient, model: slope}
    symbol: b
    figures: 2
    formula: sp / ss_x
    routes:
      covariance: covariance / variance_x
      other-covariance: other_covariance / other_variance_x
      # Through beta rather than r, so that no route goes from r to b and back again.
      sds: beta * (sd_y / sd_x)
      other-sds: beta * (other_sd_y / other_sd_x)
      sds-in-turn: beta * sd_y / sd_x
      other-sds-in-turn: beta * other_sd_y / other_sd_x
      roots: beta * sqrt(ss_y / ss_x)
      group-means:
        formula: mean_1 - mean_0
        step: The slope is the mean of the group coded 1, minus the mean of the group coded 0.
      from-t: {formula: t_b * se_b, use: backwards}
    mistakes:
      b-groups-reversed:
        formula: mean_0 - mean_1
        says: You took the groups in the wrong order. The slope runs from the group coded 0 to the group coded 1.
      b-as-second-mean:
        formula: mean_1
        says: That is the mean of the group coded 1. The slope is how far that mean lies from the other.
      b-sign-dropped:
        formula: abs(b)
        when: b < 0
        says: Check the sign. The slope has the same sign as the sum of products.
      b-x-and-y-swapped:
        formula: sp / ss_y
        says: You divided by the sum of squares for Y, which gives the slope for predicting X from Y.
      b-upside-down:
        formula: ss_x / sp
        says: Your fraction is upside down. The sum of products goes on top.
      b-taken-as-r:
        formula: r
        says: That is the correlation, which has no units. The slope is in units of Y for each unit of X.
      b-from-raw-scores:
        formula: sum(x * y) / sum(x ^ 2)
        says: You used the raw scores. Turn them into deviation scores first.
      b-without-regression-to-the-mean:
        formula: sign(r) * sd_y / sd_x
        says: The ratio of the standard deviations is the slope only when the correlation is perfect. Multiply it by r.
      b-sd-ratio-inverted:
        formula: r * sd_x / sd_y
        says: Your ratio of standard deviations is upside down. For the slope, Y's goes on top.

  a:
    name: {prediction: regression constant, model: intercept}
    symbol: a
    step: Multiply the mean of X by $b$, and subtract the result from the mean of Y.
    tied: true
    formula: mean_y - b * mean_x
    routes:
      raw-scores: (sum(y) - b * sum(x)) / n
      group-mean: {formula: mean_0, step: The line starts at the mean of the group coded 0.}
    mistakes:
      a-as-grand-mean:
        formula: mean_y
        says: That is the mean of all the Y scores. The intercept is the predicted Y when X is 0.
      a-groups-reversed:
        formula: mean_1
        says: That is the mean of the group coded 1. The intercept is the predicted Y when X is 0.
      a-added-not-subtracted:
        formula: mean_y + b * mean_x
        says: You added b times the mean of X. Subtract it, taking care with the sign of b.
      a-means-swapped:
        formula: mean_x - b * mean_y
        says: You swapped the two means. Start from the mean of Y.
      a-x-and-y-swapped:
        formula: mean_x - sp / ss_y * mean_y
        says: You swapped X and Y throughout, which gives the intercept for predicting X from Y.
      a-from-r:
        formula: mean_y - r * mean_x
        says: You used the correlation where the formula needs b.
      a-sign-reversed:
        formula: -a
        says: Check the sign, and the order of the subtraction. Start from the mean of Y.

  r:
    name: correlation
    symbol: r
    least: -1
    most: 1
    formula: sp / sqrt(ss_x * ss_y)
    routes:
      roots: sp / (sqrt(ss_x) * sqrt(ss_y))
      covariance: covariance / (sd_x * sd_y)
      other-covariance: other_covariance / (other_sd_x * other_sd_y)
      z-scores: sum(z_x * z_y) / sd_divisor
      other-z-scores: sum((deviation_x / other_sd_x) * (deviation_y / other_sd_y)) / other_divisor
      from-beta: beta
      from-r-squared: {formula: sign(b) * sqrt(r_squared), use: backwards}
    mistakes:
      r-sign-dropped:
        formula: abs(r)
        when: r < 0
        says: Check the sign. A square root does not tell you it, but r always has the sign of the slope.
      r-left-squared: {formula: r_squared, says: That is r squared. Take its square root.}
      r-taken-as-b:
        formula: b
        says: That is the slope, which depends on the units. A correlation does not.

  beta:
    name: standardised regression coefficient
    symbol: \beta
    formula: b * sqrt(ss_x) / sqrt(ss_y)
    routes:
      roots: b * (sqrt(ss_x) / sqrt(ss_y))
      one-root: b * sqrt(ss_x / ss_y)
      sds: b * (sd_x / sd_y)
      other-sds: b * (other_sd_x / other_sd_y)
      sds-in-turn: b * sd_x / sd_y
      other-sds-in-turn: b * other_sd_x / other_sd_y
      from-r: r
      # A student who found b from r may not notice that standardising it only leads back.
      there-and-back: {formula: r * (sd_y / sd_x) * (sd_x / sd_y), use: last}
      there-and-back-by-roots: {formula: r * (sd_y / sd_x) * (sqrt(ss_x) / sqrt(ss_y)), use: last}
      other-there-and-back: {formula: r * (other_sd_y / other_sd_x) * (sqrt(ss_x) / sqrt(ss_y)), use: last}
    mistakes:
      beta-sign-dropped:
        formula: abs(beta)
        when: beta < 0
        says: Check the sign. β always has the same sign as b.
      beta-sd-ratio-inverted:
        formula: b * sd_y / sd_x
        says: Your ratio is upside down. To standardise b, the spread of X goes on top.
      beta-taken-as-b:
        formula: b
        says: That is b, which is in raw units. It still has to be standardised.
      beta-without-roots:
        formula: b * ss_x / ss_y
        says: You left out the square roots of the sums of squares.

  fitted:
    name: predicted score
    symbol: \hat{Y}
    formula: a + b * x
  residual:
    name: {prediction: error, model: residual}
    formula: y - fitted

  prediction:
    name: predicted score
    symbol: \hat{Y}
    step: Put the value of X into the prediction rule.
    formula: a + b * x_new
    routes:
      calculator: precise(a) + precise(b) * x_new
      z-scores: mean_y + z_predicted * sd_y
    mistakes:
      prediction-without-intercept: {formula: b * x_new, says: You left out a.}
      prediction-a-and-b-swapped:
        formula: b + a * x_new
        says: You swapped a and b. It is b that multiplies X.
      prediction-subtracted:
        formula: a - b * x_new
        says: Check the sign of the second term. Add b times X, keeping the sign of b.
      prediction-added-first:
        formula: (a + b) * x_new
        says: You added a and b before multiplying. Multiply b by X first.
  residual_new:
    name: {prediction: error, model: residual}
    symbol: Y - \hat{Y}
    step: Subtract the predicted score from the actual score.
    formula: y_new - prediction
    mistakes:
      residual-reversed:
        formula: prediction - y_new
        says: You subtracted the wrong way round. It is the actual score minus the predicted score.
      residual-from-the-mean:
        formula: y_new - mean_y
        says: That is the distance from the mean of Y, not from the line.
  z_new:
    name: Z score on X
    symbol: Z_X
    formula: (x_new - mean_x) / sd_x
    mistakes:
      z-reversed:
        formula: (mean_x - x_new) / sd_x
        says: You subtracted the wrong way round. It is the score minus the mean.
      z-not-divided:
        formula: x_new - mean_x
        says: That is the deviation score. Divide it by the standard deviation.
  z_predicted:
    name: predicted Z score on Y
    symbol: \hat{Z}_Y
    formula: beta * z_new
    mistakes:
      z-without-regression-to-the-mean:
        formula: sign(beta) * z_new
        says: That would be right only if the correlation were perfect. Predictions lie closer to the mean.
      z-from-b: {formula: b * z_new, says: 'With Z scores, use β rather than b.'}
      z-from-raw-score: {formula: beta * x_new, says: 'β multiplies the Z score on X, not the raw score.'}
