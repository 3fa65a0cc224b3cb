title: Read SPSS output
skills: [slope-test, r-squared, anova-table]
difficulty: easy
prompt: |
  {{ study }} Here is SPSS's output for the regression that predicts {{ y.name }} from {{ x.name }}.

  {{ spss_output }}
parts:
  - answer: b
    ask: What is the {{ term.b }}, $b$?
    explain: It is under B, in the predictor's row of the Coefficients table. The row called (Constant) gives $a$.
  - answer: t_b
    ask: What is the value of $t$ that tests whether {{ x.name }} predicts {{ y.name }}?
    explain: Use the predictor's row. The other $t$, {{ t_a }}, tests only whether $a$ is 0.
  - answer: df_residual
    ask: How many degrees of freedom does that $t$ have?
    explain: SPSS does not print them beside $t$. They are in the Residual row of the ANOVA table.
  - answer: percent_explained
    decimals: 0
    ask: What percentage of the variance in {{ y.name }} is explained in this sample?
    explain: Use R Square in the Model Summary, not R or Adjusted R Square.
  - id: verdict
    ask: At $\alpha = {{ alpha }}$, is {{ x.name }} a significant predictor of {{ y.name }}?
    options:
      - right: p < alpha
        text: ['Yes, going by the lower row of coefficients.', 'Yes, going by Sig. in the lower row of the Coefficients table.']
        feedback: Sig. is the p value. A result is significant only when it is smaller than α.
      - right: p >= alpha
        text: ['No, going by the lower row of coefficients.', 'No, going by Sig. in the lower row of the Coefficients table.']
        feedback: Sig. is the p value. A result is significant when it is smaller than α.
      - mistake: intercept-t-repeats-slope
        text: ['Yes, going by the upper row of coefficients.', 'Yes, going by Sig. in the upper row of the Coefficients table.']
      - mistake: intercept-t-repeats-slope
        text: ['No, going by the upper row of coefficients.', 'No, going by Sig. in the upper row of the Coefficients table.']
    explain: |
      SPSS calls the $p$ value Sig. For {{ x.name }}, {{ p_statement }}, which is
      {{ 'below' if p < alpha else 'above' }} {{ alpha }}. The ANOVA table gives the same $p$.
variants:
  - data: {n: [24, 80], significant: true, strength: [0.3, 0.7]}
  - data: {n: [20, 50], significant: false, strength: [0.12, 0.35]}
