title: Find the intercept in two steps
skills: [intercept]
difficulty: easy
data: {strength: [0.35, 0.75]}
quantities:
  b_times_mean:
    name: product of b and the mean of X
    symbol: \text{product}
    step: Multiply the mean of X by $b$, keeping the sign of $b$.
    formula: b * mean_x
    mistakes:
      product-with-mean-of-y: {formula: b * mean_y, says: You used the mean of Y. It is the mean of X that b multiplies.}
      product-sign-dropped: {formula: abs(b) * mean_x, when: b < 0, says: Check the sign. The product has the sign of b.}
  a:
    routes: {two-steps: mean_y - b_times_mean}
method: {a: two-steps}
prompt: |
  {{ study }}

  The mean was {{ fixed(mean_x, 1) }} for {{ x.name }} and {{ fixed(mean_y, 1) }} for {{ y.name }}. The {{ term.b }}
  for predicting {{ y.name }} from {{ x.name }} was $b = {{ b }}$. Find the {{ term.a }} in two steps.
parts:
  - answer: b_times_mean
    ask: Multiply $b$ by the mean of the {{ term.x }}.
    explain: This is the change in the height of the line between $X = 0$ and the mean of $X$.
  - answer: a
    ask: Use your result to find the {{ term.a }}, $a$.
    explain: |
      The line always passes through the two means. So start at the mean of $Y$, and undo the
      {{ 'fall' if b < 0 else 'rise' }} to get back to $X = 0$. The rule is {{ rule }}.
