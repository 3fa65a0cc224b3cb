title: Regression exam
instructions: >-
  Answer every question. You may use a calculator. Keep at least two decimals at every step. An answer that
  follows correctly from your own earlier answer to the same question earns its marks.
questions:
  - {template: variable-roles, points: 3}
  - {template: find-intercept, dataset: by-hand, points: 10}
  - {template: interpret-beta, dataset: by-hand, points: 9}
  - {template: anova-table, dataset: by-hand, points: 20}
  - {template: predict-or-decline, points: 6}
  - {template: draw-line-from-rule, points: 4}
  - {template: find-a-residual, points: 6}
  - {template: compare-two-studies, points: 6}
  - {template: predict-from-two-predictors, points: 4}
  - {template: state-hypotheses, points: 4}
  - {template: write-conclusion, points: 14}
  - {template: two-groups-from-output, points: 6}
  - {id: causation, pool: [confound-or-reverse, causal-headline], points: 4}
  - {template: vocabulary-in-context, points: 4}
