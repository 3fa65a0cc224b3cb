title: 'Week 5: Design and interpretation'
instructions: Work by hand with a calculator, and keep at least two decimals at every step.
questions:
  - confound-or-reverse
  - causal-headline
  - correlation-or-regression
  - dichotomous-predictor
  - two-groups-from-output
  - vocabulary-recall
