title: The same data on another scale
skills: [compare-studies, interpret-beta]
data:
  strength: [0.3, 0.7]
  scenarios:
    [sleep-and-mood, anxiety-and-reasoning, support-and-loneliness, workload-and-exhaustion, rumination-and-sleep,
     cohesion-and-effort, challenge-and-boredom, pressure-and-creativity]
values: {factor: 'random(2, 5)'}
require: [y_low == 0]
quantities:
  factor: {symbol: k}
  new_b:
    name: {prediction: new regression coefficient, model: new slope}
    symbol: b_{\text{new}}
    step: Every difference in Y is now $k$ times as large, where $k$ is the multiplier, and so is $b$.
    formula: factor * b
    mistakes:
      rescaled-b-unchanged: {formula: b, says: 'The slope is measured in units of Y, and those units have changed.'}
      rescaled-b-divided: {formula: b / factor, says: That would follow from multiplying X. Here it is Y that has been multiplied.}
  new_beta:
    name: new standardised regression coefficient
    symbol: \beta_{\text{new}}
    step: The standard deviation of Y grows by the same factor as $b$, so the two changes cancel.
    formula: beta
    mistakes:
      rescaled-beta-multiplied: {formula: factor * beta, says: Think what happens to the standard deviation of Y as well.}
      rescaled-beta-divided: {formula: beta / factor, says: 'The standard deviation of Y has grown, but so has b.'}
prompt: |
  {{ study }} For predicting {{ y.name }} from {{ x.name }}, $b = {{ b }}$ and $\beta = {{ beta }}$.

  A colleague multiplies every score on {{ y.name }} by {{ factor }}, so that the scale runs from 0 to
  {{ factor * y_high }}, and runs the regression again.
parts:
  - answer: new_b
    ask: What value of $b$ does the colleague find?
    explain: The new $b$ is larger in size, although the {{ people }} and their answers are exactly the same.
  - answer: new_beta
    ask: What value of $\beta$ does the colleague find?
    explain: |
      Nobody's $Z$ score has changed, so the relation is no stronger than before. This is why studies that used
      different scales are compared by $\beta$, and not by $b$.
