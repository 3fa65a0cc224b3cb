title: The three sums of squares
skills: [sums-of-squares]
data: {by_hand: true, n: [5, 6]}
# A slope that is exact to one decimal lets the two parts add up to the total with nothing lost to rounding.
require: ['abs(b - round(b, 1)) < 0.000001', max(x) - min(x) >= 4]
tolerance: 0.2
method: {ss_residual: residuals, ss_regression: fitted-values}
prompt: |
  {{ study }}

  {{ data_table }}

  The least-squares rule for predicting {{ y.name }} is {{ rule }}. Use it to find each {{ person }}'s predicted
  score, $\hat{Y}$. Then work out each sum of squares from its definition.
parts:
  - answer: ss_total
    ask: Find the {{ term.ss_total }}, ${{ symbol.ss_total }} = \sum(Y - {{ symbol.mean_y }})^2$.
    explain: This is the squared error that you would make by predicting the mean for everyone.
  - answer: ss_residual
    ask: Find the {{ term.ss_residual }}, ${{ symbol.ss_residual }} = \sum(Y - \hat{Y})^2$.
    explain: This is the squared error that is left when you predict from the rule instead.
  - answer: ss_regression
    ask: Find the {{ term.ss_regression }}, ${{ symbol.ss_regression }} = \sum(\hat{Y} - {{ symbol.mean_y }})^2$.
    explain: This is the part of the variation in {{ y.name }} that the rule accounts for.
solution: |
  As a check, the two parts add up to the total: ${{ ss_regression }} + {{ ss_residual }} = {{ ss_total }}$.
