title: The unexplained share of the variance
skills: [r-squared]
difficulty: medium

# What each student's data must be like.
data: {by_hand: true, n: [7, 9], strength: [0.5, 0.9]}

# A statistic of your own. Its tolerance, follow-through and worked solution come from its formula.
quantities:
  unexplained:
    name: unexplained share of the variance
    symbol: 1 - r^2
    kind: proportion
    formula: ss_residual / ss_total
    mistakes:
      explained-share:
        formula: r_squared
        says: That is the share that the line does explain.

prompt: |
  {{ study }}

  {{ data_table }}

parts:
  - answer: ss_residual
    ask: Find the {{ term.ss_residual }} for predicting {{ y.name }} from {{ x.name }}.
  - answer: unexplained
    ask: What share of the variance in {{ y.name }} does the line leave unexplained?
