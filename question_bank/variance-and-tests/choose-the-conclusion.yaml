title: Build a conclusion, sentence by sentence
skills: [conclusion, interpret-coefficients, r-squared]
difficulty: easy
require: [abs(abs(b) - abs(beta)) > 0.05, abs(abs(b) - abs(a)) > 0.05]
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was {{ rule }}, with $\beta = {{ beta }}$,
  ${{ symbol.r_squared }} = {{ r_squared }}$, $F({{ df_regression }}, {{ df_residual }}) = {{ f }}$ and
  {{ p_statement }}. Choose the three sentences of the conclusion, using $\alpha = {{ alpha }}$.
parts:
  - id: test
    ask: Which sentence should introduce $F$ and $p$?
    options:
      - right: p < alpha
        text:
          - '{{ x.name }} significantly predicted {{ y.name }}.'
          - The regression showed that {{ x.name }} was a significant predictor of {{ y.name }}.
        feedback: A result is significant only when p is smaller than α.
      - right: p >= alpha
        text:
          - '{{ x.name }} did not significantly predict {{ y.name }}.'
          - In the regression, {{ x.name }} was not a significant predictor of {{ y.name }}.
        feedback: A p that is smaller than α is significant.
      - mistake: causal-claim
        text:
          - '{{ x.name }} significantly altered {{ y.name }}.'
          - The regression showed that {{ x.name }} caused a significant change in {{ y.name }}.
      - mistake: null-accepted-as-true
        feedback: No result of a test can show that two variables are unrelated.
        text:
          - '{{ x.name }} was proved to be unrelated to {{ y.name }}.'
          - The regression showed that {{ x.name }} has nothing at all to do with {{ y.name }}.
    explain: |
      Say whether the prediction was significant, and claim neither a cause nor a proof. Here {{ p_statement }}, which
      is {{ 'below' if p < alpha else 'above' }} {{ alpha }}.
  - id: slope
    ask: The second sentence begins “In this sample, each extra {{ x.unit }} of {{ x.name }}…”. How should it end?
    options:
      - right: true
        text:
          - …predicted {{ 'a rise' if b > 0 else 'a fall' }} of {{ amount(abs(b), y) }} in {{ y.name }}.
          - …went with scores on {{ y.name }} that were {{ amount(abs(b), y) }} {{ 'higher' if b > 0 else 'lower' }}, on average.
      - mistake: causal-claim
        text:
          - …resulted in {{ 'a rise' if b > 0 else 'a fall' }} of {{ amount(abs(b), y) }} in {{ y.name }}.
          - …caused {{ y.name }} to be {{ amount(abs(b), y) }} {{ 'higher' if b > 0 else 'lower' }}, on average.
      - mistake: beta-in-raw-units
        feedback: That figure is β, which is in standard deviations. In raw units, use b.
        text:
          - …predicted {{ 'a rise' if b > 0 else 'a fall' }} of {{ amount(round(abs(beta), 2), y) }} in {{ y.name }}.
          - …went with scores on {{ y.name }} that were {{ amount(round(abs(beta), 2), y) }} {{ 'higher' if b > 0 else 'lower' }}, on average.
      - feedback: That figure comes from a, the predicted score when X is 0. The change for each unit is b.
        text:
          - …predicted {{ 'a rise' if b > 0 else 'a fall' }} of {{ amount(abs(a), y) }} in {{ y.name }}.
          - …went with scores on {{ y.name }} that were {{ amount(abs(a), y) }} {{ 'higher' if b > 0 else 'lower' }}, on average.
      - feedback: The sign of b gives the direction.
        text:
          - …predicted {{ 'a fall' if b > 0 else 'a rise' }} of {{ amount(abs(b), y) }} in {{ y.name }}.
          - …went with scores on {{ y.name }} that were {{ amount(abs(b), y) }} {{ 'lower' if b > 0 else 'higher' }}, on average.
    explain: Give $b$ in the variables' own units, with its direction, as a prediction and not as a cause.
  - id: variance
    ask: Which sentence should come last, before the size of the effect is named?
    options:
      - right: true
        text:
          - '{{ x.name }} explained {{ fixed(100 * r_squared, 0) }}% of the variance in {{ y.name }}.'
          - Of the variance in {{ y.name }}, {{ fixed(100 * r_squared, 0) }}% was accounted for by {{ x.name }}.
      - mistake: r-as-percentage
        text:
          - '{{ x.name }} explained {{ fixed(100 * abs(beta), 0) }}% of the variance in {{ y.name }}.'
          - Of the variance in {{ y.name }}, {{ fixed(100 * abs(beta), 0) }}% was accounted for by {{ x.name }}.
      - mistake: r-squared-of-x
        text:
          - '{{ y.name }} generated {{ fixed(100 * r_squared, 0) }}% of the variance in {{ x.name }}.'
          - '{{ y.name }} caused {{ fixed(100 * r_squared, 0) }}% of the variance in {{ x.name }}.'
          - Of the variance in {{ x.name }}, {{ fixed(100 * r_squared, 0) }}% was brought about by {{ y.name }}.
      - mistake: r-squared-as-share-of-people
        text:
          - '{{ x.name }} predicted {{ y.name }} for {{ fixed(100 * r_squared, 0) }}% of those who were tested.'
          - Of the scores on {{ y.name }}, {{ fixed(100 * r_squared, 0) }}% were predicted by {{ x.name }}.
    explain: '{{ symbol.r_squared }} is the share of the variance in {{ y.name }} that is explained: a {{ band_name }} effect.'
variants:
  - data: {significant: true, strength: [0.3, 0.68]}
  - data: {significant: false, strength: [0.16, 0.35], n: [18, 40]}
