title: Predict when the correlation is zero
skills: [limits-of-prediction]
data: {by_hand: true, strength: [0, 0]}
values: {x_new: 'random(min(x), max(x))'}
require: [abs(x_new - mean_x) >= 2, x_new != mean_y, mean_x != mean_y, min(abs(x - x_new)) > 0]
quantities:
  best_prediction:
    name: best prediction
    symbol: \hat{Y}
    step: When $r = 0$, $b$ is 0 too. The rule becomes $\hat{Y} = a$, and $a$ is the mean of Y.
    formula: mean_y
    mistakes:
      zero-r-predicts-zero: {formula: 0 * mean_y, says: 'It is b that is 0, not the prediction. Work out what a is when b is 0.'}
      zero-r-predicts-x: {formula: x_new, says: 'That is the score on X, which tells you nothing about Y here.'}
      zero-r-predicts-mean-of-x: {formula: mean_x, says: That is the mean of X. The prediction is a score on Y.}
prompt: |
  {{ study }}

  {{ data_table }}

  In these data, the correlation between {{ x.name }} and {{ y.name }} is exactly 0.
parts:
  - answer: best_prediction
    ask: |
      {{ participant }}'s {{ x.name }} is {{ amount(x_new, x) }}. By the least-squares criterion, what is the best
      straight-line prediction of {{ participant }}'s {{ y.name }}?
    explain: |
      The line is flat, so everyone gets the same prediction, whatever their {{ x.name }}.

      {{ plot(fit) }}
  - id: meaning
    ask: Suppose that a much larger study also found $r = 0$. What would that figure show about its data?
    options:
      - text: ['There is no straight-line trend, but there might be a curved one.', 'No sloping line helps to predict $Y$ from $X$.']
        right: true
      - text: ['There is no relation between $X$ and $Y$, whether straight or curved.', 'No rule of any shape could help to predict $Y$ from $X$.']
        mistake: zero-r-means-no-relation
      - text: ['There is a curved trend, though its exact shape may be unclear.', 'The points follow a curve, not a line.']
        feedback: A curve can give $r = 0$, but so can a shapeless cloud. Only a plot will tell them apart.
      - text: ['There is a straight-line trend, though it may be a falling one.', 'People who are high on $X$ tend to be low on $Y$.']
        feedback: A downward trend would give a negative $r$, not an $r$ of 0.
      - text: ['There is little spread in $Y$, though there may be some in $X$.', 'Scores on $Y$ are much the same for everyone.']
        feedback: Scores on $Y$ can vary widely when $r = 0$. They just do not rise or fall steadily with $X$.
    explain: |
      The correlation measures only how well a straight line fits. An $r$ of 0 can come from a shapeless cloud of
      points or from a strong curve, such as an upturned U, so look at the plot before saying that there is no relation.
