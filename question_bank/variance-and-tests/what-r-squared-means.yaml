title: What r and R² do and do not say
skills: [r-squared]
data: {strength: [0.4, 0.75], n: [40, 90]}
# These keep the percentages in the options apart.
require: [share < 45 or share > 52, abs(100 - share - hundredths) > 2]
values:
  # The second study's correlation is half the size of the first's, and of the opposite sign.
  r_first: 2 * round(r / 2, 2)
  r_half: -r_first / 2
  share: round(100 * r_first ^ 2, 0)
  hundredths: 100 * abs(r_first)
prompt: |
  {{ study }} The correlation between {{ x.name }} ($X$) and {{ y.name }} ($Y$) was
  $r = {{ '−' if r < 0 else '' }}.{{ hundredths }}$.
parts:
  - id: meaning
    ask: Which statement about the regression of $Y$ on $X$ is correct?
    show: 5
    options:
      - right: true
        text:
          - $X$ explains about {{ share }}% of the variance in $Y$.
          - About {{ share }}% of the variance in $Y$ is accounted for by $X$.
          - Predicting from $X$ removes about {{ share }}% of the squared error made by predicting the mean.
      - mistake: r-as-percentage
        text:
          - $X$ explains about {{ hundredths }}% of the variance in $Y$.
          - About {{ hundredths }}% of the variance in $Y$ is accounted for by $X$.
          - Predicting from $X$ removes about {{ hundredths }}% of the squared error made by predicting the mean.
      - mistake: r-squared-as-share-of-people
        text:
          - About {{ share }}% of the points lie on the line.
          - The rule predicts $Y$ correctly for about {{ share }}% of the sample.
          - Predicting from $X$ gives the right score, or very nearly, for about {{ share }}% of the people.
      - mistake: r-squared-of-x
        text:
          - $Y$ causes about {{ share }}% of the variance in $X$.
          - About {{ share }}% of the variance in $X$ is brought about by $Y$.
          - Differences in $Y$ are the cause of about {{ share }}% of the variance that is seen in the scores on $X$.
      - mistake: percent-unexplained
        text:
          - $X$ explains about {{ 100 - share }}% of the variance in $Y$.
          - About {{ 100 - share }}% of the variance in $Y$ is accounted for by $X$.
          - Predicting from $X$ removes about {{ 100 - share }}% of the squared error made by predicting the mean.
      - mistake: r-squared-miscalculated
        text:
          - $X$ explains about {{ share + 6 }}% of the variance in $Y$.
          - About {{ share + 6 }}% of the variance in $Y$ is accounted for by $X$.
          - Predicting from $X$ removes about {{ share + 6 }}% of the squared error made by predicting the mean.
    explain: |
      Square the correlation: $.{{ hundredths }}^2 = {{ fixed(r_first ^ 2, 4) }}$, or about {{ share }}%. This is a
      share of the variance in {{ y.name }}. It is not a share of the people, and it says nothing of causes.
  - id: comparison
    ask: |
      A second predictor of {{ y.name }}, $W$, has a correlation with it of
      $r = {{ '−' if r > 0 else '' }}.{{ hundredths / 2 }}$. How do the two predictors compare, each used alone?
    options:
      - right: true
        text:
          - $X$ explains four times as much variance as $W$.
          - $W$ explains a quarter as much variance as $X$ does.
          - The share of the variance that $X$ explains is four times the share for $W$.
      - mistake: r-as-ratio-scale
        text:
          - $X$ explains twice as much variance as $W$.
          - $W$ explains half as much of the variance as $X$ does.
          - The share of the variance that $X$ explains is exactly double that for $W$.
      - mistake: negative-means-weak
        when: r < 0
        text:
          - $W$ explains more, since its $r$ is positive.
          - $W$ explains more variance, since its $r$ is the higher.
          - The share of the variance that $X$ explains is smaller, as $r$ is negative.
      - mistake: negative-means-weak
        when: r > 0
        text:
          - $W$ explains none, since its $r$ is negative.
          - $W$ explains no variance, since its $r$ is less than zero.
          - The share of the variance that $W$ explains is negative, as its $r$ is.
      - feedback: Squaring a correlation gives the share of variance explained, whatever the units.
        text:
          - It depends on the units of $X$ and $W$.
          - They cannot be compared without knowing their slopes.
          - The shares may be alike or different, depending on the units of $X$ and $W$.
    explain: |
      Square each correlation, and the sign disappears: {{ fixed(r_first ^ 2, 4) }} for $X$ and
      {{ fixed(r_half ^ 2, 4) }} for $W$. Halving a correlation leaves a quarter of the variance explained.
  - id: effect_size
    one_of:
      - ask: Which figure is the effect size of a regression model as a whole?
        options:
          - {text: ['{{ symbol.r_squared }}', 'The value of {{ symbol.r_squared }}'], right: true}
          - {text: [$F$, The $F$ ratio], feedback: 'F is a test statistic. It grows with the sample, and an effect size does not.'}
          - {text: [$p$, The $p$ value], mistake: significant-means-large}
          - {text: [$b$, The value of $b$], feedback: 'That is the effect size of one predictor, not of the whole model.'}
          - {text: ['{{ symbol.ss_regression }}'], feedback: 'That depends on the units and the sample size, until it is divided by the total.'}
        explain: '{{ symbol.r_squared }} describes the whole model, while $b$ and $\beta$ describe one predictor in it.'
      - ask: Which pair of figures gives the effect size of one predictor, rather than that of the whole model?
        options:
          - {text: [$b$ and $\beta$, Both $b$ and $\beta$], right: true}
          - {text: [$t$ and $p$, The values of $t$ and $p$], mistake: significant-means-large}
          - text: ['{{ symbol.r_squared }} and $F$', 'Both {{ symbol.r_squared }} and $F$']
            feedback: Both of these describe the model as a whole.
          - text: [$a$ and $b$, The values of $a$ and $b$]
            feedback: The value of a sets the height of the line. It says nothing of how Y goes with X.
        explain: '$b$ gives a predictor''s effect in raw units and $\beta$ in SDs. {{ symbol.r_squared }} is the whole model''s.'
