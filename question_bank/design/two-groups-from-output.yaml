title: Two groups, from output
skills: [dichotomous-predictor, slope-test]
data: {two_groups: true, n: [24, 60], significant: either, strength: [0.2, 0.65]}
method: {mean_0: from-line, mean_1: from-line}
prompt: |
  {{ study }} {{ x.group0 }} were coded 0 and {{ x.group1 }} were coded 1, and this code was used to predict
  {{ y.name }}.

  {{ jamovi_output }}
quantities:
  b_swapped:
    name: value of b after the swap
    symbol: \text{new } b
    step: Swapping the codes takes the difference between the means in the other order.
    figures: 2
    formula: -b
    mistakes:
      swapped-slope-unchanged: {formula: b, says: 'The slope runs from the group coded 0 to the group coded 1, so the order matters.'}
parts:
  - answer: mean_0
    ask: What was the mean score on {{ y.name }} for {{ x.group0 }}?
    explain: The rule predicts each group's mean. For the group coded 0, it predicts $a + b \times 0 = a$.
  - answer: mean_1
    ask: What was the mean for {{ x.group1 }}?
    explain: For the group coded 1 it predicts $a + b \times 1$, so $b$ is the difference between the means.
  - answer: b_swapped
    ask: What would $b$ be if {{ x.group1 }} were coded 0, and {{ x.group0 }} 1?
    explain: The {{ term.a }} would change too, to the mean for {{ x.group1 }}. The $p$ value for $b$ would not.
  - id: reading
    one_of:
      - ask: What does the $t$ in the Intercept row test?
        options:
          - right: true
            text:
              - Whether the mean for {{ x.group0 }} differs from 0
              - Whether the group coded 0 has a population mean other than 0
          - mistake: intercept-t-repeats-slope
            text:
              - Whether the means of the two groups differ at all
              - Whether the two groups have different means in the population
          - mistake: a-groups-reversed
            text:
              - Whether the mean for {{ x.group1 }} differs from 0
              - Whether the group coded 1 has a population mean other than 0
          - mistake: a-as-grand-mean
            text:
              - Whether the mean of all the scores differs from 0
              - Whether the two groups together have a mean other than 0
        explain: It tests whether $a$ is 0, and $a$ is the mean for {{ x.group0 }}. The other row compares the groups.
      - ask: What is the correlation between the 0/1 code and {{ y.name }} called?
        options:
          - {text: [Point-biserial, A point-biserial correlation], right: true}
          - {text: [Partial, A partial correlation coefficient], feedback: A partial correlation allows for a third variable.}
          - {text: [Spearman's rho, A rank-order correlation], feedback: That is a correlation between two sets of ranks.}
          - {text: [Phi coefficient, A fourfold (phi) correlation], feedback: Phi is for two variables that both have only two values.}
        explain: It is Pearson's $r$, worked out as usual, when one variable has only two values. Here it is {{ r }}.
      - ask: |
          {{ participant }} runs R's t.test on the same data with its default settings, and gets a slightly different
          $p$, with degrees of freedom that are not a whole number. Why?
        options:
          - right: true
            text: [R used Welch's test., R did not pool the variances of the two groups of scores.]
          - text: [R used a paired test., R paired off the scores from the two groups in order.]
            mistake: groups-taken-as-paired
            feedback: A paired test has whole degrees of freedom, and R runs one only when asked.
          - text: [R used one tail., R ran a one-tailed test rather than a two-tailed one.]
            feedback: R's default is two-tailed, and the tails do not alter the degrees of freedom.
          - text: [R swapped the groups., R took the two groups in the opposite order.]
            feedback: The order of the groups changes the sign of t, and nothing else.
        explain: |
          By default R runs Welch's test, which keeps the two variances apart. Regression pools them, so it matches
          t.test with var.equal = TRUE.
