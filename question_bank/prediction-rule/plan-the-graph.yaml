title: Plan the graph of a rule
skills: [draw-line]
difficulty: easy
data: {by_hand: true, n: [10, 15], strength: [0.5, 0.85]}
values:
  low: min(x)
  high: max(x)
  upright: random(0, 1)
require: [high - low >= 6, low > 0, min(fitted) > y_low + 0.5, max(fitted) < y_high - 0.5]
quantities:
  low: {symbol: X}
  high: {symbol: X}
  low_height:
    name: height of the first point
    symbol: \hat{Y}
    step: Put the low value of X into the rule.
    formula: a + b * low
    mistakes:
      low-point-without-intercept: {formula: b * low, says: You left out a.}
      low-point-sign-reversed: {formula: a - b * low, says: 'Add b times X, keeping the sign of b.'}
  high_height:
    name: height of the second point
    symbol: \hat{Y}
    step: Put the high value of X into the rule.
    formula: a + b * high
    mistakes:
      high-point-without-intercept: {formula: b * high, says: You left out a.}
      high-point-sign-reversed: {formula: a - b * high, says: 'Add b times X, keeping the sign of b.'}
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}.
parts:
  - id: axes
    ask: What belongs on the {{ 'vertical' if upright else 'horizontal' }} axis, and why?
    options:
      - text: '{{ y.name if upright else x.name }}, because it is the {{ term.y }}'
        right: upright == 1
        feedback: That is the right axis for it, but it is the variable that the prediction is made from.
      - text: '{{ y.name if upright else x.name }}, because it is the {{ term.x }}'
        right: upright == 0
        feedback: That is the right axis for it, but it is the variable that is predicted.
      - text: '{{ x.name if upright else y.name }}, because it is the {{ term.y }}'
        mistake: x-and-y-swapped
        feedback: The rule predicts {{ y.name }}, and the variable that is predicted goes up the side.
      - text: '{{ x.name if upright else y.name }}, because it is the {{ term.x }}'
        mistake: x-and-y-swapped
        feedback: The rule predicts from {{ x.name }}, and the variable that is known goes along the bottom.
    explain: |
      The {{ term.x }}, {{ x.name }}, goes on the horizontal axis. The {{ term.y }}, {{ y.name }}, goes on the
      vertical axis.
  - answer: [low_height, high_height]
    ask: |
      Two points are enough to fix the line. Find the height of each.

      | Point | $X$ | $\hat{Y}$ |
      | First | {{ low }} | ?low_height |
      | Second | {{ high }} | ?high_height |
    explain: |
      Mark the two points and rule a line through them. A third point, worked out in the same way, would check them.

      {{ plot(fit, no_points, point(low, low_height), point(high, high_height)) }}
