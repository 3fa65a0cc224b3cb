title: State the hypotheses and decide
skills: [hypotheses]
difficulty: easy
prompt: |
  {{ study }} The question is whether {{ x.name }} ($X$) predicts {{ y.name }} ($Y$), in either direction.
parts:
  # One card only: the hypotheses of t and F mirror each other, so any one would give away the next.
  - id: hypothesis
    one_of:
      - ask: What is the null hypothesis of the $t$ test that answers this question?
        options:
          - right: true
            text: [The true slope is 0., 'In the population, the line is flat.', 'In the population, predicted $Y$ is the same at every value of $X$.']
          - mistake: hypothesis-about-sample
            text: [The sample's slope is 0., 'In this sample, the fitted line is flat.', 'In this sample, predicted $Y$ is the same at every value of $X$.']
          - mistake: intercept-t-repeats-slope
            text: [The population's $a$ is 0., 'In the population, the line starts at 0.', 'In the population, predicted $Y$ is 0 when $X$ is 0.']
          - feedback: That is the alternative hypothesis. The null hypothesis says that there is nothing to find.
            text: [The population slope is not 0., 'In the population, the line tilts.', 'In the population, predicted $Y$ changes as $X$ changes.']
          - feedback: That describes the sample's figure, and an effect. The null hypothesis does neither.
            text: [The sample slope is not 0., 'In this sample, the line is not flat.', 'In this sample, predicted $Y$ changes as $X$ changes.']
        explain: |
          $H_0$ says that the population slope is 0, so that the line is flat and $X$ is of no help in predicting $Y$.
          $H_1$ says that it is not 0.
      - ask: What is the alternative (research) hypothesis of the $t$ test that answers this question?
        options:
          - right: true
            text: [The population slope is not 0., 'In the population, the line is not flat.', 'In the population, predicted $Y$ changes as the score on $X$ changes.']
          - mistake: hypothesis-about-sample
            text: [The sample's slope is not 0., 'In this sample, the fitted line is not flat.', 'In this sample, predicted $Y$ changes as the score on $X$ changes.']
          - feedback: That names one direction only, and the question allows either.
            text: [The population slope is above 0., 'In the population, the line rises.', 'In the population, predicted $Y$ falls as the score on $X$ rises.']
          - feedback: That is the null hypothesis, which says that there is nothing to find.
            text: [The population slope is 0., 'In the population, the line is perfectly flat.', 'In the population, predicted $Y$ is the same at every $X$.']
          - feedback: That describes the sample's figure, and no effect. The alternative hypothesis does neither.
            text: [The slope in this sample is 0., 'In this sample, the fitted line is flat.', 'In this sample, predicted $Y$ is the same at every $X$.']
        explain: |
          $H_1$ says that the population slope is not 0: the line may rise or fall. $H_0$ says that it is 0, so that
          the line is flat.
      - ask: What is the null hypothesis of the $F$ test in the regression's ANOVA table?
        options:
          - right: true
            text:
              - In the population, $Y$ and $\hat{Y}$ are uncorrelated.
              - The correlation between actual and predicted scores is 0 in the population.
          - mistake: hypothesis-about-sample
            text:
              - In this sample, $Y$ and $\hat{Y}$ are uncorrelated.
              - The correlation between actual and predicted scores is 0 in the sample studied.
          - feedback: That is the alternative hypothesis. The null hypothesis says that the rule is of no use.
            text:
              - In the population, $Y$ and $\hat{Y}$ are correlated.
              - The correlation between actual and predicted scores is above 0 in the population.
          - feedback: That would be perfect prediction. The null hypothesis says that the rule is of no use.
            text:
              - In the population, $Y$ and $\hat{Y}$ are always the same.
              - The correlation between actual and predicted scores is 1 in the population.
          - feedback: Regression does not compare the means of the two variables, which may be on different scales.
            text:
              - In the population, $X$ and $Y$ have equal means.
              - The difference between the means of $X$ and $Y$ is 0 in the population.
        explain: |
          $H_0$ says that the population correlation of $Y$ and $\hat{Y}$ is 0, and $H_1$ that it is not. With one
          predictor, this $H_0$ means a flat line, just as the $t$ test's does.
  - id: decision
    ask: |
      The regression gave $F({{ df_regression }}, {{ df_residual }}) = {{ f }}$, {{ p_statement }}. What is the decision at
      $\alpha = {{ alpha }}$?
    options:
      - right: p < alpha
        text: [Reject $H_0$., 'Reject $H_0$: the result is significant.', 'Reject $H_0$, since such data would be rare if it were true.']
        feedback: The null hypothesis is rejected only when p is smaller than α.
      - right: p >= alpha
        text: [Retain $H_0$., 'Retain $H_0$: the result is inconclusive.', 'Do not reject $H_0$, since such data could easily arise under it.']
        feedback: A p that is smaller than α leads us to reject the null hypothesis.
      - mistake: null-accepted-as-true
        feedback: No result of a test can prove the null hypothesis.
        text: [$H_0$ is true., 'Accept $H_0$: it has been proved.', 'Reject $H_1$, since the data have shown that it must be false.']
      - feedback: A test weighs evidence. It cannot prove either hypothesis, since a sample can always mislead.
        text: [$H_1$ holds for certain., '$H_1$ is proved.', 'Accept $H_1$, since chance has been ruled out completely.']
    explain: |
      Here {{ p_statement }}, which is {{ 'below' if p < alpha else 'above' }} {{ alpha }}, so {{ x.name }} is
      {{ 'a' if p < alpha else 'not a' }} significant predictor of {{ y.name }}. Neither decision is ever a proof.
variants:
  - data: {significant: true, strength: [0.3, 0.6]}
  - data: {significant: false, strength: [0.08, 0.35]}
