title: 'Week 3: Standardised coefficients'
instructions: Work by hand with a calculator, and keep at least two decimals at every step.
questions:
  - beta-from-summary
  - interpret-beta
  - meaning-of-beta
  - predict-from-z-scores
  - compare-two-studies
  - predict-from-two-predictors
  - compare-two-predictors
