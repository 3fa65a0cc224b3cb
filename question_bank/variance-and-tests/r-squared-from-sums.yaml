title: Variance explained, from sums of squares
skills: [r-squared, sums-of-squares]
require: [ss_regression > 2]
prompt: |
  {{ study }} Predicting the mean score on {{ y.name }} for everyone gave a total squared error of
  ${{ symbol.ss_total }} = {{ ss_total }}$. Predicting from {{ x.name }} instead left
  ${{ symbol.ss_residual }} = {{ ss_residual }}$.
parts:
  - answer: ss_regression
    ask: Find the {{ term.ss_regression }}.
    explain: This is the amount of squared error that the rule removes.
  - answer: r_squared
    ask: Find the {{ term.r_squared }}, {{ symbol.r_squared }}.
    explain: Dividing by the total turns that amount into a share, which does not depend on the units.
  - id: size
    ask: |
      An effect is negligible below {{ small_from }}% of the variance, small from {{ small_from }}%, medium from
      {{ medium_from }}% and large from {{ large_from }}%. How large is this one?
    shuffle: false
    options:
      - {text: Negligible, right: band == 0, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Small, right: band == 1, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Medium, right: band == 2, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Large, right: band == 3, feedback: Compare the percentage of variance explained with the limits.}
    explain: To the nearest whole number, {{ fixed(percent_explained, 0) }}% is explained, so the effect is {{ band_name }}.
  - write: r_squared
    ask: |
      In one sentence of your own, say what your value of {{ symbol.r_squared }} tells you about {{ x.name }} and
      {{ y.name }}. Give it as a percentage.
    explain: Name the variable whose variance is explained, and the one that explains it. Make no claim about causes.
# So that no one band is the usual answer.
variants:
  - data: {strength: [0.28, 0.34]}
  - data: {strength: [0.37, 0.5]}
  - data: {strength: [0.53, 0.85]}
