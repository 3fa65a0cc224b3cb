title: 'Week 2: Least squares'
instructions: Work by hand with a calculator, and keep at least two decimals at every step.
questions:
  - find-intercept
  - find-a-residual
  - missing-residual
  - best-of-four-rules
  - why-square-the-errors
