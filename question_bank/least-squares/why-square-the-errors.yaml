title: Why the errors are squared
skills: [squared-error]
difficulty: easy
data: {by_hand: true, n: [6, 9]}
# Both rules' errors add up to 0, and to the same total without their signs. Only squaring tells them apart.
values:
  small: random(1, 2)
  large: small + random(1, 2)
  swap: random(0, 1)
  p_1: small + large if swap else large
  p_2: 0 if swap else -small
  p_3: -(small + large) if swap else -large
  p_4: 0 if swap else small
  q_1: small if swap else 0
  q_2: -large if swap else -(small + large)
  q_3: -small if swap else 0
  q_4: large if swap else small + large
quantities:
  p_1: {symbol: e_1}
  p_2: {symbol: e_2}
  p_3: {symbol: e_3}
  p_4: {symbol: e_4}
  q_1: {symbol: e_1}
  q_2: {symbol: e_2}
  q_3: {symbol: e_3}
  q_4: {symbol: e_4}
  sse_1:
    name: {prediction: sum of squared errors for Rule 1, model: sum of squared residuals for Rule 1}
    symbol: \mathit{SS}_1
    step: Square each of Rule 1's {{ term.residual }}s, and add up the squares.
    decimals: 0
    least: 0
    formula: p_1 ^ 2 + p_2 ^ 2 + p_3 ^ 2 + p_4 ^ 2
    mistakes:
      rule-1-summed-then-squared: {formula: (p_1 + p_2 + p_3 + p_4) ^ 2, says: 'The errors cancelled. Square each one first, which makes it positive.'}
      rule-1-not-squared: {formula: 2 * (small + large), says: You added the sizes of the errors. Square each one first.}
  sse_2:
    name: {prediction: sum of squared errors for Rule 2, model: sum of squared residuals for Rule 2}
    symbol: \mathit{SS}_2
    step: Square each of Rule 2's {{ term.residual }}s, and add up the squares.
    decimals: 0
    least: 0
    formula: q_1 ^ 2 + q_2 ^ 2 + q_3 ^ 2 + q_4 ^ 2
    mistakes:
      rule-2-summed-then-squared: {formula: (q_1 + q_2 + q_3 + q_4) ^ 2, says: 'The errors cancelled. Square each one first, which makes it positive.'}
      rule-2-not-squared: {formula: 2 * (small + large), says: You added the sizes of the errors. Square each one first.}
prompt: |
  {{ researcher }} tries out two rules for predicting {{ y.name }} from {{ x.name }} on four {{ people }}. The table
  shows the {{ term.residual }}s, $e = Y - \hat{Y}$, in {{ y.units }}.

  | {{ person }} | 1 | 2 | 3 | 4 |
  | Rule 1 | {{ p_1 }} | {{ p_2 }} | {{ p_3 }} | {{ p_4 }} |
  | Rule 2 | {{ q_1 }} | {{ q_2 }} | {{ q_3 }} | {{ q_4 }} |
parts:
  - answer: [sse_1, sse_2]
    points: 0.5
    ask: |
      Find the sum of the squared {{ term.residual }}s for each rule.

      | Rule 1 | Rule 2 |
      | ?sse_1 | ?sse_2 |
    explain: Rule {{ 2 if swap else 1 }} has the smaller sum, so it is the better rule, although it gets nobody exactly right.
  - id: why_not_add
    ask: Why are rules not judged by simply adding up their {{ term.residual }}s, signs and all?
    options:
      - text: ['Misses in opposite directions would cancel, so a poor rule might total 0.', 'Positive and negative misses would cancel each other.']
        right: true
      - text: ['The total would be exactly 0 for every single rule that anyone could suggest.', 'Every possible straight line would get the same total.']
        feedback: Only lines through the two means total 0. A line that is too high for everyone has a negative total.
      - text: ['The total would be in the units of $X$, when it ought to be in those of $Y$.', 'The total would be measured in the wrong units.']
        feedback: Each miss is a difference between two scores on $Y$, so it is in the units of $Y$.
      - text: ['Large misses would count for too much, so a good rule could look poor.', 'One large miss would be given far too much weight in it.']
        feedback: Adding gives a large miss less weight than squaring does, not more.
      - text: ['Negative misses would count for more than positive ones of the same size.', 'The total would come out negative for nearly every rule.']
        feedback: Misses of the same size move the total equally far, but in opposite directions.
    explain: |
      Both rules here total 0, as a perfect rule would, yet neither is perfect. A square is never negative, so squared
      {{ term.residual }}s cannot cancel.
  - id: why_not_sizes
    ask: What does squaring do to the weight that different misses carry?
    options:
      - text: ['It makes one large miss count for more than several smaller ones with the same total.', 'It gives extra weight to the largest misses.']
        right: true
      - text: ['It makes several small misses count for more than one large one with the same total.', 'It gives extra weight to the smallest misses.']
        feedback: Two misses of 2 add 8 to the sum of squares, but one miss of 4 adds 16.
      - text: ['It makes a prediction that is too high count for more than one that is too low.', 'It gives extra weight to the positive misses.']
        feedback: Misses of 3 and −3 have the same square, so the direction makes no difference.
      - text: ['It makes an outlier count for less, so that a single odd score has little effect on the line.', 'It protects the line from any outliers.']
        feedback: Squaring makes an outlier count for more, which is why one odd score can tilt the line.
    explain: |
      Without their signs, the {{ term.residual }}s add up to {{ 2 * (small + large) }} for both rules. Only squaring
      tells the rules apart, because a miss that is twice as large counts four times as much.
