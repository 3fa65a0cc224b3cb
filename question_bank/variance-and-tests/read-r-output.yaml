title: Read R output
skills: [slope-test, r-squared, prediction]
data: {n: [24, 80], significant: either, strength: [0.18, 0.65]}
values: {x_new: 'round(mean_x + (2 * random(0, 1) - 1) * sd_x, 0)'}
require: [x_new >= min(x), x_new <= max(x)]
prompt: |
  {{ researcher }} used {{ x.name }} ($X$) to predict {{ y.name }} ($Y$) in a sample of {{ people }}. Here is
  R's summary of the regression.

  {{ r_output }}
parts:
  - answer: n
    ask: How many {{ people }} took part?
    explain: R does not print the sample size, but the residual degrees of freedom are two fewer.
  - answer: t_b
    ask: What is the value of $t$ that tests whether {{ x.name }} predicts {{ y.name }}?
    explain: Use the predictor's row. The $t$ in the (Intercept) row, {{ t_a }}, tests only whether $a$ is 0.
  - answer: p
    ask: What is its $p$ value?
    explain: |
      It is in the last column of the same row, and again on the last line. R writes very small numbers with
      an "e": 2.5e-04 would mean .00025.
  - answer: r_squared
    ask: What proportion of the variance in {{ y.name }} is explained in this sample?
    explain: R calls this Multiple R-squared, even when there is only one predictor.
  - answer: prediction
    ask: Predict {{ y.name }} for {{ participant }}, for whom $X = {{ x_new }}$.
    explain: The Estimate column gives $a$ in its first row and $b$ in its second.
