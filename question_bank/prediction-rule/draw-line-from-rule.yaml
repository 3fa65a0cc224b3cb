title: Draw the line from its rule
skills: [draw-line, prediction]
difficulty: easy
data: {by_hand: true, n: [8, 12], strength: [0.5, 0.85]}
values: {x_new: 'random(min(x) + 1, max(x) - 1)'}
require: [max(x) - min(x) >= 6, x_new > 1, min(fitted) > y_low + 0.5, max(fitted) < y_high - 0.5]
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}.
parts:
  - draw: line
    points: 2
    ask: |
      Work out the predicted score for a low value of {{ x.name }} and for a high one. Mark these two points on the
      plot, and draw the regression line through them.
    explain: |
      The {{ term.x }} always goes on the horizontal axis. Any two values of $X$ give the same line, but points that
      are far apart make it easier to draw accurately.
  - answer: prediction
    ask: Check your line with a third point. What height should it have where {{ x.name }} is {{ amount(x_new, x) }}?
    explain: If the line misses this point, one of the three has been worked out or plotted wrongly.
