title: 'Week 1: The prediction rule'
instructions: Work by hand with a calculator, and keep at least two decimals at every step.
questions:
  - variable-roles
  - compute-b
  - intercept-in-two-steps
  - write-the-rule
  - interpret-slope
  - read-the-graph
  - draw-line-from-rule
  - predict-or-decline
  - check-the-plot
