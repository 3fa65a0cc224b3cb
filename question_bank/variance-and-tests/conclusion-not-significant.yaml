# The title does not say how the test comes out, since students see it.
title: Write up a small study
skills: [conclusion, hypotheses]
data: {n: [16, 36], significant: false, strength: [0.12, 0.4]}
prompt: |
  {{ study }} A regression that predicted {{ y.name }} from {{ x.name }} gave these results.

  | Term           | Estimate | $\mathit{SE}$ | $t$       | $p$       |
  | {{ term.a }}   | {{ a }}  | {{ se_a }}    | {{ t_a }} | {{ p_a }} |
  | {{ x.name }}   | {{ b }}  | {{ se_b }}    | {{ t_b }} | {{ p }}   |

  For the model as a whole, ${{ symbol.r_squared }} = {{ fixed(r_squared, 3) }}$.
parts:
  - write: conclusion
    ask: Write the conclusion as a short paragraph in APA style. Use $\alpha = {{ alpha }}$.
    explain: |
      The predictor's row has {{ p_statement }}, on ${{ n }} - 2 = {{ df_residual }}$ degrees of freedom, so the result
      is not significant. Report the {{ term.b }} and the variance explained all the same, as facts about this
      sample. Do not say that there is no relation: a small study can easily miss one.
