title: An ANOVA table with missing cells
skills: [anova-table, sums-of-squares]
data: {n: [14, 60], strength: [0.3, 0.75]}
require: [ms_residual > 2]
prompt: |
  {{ researcher }} used {{ x.name }} to predict {{ y.name }} in a sample of {{ people }}. Only some cells of the
  regression's ANOVA table were copied into the report.
variants:
  - method: {df_residual: subtraction, f: formula}
    parts:
      - answer: [ss_residual, df_regression, df_residual, ms_regression, ms_residual, f]
        ask: |
          Fill in the missing cells.

          | Source              | $\mathit{SS}$       | $\mathit{df}$  | $\mathit{MS}$  | $F$ |
          | Regression          | {{ ss_regression }} | ?df_regression | ?ms_regression | ?f  |
          | {{ term.residual }} | ?ss_residual        | ?df_residual   | ?ms_residual   |     |
          | Total               | {{ ss_total }}      | {{ df_total }} |                |     |
        explain: The first two rows add up to the total, both in their sums of squares and in their degrees of freedom.
      - answer: n
        ask: How many {{ people }} took part?
        explain: The total degrees of freedom are one fewer than the number of people.
  - method: {df_total: addition, f: formula}
    parts:
      - answer: [ss_regression, df_regression, df_total, ms_regression, ms_residual, f]
        ask: |
          Fill in the missing cells.

          | Source              | $\mathit{SS}$     | $\mathit{df}$     | $\mathit{MS}$  | $F$ |
          | Regression          | ?ss_regression    | ?df_regression    | ?ms_regression | ?f  |
          | {{ term.residual }} | {{ ss_residual }} | {{ df_residual }} | ?ms_residual   |     |
          | Total               | {{ ss_total }}    | ?df_total         |                |     |
        explain: The first two rows add up to the total, both in their sums of squares and in their degrees of freedom.
      - answer: n
        ask: How many {{ people }} took part?
        explain: The line uses up two degrees of freedom, one for $a$ and one for $b$.
  - method: {df_total: addition, f: formula}
    parts:
      - answer: [df_regression, df_total, ss_regression, ss_residual, ss_total, f]
        ask: |
          Fill in the missing cells.

          | Source              | $\mathit{SS}$  | $\mathit{df}$     | $\mathit{MS}$       | $F$ |
          | Regression          | ?ss_regression | ?df_regression    | {{ ms_regression }} | ?f  |
          | {{ term.residual }} | ?ss_residual   | {{ df_residual }} | {{ ms_residual }}   |     |
          | Total               | ?ss_total      | ?df_total         |                     |     |
        explain: A mean square is a sum of squares divided by its degrees of freedom, so multiplying undoes it.
      - answer: n
        ask: How many {{ people }} took part?
        explain: The line uses up two degrees of freedom, one for $a$ and one for $b$.
  - method: {df_residual: subtraction}
    parts:
      - answer: [df_regression, df_residual, ms_residual, ms_regression, ss_regression, ss_total]
        ask: |
          Fill in the missing cells.

          | Source              | $\mathit{SS}$     | $\mathit{df}$  | $\mathit{MS}$  | $F$     |
          | Regression          | ?ss_regression    | ?df_regression | ?ms_regression | {{ f }} |
          | {{ term.residual }} | {{ ss_residual }} | ?df_residual   | ?ms_residual   |         |
          | Total               | ?ss_total         | {{ df_total }} |                |         |
        explain: Complete the second row first. Since $F$ is the ratio of the mean squares, it then leads to the first.
      - answer: n
        ask: How many {{ people }} took part?
        explain: The total degrees of freedom are one fewer than the number of people.
