title: Sums of squares as distances
skills: [sums-of-squares]
difficulty: easy
data: {by_hand: true, n: [7, 9], strength: [0.55, 0.8]}
# Three people are marked, each at a different X: those whose score, prediction and mean are easiest to tell apart.
quantities:
  clarity: smaller(abs(residual), smaller(abs(deviation_y), abs(fitted - mean_y))) + x / 1000 + y / 100000
  clarity_2: clarity * (x != x_j)
  clarity_3: clarity_2 * (x != x_k)
values:
  x_j: max(x * (clarity == max(clarity)))
  y_j: max(y * (clarity == max(clarity)))
  x_k: max(x * (clarity_2 == max(clarity_2)))
  y_k: max(y * (clarity_2 == max(clarity_2)))
  x_l: max(x * (clarity_3 == max(clarity_3)))
  y_l: max(y * (clarity_3 == max(clarity_3)))
  # What each letter marks: 0 score to mean, 1 score to line, 2 line to mean.
  kind_j: random(0, 2)
  turned: kind_j + random(1, 2)
  kind_k: turned - 3 * (turned > 2)
  kind_l: 3 - kind_j - kind_k
  start_j: a + b * x_j if kind_j == 2 else y_j
  start_k: a + b * x_k if kind_k == 2 else y_k
  start_l: a + b * x_l if kind_l == 2 else y_l
  end_j: a + b * x_j if kind_j == 1 else mean_y
  end_k: a + b * x_k if kind_k == 1 else mean_y
  end_l: a + b * x_l if kind_l == 1 else mean_y
require:
  # A distance from the line to the mean must not pass through the person's own point.
  - kind_j != 2 or (y_j - start_j) * (y_j - end_j) > 0
  - kind_k != 2 or (y_k - start_k) * (y_k - end_k) > 0
  - kind_l != 2 or (y_l - start_l) * (y_l - end_l) > 0
  - max(clarity_3) > (max(y) - min(y)) / 9
  - max((x == x_j) * abs(y - y_j) + (x == x_k) * abs(y - y_k) + (x == x_l) * abs(y - y_l)) == 0
prompt: |
  {{ study }} The plot shows the scores, the regression line and a horizontal line at the mean of $Y$. Three
  vertical distances are labelled.

  {{ plot(fit, mean, gap(x_j, start_j, end_j, 'J'), gap(x_k, start_k, end_k, 'K'), gap(x_l, start_l, end_l, 'L')) }}
parts:
  - id: distance
    one_of:
      - ask: |
          Which kind of distance, squared and added up over all the {{ people }}, gives the {{ term.ss_total }}?
        shuffle: false
        options:
          - {text: Distance J, right: kind_j == 0, feedback: The total does not involve the regression line.}
          - {text: Distance K, right: kind_k == 0, feedback: The total does not involve the regression line.}
          - {text: Distance L, right: kind_l == 0, feedback: The total does not involve the regression line.}
        explain: It runs from a score to the mean, so it is $Y - {{ symbol.mean_y }}$.
      - ask: |
          Which kind of distance, squared and added up over all the {{ people }}, gives the {{ term.ss_residual }}?
        shuffle: false
        options:
          - {text: Distance J, right: kind_j == 1, feedback: 'That ends at the mean. Look for how far the rule misses.'}
          - {text: Distance K, right: kind_k == 1, feedback: 'That ends at the mean. Look for how far the rule misses.'}
          - {text: Distance L, right: kind_l == 1, feedback: 'That ends at the mean. Look for how far the rule misses.'}
        explain: It runs from a score to the regression line, so it is $Y - \hat{Y}$.
      - ask: |
          Which kind of distance, squared and added up over all the {{ people }}, gives the {{ term.ss_regression }}?
        shuffle: false
        options:
          - {text: Distance J, right: kind_j == 2, feedback: 'That starts at an actual score, not at a predicted one.'}
          - {text: Distance K, right: kind_k == 2, feedback: 'That starts at an actual score, not at a predicted one.'}
          - {text: Distance L, right: kind_l == 2, feedback: 'That starts at an actual score, not at a predicted one.'}
        explain: It runs from the regression line to the mean, so it is $\hat{Y} - {{ symbol.mean_y }}$.
  - id: extreme
    one_of:
      - ask: In another sample, every point lies exactly on a sloping regression line. What must be true there?
        options:
          - right: true
            text:
              - ${{ symbol.ss_regression }} = {{ symbol.ss_total }}$
              - ${{ symbol.ss_residual }} = 0$
          - text: ['${{ symbol.ss_residual }} = {{ symbol.ss_total }}$', '${{ symbol.ss_regression }} = 0$']
            feedback: That would mean that the line accounted for none of the variation.
          - text: ['${{ symbol.ss_total }} = 0$', '${{ symbol.ss_total }} < {{ symbol.ss_regression }}$']
            feedback: The scores still vary around their mean, and no part of that variation can exceed the whole.
          - text: ['${{ symbol.ss_regression }} = {{ symbol.ss_residual }}$', '${{ symbol.ss_regression }} = 1$']
            feedback: Ask how far each point lies from the line, and what that leaves of the total.
        explain: No point misses the line, so nothing is left unexplained and the line accounts for the whole total.
      - ask: In another sample, the scores vary but the regression line is perfectly flat. What must be true there?
        options:
          - right: true
            text: ['${{ symbol.ss_residual }} = {{ symbol.ss_total }}$', '${{ symbol.ss_regression }} = 0$']
          - text: ['${{ symbol.ss_regression }} = {{ symbol.ss_total }}$', '${{ symbol.ss_residual }} = 0$']
            feedback: That would mean that every point lay on the line.
          - text: ['${{ symbol.ss_total }} = 0$', '${{ symbol.ss_total }} < {{ symbol.ss_residual }}$']
            feedback: The scores still vary around their mean, and no part of that variation can exceed the whole.
          - text: ['${{ symbol.ss_regression }} = {{ symbol.ss_residual }}$', '${{ symbol.ss_residual }} = 1$']
            feedback: Ask how far a flat regression line lies from the mean, and what that leaves of the total.
        explain: A flat regression line lies along the mean, so it accounts for nothing and the whole total is left.
solution: |
  For every {{ person }}, the distance from the score to the mean is made of two steps: from the score to the line,
  and from the line to the mean. The sums of squares split in the same way:

  $${{ symbol.ss_total }} = {{ symbol.ss_residual }} + {{ symbol.ss_regression }}$$
