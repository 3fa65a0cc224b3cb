title: The smudged figure
skills: [residuals]
data: {by_hand: true, n: 6, strength: [0.45, 0.8]}
decimals: 1
values:
  e_1: round(at(residual, 1), 1)
  e_2: round(at(residual, 2), 1)
  e_3: round(at(residual, 3), 1)
  e_4: round(at(residual, 4), 1)
  e_5: round(at(residual, 5), 1)
  last_predicted: at(y, 6) + e_1 + e_2 + e_3 + e_4 + e_5
  many: random(12, 15)
  most_above: random(0, 1)
require: ['abs(at(residual, 6)) > 0.8', min(abs(residual)) > 0.1, last_predicted > y_low, last_predicted < y_high]
quantities:
  e_1: {symbol: e_1}
  e_2: {symbol: e_2}
  e_3: {symbol: e_3}
  e_4: {symbol: e_4}
  e_5: {symbol: e_5}
  last_predicted: {symbol: '\hat{Y}'}
  last_residual:
    name: {prediction: missing error, model: missing residual}
    symbol: e_6
    step: The {{ term.residual }}s from a least-squares line add up to 0, so the last must cancel the other five.
    formula: -(e_1 + e_2 + e_3 + e_4 + e_5)
    mistakes:
      missing-residual-sign:
        formula: e_1 + e_2 + e_3 + e_4 + e_5
        says: That is the total of the other five. What must all six add up to?
  last_score:
    name: actual score
    symbol: Y
    step: The {{ term.residual }} is $Y - \hat{Y}$, so add it to the predicted score.
    formula: last_predicted + last_residual
    mistakes:
      residual-as-predicted-minus-actual-score:
        formula: last_predicted - last_residual
        says: You subtracted. A positive value means that the actual score is higher than the predicted score.
prompt: |
  {{ study }} The least-squares line for predicting {{ y.name }} from {{ x.name }} left these {{ term.residual }}s.
  The last has been smudged.

  | {{ person }} | 1 | 2 | 3 | 4 | 5 | 6 |
  | {{ term.residual }}, $e$ | {{ fixed(e_1, 1) }} | {{ fixed(e_2, 1) }} | {{ fixed(e_3, 1) }} | {{ fixed(e_4, 1) }} | {{ fixed(e_5, 1) }} | … |
parts:
  - answer: last_residual
    ask: Find the missing {{ term.residual }}, with its sign.
    explain: It is {{ 'positive' if last_residual > 0 else 'negative' }}, so this point lies {{ 'above' if last_residual > 0 else 'below' }} the line.
  - answer: last_score
    ask: The sixth {{ person }}'s predicted {{ y.name }} was {{ fixed(last_predicted, 1) }}. What was the actual score?
    explain: As a check, the actual score minus the predicted score gives the {{ term.residual }} again.
  - id: balance
    ask: |
      In another study, {{ many }} of the 20 points lie {{ 'above' if most_above else 'below' }} the least-squares
      line, and the other {{ 20 - many }} lie {{ 'below' if most_above else 'above' }} it. What follows?
    options:
      - text:
          - On average, the points that lie {{ 'below' if most_above else 'above' }} the line are further from it.
          - The side with fewer points has larger misses, on average.
        right: true
      - text:
          - On average, the points that lie {{ 'above' if most_above else 'below' }} the line are further from it.
          - The side with more points has the larger misses, on average.
        feedback: The two sides have the same total distance, so the side with more points has less of it for each.
      - text:
          - The line is wrong, as half should be on each side.
          - The line is misplaced, as it should have ten points on each side.
        mistake: residual-counts-balance
      - text:
          - The {{ term.residual }}s add up to {{ 'more' if most_above else 'less' }} than 0 in that study.
          - The total of all of that study's {{ term.residual }}s is likely to be a {{ 'positive' if most_above else 'negative' }} number.
        mistake: residual-counts-balance
        feedback: The total is 0 however the points are divided, because it is the distances that balance.
      - text:
          - The {{ term.residual }}s in that study are mostly {{ 'negative' if most_above else 'positive' }} numbers.
          - Most of the {{ term.residual }}s in that study will have a {{ 'minus' if most_above else 'plus' }} sign in front.
        mistake: residual-as-predicted-minus-actual
    explain: |
      The distances above the line add up to the same total as the distances below it. The numbers of points need not
      match. Here {{ 20 - many }} points share the same total as {{ many }}, so on average each is further away.
