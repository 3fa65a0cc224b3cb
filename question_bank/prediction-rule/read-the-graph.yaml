title: Read a and b from a graph
skills: [interpret-coefficients]
data: {by_hand: true, strength: [0.5, 0.9]}
# The scores are not shown. The line is chosen so that both marked points fall where grid lines cross.
values:
  run: 2 * random(2, 6)
  grid: 2 if random(1, 4) > 1 else 5
  start: grid * (round(a / grid, 0) + random(-2, 1))
  finish: start + grid * sign(b) * random(1, 4)
  far_end: start + (finish - start) / run * max(x)
require:
  - x_low == 0 and y_low == 0 and run <= max(x) and max(x) <= 20
  - start > 0 and finish > 0 and finish != start and abs(finish - start) != run
  - abs(finish - start) <= 2.5 * run and far_end > 0 and larger(start, far_end) <= y_high
  - grid == (2 if larger(start, far_end) <= 20 else 5)
quantities:
  run: {symbol: '\text{run}'}
  start: {symbol: '\hat{Y}_{\text{left}}'}
  finish: {symbol: '\hat{Y}_{\text{right}}'}
  a_read:
    name: {prediction: regression constant, model: intercept}
    symbol: a
    step: Read the height of the line where X is 0.
    decimals: 0
    formula: start
    mistakes:
      a-read-at-other-point: {formula: finish, says: That is the height of the other marked point. Look where X is 0.}
  b_read:
    name: {prediction: regression coefficient, model: slope}
    symbol: b
    step: Find the change in height from the left-hand point to the right-hand one, and divide it by the run, which is the change in X.
    formula: (finish - start) / run
    mistakes:
      b-read-upside-down: {formula: run / (finish - start), says: Your fraction is upside down. The change in Y goes on top.}
      b-read-as-rise: {formula: finish - start, says: That is the whole change in Y. Divide it by the change in X.}
      b-read-from-origin: {formula: finish / run, says: 'You divided a height by X. Use the change in height, as the line does not start at 0.'}
      b-read-sign-reversed: {formula: (start - finish) / run, says: 'Check the sign. Does the line rise or fall from left to right?'}
prompt: |
  {{ study }} The graph shows a line for predicting {{ y.name }} from {{ x.name }}, with two points on it marked.

  {{ plot(no_points, from_zero, line(start, (finish - start) / run), point(0, start), point(run, finish)) }}
parts:
  - answer: a_read
    id: a
    ask: Read the {{ term.a }}, $a$, from the graph.
    explain: The horizontal axis starts at 0, so $a$ is the height at which the line meets the vertical axis.
  - answer: b_read
    id: b
    ask: Use the graph to find the {{ term.b }}, $b$.
    explain: |
      From (0, {{ start }}) to ({{ run }}, {{ finish }}) the line {{ 'rises' if finish > start else 'falls' }} by
      {{ abs(finish - start) }} while $X$ goes up by {{ run }}, so $b$ is
      {{ 'positive' if finish > start else 'negative' }}.
