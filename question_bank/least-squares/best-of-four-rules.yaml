title: Choose the best of four rules
skills: [squared-error, residuals]
difficulty: hard
data: {by_hand: true, n: 5, strength: [0.6, 0.92]}
# All four rules are drawn in the same way, so that neither its place nor its look gives the best one away.
values:
  lift: random(-1, 1)
  slope_1: sign(b) * random(1, 4) / 2
  start_1: round(mean_y - slope_1 * mean_x, 0) + lift + random(-2, 2)
  slope_2: sign(b) * random(1, 4) / 2
  start_2: round(mean_y - slope_2 * mean_x, 0) + lift + random(-2, 2)
  slope_3: sign(b) * random(1, 4) / 2
  start_3: round(mean_y - slope_3 * mean_x, 0) + lift + random(-2, 2)
  slope_4: sign(b) * random(1, 4) / 2
  start_4: round(mean_y - slope_4 * mean_x, 0) + lift + random(-2, 2)
require:
  - min(fitted_1) >= y_low and max(fitted_1) <= y_high and start_1 != 0
  - min(fitted_2) >= y_low and max(fitted_2) <= y_high and start_2 != 0
  - min(fitted_3) >= y_low and max(fitted_3) <= y_high and start_3 != 0
  - min(fitted_4) >= y_low and max(fitted_4) <= y_high and start_4 != 0
  - abs(sse_1 - sse_2) >= 2 and abs(sse_1 - sse_3) >= 2 and abs(sse_1 - sse_4) >= 2
  - abs(sse_2 - sse_3) >= 2 and abs(sse_2 - sse_4) >= 2 and abs(sse_3 - sse_4) >= 2
quantities:
  fitted_1: {symbol: '\hat{Y}', formula: start_1 + slope_1 * x}
  error_1: y - fitted_1
  sse_1:
    name: {prediction: sum of squared errors for Rule 1, model: sum of squared residuals for Rule 1}
    symbol: \mathit{SS}_1
    step: Subtract each prediction from the actual score, square the result, and add up the squares.
    least: 0
    formula: sum(error_1 ^ 2)
    mistakes:
      rule-1-summed-then-squared: {formula: sum(error_1) ^ 2, says: 'You added and then squared. Square each error first.'}
      rule-1-not-squared: {formula: sum(abs(error_1)), says: You added the sizes of the errors. Square each one first.}
  fitted_2: {symbol: '\hat{Y}', formula: start_2 + slope_2 * x}
  error_2: y - fitted_2
  sse_2:
    name: {prediction: sum of squared errors for Rule 2, model: sum of squared residuals for Rule 2}
    symbol: \mathit{SS}_2
    step: Subtract each prediction from the actual score, square the result, and add up the squares.
    least: 0
    formula: sum(error_2 ^ 2)
    mistakes:
      rule-2-summed-then-squared: {formula: sum(error_2) ^ 2, says: 'You added and then squared. Square each error first.'}
      rule-2-not-squared: {formula: sum(abs(error_2)), says: You added the sizes of the errors. Square each one first.}
  fitted_3: {symbol: '\hat{Y}', formula: start_3 + slope_3 * x}
  error_3: y - fitted_3
  sse_3:
    name: {prediction: sum of squared errors for Rule 3, model: sum of squared residuals for Rule 3}
    symbol: \mathit{SS}_3
    step: Subtract each prediction from the actual score, square the result, and add up the squares.
    least: 0
    formula: sum(error_3 ^ 2)
    mistakes:
      rule-3-summed-then-squared: {formula: sum(error_3) ^ 2, says: 'You added and then squared. Square each error first.'}
      rule-3-not-squared: {formula: sum(abs(error_3)), says: You added the sizes of the errors. Square each one first.}
  fitted_4: {symbol: '\hat{Y}', formula: start_4 + slope_4 * x}
  error_4: y - fitted_4
  sse_4:
    name: {prediction: sum of squared errors for Rule 4, model: sum of squared residuals for Rule 4}
    symbol: \mathit{SS}_4
    step: Subtract each prediction from the actual score, square the result, and add up the squares.
    least: 0
    formula: sum(error_4 ^ 2)
    mistakes:
      rule-4-summed-then-squared: {formula: sum(error_4) ^ 2, says: 'You added and then squared. Square each error first.'}
      rule-4-not-squared: {formula: sum(abs(error_4)), says: You added the sizes of the errors. Square each one first.}
prompt: |
  {{ study }}

  {{ data_table }}

  Four rules have been suggested for predicting {{ y.name }} from {{ x.name }}.

  | Rule | Prediction |
  | 1 | $\hat{Y} = {{ start_1 }} {{ '−' if slope_1 < 0 else '+' }} {{ fixed(abs(slope_1), 1) }}X$ |
  | 2 | $\hat{Y} = {{ start_2 }} {{ '−' if slope_2 < 0 else '+' }} {{ fixed(abs(slope_2), 1) }}X$ |
  | 3 | $\hat{Y} = {{ start_3 }} {{ '−' if slope_3 < 0 else '+' }} {{ fixed(abs(slope_3), 1) }}X$ |
  | 4 | $\hat{Y} = {{ start_4 }} {{ '−' if slope_4 < 0 else '+' }} {{ fixed(abs(slope_4), 1) }}X$ |
parts:
  - answer: sse_1
    ask: Find the sum of the squared {{ term.residual }}s for Rule 1.
    explain: Rule 1's largest miss is {{ amount(max(abs(error_1)), y) }}, which alone adds {{ max(error_1 ^ 2) }} to the sum.
  - answer: sse_2
    ask: Find the sum of the squared {{ term.residual }}s for Rule 2.
    explain: Rule 2's largest miss is {{ amount(max(abs(error_2)), y) }}, which alone adds {{ max(error_2 ^ 2) }} to the sum.
  - answer: sse_3
    ask: Find the sum of the squared {{ term.residual }}s for Rule 3.
    explain: Rule 3's largest miss is {{ amount(max(abs(error_3)), y) }}, which alone adds {{ max(error_3 ^ 2) }} to the sum.
  - answer: sse_4
    ask: Find the sum of the squared {{ term.residual }}s for Rule 4.
    explain: Rule 4's largest miss is {{ amount(max(abs(error_4)), y) }}, which alone adds {{ max(error_4 ^ 2) }} to the sum.
  - id: best
    ask: By the least-squares criterion, which of the four rules is the best?
    shuffle: false
    options:
      - text: Rule 1
        right: sse_1 < sse_2 and sse_1 < sse_3 and sse_1 < sse_4
        feedback: Another rule has a smaller sum of squares, and the smallest sum marks the best rule.
      - text: Rule 2
        right: sse_2 < sse_1 and sse_2 < sse_3 and sse_2 < sse_4
        feedback: Another rule has a smaller sum of squares, and the smallest sum marks the best rule.
      - text: Rule 3
        right: sse_3 < sse_1 and sse_3 < sse_2 and sse_3 < sse_4
        feedback: Another rule has a smaller sum of squares, and the smallest sum marks the best rule.
      - text: Rule 4
        right: sse_4 < sse_1 and sse_4 < sse_2 and sse_4 < sse_3
        feedback: Another rule has a smaller sum of squares, and the smallest sum marks the best rule.
    explain: |
      The four sums are {{ sse_1 }}, {{ sse_2 }}, {{ sse_3 }} and {{ sse_4 }}, and the best rule has the smallest.

      {{ plot(line(start_1, slope_1, 'Rule 1'), line(start_2, slope_2, 'Rule 2'), line(start_3, slope_3, 'Rule 3'), line(start_4, slope_4, 'Rule 4')) }}
solution: |
  No straight line can do better than the regression line, {{ rule }}, whose sum is {{ ss_residual }}. That is why
  it is called the least-squares line.
