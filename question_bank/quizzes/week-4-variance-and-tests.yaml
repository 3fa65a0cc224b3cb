title: 'Week 4: Variance and tests'
instructions: Work by hand with a calculator, and keep at least two decimals at every step.
questions:
  - distances-on-a-plot
  - anova-table
  - anova-missing-cells
  - r-squared-from-sums
  - state-hypotheses
  - test-the-slope
  - {id: output, pool: [read-spss-output, read-jamovi-output, read-r-output], points: 6}
  - write-conclusion
