title: Regression problem set
instructions: Work each question by hand, and keep at least two decimals at every step.
notation: prediction     # or model
carry_forward: 100%      # the credit for an answer that follows rightly from an earlier slip
# bank: my-questions     # a folder of your own templates and scenarios

questions:
  - compute-b
  - {template: find-intercept, points: 4}
  - {skill: r-squared, points: 3}     # each student gets one of this skill's templates
  - write-conclusion
