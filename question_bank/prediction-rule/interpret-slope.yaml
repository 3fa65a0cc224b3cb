title: Say what b means
skills: [interpret-coefficients]
data: {strength: [0.35, 0.75]}
values: {gap: 'random(3, 6)'}
require: [abs(b) > 0.2, gap < max(x) - min(x)]
quantities:
  gap: {name: difference in X, symbol: '(X_2 - X_1)'}
  predicted_gap:
    name: difference between the predictions
    symbol: \text{difference}
    step: Multiply the size of $b$ by the difference in X.
    formula: abs(b) * gap
    mistakes:
      difference-with-intercept: {formula: a + b * gap, says: 'You added a. It is in both predictions, so it drops out of their difference.'}
      difference-for-one-unit: {formula: abs(b), says: That is the difference for one unit of X. These two people are further apart.}
      difference-divided: {formula: gap / abs(b), says: You divided by b. Each unit of X is worth b units of Y.}
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}.
parts:
  - id: meaning
    write: b
    ask: |
      In one sentence, say what the {{ term.b }} means in this study. Give its size and its direction, and name both
      variables.
    explain: |
      The {{ term.b }} is the number that multiplies $X$. It is the difference in the *predicted* score that goes with
      one more unit of $X$. It does not show that changing $X$ would cause $Y$ to change.
  - answer: predicted_gap
    ask: |
      Two {{ people }} differ in {{ x.name }} by {{ amount(gap, x) }}. How many {{ y.units }} apart are their
      predictions for {{ y.name }}? Give a positive number.
    explain: |
      The line is straight, so the difference is the same wherever the two {{ people }} lie along it. The one who is
      higher on $X$ has the {{ 'lower' if b < 0 else 'higher' }} prediction.
