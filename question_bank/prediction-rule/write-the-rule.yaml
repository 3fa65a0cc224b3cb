title: Write the rule and use it
skills: [prediction]
difficulty: easy
data: {strength: [0.35, 0.75]}
values: {x_new: 'random(min(x) + 1, max(x) - 1)'}
require: [a > 1, abs(a - abs(b)) > 0.5, x_new > 1, prediction > y_low + 0.5, prediction < y_high - 0.5]
prompt: |
  {{ study }} In a regression that predicted {{ y.name }} ($Y$) from {{ x.name }} ($X$), the {{ term.b }} was
  {{ b }} and the {{ term.a }} was {{ a }}.
parts:
  - id: rule
    ask: Which of these is the prediction rule?
    options:
      - text: '$\hat{Y} = {{ a }} {{ "−" if b < 0 else "+" }} {{ abs(b) }}X$'
        right: true
      - text: '$\hat{Y} = {{ abs(b) }} {{ "−" if b < 0 else "+" }} {{ a }}X$'
        mistake: prediction-a-and-b-swapped
      - text: '$\hat{Y} = {{ abs(b) }} {{ "+" if b < 0 else "−" }} {{ a }}X$'
        mistake: prediction-a-and-b-swapped
      - text: '$\hat{Y} = {{ a }} {{ "+" if b < 0 else "−" }} {{ abs(b) }}X$'
        mistake: prediction-subtracted
      - text: '$\hat{X} = {{ a }} {{ "−" if b < 0 else "+" }} {{ abs(b) }}Y$'
        mistake: x-and-y-swapped
      - text: '$\hat{X} = {{ abs(b) }} {{ "−" if b < 0 else "+" }} {{ a }}Y$'
        mistake: x-and-y-swapped
      - text: '$\hat{X} = {{ abs(b) }} {{ "+" if b < 0 else "−" }} {{ a }}Y$'
        mistake: x-and-y-swapped
      - text: '$\hat{X} = {{ a }} {{ "+" if b < 0 else "−" }} {{ abs(b) }}Y$'
        mistake: x-and-y-swapped
    show: 5
    explain: |
      The rule has the form $\hat{Y} = a + bX$. The {{ term.a }}, $a$, stands alone, and the {{ term.b }}, $b$,
      multiplies $X$ and keeps its own sign. The hat marks the score that is predicted.
  - answer: prediction
    ask: Predict {{ y.name }} for {{ participant }}, for whom {{ x.name }} is {{ amount(x_new, x) }}.
    explain: This is a best guess. {{ people }} with this value of $X$ will be scattered above and below it.
