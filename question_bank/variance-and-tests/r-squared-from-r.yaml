title: From the correlation to variance explained
skills: [r-squared]
difficulty: easy
prompt: '{{ study }} The correlation between {{ x.name }} and {{ y.name }} was $r = {{ r }}$.'
parts:
  - answer: r_squared
    ask: Find the {{ term.r_squared }}, {{ symbol.r_squared }}.
    explain: With one predictor this is the correlation squared, which is positive whatever the sign of $r$.
  - answer: percent_explained
    decimals: 1
    ask: What percentage of the variance in {{ y.name }} does {{ x.name }} account for?
    explain: The rest of the variance goes with things that were not measured, and with chance.
  - id: size
    ask: |
      An effect is negligible below {{ small_from }}% of the variance, small from {{ small_from }}%, medium from
      {{ medium_from }}% and large from {{ large_from }}%. How large is this one?
    shuffle: false
    options:
      - {text: Negligible, right: band == 0, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Small, right: band == 1, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Medium, right: band == 2, feedback: Compare the percentage of variance explained with the limits.}
      - {text: Large, right: band == 3, feedback: Compare the percentage of variance explained with the limits.}
    explain: About {{ fixed(percent_explained, 1) }}% of the variance is explained, so the effect is {{ band_name }}.
# So that no one band is the usual answer.
variants:
  - data: {strength: [0.18, 0.34]}
  - data: {strength: [0.37, 0.5]}
  - data: {strength: [0.53, 0.85]}
  # A negligible effect needs three decimals, or its key would be .00.
  - data: {strength: [0.07, 0.1]}
    parts:
      - answer: r_squared
        decimals: 3
        ask: Find the {{ term.r_squared }}, {{ symbol.r_squared }}, to three decimals.
        explain: With one predictor this is the correlation squared, which is positive whatever the sign of $r$.
      - answer: percent_explained
        decimals: 1
        ask: What percentage of the variance in {{ y.name }} does {{ x.name }} account for?
        explain: The rest of the variance goes with things that were not measured, and with chance.
      - id: size
        ask: |
          An effect is negligible below {{ small_from }}% of the variance, small from {{ small_from }}%, medium from
          {{ medium_from }}% and large from {{ large_from }}%. How large is this one?
        shuffle: false
        options:
          - {text: Negligible, right: band == 0, feedback: Compare the percentage of variance explained with the limits.}
          - {text: Small, right: band == 1, feedback: Compare the percentage of variance explained with the limits.}
          - {text: Medium, right: band == 2, feedback: Compare the percentage of variance explained with the limits.}
          - {text: Large, right: band == 3, feedback: Compare the percentage of variance explained with the limits.}
        explain: About {{ fixed(percent_explained, 1) }}% of the variance is explained, so the effect is {{ band_name }}.
