title: Recall the terms
skills: [vocabulary]
difficulty: easy
prompt: Give the term that fits each description. Any of its usual names will do.
parts:
  - id: term
    take: 5
    one_of:
      - ask: What is the name for the variable, $X$, from which predictions are made?
        accept: ['{{ term.x }}', predictor, predictor variable, independent variable, independent, IV,
          explanatory variable, regressor]
        explain: It is called the predictor variable or the independent variable, and goes on the horizontal axis.
      - ask: What is the name for the variable, $Y$, whose scores a regression tries to estimate?
        accept: ['{{ term.y }}', criterion, criterion variable, dependent variable, dependent, DV, outcome,
          outcome variable, response, response variable]
        explain: It is called the criterion variable or the dependent variable, and goes on the vertical axis.
      - ask: In $\hat{Y} = a + bX$, what is the name of $a$?
        accept: ['{{ term.a }}', intercept, regression constant, constant, constant term, Y intercept, b0]
        reject: [X intercept]
        explain: The regression constant, or intercept, is the predicted $Y$ when $X$ is 0.
      - ask: In $\hat{Y} = a + bX$, what is the name of $b$?
        accept: ['{{ term.b }}', slope, regression coefficient, gradient, slope coefficient, regression slope,
          slope of the line, regression weight, unstandardised coefficient, unstandardised regression coefficient,
          unstandardised slope, raw score regression coefficient, b1]
        explain: The regression coefficient, or slope, is the predicted change in $Y$ for one more unit of $X$.
      - ask: |
          With any number of predictors, which coefficient gives the expected change in $Y$, in standard deviations,
          for a rise of one standard deviation in a predictor?
        accept: [standardised regression coefficient, standardised coefficient, standardised slope, beta, β,
          beta weight, beta coefficient, standardised beta, standardised beta coefficient, standardised estimate]
        reject: [b]
        explain: Its symbol is $\beta$. With one predictor it has the same value as $r$.
      - ask: What does $\hat{Y}$ stand for?
        accept: [predicted score, predicted value, predicted Y, predicted value of Y, predicted Y value,
          predicted Y score, predicted score on Y, fitted value, fitted score, prediction, estimated Y,
          estimated value of Y, expected value of Y, predicted criterion score]
        reject: [predictor score, mean of Y]
        explain: |
          It is the score that the rule gives for a person's $X$: the height of the line at that point.
      - ask: What is the name for the difference $Y - \hat{Y}$ for one person?
        accept: ['{{ term.residual }}', residual, error, prediction error, error of prediction, error in prediction,
          residual error, error term, e]
        explain: The error, or residual, is the actual score minus the predicted score. It is positive above the line.
      - ask: What is the name for a score minus the mean of its variable?
        accept: [deviation score, deviation, deviation from the mean, centred score, centered score,
          mean-centred score]
        reject: [standard deviation]
        explain: Deviation scores always add up to 0, which is why they are squared before they are added.
      - ask: What is the name for a score expressed as a number of standard deviations from the mean?
        accept: [Z score, Z, zscore, Z value, standard score, standardised score]
        reject: [raw score]
        explain: Z scores have a mean of 0 and a standard deviation of 1, whatever the original units.
      - ask: What is the name for $\sum(X - {{ symbol.mean_x }})(Y - {{ symbol.mean_y }})$?
        accept: [sum of products, SP, SPxy, sum of cross-products, sum of crossproducts,
          sum of products of deviations, sum of products of deviation scores]
        reject: [sum of squares, covariance]
        explain: It is positive when high scores go with high scores, and it gives both $b$ and $r$ their sign.
      - ask: What is the name for $\sum(Y - {{ symbol.mean_y }})^2$ in a regression's ANOVA table?
        accept: [total sum of squares, SS total, SStotal, SS_total, total SS, sum of squares total,
          sum of squares for total, SST, TSS, SStot, SSY, SS Y, SS_Y, sum of squares for Y, total,
          total squared error, total variation]
        explain: It is all the variation in $Y$, before any of it is explained.
      - ask: What is the name for $\sum(Y - \hat{Y})^2$?
        accept: ['{{ term.ss_residual }}', sum of squared errors, sum of squared residuals, SS residual, SSresidual,
          SS_residual, residual SS, residual sum of squares, sum of squares residual, sum of squares for residual,
          SSres, RSS, SSR, SS error, SSerror, SS_error, error SS, error sum of squares, sum of squares error,
          sum of squares for error, SSE, unexplained sum of squares, unexplained variation]
        explain: The sum of squared errors, or residual sum of squares, is the variation that is left around the line.
      - ask: What is the name for $\sum(\hat{Y} - {{ symbol.mean_y }})^2$?
        accept: [regression sum of squares, SS regression, SSregression, SS_regression, regression SS,
          sum of squares regression, sum of squares for regression, SSreg, SSR, SS model, SSmodel, SS_model,
          model SS, model sum of squares, sum of squares model, sum of squares for model, SSM,
          ESS, explained sum of squares, explained variation, sum of squares due to regression]
        explain: It is the part of the variation in $Y$ that the line accounts for.
      - ask: Which principle chooses the line that makes $\sum(Y - \hat{Y})^2$ as small as possible?
        accept: [least squares, least squares criterion, least squares principle, principle of least squares,
          method of least squares, least squares method, ordinary least squares, OLS, least squared error,
          least squares regression]
        explain: No other straight line has a smaller sum of squared errors for these data.
      - ask: In an ANOVA table, what is $\mathit{SS} / \mathit{df}$ called?
        accept: [mean square, mean squares, MS, variance estimate, mean sum of squares]
        reject: [mean, sum of squares]
        explain: A mean square is an estimate of variance. $F$ is the ratio of two of them.
      - ask: Which test statistic divides explained by unexplained variance?
        accept: [F ratio, F, F statistic, F value, F test, variance ratio]
        explain: $F$ is the regression mean square divided by the {{ term.ms_residual }}.
      - ask: Which test statistic is $b / \mathit{SE}_b$?
        accept: [t, t statistic, t value, t ratio, t test, t score, 'Student''s t']
        explain: It tests whether the population slope is 0. With one predictor, its square is $F$.
      - ask: |
          What is the name for the number, ${{ symbol.n }} - 2$, that is reported in brackets after a regression's
          test statistic?
        accept: [degrees of freedom, df, d.f., residual degrees of freedom, error degrees of freedom,
          degrees of freedom residual, degrees of freedom error, df residual, df error, residual df, error df, df2,
          denominator degrees of freedom]
        reject: [total degrees of freedom, regression degrees of freedom]
        explain: Two degrees of freedom are used up in estimating $a$ and $b$.
      - ask: Which statistic gives the share of the variance in $Y$ that a regression accounts for?
        accept: ['{{ term.r_squared }}', coefficient of determination, proportionate reduction in error,
          proportional reduction in error, PRE, R², R2, R square, Rsquared, multiple R squared, squared correlation,
          proportion of variance explained, proportion of variance accounted for]
        reject: [adjusted R squared]
        explain: |
          It is written $R^2$ or $r^2$, and called the coefficient of determination or the proportionate reduction
          in error.
      - ask: |
          Which statistic, from −1 to +1, gives the direction and strength of a straight-line relation between two
          variables?
        accept: [correlation coefficient, correlation, r, 'Pearson''s r', Pearsons r, 'Pearson''s correlation',
          'Pearson''s correlation coefficient', product-moment correlation, Pearson product-moment correlation,
          Pearson product-moment correlation coefficient]
        explain: Pearson's $r$ has no units, and is the same whichever variable is called $X$.
      - ask: What is the name for the standard deviation of an estimate, such as $b$, over many samples?
        accept: [standard error, SE, std error, standard error of b, standard error of the slope,
          standard error of the coefficient, SEb, SE b, SE_b]
        reject: [standard deviation]
        explain: It measures how much the estimate would vary by chance from one sample to the next.
      - ask: In a significance test, what is the name for the statement that the population's line is flat?
        accept: [null hypothesis, null, H0, H₀, H 0, Ho]
        explain: The null hypothesis, $H_0$, is that the population slope is 0.
      - ask: In a significance test, what is the name for the statement that the population's line is not flat?
        accept: [alternative hypothesis, alternative, alternate hypothesis, research hypothesis,
          experimental hypothesis, H1, H₁, H 1, Ha]
        explain: The alternative or research hypothesis, $H_1$, is that the population slope is not 0.
      - ask: |
          What is the name for the probability of a result at least as extreme as the one found, if there were
          really no effect?
        accept: [p value, p, pvalue, probability value, Sig., significance value, observed significance level]
        explain: It is not the probability that the null hypothesis is true.
      - ask: What is the name for the threshold, usually .05, that is set in advance for deciding a test?
        accept: [significance level, alpha, α, alpha level, α level, alpha value, level of significance,
          level of statistical significance, significance threshold, significance criterion, Type I error rate]
        reject: [critical value, confidence level]
        explain: A result is significant when $p$ is below $\alpha$.
      - ask: |
          What is the general name for a measure of how large a relation is, as opposed to whether it is
          significant?
        accept: [effect size, size of effect, effect size measure, measure of effect size, ES]
        reject: [sample size]
        explain: |
          {{ symbol.r_squared }} is the effect size of the model, and $b$ and $\beta$ are those of a predictor.
      - ask: What is the name for using a rule far outside the range of $X$ that was observed?
        accept: [extrapolation, extrapolating, extrapolate]
        reject: [interpolation]
        explain: The data give no reason to think that the line carries on beyond them.
      - ask: What is the name for a point that lies far from the pattern of all the others?
        accept: [outlier, outlying point, extreme score, extreme value, anomaly, bivariate outlier]
        explain: A single outlier can tilt the line, above all when its $X$ is extreme. Always look at the plot.
      - ask: What is the name for a graph with one dot for each person, placed by their scores on $X$ and $Y$?
        accept: [scatter plot, scatterplot, scatter diagram, scatter graph, scattergraph, scattergram,
          scatter chart, scatter]
        reject: [line graph, box plot, dot plot]
        explain: It shows at a glance whether a straight line is a fair summary.
      - ask: What is the name for something that influences both $X$ and $Y$, and so can make them go together?
        accept: [confound, confounder, confounding variable, confounding factor, confounding, third variable,
          third factor, lurking variable, common cause]
        reject: [mediator, moderator]
        explain: A confound is one reason why prediction does not show causation.
      - ask: A report assumes that $X$ affects $Y$, when in truth $Y$ affects $X$. What is this problem called?
        accept: [reverse causation, reverse causality, reversed causation, reversed causality, reverse direction,
          reversed direction, directionality, directionality problem, direction of causality,
          direction of causation]
        explain: A regression gives the same $p$ whichever way the cause runs.
      - ask: What is the word for a variable that has exactly two values, such as 0 and 1?
        accept: [dichotomous, dichotomous variable, dichotomous predictor, dichotomy, binary, binary variable,
          binary predictor, dummy, dummy variable, dummy coded, indicator, indicator variable]
        reject: [continuous, continuous variable]
        explain: With such a predictor, the test of $b$ is the independent-samples $t$ test.
      - ask: When two groups are coded 0 and 1, what is the group coded 0 called?
        accept: [reference group, reference, reference category, reference level, baseline, baseline group,
          baseline category, base group, comparison group]
        reject: [experimental group]
        explain: Its mean is $a$, and $b$ is how far the other group's mean lies from it.
      - ask: |
          What is the special name for Pearson's $r$ when one variable is a code for two groups, and the other is a
          score?
        accept: [point-biserial correlation, point-biserial, point-biserial r,
          point-biserial correlation coefficient, point-biserial coefficient, rpb, r_pb]
        reject: [biserial, biserial correlation]
        explain: It is worked out just as any other $r$ is. Its sign depends on which group is coded 1.
      - ask: What is the name for a regression with two or more $X$ variables?
        accept: [multiple regression, multiple linear regression, multiple, multivariable regression]
        reject: [simple regression, linear regression]
        explain: Each coefficient then gives the change in predicted $Y$ with the other predictors held constant.
      - ask: What is the word for a study that measures the same people on occasions months or years apart?
        accept: [longitudinal, longitudinal study, longitudinal design, longitudinal research, panel study,
          cohort study, prospective study]
        explain: It shows which variable came first, but cannot rule out confounds.
      - ask: What is the word for a survey that measures all its variables at a single point in time?
        accept: [cross-sectional, crosssectional, cross-sectional study, cross-sectional survey,
          cross-sectional design, cross-sectional research]
        explain: It can show that variables go together, but not which came first.
