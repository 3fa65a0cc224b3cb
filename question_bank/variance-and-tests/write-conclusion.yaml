title: Write the conclusion
skills: [conclusion]
difficulty: hard
data: {n: [24, 80], significant: either, strength: [0.15, 0.7]}
prompt: |
  {{ study }} Here is the output of a regression that predicts {{ y.name }} from {{ x.name }}.

  {{ spss_output }}
parts:
  - write: conclusion
    ask: Write the conclusion as a short paragraph in APA style. Use $\alpha = {{ alpha }}$.
    explain: |
      Three sentences are enough. Take the test from the ANOVA table, the slope from the second row of the
      coefficients table (under B, not Beta), and the share of variance from R Square.
