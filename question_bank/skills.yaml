# The course's skills, by topic and in teaching order.
prediction-rule:
  variable-roles: Tell the predictor from the criterion
  slope: Compute b
  intercept: Find the intercept
  prediction: Write the rule and predict from it
  interpret-coefficients: Interpret a and b
  draw-line: Draw the regression line
  limits-of-prediction: Know when not to predict
least-squares:
  residuals: Compute a residual
  squared-error: Compare rules by their squared errors
standardised-coefficients:
  compute-beta: Compute β
  interpret-beta: Interpret β
  compare-studies: Compare studies that used different scales
  multiple-regression: Work with two predictors
variance-and-tests:
  sums-of-squares: Split the variation
  anova-table: Fill in the ANOVA table
  r-squared: Find and interpret R²
  slope-test: Test the slope
  hypotheses: State the hypotheses and decide
  conclusion: Write the conclusion
design:
  causation: Tell prediction from causation
  correlation-and-regression: Compare correlation with regression
  dichotomous-predictor: Work with a predictor coded 0 and 1
  vocabulary: Know the vocabulary
