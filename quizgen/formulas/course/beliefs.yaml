# Misconceptions that are claims. A choice question can show `claim` as a wrong option; `says` is its feedback.
beliefs:
  x-and-y-swapped:
    claim: It makes no difference which variable is X and which is Y.
    says: That swaps the roles of the variables. In regression, unlike correlation, X is used to predict Y.
  causal-claim:
    claim: Changing {{ x.name }} would cause {{ y.name }} to change.
    says: That is a causal claim. Predicting one variable from another does not show that it causes it.
  stated-as-certain:
    claim: Everyone's score on {{ y.name }} is exactly what the line says it is.
    says: The line gives predicted scores. Individual people scatter above and below it.
  outlier-always-swings-slope:
    claim: Any outlier, wherever it lies, changes the slope a great deal.
    says: An outlier near the mean of X hardly tilts the line. One at the far end of X can tilt it greatly.
  slope-taken-as-correlation:
    claim: The slope $b$ is always equal to the correlation $r$.
    says: The slope depends on the units of X and Y, and the correlation does not.
  no-regression-to-the-mean:
    claim: Someone 2 SDs from the mean on X is predicted to be 2 SDs from the mean on Y.
    says: Unless the correlation is perfect, the predicted score lies fewer SDs from its mean than X does.
  raw-slopes-compared:
    claim: The study with the larger $b$ found the stronger effect.
    says: The size of b depends on the scales used, so it cannot rank effects measured on different scales.
  extrapolation:
    claim: The rule can be trusted for any value of X, however far from those observed.
    says: The data say nothing of how the variables are related far outside the range of X observed.
  zero-r-means-no-relation:
    claim: A correlation of 0 shows that the variables are not related in any way.
    says: The correlation measures straight-line relations only. A strong curve can have an r of 0.
  r-squared-as-share-of-people:
    claim: $R^2$ is the share of the people whose scores lie on or near the line.
    says: R² is a share of the variance in Y, not a share of the people or of the predictions.
  r-squared-of-x:
    claim: $R^2$ is the share of the variance in X that is caused by Y.
    says: R² is the share of the variance in Y that X accounts for, and it says nothing of causes.
  r-as-percentage:
    claim: A correlation of .72 means that 72% of the variance is explained.
    says: The share of variance explained is r squared, not r.
  r-squared-miscalculated:
    claim: A correlation of .72 gives an $r^2$ of .523.
    says: Check the arithmetic by multiplying r by itself.
  negative-means-weak:
    claim: A correlation of −.60 is weaker than a correlation of .30.
    says: The sign gives only the direction. Strength is the distance from 0.
  r-as-ratio-scale:
    claim: A correlation of .80 is twice as strong as a correlation of .40.
    says: Correlations cannot be compared as ratios. Square them to compare shares of variance.
  significant-means-large:
    claim: A significant result shows that the effect is large.
    says: Significance depends on the sample size as well. The size of an effect is a separate question.
  p-as-chance-of-null:
    claim: The p value is the probability that the null hypothesis is true.
    says: The p value is the chance of data at least this extreme if the null hypothesis were true.
  p-as-zero:
    claim: When software prints .000, the write-up should say p = .000.
    says: A p value is never 0. Software prints .000 for anything too small to show in three decimals.
  leading-zero:
    claim: In APA style, a p value is written with a leading zero, as in p = 0.03.
    says: APA style drops the leading zero from statistics that cannot pass 1, such as p and r.
  null-accepted-as-true:
    claim: A non-significant result proves that the population slope is 0.
    says: A non-significant result leaves the question open. It does not prove the null hypothesis.
  hypothesis-about-sample:
    claim: The null hypothesis is that the slope in the sample is 0.
    says: Hypotheses are about the population. The sample's figures are known, and need no test.
  intercept-t-repeats-slope:
    claim: The $t$ for the intercept repeats the test of the slope.
    says: The intercept's t tests whether a is 0, which is a different question from the slope's.
  residual-counts-balance:
    claim: Residuals sum to 0 because as many points lie above the line as below it.
    says: It is the distances above and below the line that balance, not the numbers of points.
  residual-as-predicted-minus-actual:
    claim: An error is the predicted score minus the actual score.
    says: An error, or residual, is the actual score minus the predicted score.
  ss-as-square-of-sum:
    claim: A sum of squares is found by adding the deviations and squaring the total.
    says: Deviations add up to 0. Square each one first, and then add.
  beta-as-inverted-ratio:
    claim: β is $b$ times the SD of Y, divided by the SD of X.
    says: That ratio is upside down. To standardise b, the SD of X goes on top.
  beta-in-raw-units:
    claim: β is the predicted change in Y, in raw units, for one raw unit of X.
    says: That describes b. β is measured in standard deviations of both variables.
  beta-as-type-two-error:
    claim: The β of a regression is the probability of a Type II error.
    says: The two share a Greek letter and nothing else.
  beta-always-equals-r:
    claim: With two predictors, each β still equals that predictor's correlation with Y.
    says: Each β allows for the other predictor, so it equals r only if the predictors are uncorrelated.
