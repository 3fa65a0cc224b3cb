title: How far off was the prediction?
skills: [residuals, prediction]
difficulty: easy
data: {n: [15, 30], strength: [0.35, 0.75]}
values: {who: 'random(1, n)', x_new: 'at(x, who)', y_new: 'at(y, who)'}
require: [abs(residual_new) > 0.4 * sd_y, x_new > 1, prediction > y_low + 0.5, prediction < y_high - 0.5]
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}.

  For {{ participant }}, who was one of the {{ people }}, {{ x.name }} was {{ amount(x_new, x) }} and {{ y.name }}
  was {{ amount(y_new, y) }}.
parts:
  - answer: prediction
    ask: What does the rule predict for {{ participant }}'s {{ y.name }}?
    explain: This is the height of the line at $X = {{ x_new }}$.
  - answer: residual_new
    ask: Find the {{ term.residual }} for this prediction, with its sign.
    explain: The order matters. It is always the actual score minus the predicted score.
  - id: position
    ask: Where does {{ participant }}'s point lie on a scatter plot, and what does that say about the prediction?
    options:
      - text: 'Above the line: the prediction was too low.'
        right: residual_new > 0
        feedback: The actual score is lower than the predicted score, so the point is below the line.
      - text: 'Below the line: the prediction was too high.'
        right: residual_new < 0
        feedback: The actual score is higher than the predicted score, so the point is above the line.
      - text: 'Above the line: the prediction was too high.'
        feedback: The line shows the prediction. For a point above it, the actual score is the higher of the two.
      - text: 'Below the line: the prediction was too low.'
        feedback: The line shows the prediction. For a point below it, the actual score is the lower of the two.
    explain: |
      The {{ term.residual }} is {{ 'positive' if residual_new > 0 else 'negative' }}: the actual score is
      {{ 'higher' if residual_new > 0 else 'lower' }} than predicted. On the plot, it is the vertical distance from
      the line to the point, which is marked here.

      {{ plot(fit, gap(x_new, prediction, y_new, 'This miss')) }}
