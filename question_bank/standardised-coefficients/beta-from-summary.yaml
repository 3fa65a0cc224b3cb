title: Compute β from summary figures
skills: [compute-beta]
difficulty: easy
variants:
  - data: {by_hand: true, n: [8, 15], strength: [0.4, 0.85]}
    prompt: |
      {{ study }}

      For predicting {{ y.name }} ($Y$) from {{ x.name }} ($X$), the {{ term.b }} was $b = {{ b }}$. The sums of
      squares were ${{ symbol.ss_x }} = {{ fixed(ss_x, 0) }}$ and ${{ symbol.ss_y }} = {{ fixed(ss_y, 0) }}$.
  - data: {strength: [0.3, 0.75]}
    method: {beta: sds-in-turn}
    prompt: |
      {{ study }}

      The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}. The standard deviations, found by
      dividing by {{ symbol.sd_divisor }}, were {{ sd_y }} for {{ y.name }} and {{ sd_x }} for {{ x.name }}.
parts:
  - answer: beta
    points: 2
    ask: Find the {{ term.beta }}, $\beta$.
    explain: |
      The spread of $X$ goes on top. Spreads are always positive, so $\beta$ has the same sign as $b$.
  - id: link
    one_of:
      - ask: What does $\beta$ tell you about the correlation, $r$, between {{ x.name }} and {{ y.name }}?
        options:
          - text: ['$r$ is equal to $\beta$, both in size and in sign.', '$r$ has the same value as $\beta$.']
            right: true
          - text: ['$r$ is equal to $\beta$ multiplied by itself.', '$r$ is the square of $\beta$.']
            feedback: Squaring $\beta$ gives $r^2$, the share of the variance that is explained.
          - text: ['$r$ is equal to $\beta$, but with its sign reversed.', '$r$ is the square root of $\beta$.']
            feedback: No further step is needed. With one predictor, standardising $b$ gives the correlation.
          - text: ['Nothing, as $r$ is equal to $b$ and not to $\beta$.', 'Nothing, as $r$ equals $b$.']
            mistake: slope-taken-as-correlation
        explain: With one predictor, $\beta$ and $r$ are the same number, so here $r = {{ beta }}$.
      - ask: Which of these is true of every regression with one predictor?
        options:
          - text: ['$\beta$ has the same sign as $b$.', '$\beta$ can never be below −1 or above 1.', '$\beta$ is equal to $r$.']
            right: true
          - text: ['$\beta$ has the same sign as $a$.', '$\beta$ cannot be below 0 or above 1.', '$\beta$ is never negative.']
            feedback: $\beta$ is $b$ times a positive ratio, so it takes the sign of $b$, which can be negative.
          - text: ['$\beta$ is nearer to 0 than $b$ is.', '$\beta$ cannot be larger in size than $b$.', '$\beta$ is less than $b$.']
            feedback: $\beta$ is larger in size than $b$ whenever $X$ is more spread out than $Y$.
          - text: ['$b$ has the same value as $r$.', '$b$ cannot be below −1 or above 1.', '$b$ is equal to $r$.']
            mistake: slope-taken-as-correlation
        explain: |
          With one predictor, $\beta$ equals $r$, so it lies between −1 and 1. It always has the sign of $b$, but
          either can be the larger in size, since that depends on the units.
