title: The t test as a regression
skills: [dichotomous-predictor, slope-test]
difficulty: hard
data: {by_hand: true, two_groups: true, significant: either}
require: [abs(t_b) > 1.2]
method: {t_b: pooled, b: group-means}
quantities:
  # F by the one route that this question offers, so that its accepted range stays narrow.
  f_of_groups:
    name: F ratio
    symbol: F
    step: With one predictor, $F$ is the square of $t$.
    least: 0
    formula: t_b ^ 2
    mistakes:
      f-left-as-t: {formula: abs(t_b), says: 'That is the size of t, which is not the same as F.'}
      f-as-root-of-t: {formula: sqrt(abs(t_b)), says: 'It is t that is the square root of F, not the other way round.'}
  pooled_variance:
    mistakes:
      pooled-over-n:
        formula: sum(within_group_deviation ^ 2) / n
        says: You divided by the number of people. Each group's mean uses up a degree of freedom.
      pooled-around-grand-mean:
        formula: ss_y / df_residual
        says: Take each deviation from the mean of the person's own group, not from the mean of everyone.
prompt: |
  {{ study }} {{ x.group0 }} are coded 0 and {{ x.group1 }} are coded 1.

  {{ data_table }}

  Compare the groups with an independent-samples $t$ test, assuming equal variances.
parts:
  - answer: [mean_0, mean_1]
    ask: Find the mean score on {{ y.name }} for {{ x.group0 }} (coded 0) and for {{ x.group1 }} (coded 1).
    explain: A regression on the code predicts these two means.
  - answer: pooled_variance
    ask: Find the pooled estimate of the population variance.
    explain: In the regression's ANOVA table, this is the {{ term.ms_residual }}.
  - answer: se_difference
    ask: Find the standard error of the difference between the means.
    explain: In the regression, this is the standard error of $b$.
  - answer: t_b
    ask: Find $t$, taking the mean for {{ x.group1 }} minus the mean for {{ x.group0 }}.
    explain: |
      The difference on top is $b$, so this is also the $t$ for the {{ term.b }}, on the same
      {{ df_residual }} degrees of freedom. Taking the groups in the other order would change only its sign.
  - answer: f_of_groups
    ask: Suppose that {{ y.name }} were predicted from the code by regression. What would $F$ be in its ANOVA table?
    explain: |
      The $t$ test and the regression are one analysis. With two groups it is usually reported as a $t$ test:
      $t({{ df_residual }}) = {{ t_b }}$, {{ p_statement }}.
