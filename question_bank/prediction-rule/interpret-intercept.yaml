title: Say what the intercept means
skills: [interpret-coefficients, limits-of-prediction]
variants:
  # The scale of X does not reach 0.
  - data:
      strength: [0.35, 0.7]
      scenarios: [alliance-and-improvement, cohesion-and-effort, identity-and-helping, mindfulness-and-lapses]
    require: [x_low > 0, abs(a) > 0.5]
  # 0 is on the scale, but nobody came near it.
  - data: {n: [20, 40], strength: [0.35, 0.7]}
    require: [x_low == 0, min(x) > 0.6 * (max(x) - min(x)), a > y_low + 0.5, a < y_high - 0.5]
  # Somebody scored 0.
  - data:
      n: [50, 120]
      strength: [0.35, 0.7]
      scenarios: [workload-and-exhaustion, practice-tests-and-quiz, imagery-and-recall, pressure-and-creativity]
    require: [min(x) == 0, a > y_low + 0.5, a < y_high - 0.5]
prompt: |
  {{ study }}

  In the sample, {{ x.name }} ran from {{ min(x) }} to {{ amount(max(x), x) }}. The rule for predicting {{ y.name }}
  from {{ x.name }} was {{ rule }}.
parts:
  - id: meaning
    write: a
    ask: In one sentence, say what the {{ term.a }} means in this study. Give its value, and name both variables.
    explain: Put $X = 0$ into the rule and the second term vanishes, which leaves $\hat{Y} = a = {{ a }}$.
  - id: trust
    ask: The {{ term.a }} goes with one particular value of $X$. How far can it be trusted to describe real {{ people }}?
    options:
      - text: ['Not at all, because that value is not on the scale of $X$.', 'It cannot be, as nobody could have that value of $X$.']
        right: x_low > 0
        feedback: Look again at the scale of $X$. It does include 0.
      - text: ['Not far, as that value is possible but was not observed.', 'Little, as that value, though possible, is far from the data.']
        right: x_low == 0 and min(x) > 0
        feedback: Compare $X = 0$ with the ends of the scale, and with the lowest value in the sample.
      - text: ['Fairly well, because the sample includes that value of $X$.', 'Reasonably, as that value of $X$ was actually observed.']
        right: min(x) == 0
        feedback: The {{ term.a }} goes with $X = 0$, and nobody in this sample had that value.
      - text: ['Fully, because the rule holds for every value of $X$.', 'Very well, as the line is sound along its whole length.']
        mistake: extrapolation
    explain: |
      The {{ term.a }} is the prediction at $X = 0$.
      {{ 'The scale of X does not go down to 0, so it describes nobody, and it need not even be a possible score on Y. It is still needed, to set the height of the line.' if x_low > 0 else '' }}
      {{ 'That value is possible, but nobody in the sample came near it, so the data cannot show whether the line still holds there.' if x_low == 0 and min(x) > 0 else '' }}
      {{ 'The sample reaches down to that value, so here it is a prediction that the data support.' if min(x) == 0 else '' }}
