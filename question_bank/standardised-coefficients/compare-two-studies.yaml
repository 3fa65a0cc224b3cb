title: Compare two studies with different scales
skills: [compare-studies, compute-beta]
difficulty: hard
data:
  strength: [0.25, 0.7]
  scenarios:
    [sleep-and-mood, autonomy-and-satisfaction, comparison-and-self-esteem, support-and-loneliness,
     workload-and-exhaustion, catastrophising-and-activity, challenge-and-boredom, alliance-and-improvement]
# The second study's β is drawn apart from its scale, so the larger b is the larger effect about half the time.
values:
  scale_choice: random(1, 4)
  top: 8 if scale_choice == 1 else 10 if scale_choice == 2 else 80 if scale_choice == 3 else 100
  second_sd_x: round(sd_x * random(85, 115) / 100, 2)
  second_sd_y: round(top * random(130, 190) / 1000, 2)
  second_b: round(sign(b) * random(25, 70) / 100 * second_sd_y / second_sd_x, 2)
require:
  - abs(abs(second_beta) - abs(beta)) > 0.12
  - abs(abs(second_b) - abs(b)) > 0.1
quantities:
  second_sd_x: {symbol: '\mathit{SD}_X'}
  second_sd_y: {symbol: '\mathit{SD}_Y'}
  second_b: {symbol: b}
  second_beta:
    name: standardised regression coefficient in Study 2
    symbol: \beta
    least: -1
    most: 1
    formula: second_b * second_sd_x / second_sd_y
    routes: {ratio-first: second_b * (second_sd_x / second_sd_y)}
    mistakes:
      second-beta-ratio-inverted:
        formula: second_b * second_sd_y / second_sd_x
        says: Your ratio is upside down. To standardise b, the spread of X goes on top.
      second-beta-sign-dropped:
        formula: abs(second_beta)
        when: second_b < 0
        says: Check the sign. β always has the same sign as b.
method: {beta: sds-in-turn}
prompt: |
  **Study 1.** {{ study }}

  **Study 2.** Another team measured {{ x.name }} in the same way, but measured {{ y.name }} on a scale from 0 to
  {{ top }}.

  Both teams predicted {{ y.name }} ($Y$) from {{ x.name }} ($X$), and found their standard deviations by dividing by
  {{ symbol.sd_divisor }}.

  | Study | $b$ | {{ symbol.sd_x }} | {{ symbol.sd_y }} |
  | 1 | {{ b }} | {{ sd_x }} | {{ sd_y }} |
  | 2 | {{ fixed(second_b, 2) }} | {{ fixed(second_sd_x, 2) }} | {{ fixed(second_sd_y, 2) }} |
parts:
  - answer: beta
    ask: Find $\beta$ for Study 1.
    explain: This is the predicted change in $Y$, in standard deviations, for one standard deviation of $X$.
  - answer: second_beta
    ask: Find $\beta$ for Study 2.
    explain: The units of the two scales have now dropped out, so the two figures can be compared.
  - id: stronger
    ask: Which study found the stronger relation between {{ x.name }} and {{ y.name }}?
    options:
      - text: ['Study 1 found the stronger relation.', 'The relation was the stronger in the first of the two studies.']
        right: abs(beta) > abs(second_beta)
        when: abs(b) > abs(second_b)
        mistake: raw-slopes-compared
      - text: ['Study 1 found the stronger relation.', 'The relation was the stronger in the first of the two studies.']
        right: abs(beta) > abs(second_beta)
        when: abs(b) <= abs(second_b)
        feedback: The stronger relation is the one whose $\beta$ is further from 0, whatever its sign.
      - text: ['Study 2 found the stronger relation.', 'The relation was the stronger in the second of the two studies.']
        right: abs(second_beta) > abs(beta)
        when: abs(second_b) > abs(b)
        mistake: raw-slopes-compared
      - text: ['Study 2 found the stronger relation.', 'The relation was the stronger in the second of the two studies.']
        right: abs(second_beta) > abs(beta)
        when: abs(second_b) <= abs(b)
        feedback: The stronger relation is the one whose $\beta$ is further from 0, whatever its sign.
      - text: ['The two relations were equally strong.', 'The relation was as strong in one study as in the other.']
        feedback: The relations have the same direction, but their values of $\beta$ differ in size.
      - text: ['There is no way to compare them.', 'The studies cannot be compared, because their scales differ.']
        feedback: Their values of $b$ cannot be compared, but their values of $\beta$ can.
    explain: |
      Compare the sizes of $\beta$: {{ abs(beta) }} in Study 1 and {{ abs(second_beta) }} in Study 2. The $b$ that is
      larger in size belongs to Study {{ 1 if abs(b) > abs(second_b) else 2 }},
      {{ 'which happens to have found the stronger relation too' if (abs(b) > abs(second_b)) == (abs(beta) > abs(second_beta)) else 'which found the weaker relation' }}.
      A point on one scale is not the same as a point on the other, so $b$ cannot settle the matter.
