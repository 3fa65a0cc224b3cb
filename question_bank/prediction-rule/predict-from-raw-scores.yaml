title: From raw scores to a prediction
skills: [prediction, slope, intercept]
difficulty: hard
data: {by_hand: true, n: [6, 8]}
values: {x_new: 'random(min(x), max(x))'}
require: [abs(x_new - mean_x) >= 2, x_new > 1, prediction > y_low + 0.5, prediction < y_high - 0.5]
prompt: |
  {{ study }}

  {{ data_table }}
parts:
  - answer: [b, a]
    ask: |
      Find the rule, $\hat{Y} = a + bX$, for predicting {{ y.name }} from {{ x.name }}.

      | {{ term.b }}, $b$ | {{ term.a }}, $a$ |
      | ?b | ?a |
    explain: The rule is {{ rule }}.
  - answer: prediction
    ask: |
      {{ participant }} was not in the study. Use your rule to predict {{ participant }}'s {{ y.name }}, given a
      value of {{ amount(x_new, x) }} for {{ x.name }}.
    explain: |
      As a check, this value of $X$ is {{ 'above' if x_new > mean_x else 'below' }} its mean and $b$ is
      {{ 'negative' if b < 0 else 'positive' }}, so the prediction should be
      {{ 'above' if prediction > mean_y else 'below' }} the mean of $Y$, as it is.
