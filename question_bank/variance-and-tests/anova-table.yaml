title: Fill in the ANOVA table
skills: [anova-table, sums-of-squares]
difficulty: hard
data: {by_hand: true, n: [6, 8], significant: either, strength: [0.45, 0.92]}
prompt: |
  {{ study }}

  {{ data_table }}
parts:
  - answer: [ss_total, ss_regression, ss_residual, df_regression, df_residual, df_total, ms_regression, ms_residual, f]
    ask: |
      Complete the ANOVA table for the regression that predicts {{ y.name }} from {{ x.name }}.

      | Source              | $\mathit{SS}$  | $\mathit{df}$  | $\mathit{MS}$  | $F$ |
      | Regression          | ?ss_regression | ?df_regression | ?ms_regression | ?f  |
      | {{ term.residual }} | ?ss_residual   | ?df_residual   | ?ms_residual   |     |
      | Total               | ?ss_total      | ?df_total      |                |     |
  - id: significant
    ask: |
      At $\alpha = {{ alpha }}$, the cutoff for $F$ with these degrees of freedom is {{ f_critical }}.
      What do you conclude?
    shuffle: false
    options:
      - text: '{{ x.name }} is a significant predictor of {{ y.name }}.'
        right: f > f_critical
        feedback: A result is significant only when F is larger than the cutoff.
      - text: '{{ x.name }} is not a significant predictor of {{ y.name }}.'
        right: f <= f_critical
        feedback: An F that is larger than the cutoff is significant.
    explain: |
      $F({{ df_regression }}, {{ df_residual }}) = {{ f }}$ is {{ 'larger' if f > f_critical else 'smaller' }}
      than the cutoff of {{ f_critical }} ({{ p_statement }}).
