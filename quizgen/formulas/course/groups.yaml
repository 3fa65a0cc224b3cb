# A predictor coded 0 and 1. Routes and mistakes that use these apply only to such a predictor.
quantities:
  in_group_1: {symbol: X, formula: x * two_groups}
  n_1: {name: size of the group coded 1, symbol: n_1, kind: count, least: 1, formula: sum(in_group_1)}
  n_0: {name: size of the group coded 0, symbol: n_0, kind: count, least: 1, formula: n - n_1}
  y_0: {symbol: Y_0, formula: y * (1 - in_group_1)}
  y_1: {symbol: Y_1, formula: y * in_group_1}
  mean_0:
    name: mean of the group coded 0
    symbol: {prediction: M_0, model: '\bar{Y}_0'}
    formula: sum(y_0) / n_0
    routes: {from-line: {formula: a, use: backwards}}
    mistakes:
      mean-0-of-other-group: {formula: mean_1, says: That is the mean of the group coded 1.}
  mean_1:
    name: mean of the group coded 1
    symbol: {prediction: M_1, model: '\bar{Y}_1'}
    formula: sum(y_1) / n_1
    routes: {from-line: {formula: a + b, use: backwards}}
    mistakes:
      mean-1-of-other-group: {formula: mean_0, says: That is the mean of the group coded 0.}
      mean-1-taken-as-b: {formula: b, says: 'That is the difference between the means, not a mean.'}
  within_group_deviation:
    symbol: {prediction: (Y - M), model: '(Y - \bar{Y}_{\text{group}})'}
    formula: y - (mean_1 if in_group_1 else mean_0)
  pooled_variance:
    name: pooled variance
    symbol: s^2_{\text{pooled}}
    step: Pool the squared deviations of the scores from their own group's mean.
    least: 0
    formula: sum(within_group_deviation ^ 2) / df_residual
  se_difference:
    name: standard error of the difference
    symbol: \mathit{SE}_{\text{difference}}
    least: 0
    formula: sqrt(pooled_variance / n_0 + pooled_variance / n_1)
    routes: {factored: sqrt(pooled_variance * (1 / n_0 + 1 / n_1))}
