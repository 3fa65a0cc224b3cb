title: Regression problem set
# Next year's class needs a new name here, and then gets new data.
course: Statistics 2027
questions:
  - compute-b
  - find-intercept
  - interpret-beta
  - anova-table
  - write-conclusion
  - dichotomous-predictor
