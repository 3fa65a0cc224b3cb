title: Read jamovi output
skills: [slope-test, r-squared, anova-table]
data: {n: [24, 80], significant: either, strength: [0.18, 0.6]}
prompt: |
  {{ study }} Here is jamovi's output for the regression that predicts {{ y.name }} ($Y$) from {{ x.name }} ($X$).

  {{ jamovi_output }}
parts:
  - answer: b
    ask: By how much does predicted {{ y.name }} change for each extra {{ x.unit }} of {{ x.name }}? Keep the sign.
    explain: This is $b$, the Estimate in the predictor's row. Stand. Estimate is $\beta$, which is in SDs.
  - answer: r
    ask: What is the correlation between {{ x.name }} and {{ y.name }}?
    explain: |
      With one predictor, $r$ equals $\beta$, the Stand. Estimate. The R under Model Fit Measures has the same size, but
      is never negative.
  - answer: ss_total
    ask: The ANOVA table has no row for the total. What is the {{ term.ss_total }}?
    explain: The row named after the predictor holds the {{ term.ss_regression }}, and Residuals holds the rest.
  - answer: p
    ask: What is the $p$ value for the test of whether {{ x.name }} predicts {{ y.name }}?
    explain: It appears three times, because with one predictor the two $F$ tests and the predictor's $t$ are one test.
  - id: first_row
    ask: The Intercept row has $t = {{ fixed(t_a, 3) }}$. What null hypothesis does that test?
    options:
      - right: true
        text:
          - The population's line crosses the origin.
          - In the population, predicted $Y$ is 0 when $X$ is 0.
          - In the population, the people who score 0 on $X$ have an average score of 0 on $Y$.
      - mistake: intercept-t-repeats-slope
        text:
          - The population's line is perfectly flat.
          - In the population, predicted $Y$ is the same at every $X$.
          - In the population, people who differ on $X$ have the same average score on $Y$.
      - mistake: a-as-grand-mean
        feedback: The intercept is the predicted Y at one particular value of X, not the mean of all the Y scores.
        text:
          - The population's overall mean on $Y$ is equal to 0.
          - In the population, predicted $Y$ is 0 at the mean of $X$.
          - In the population, people who are average on $X$ have an average of 0 on $Y$.
      - mistake: hypothesis-about-sample
        text:
          - The sample's line passes through the origin.
          - In this sample, predicted $Y$ is 0 when $X$ is 0.
          - In this sample, the line that was fitted gives a predicted score of 0 when $X$ is 0.
    explain: Each row's $t$ tests whether its own coefficient is 0. For $a$, that is seldom a question of any interest.
