title: Correlation and regression compared
skills: [correlation-and-regression]
data: {strength: [0.35, 0.75]}
require: [abs(abs(b) - abs(r)) > 0.05]
prompt: |
  {{ study }} The correlation between {{ x.name }} ($X$) and {{ y.name }} ($Y$) was $r = {{ r }}$, and the rule for
  predicting {{ y.name }} was {{ rule }}.
parts:
  - id: change
    one_of:
      - ask: Suppose that {{ y.name }} were used to predict {{ x.name }} instead. What would happen to $r$ and $b$?
        options:
          - {text: [Only $b$ would change., '$r$ would stay the same, but $b$ would change.'], right: true}
          - {text: [Neither would change., Both $r$ and $b$ would stay just as they are now.], mistake: x-and-y-swapped}
          - text: [Only $r$ would change., '$b$ would stay the same, but $r$ would change.']
            feedback: The formula for r treats the two variables alike. The formula for b does not.
          - text: [Both of them would change., Both $r$ and $b$ would take new values.]
            feedback: The correlation of X with Y is the correlation of Y with X.
        explain: |
          Correlation treats the variables alike. Regression does not: $b$ divides the sum of products by the sum of
          squares of whichever variable is the predictor.
      - ask: Suppose that every score on {{ y.name }} were multiplied by 10. What would happen to $r$ and $b$?
        options:
          - {text: [Only $b$ would change., '$r$ would stay the same, and $b$ would grow tenfold.'], right: true}
          - {text: [Both of them would change., Both $r$ and $b$ would become ten times as large.], mistake: slope-taken-as-correlation}
          - text: [Only $r$ would change., '$b$ would stay the same, and $r$ would grow tenfold.']
            feedback: A correlation has no units, and cannot pass 1.
          - text: [Neither would change., Both $r$ and $b$ would keep the values that they have now.]
            feedback: The slope is in units of Y for each unit of X, and the units of Y have changed.
        explain: $b$ is in units of $Y$ for each unit of $X$, so it grows tenfold. $r$ has no units, and is unchanged.
      - ask: Suppose that 5 were added to every score on {{ y.name }}. What would happen to $r$ and $b$?
        options:
          - {text: [Neither would change., Both $r$ and $b$ would keep their present values.], right: true}
          - text: [Only $b$ would rise., '$r$ would stay the same, and $b$ would rise by 5.']
            feedback: The whole line moves up without tilting, so it is a that rises by 5.
          - text: [Only $r$ would change., '$b$ would stay the same, and $r$ would become larger.']
            feedback: The mean rises by 5 too, so every deviation score is as it was.
          - text: [Both of them would rise., Both $r$ and $b$ would be larger than before.]
            feedback: The mean rises by 5 too, so every deviation score is as it was.
        explain: Both are built from deviation scores, which do not change. The line moves up, so only $a$ rises by 5.
  - id: compare
    one_of:
      - ask: With one predictor, what do the correlation and the regression always have in common?
        options:
          - right: true
            text:
              - Their tests give the same $p$.
              - $r$ and $b$ have the same sign as each other.
              - Both describe only the straight-line part of any relation.
          - mistake: slope-taken-as-correlation
            text: [$r$ and $b$ are equal in size., $r$ and $b$ both lie between −1 and +1., Both give the steepness of the line on a plot of raw scores.]
          - mistake: causal-claim
            text: [Both can establish a cause., Both show which variable affects the other., 'Both show that one variable affects the other, if significant.']
          - mistake: no-regression-to-the-mean
            text: [Both predict that $Z_Y$ equals $Z_X$., Both predict a score on $Y$ as extreme as that on $X$.]
          - mistake: zero-r-means-no-relation
            text: [Both detect any kind of relation., Both are 0 only for unrelated variables., Both describe a curved relation as well as a straight one.]
        explain: |
          Both are built on the sum of products, so they have the same sign, describe only a linear trend and share one
          test. Neither shows a cause.
      - ask: What does the regression offer that the correlation alone does not?
        options:
          - right: true
            text: [A predicted score, A way to estimate a new person's raw score, An equation that turns a raw score on $X$ into an expected score on $Y$]
          - mistake: causal-claim
            text: [Evidence that $X$ causes $Y$, A way to tell which variable is the cause, An answer to whether a change in $X$ would bring about a change in $Y$]
          - feedback: The sign of r already gives the direction.
            text: [The direction of the relation, A way to tell whether $Y$ rises or falls, An indication of whether high scores on $X$ go with high scores on $Y$]
          - feedback: Squaring r already gives the share of variance explained.
            text: [The variance explained, A way to find the share of variance explained, An estimate of how much of the variance in $Y$ is accounted for by $X$]
          - feedback: With one predictor, the test of r and the test of the slope give the same p.
            text: [A more powerful test, A better chance of finding a significant result, A more sensitive test of whether the two variables are related at all]
        explain: |
          $r$ gives the direction and strength of a linear relation in one figure with no units. Regression adds a rule,
          in the variables' own units, for predicting one from the other.
