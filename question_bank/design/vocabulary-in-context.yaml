title: The terms in a study
skills: [vocabulary]
difficulty: easy
prompt: '{{ study }} A regression was used to predict {{ y.name }} ($Y$) from {{ x.name }} ($X$).'
parts:
  - id: coefficient
    one_of:
      - ask: What is the name for the predicted {{ y.name }} of someone whose {{ x.name }} is 0?
        options:
          - {text: ['{{ term.a }}', 'The {{ term.a }} of the rule, $a$'], right: true}
          - {text: ['{{ term.b }}', 'The {{ term.b }}, $b$'], feedback: That is the predicted change in Y for one more unit of X.}
          - {text: [Mean, The mean of the scores on $Y$], feedback: The mean of Y is the prediction at the mean of X.}
          - {text: [Standard error, The standard error of $b$], feedback: That measures how b would vary between samples.}
          - {text: [Beta, The standardised coefficient], feedback: 'That is a change in Y, in standard deviations.'}
        explain: When $X$ is 0, the rule $\hat{Y} = a + bX$ leaves only $a$.
      - ask: What is the name for the change in predicted {{ y.name }}, in {{ y.units }}, for each extra {{ x.unit }} of {{ x.name }}?
        options:
          - {text: ['{{ term.b }}', 'The {{ term.b }} of the rule, $b$'], right: true}
          - {text: ['{{ term.a }}', 'The {{ term.a }}, $a$'], feedback: That is the predicted Y when X is 0.}
          - {text: [Correlation, 'The correlation coefficient, $r$'], mistake: slope-taken-as-correlation}
          - {text: [Beta, 'The standardised coefficient, $\beta$'], feedback: 'That is in standard deviations, not in raw units.'}
          - {text: ['{{ term.residual }}', 'The {{ term.residual }} of a prediction'], feedback: That is how far one person lies from the line.}
        explain: In $\hat{Y} = a + bX$, one more unit of $X$ adds $b$ to the prediction.
      - ask: What is the name for the change in predicted {{ y.name }}, in SDs, for a rise of one SD in {{ x.name }}?
        options:
          - {text: [Beta, 'The standardised coefficient, $\beta$'], right: true}
          - {text: [Raw slope, 'The unstandardised coefficient, $b$'], feedback: That is in the variables' own units.}
          - {text: [Alpha, 'The standard error of the slope, {{ symbol.se_b }}'], feedback: 'That belongs to the test of the slope, not to its size.'}
          - {text: [$F$, 'The {{ term.r_squared }}'], feedback: That compares amounts of variation. It is not a change in Y.}
        explain: $\beta$ is the slope when both variables are turned into Z scores.
  - id: variation
    one_of:
      - ask: What is the name for {{ participant }}'s actual {{ y.name }} minus the value that the rule predicts?
        options:
          - {text: ['{{ term.residual }}', 'The {{ term.residual }} in the prediction for that person'], right: true}
          - {text: [Deviation, The deviation score], feedback: 'A deviation score is measured from the mean, not from the line.'}
          - {text: [Z score, The person's standardised score], feedback: A Z score is a distance from the mean in SDs.}
          - {text: [Bias, The standard error], feedback: 'That describes an estimate over many samples, not one person.'}
        explain: It is $Y - \hat{Y}$, which is positive for someone above the line.
      - ask: What is the name for the share of the variance in {{ y.name }} that {{ x.name }} accounts for?
        options:
          - {text: ['{{ symbol.r_squared }}', 'The {{ term.r_squared }}'], right: true}
          - {text: [$r$, The Pearson correlation coefficient], mistake: r-as-percentage}
          - {text: ['$F$ ratio', The ratio of the two mean squares], feedback: 'F compares explained with unexplained variance, not with the total.'}
          - {text: [$\beta$ weight, The standardised coefficient], feedback: That is a slope in standard deviations.}
        explain: It is ${{ symbol.ss_regression }} / {{ symbol.ss_total }}$, which with one predictor is $r$ squared.
      - ask: What is the name for the variation in {{ y.name }} that is left when {{ x.name }} has been allowed for?
        options:
          - {text: ['{{ symbol.ss_residual }}', 'The {{ term.ss_residual }}'], right: true}
          - {text: ['{{ symbol.ss_total }}', 'The {{ term.ss_total }}'], feedback: 'That is all the variation, explained or not.'}
          - {text: ['{{ symbol.ss_regression }}', 'The {{ term.ss_regression }}'], feedback: That is the variation that is explained.}
          - {text: ['{{ symbol.sp }}', The sum of the cross-products], feedback: That measures how X and Y vary together.}
        explain: It is $\sum(Y - \hat{Y})^2$, the scatter around the line.
  - id: reasoning
    one_of:
      - ask: The rule is used for someone whose {{ x.name }} is far beyond any in the sample. What is this called?
        options:
          - {text: [Extrapolation, Extrapolating the line], right: true}
          - {text: [Interpolation, Interpolating the data], feedback: That is predicting within the range that was observed.}
          - {text: Standardisation, feedback: That is turning scores into Z scores.}
          - {text: [Replication, Replicating the study], feedback: That is repeating a study with a new sample.}
          - {text: [Confounding, Confounding the variables], feedback: That is a third variable lying behind both X and Y.}
          - {text: Regression to the mean, feedback: That is the tendency of predictions to be less extreme than X.}
        explain: The data say nothing of whether the line continues beyond them.
      - ask: Something that was not measured influences both {{ x.name }} and {{ y.name }}. What is it called?
        options:
          - {text: [A confound, A confounding variable], right: true}
          - {text: [An outlier, An outlying observation], feedback: That is a person who lies far from the pattern.}
          - {text: [A criterion, A dependent variable], feedback: That is the variable being predicted.}
          - {text: [A mediator, A mediating variable], feedback: 'A mediator carries an effect from X to Y, and does not influence X.'}
        explain: A confound can make two variables go together when neither affects the other.
      - ask: What is the name for the claim that, in the population, {{ x.name }} is of no use in predicting {{ y.name }}?
        options:
          - {text: [$H_0$, The null hypothesis, The test's null hypothesis], right: true}
          - {text: [$H_1$, The research hypothesis, The alternative hypothesis], feedback: That claims that there is a relation.}
          - {text: [$\alpha$, The alpha level, The level of significance], feedback: That is the threshold with which p is compared.}
          - {text: [A miss, A Type II error, The assumption of linearity], feedback: That is not one of the two claims that a test weighs.}
        explain: The null hypothesis is that the population slope is 0, so that the line is flat.
