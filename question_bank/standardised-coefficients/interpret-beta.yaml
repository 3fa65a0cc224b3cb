title: Compute and interpret β
skills: [compute-beta, interpret-beta]
data: {by_hand: true}
prompt: |
  {{ study }}

  {{ data_table }}
parts:
  - answer: beta
    ask: Find the {{ term.beta }}, $\beta$, for predicting {{ y.name }} from {{ x.name }}.
    points: 2
    explain: With one predictor, $\beta$ is the same as the correlation, $r$.
  - id: meaning
    write: beta
    ask: In one sentence, say what your value of $\beta$ tells you about {{ x.name }} and {{ y.name }}.
