title: A predictor with two groups
skills: [dichotomous-predictor]
data: {by_hand: true, two_groups: true}
method: {b: group-means, a: group-mean}
prompt: |
  {{ study }} {{ x.group0 }} are coded 0 and {{ x.group1 }} are coded 1.

  {{ data_table }}

  Consider the regression that predicts {{ y.name }} from this code.
parts:
  - answer: a
    ask: Find the {{ term.a }}, $a$.
    explain: When $X = 0$ the rule predicts $a$, so $a$ is the mean for {{ x.group0 }}, the reference group.
  - answer: b
    ask: Find the {{ term.b }}, $b$.
    explain: |
      One step in $X$ goes from {{ x.group0 }} to {{ x.group1 }}, so $b$ is the difference between their means.

      {{ plot(fit) }}
  - id: swapped
    ask: Suppose that the codes were swapped, so that {{ x.group1 }} were coded 0. What would happen?
    options:
      - right: true
        text:
          - $b$ would change sign, and $a$ would become a different number.
          - $a$ would take a new value, and $b$ would change only in sign.
      - text: ['$b$ would change sign, and $a$ would keep the value that it has now.', '$a$ would stay as it is, and $b$ would change only in sign.']
        mistake: recoding-leaves-intercept
        feedback: The intercept is the mean of whichever group is coded 0.
      - text: ['$b$ would stay as it is, and $a$ would become a different number.', '$a$ would take a new value, and $b$ would not change.']
        mistake: recoding-leaves-slope
        feedback: The slope is the mean of the group coded 1 minus the mean of the group coded 0, so the order matters.
      - text: ['Both $a$ and $b$ would change sign, and keep their present sizes.', 'Neither $a$ nor $b$ would change, since the scores are the same.']
        mistake: recoding-misread
        feedback: The codes decide which group's mean is the intercept, and in which direction the difference is taken.
    explain: |
      {{ x.group1 }} would be the reference group, so $a$ would be their mean, {{ mean_1 }}. The difference would be
      taken in the other order, so $b$ would be {{ fixed(-b, 2) }}.
  - id: link
    ask: |
      The test of the {{ term.b }} has {{ df_residual }} degrees of freedom. Which other test always gives the
      same size of $t$, and the same $p$ value, whatever the two groups' scores?
    options:
      - right: true
        text:
          - An independent-samples $t$ test with pooled variance
          - A pooled-variance $t$ test of the two groups' means
          - Student's $t$ test for two independent groups, with equal variances assumed
      - text: [A paired-samples $t$ test of the two sets of scores, 'A $t$ test for dependent means, pairing the scores in the order listed']
        mistake: groups-taken-as-paired
        feedback: The two groups are different people, so their scores do not come in pairs.
      - text: ['Welch''s $t$ test, with equal variances not assumed', An independent-samples $t$ test with separate variances]
        mistake: welch-taken-as-pooled
        feedback: Regression pools the variance of the two groups. Welch's test does not, and has other degrees of freedom.
      - text: [A one-sample $t$ test of all the scores against 0, 'The $t$ test of the {{ term.a }} in the same table of coefficients']
        mistake: intercept-t-repeats-slope
        feedback: That asks whether a mean is 0, not whether two means differ.
    explain: |
      Both give $t({{ df_residual }}) = {{ t_b }}$, {{ p_statement }}, although the sign of a $t$ test
      depends on which group is taken first.
