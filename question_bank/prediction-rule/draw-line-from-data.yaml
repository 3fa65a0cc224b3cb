title: Fit the line and draw it
skills: [draw-line, slope, intercept]
difficulty: hard
data: {by_hand: true, n: [6, 8]}
require: [max(x) - min(x) >= 5, min(fitted) > y_low + 0.5, max(fitted) < y_high - 0.5]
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
  - draw: line
    points: 2
    ask: Use your rule to find two points that are well apart, and draw the regression line through them.
    explain: |
      For a third point as a check, use the two means: the line must pass through
      ({{ fixed(mean_x, 0) }}, {{ fixed(mean_y, 0) }}). It need not pass through any {{ person }}'s point.
