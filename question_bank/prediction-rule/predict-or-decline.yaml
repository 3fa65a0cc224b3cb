title: Predict, or decline to
skills: [limits-of-prediction, prediction]
data: {n: [12, 20], strength: [0.6, 0.8], significant: true}
# Each of two cases lies inside the observed range or far beyond it, on whichever side the scale has more room.
values:
  width: max(x) - min(x)
  room: larger(x_high - max(x), min(x) - x_low)
  upwards: x_high - max(x) >= min(x) - x_low
  x_new: random(min(x) + 1, max(x) - 1)
  inside_1: random(min(x) + 1, max(x) - 1)
  inside_2: random(min(x) + 1, max(x) - 1)
  beyond_1: random(floor(0.75 * width) + 1, larger(room, floor(0.75 * width) + 1))
  beyond_2: random(floor(0.75 * width) + 1, larger(room, floor(0.75 * width) + 1))
  far_1: random(0, 1)
  far_2: random(0, 1)
  case_1: (max(x) + beyond_1 if upwards else min(x) - beyond_1) if far_1 else inside_1
  case_2: (max(x) + beyond_2 if upwards else min(x) - beyond_2) if far_2 else inside_2
require:
  - room > 0.75 * width + 1 and beyond_1 != beyond_2
  - inside_1 != inside_2 and inside_1 != x_new and inside_2 != x_new
  - x_new > 1 and prediction > y_low + 0.5 and prediction < y_high - 0.5
prompt: |
  {{ study }}

  In the sample, {{ x.name }} ran from {{ min(x) }} to {{ amount(max(x), x) }}, and the points lay around a straight
  line. The rule for predicting {{ y.name }} was {{ rule }}.
parts:
  - answer: prediction
    ask: Predict {{ y.name }} for {{ participant }}, for whom {{ x.name }} is {{ amount(x_new, x) }}.
    explain: This value of $X$ lies within the range that was studied, so the data support the prediction.
  - id: supported
    ask: |
      Predictions are wanted for two more {{ people }}. For the first, {{ x.name }} is {{ amount(case_1, x) }}; for
      the second, it is {{ amount(case_2, x) }}. For which of them does this study justify using the rule?
    shuffle: false
    options:
      - text: For both of them
        right: not far_1 and not far_2
        mistake: extrapolation
      - text: For the first only
        right: not far_1 and far_2
        feedback: Compare each value of $X$ with the lowest and the highest in the sample.
      - text: For the second only
        right: far_1 and not far_2
        feedback: Compare each value of $X$ with the lowest and the highest in the sample.
      - text: For neither of them
        right: far_1 and far_2
        feedback: The rule can be used for new people, provided that their $X$ lies within the range that was studied.
    explain: |
      The study covered values of $X$ from {{ min(x) }} to {{ max(x) }}. The first value, {{ case_1 }}, is
      {{ 'far outside' if far_1 else 'inside' }} that range, and the second, {{ case_2 }}, is
      {{ 'far outside' if far_2 else 'inside' }} it. The rule gives a number for any $X$, but far outside the range
      nothing shows that the relation is still the same straight line. To use it there is to extrapolate.
