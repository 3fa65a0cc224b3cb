title: Write the conclusion for two groups
skills: [dichotomous-predictor, conclusion]
difficulty: hard
data: {two_groups: true, n: [24, 80], significant: either, strength: [0.15, 0.65]}
prompt: |
  {{ study }} {{ x.group0 }} were coded 0 and {{ x.group1 }} were coded 1, and this code was used to predict
  {{ y.name }}.

  {{ spss_output }}
parts:
  - write: conclusion
    ask: |
      Write the conclusion as a short paragraph in APA style, saying which group scored higher and by how much. Use
      $\alpha = {{ alpha }}$.
    explain: |
      One unit of $X$ is the step from {{ x.group0 }} to {{ x.group1 }}, so describe $b$ as the difference between
      their means. Its $t$ is the independent-samples $t$, on {{ df_residual }} degrees of freedom. Nobody was assigned
      to a group at random, so make no causal claim.
