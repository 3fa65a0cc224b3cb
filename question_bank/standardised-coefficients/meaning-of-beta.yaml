title: What β means
skills: [interpret-beta]
data: {strength: [0.3, 0.7], significant: true}
values: {distance: 'random(3, 5) / 2', above: 'random(0, 1)'}
require:
  - abs(abs(b) - abs(beta)) > 0.1
  - mean_x + distance * sd_x < x_high and mean_x - distance * sd_x > x_low
prompt: |
  {{ study }} A report of the study says that {{ x.name }} predicted {{ y.name }}, $\beta = {{ beta }}$.
parts:
  - id: meaning
    one_of:
      - ask: What does this value of $\beta$ mean?
        options:
          - text:
              - Predicted {{ y.name }} is {{ abs(beta) }} SDs {{ 'lower' if b < 0 else 'higher' }} for each extra SD of {{ x.name }}.
              - A rise of one standard deviation in {{ x.name }} predicts a {{ 'fall' if b < 0 else 'rise' }} of {{ abs(beta) }} standard deviations in {{ y.name }}.
            right: true
          - text:
              - Predicted {{ y.name }} is {{ abs(beta) }} {{ y.units }} {{ 'lower' if b < 0 else 'higher' }} for each extra {{ x.unit }} of {{ x.name }}.
              - A rise of one {{ x.unit }} in {{ x.name }} predicts a {{ 'fall' if b < 0 else 'rise' }} of {{ abs(beta) }} {{ y.units }} in {{ y.name }}, on average.
            mistake: beta-in-raw-units
          - text:
              - Raising {{ x.name }} by one SD causes {{ y.name }} to {{ 'fall' if b < 0 else 'rise' }} by {{ abs(beta) }} SDs.
              - A rise of one standard deviation in {{ x.name }} brings about a {{ 'fall' if b < 0 else 'rise' }} of {{ abs(beta) }} standard deviations in {{ y.name }}.
            mistake: causal-claim
          - text:
              - Predicted {{ y.name }} is one SD {{ 'lower' if b < 0 else 'higher' }} for each extra {{ abs(beta) }} SDs of {{ x.name }}.
              - A rise of {{ abs(beta) }} standard deviations in {{ x.name }} predicts a {{ 'fall' if b < 0 else 'rise' }} of one standard deviation in {{ y.name }}.
            feedback: The step of one standard deviation is taken on $X$, and $\beta$ is the predicted change in $Y$.
          - text:
              - About {{ fixed(100 * abs(beta), 0) }}% of the variance in {{ y.name }} is explained by {{ x.name }}.
              - Differences in {{ x.name }} account for about {{ fixed(100 * abs(beta), 0) }}% of the variance in {{ y.name }} among the {{ people }} in this sample.
            mistake: r-as-percentage
            feedback: With one predictor, the share of variance explained is $\beta$ squared, not $\beta$.
        explain: |
          $\beta$ is the slope when both variables are changed to $Z$ scores. It gives the predicted change in $Y$, in
          standard deviations (SDs), for one SD more of $X$. Like $b$, it says nothing about causes.
      - ask: |
          {{ participant }}'s {{ x.name }} is {{ distance }} standard deviations (SDs)
          {{ 'above' if above else 'below' }} the mean. What is predicted for {{ participant }}'s {{ y.name }}?
        options:
          - text: '{{ fixed(distance * abs(beta), 2) }} SDs {{ "above" if above == (b > 0) else "below" }} the mean'
            right: true
          - text: '{{ fixed(distance * abs(beta), 2) }} SDs {{ "below" if above == (b > 0) else "above" }} the mean'
            feedback: Check the direction. Multiply the two figures with their signs.
          - text: '{{ fixed(distance, 2) }} SDs {{ "above" if above == (b > 0) else "below" }} the mean'
            mistake: no-regression-to-the-mean
          - text: '{{ fixed(distance, 2) }} SDs {{ "below" if above == (b > 0) else "above" }} the mean'
            mistake: no-regression-to-the-mean
        explain: |
          Each SD of $X$ is worth $\beta$ SDs of predicted $Y$:

          $$\hat{Z}_Y = \beta \times Z_X = ({{ beta }})({{ distance if above else -distance }})
          \approx {{ fixed(beta * (distance if above else -distance), 2) }}$$
      - ask: Which statement about how $\beta$ is found from $b$ is true?
        options:
          - text: ['β is $b$ times the SD of X, divided by the SD of Y.', 'β is $b$ multiplied by the ratio of the SD of X to the SD of Y.']
            right: true
          - {mistake: beta-as-inverted-ratio}
          - text: ['β is $b$ times the variance of X, divided by the variance of Y.', 'β is $b$ times the ratio of the two variances.']
            mistake: beta-without-roots
            feedback: Standardising uses standard deviations, so the square roots are needed.
          - text: ['β is $b$ divided by the SD of Y.', 'β is the same as $b$, since there is only one predictor in this study.']
            feedback: $b$ is in units of Y for each unit of X, so both standard deviations are needed to remove the units.
        explain: |
          One SD of $X$ predicts a change of $b \times \mathit{SD}_X$ in the raw units of $Y$. Dividing that by
          $\mathit{SD}_Y$ puts it in standard deviations.
  - id: type_two
    ask: |
      A classmate remembers that $\beta$ also stood for the probability of a Type II error. How is that $\beta$
      connected with the one in this report?
    options:
      - text: ['They are two separate ideas that happen to share a Greek letter.', 'They have only their symbol in common.']
        right: true
      - text: ['They are one figure, so the chance of missing a real effect is {{ abs(beta) }}.', 'They are the same, apart from any sign.']
        mistake: beta-as-type-two-error
      - text: ['They are linked, so the power of this study is 1 − {{ abs(beta) }}.', 'Their sizes add up to exactly 1.']
        mistake: beta-as-type-two-error
      - text: ['They are the same figure, provided that there is one predictor.', 'They are equal if there is one predictor.']
        mistake: beta-as-type-two-error
    explain: |
      Statistics has more ideas than Greek letters. The $\beta$ of a regression is a slope, and can be negative. The
      $\beta$ of a power analysis is a probability. Neither can be read as the other.
