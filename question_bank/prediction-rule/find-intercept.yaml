title: Find the intercept
skills: [intercept, slope]
data: {by_hand: true}
prompt: |
  {{ study }}

  {{ data_table }}

  The rule for predicting {{ y.name }} from {{ x.name }} has the form $\hat{Y} = a + bX$.
parts:
  - {answer: b, ask: 'Find the {{ term.b }}, $b$.'}
  - {answer: a, ask: 'Find the {{ term.a }}, $a$.'}
solution: |
  The prediction rule is {{ rule }}. Its line passes through the two means, and meets the vertical axis
  at $a$.

  {{ plot(fit, from_zero) }}
