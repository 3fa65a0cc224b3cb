title: Compare two predictors
skills: [multiple-regression, compare-studies]
difficulty: hard
data: {two_predictors: true, n: [60, 150], strength: [0.35, 0.6]}
# Each predictor is the weightier for half of the students.
variants:
  - require:
      - abs(beta_1) > abs(beta_2) + 0.1 and abs(beta_2) > 0.12
      - abs(beta_1 - r) > 0.04 and abs(beta_2 - r_2) > 0.04 and abs(abs(b_1) - abs(b_2)) > 0.03
  - require:
      - abs(beta_2) > abs(beta_1) + 0.1 and abs(beta_1) > 0.12
      - abs(beta_1 - r) > 0.04 and abs(beta_2 - r_2) > 0.04 and abs(abs(b_1) - abs(b_2)) > 0.03
prompt: |
  {{ study }} {{ words.second }}

  Both {{ x.name }} and {{ x2.name }} were entered into one regression to predict {{ y.name }}.

  | Predictor | $b$ | $\beta$ | Correlation with $Y$, $r$ |
  | {{ x.label }} | {{ b_1 }} | {{ beta_1 }} | {{ r }} |
  | {{ x2.label }} | {{ b_2 }} | {{ beta_2 }} | {{ r_2 }} |
parts:
  # The r column is not offered: with two predictors it always ranks them as β does, so it could be defended.
  - id: stronger
    ask: Which predictor carries more weight in this regression, and which column shows it?
    options:
      - text: '{{ x.name if abs(beta_1) > abs(beta_2) else x2.name }}, from the $\beta$ column'
        right: true
      - text: '{{ x2.name if abs(beta_1) > abs(beta_2) else x.name }}, from the $\beta$ column'
        feedback: The sign gives only the direction. The weightier predictor has the $\beta$ that is further from 0.
      - text: '{{ x.name }}, from the $b$ column'
        mistake: raw-slopes-compared
        feedback: The predictors are on different scales, so their values of $b$ cannot be compared.
      - text: '{{ x2.name }}, from the $b$ column'
        mistake: raw-slopes-compared
        feedback: The predictors are on different scales, so their values of $b$ cannot be compared.
    explain: |
      Each $b$ is in its own predictor's units, so the two cannot be compared. Compare the sizes of $\beta$
      instead, ignoring their signs: {{ abs(beta_1) }} for {{ x.name }} and {{ abs(beta_2) }} for {{ x2.name }}.
  - id: beta_and_r
    one_of:
      - ask: In this table, neither predictor's $\beta$ is the same as its $r$. What does that show?
        options:
          - text: ['The two predictors are correlated with each other.', 'The two predictors overlap in what they tell us about $Y$.', 'The predictors are correlated.']
            right: true
          - text: ['The two predictors were measured on different scales.', 'The predictors have standard deviations that differ.', 'The predictors differ in units.']
            feedback: Neither $\beta$ nor $r$ depends on the units or the spread of the scores.
          - text: ['There must be a slip, since $\beta$ is always equal to $r$.', 'The figures were rounded, as they should be equal.', 'The table must have a slip in it.']
            mistake: beta-always-equals-r
          - text: ['The two predictors are uncorrelated with each other.', 'The predictors tell us quite separate things about $Y$.', 'The predictors are unrelated.']
            feedback: That is the one case in which each $\beta$ would equal its $r$.
        explain: |
          Here the predictors correlate at {{ r_12 }}. Each $r$ includes what a predictor shares with the other, but
          each $\beta$ holds the other constant. The two agree only when the predictors are uncorrelated.
      - ask: In a regression with two predictors, when is each predictor's $\beta$ equal to its $r$ with $Y$?
        options:
          - text: ['When the two predictors are not correlated with one another', 'When the predictors correlate at exactly 0']
            right: true
          - text: ['When the two predictors are measured on the same scale', 'When the two predictors have equally large SDs']
            feedback: Neither $\beta$ nor $r$ depends on the units or the spread of the scores.
          - text: ['Whenever both figures are worked out without rounding', 'Whenever the working is free of any slips']
            mistake: beta-always-equals-r
          - text: ['When the two predictors are highly correlated with each other', 'When the predictors have a correlation near 1']
            feedback: The more the predictors overlap, the more difference it makes to hold one of them constant.
        explain: |
          Each $\beta$ holds the other predictor constant, which makes no difference only if the two are uncorrelated.
          In this study they correlate at {{ r_12 }}, so the two columns differ.
