title: Test the slope
skills: [slope-test, hypotheses]
prompt: |
  {{ study }} In the regression that predicts {{ y.name }} from {{ x.name }}, the {{ term.b }} was
  $b = {{ fixed(b, 3) }}$, with a standard error of {{ fixed(se_b, 3) }}.
require: [se_b > 0.02]
method: {f: t-squared}
parts:
  - answer: t_b
    ask: Find $t$ for the test of the {{ term.b }}.
    explain: This is the number of standard errors by which $b$ differs from 0, the value under the null hypothesis.
  - answer: df_residual
    ask: How many degrees of freedom does this test have?
    explain: Two are used up in estimating $a$ and $b$.
  - answer: f
    ask: What value of $F$ would the regression's ANOVA table show?
    explain: With one predictor, $t$ and $F$ are two forms of the same test, and they have the same $p$ value.
  - id: verdict
    ask: At $\alpha = {{ alpha }}$, the two-tailed cutoffs for $t$ are ±{{ t_critical }}. What do you conclude?
    options:
      - right: abs(t_b) > t_critical
        text:
          - Reject the null hypothesis of a flat line.
          - The {{ term.b }} differs significantly from 0.
          - There is evidence that the population's line is not flat.
        feedback: A result is significant only when t lies further from 0 than the cutoff does.
      - right: abs(t_b) <= t_critical
        text:
          - Do not reject the null hypothesis.
          - The {{ term.b }} is not significantly different from 0.
          - There is too little evidence to rule out a flat line.
        feedback: A t that lies further from 0 than the cutoff, in either direction, is significant.
      - mistake: null-accepted-as-true
        text:
          - The null hypothesis is shown to be true.
          - The {{ term.b }} in the population is 0.
          - There is no relation between the variables in the population.
        feedback: No result of a test can show that the null hypothesis is true.
      - mistake: significant-means-large
        text:
          - The test shows that the effect is large.
          - The test shows that $b$ is large enough to matter.
          - The test shows that the effect is of practical importance.
    explain: |
      $t({{ df_residual }}) = {{ t_b }}$ lies {{ 'beyond' if abs(t_b) > t_critical else 'between' }} the cutoffs of
      ±{{ t_critical }}, so the result is {{ 'significant' if abs(t_b) > t_critical else 'not significant' }}.
variants:
  - data: {significant: true, strength: [0.3, 0.65]}
  - data: {significant: false, strength: [0.1, 0.35], n: [18, 45]}
