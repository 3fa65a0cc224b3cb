title: Write the conclusion from jamovi or R
skills: [conclusion, slope-test, r-squared]
difficulty: hard
data: {n: [30, 120], significant: true, strength: [0.22, 0.7]}
variants:
  - prompt: |
      {{ study }} Here is jamovi's output for the regression that predicts {{ y.name }} from {{ x.name }}.

      {{ jamovi_output }}
    parts:
      - write: conclusion
        ask: Write the conclusion as a short paragraph in APA style. Use $\alpha = {{ alpha }}$.
        explain: |
          Take $F$, its degrees of freedom, $p$ and $R^2$ from Model Fit Measures. The {{ term.b }} is the Estimate
          in the predictor's row. Say what is predicted, and not what is caused.
  - prompt: |
      {{ study }} Here is R's summary of the regression that predicts {{ y.name }} from {{ x.name }}.

      {{ r_output }}
    parts:
      - write: conclusion
        ask: Write the conclusion as a short paragraph in APA style. Use $\alpha = {{ alpha }}$.
        explain: |
          Take $F$, its degrees of freedom and $p$ from the last line, and the share of variance from Multiple
          R-squared. The {{ term.b }} is the Estimate in the predictor's row. Say what is predicted, and not what is
          caused.
