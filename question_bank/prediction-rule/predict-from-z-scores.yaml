title: Predict with Z scores
skills: [prediction, interpret-beta]
data: {strength: [0.35, 0.75]}
values: {x_new: 'random(min(x), max(x))'}
require: [abs(z_new) > 0.6, abs(abs(z_new) - 1) > 0.1, prediction > y_low + 0.5, prediction < y_high - 0.5]
quantities:
  raw_prediction:
    name: predicted raw score
    symbol: \hat{Y}
    step: Multiply the predicted Z score by the standard deviation of Y, and add the mean of Y.
    formula: mean_y + z_predicted * sd_y
    mistakes:
      raw-score-without-mean: {formula: z_predicted * sd_y, says: That is the distance from the mean. Add the mean of Y.}
      raw-score-without-sd: {formula: mean_y + z_predicted, says: A Z score counts standard deviations. Multiply it by the SD of Y first.}
      raw-score-on-scale-of-x: {formula: mean_x + z_predicted * sd_x, says: You used the mean and SD of X. The prediction is a score on Y.}
prompt: |
  {{ study }} The standard deviations below were found by dividing by {{ symbol.sd_divisor }}.

  | Variable | Mean | Standard deviation |
  | {{ x.label }}, $X$ | {{ mean_x }} | {{ sd_x }} |
  | {{ y.label }}, $Y$ | {{ mean_y }} | {{ sd_y }} |

  The {{ term.beta }} for predicting {{ y.name }} was $\beta = {{ beta }}$. For {{ participant }},
  {{ x.name }} is {{ amount(x_new, x) }}.
parts:
  - answer: z_new
    ask: Change {{ participant }}'s score on {{ x.name }} to a $Z$ score.
    explain: '{{ participant }} is {{ "above" if z_new > 0 else "below" }} the mean, so the $Z$ score is {{ "positive" if z_new > 0 else "negative" }}.'
  - answer: z_predicted
    ask: Predict {{ participant }}'s $Z$ score on {{ y.name }}.
    explain: |
      With $Z$ scores the rule needs no {{ term.a }}, because both means are 0. The predicted $Z$ score is nearer to 0
      than the $Z$ score on $X$, as it is whenever the correlation is less than perfect.
  - answer: raw_prediction
    ask: Change this prediction to a raw score, in {{ y.units }}.
    explain: Apart from rounding, the raw-score rule $\hat{Y} = a + bX$ would give the same prediction.
