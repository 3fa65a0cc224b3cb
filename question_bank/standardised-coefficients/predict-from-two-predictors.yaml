title: Predict from two predictors
skills: [multiple-regression, prediction]
data: {two_predictors: true, n: [50, 120], strength: [0.35, 0.6]}
values: {who: 'random(1, n)', x_new: 'at(x, who)', x2_new: 'at(x2, who)'}
require:
  - abs(beta_1) > 0.15 and abs(beta_2) > 0.15 and abs(abs(b_1) - abs(b_2)) > 0.05
  - x_new > 1 and x2_new > 1 and x_new != x2_new
  - prediction_multiple > y_low + 0.5 and prediction_multiple < y_high - 0.5
prompt: |
  {{ study }} {{ words.second }}

  The rule for predicting {{ y.name }} from {{ x.name }} ($X_1$) and {{ x2.name }} ($X_2$) was

  $$\hat{Y} = {{ a_multiple }} {{ '−' if b_1 < 0 else '+' }} {{ abs(b_1) }}X_1 {{ '−' if b_2 < 0 else '+' }} {{ abs(b_2) }}X_2$$
quantities:
  x_new: {symbol: X_1}
parts:
  - answer: prediction_multiple
    ask: |
      For {{ participant }}, {{ x2.name }} is {{ amount(x2_new, x2) }} and {{ x.name }} is {{ amount(x_new, x) }}.
      Predict {{ participant }}'s {{ y.name }}.
    explain: Each score is multiplied by its own coefficient, and the {{ term.a }} is added just once.
  - id: meaning
    ask: |
      Complete the sentence. “Predicted {{ y.name }} is {{ amount(abs(b_2), y) }}
      {{ 'lower' if b_2 < 0 else 'higher' }} for each rise of…”
    options:
      - text:
          - …one {{ x2.unit }} in {{ x2.name }}, when {{ x.name }} is held constant.
          - …one {{ x2.unit }} in {{ x2.name }}, among {{ people }} who are equal in {{ x.name }}.
          - …one {{ x2.unit }} in {{ x2.name }}, with {{ x.name }} fixed.
        right: true
      - text:
          - …one {{ x.unit }} in {{ x.name }}, when {{ x2.name }} is held constant.
          - …one {{ x.unit }} in {{ x.name }}, among {{ people }} who are equal in {{ x2.name }}.
          - …one {{ x.unit }} in {{ x.name }}, with {{ x2.name }} fixed.
        feedback: That figure multiplies $X_2$, so it belongs to {{ x2.name }}.
      - text:
          - …one {{ x2.unit }} in {{ x2.name }}, when {{ x.name }} is left out.
          - …one {{ x2.unit }} in {{ x2.name }}, in a rule that takes no account of {{ x.name }}.
        feedback: Leaving out the other predictor would give a different rule, with a different coefficient.
      - text:
          - …one SD in {{ x2.name }}, when {{ x.name }} is held constant.
          - …one standard deviation in {{ x2.name }}, with {{ x.name }} held constant.
        feedback: This rule is in raw scores, so each coefficient is for one raw unit of its predictor.
    explain: |
      Take two {{ people }} who are equal in {{ x.name }}, but differ by one {{ x2.unit }} in {{ x2.name }}. The first
      two terms of the rule are the same for both, so their predictions differ by the coefficient of $X_2$.
