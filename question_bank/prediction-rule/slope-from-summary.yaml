title: Compute b from summary figures
skills: [slope]
difficulty: easy
variants:
  - data: {by_hand: true, n: [8, 15]}
    prompt: |
      {{ study }} With {{ x.name }} as $X$ and {{ y.name }} as $Y$, the deviation scores gave these sums.

      | Sum of squares for $X$, {{ symbol.ss_x }} | Sum of squares for $Y$, {{ symbol.ss_y }} | Sum of products, {{ symbol.sp }} |
      | {{ fixed(ss_x, 0) }} | {{ fixed(ss_y, 0) }} | {{ fixed(sp, 0) }} |
  - data: {by_hand: true, n: [8, 15]}
    prompt: |
      {{ study }}

      The sum of the squared deviations from the mean was {{ fixed(ss_y, 0) }} for {{ y.name }} and
      {{ fixed(ss_x, 0) }} for {{ x.name }}. The sum of the products of the deviations was {{ fixed(sp, 0) }}.
parts:
  - answer: b
    ask: Find the {{ term.b }}, $b$, for predicting {{ y.name }} from {{ x.name }}.
    explain: |
      The divisor is the sum of squares for the {{ term.x }}, {{ x.name }}. The sum of squares for {{ y.name }} is
      not needed. The sum of products is {{ 'negative' if b < 0 else 'positive' }}, so $b$ is too, and the line runs
      {{ 'downhill' if b < 0 else 'uphill' }} from left to right.
