title: Compute b
skills: [slope]
difficulty: easy
data: {by_hand: true}
prompt: |
  {{ study }}

  {{ data_table }}

  {{ plot }}

  Work out the {{ term.b }} for predicting {{ y.name }} from {{ x.name }}, step by step.
parts:
  - answer: sp
    ask: |
      Change the scores to deviation scores. Multiply each {{ person }}'s two deviation scores, and add up
      the products.
  - answer: ss_x
    ask: Square the deviation scores for $X$, and add up the squares.
  - answer: b
    ask: Use these two sums to find the {{ term.b }}.
    points: 2
    explain: |
      For each extra {{ x.unit }} of {{ x.name }}, predicted {{ y.name }} is {{ amount(abs(b), y) }}
      {{ 'lower' if b < 0 else 'higher' }}.
