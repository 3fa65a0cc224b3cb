title: What p does and does not mean
skills: [hypotheses]
data: {n: [24, 120], strength: [0.1, 0.5], significant: either}
require: [p > 0.002, p < 0.4]
values: {chance: 'round(100 * round(p, 3), 1)'}
prompt: |
  {{ study }} The test of whether {{ x.name }} ($X$) predicts {{ y.name }} ($Y$) gave
  $t({{ df_residual }}) = {{ t_b }}$, {{ p_statement }}, two-tailed. The significance level is {{ alpha }}.
parts:
  - id: meaning
    ask: What does this $p$ value mean?
    options:
      - right: true
        text:
          - Under $H_0$, {{ chance }}% of samples give a $t$ at least this extreme.
          - If the population slope were 0, {{ chance }}% of samples like this would give a $t$ at least this far from 0.
          - A $t$ this far from 0, or further, has a probability of {{ p }} if $H_0$ is true.
      - mistake: p-as-chance-of-null
        text:
          - Given these data, the probability of $H_0$ is {{ chance }}%.
          - If a sample gives a $t$ at least this far from 0, the chance that the population slope is 0 is {{ chance }}%.
          - The null hypothesis has a probability of {{ p }}, given a $t$ this far from 0.
      - mistake: p-as-chance-of-null
        text:
          - Given these data, the probability that $H_1$ is true is {{ 100 - chance }}%.
          - If a sample gives a $t$ this far from 0, the population slope is {{ 100 - chance }}% likely not to be 0.
          - The probability that chance alone lay behind a $t$ as extreme as this one is {{ p }}.
      - mistake: p-as-chance-of-replication
        feedback: The p value is worked out by supposing that the null hypothesis is true. It does not forecast replications.
        text:
          - If repeated, {{ 100 - chance }}% of studies would be significant.
          - If the study were run again with new samples, about {{ 100 - chance }}% of them would give a significant $t$.
          - A repeat of the study has a probability of {{ p }} of reaching another verdict.
      - mistake: p-as-error-rate-of-predictions
        feedback: The p value is about samples that might have been drawn, not about the people in this one.
        text:
          - Under this rule, about {{ chance }}% of the predictions will be wrong.
          - If the rule were used for everyone in the population, it would mislead us for {{ chance }}% of them.
          - A person's score has a probability of {{ p }} of lying far from the line.
    explain: |
      The calculation starts by supposing that the null hypothesis is true, and asks how often a result at least this
      extreme would then occur. It cannot also say how likely that supposition is.
  - id: follows
    ask: Which of these follows from the result?
    options:
      - right: true
        when: p < alpha
        text:
          - There is evidence of a linear relation.
          - The data count against a flat line in the population.
          - The sample's slope is steeper than chance alone would easily explain.
      - right: true
        when: p >= alpha
        text:
          - A linear relation has not been shown.
          - The data do not rule out a flat line in the population.
          - The sample's slope is no steeper than chance alone could easily explain.
      - mistake: significant-means-large
        when: p < alpha
        text:
          - Being significant, the relation is strong.
          - The effect must be large enough to matter in practice.
          - The value of $p$ is small, so most of the variance must be accounted for.
      - mistake: causal-claim
        when: p < alpha
        text:
          - Changing $X$ would tend to change $Y$.
          - The data show that $X$ is one of the causes of $Y$.
          - The relation is not due to chance, so it must be due to the effect of $X$.
      - mistake: null-accepted-as-true
        when: p >= alpha
        text:
          - The population slope is 0.
          - The data show that the line in the population is flat.
          - The two variables have been shown to be unrelated in the wider population.
      - mistake: hypothesis-about-sample
        when: p >= alpha
        feedback: The sample's slope is not 0, or t would be 0. The test asks what it shows about the population.
        text:
          - The line fitted to this sample is flat.
          - The two variables are uncorrelated in this sample.
          - The rule gives the same predicted score to everyone who was in this sample.
      - when: p < alpha
        feedback: Compare p with the significance level. It is a small p that counts against the null hypothesis.
        text:
          - A linear relation has not been shown.
          - The data are in keeping with a flat line in the population.
          - The sample's slope is no steeper than chance could easily explain.
      - when: p >= alpha
        feedback: Compare p with the significance level. It is a small p that counts against the null hypothesis.
        text:
          - There is good evidence of a linear relation.
          - The data count strongly against a flat line in the population.
          - The sample's slope is steeper than chance alone would easily explain.
    explain: |
      Since $p$ is {{ 'below' if p < alpha else 'above' }} {{ alpha }}, the result is
      {{ 'significant' if p < alpha else 'not significant' }}. A significant result is evidence against a flat line,
      and says nothing of size or cause. A non-significant one leaves the question open.
