title: F, t and the test of r
skills: [slope-test, anova-table]
difficulty: hard
data: {n: [18, 50], strength: [0.2, 0.6], significant: either}
require: [p > 0.004, p < 0.22, abs(b) > 0.1, abs(f - 1) > 0.3]
method: {t_b: from-f, se_b: from-t}
quantities:
  p_halved: {formula: p / 2, kind: p_value}
  p_doubled: {formula: 2 * p, kind: p_value}
  p_rooted: {formula: sqrt(p), kind: p_value}
  p_opposite: {formula: 1 - p, kind: p_value}
prompt: |
  {{ researcher }} studied {{ x.name }} and {{ y.name }} in a sample of {{ people }}. The report gives the rule for
  predicting {{ y.name }}, {{ rule }}, and its test, $F({{ df_regression }}, {{ df_residual }}) = {{ f }}$,
  {{ p_statement }}. It leaves out the table of coefficients.
parts:
  - answer: n
    ask: How many {{ people }} took part?
    explain: The second of the degrees of freedom is two fewer than the number of people.
  - answer: t_b
    ask: What value of $t$ would that table show for the {{ term.b }}?
    explain: With one predictor, $F = t^2$. A square root does not give the sign, which is always that of $b$.
  - answer: se_b
    ask: What standard error would it show for the {{ term.b }}?
    explain: This is $t = b / {{ symbol.se_b }}$, rearranged.
  - id: same_test
    one_of:
      - ask: What two-tailed $p$ value would the table show for the {{ term.b }}?
        options:
          - {text: '{{ p }}', right: true}
          - {text: '{{ p_halved }}', feedback: Halving gives a one-tailed p. F already counts slopes in both directions.}
          - {text: '{{ p_doubled }}', feedback: 'F already counts slopes in both directions, so its p is not doubled.'}
          - {text: '{{ p_rooted }}', feedback: 'It is F that is the square of t. Their p values are not related in that way.'}
          - {text: '{{ p_opposite }}', feedback: 'That is the chance of a less extreme result, not of a more extreme one.'}
        explain: With one predictor, $t$ and $F$ are two forms of one test, so they have the same $p$ value.
      - ask: What two-tailed $p$ value would a test of the correlation between the two variables give?
        options:
          - {text: '{{ p }}', right: true}
          - {text: '{{ p_halved }}', feedback: Halving gives a one-tailed p. F already counts both directions.}
          - {text: '{{ p_doubled }}', feedback: 'F already counts both directions, so its p is not doubled.'}
          - {text: '{{ p_rooted }}', feedback: 'It is R² that is the square of r. Their p values are not related in that way.'}
          - {text: '{{ p_opposite }}', feedback: 'That is the chance of a less extreme result, not of a more extreme one.'}
        explain: The line is flat exactly when $r$ is 0, so with one predictor the tests of $r$, $b$ and $F$ are one test.
