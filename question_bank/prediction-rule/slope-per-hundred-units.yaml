title: Interpret a very small b
skills: [interpret-coefficients]
difficulty: hard
data:
  n: [40, 90]
  strength: [0.35, 0.65]
  scenarios: [caffeine-and-reaction, exercise-and-wellbeing, phone-use-and-sleep-onset]
require: [max(x) - min(x) > 120, abs(b) < 0.25]
quantities:
  b_per_hundred:
    name: predicted change for 100 units
    symbol: \text{change}
    step: Multiply the change for one unit by 100.
    decimals: 1
    formula: 100 * b
    mistakes:
      hundred-with-intercept: {formula: a + 100 * b, says: 'That is the prediction at X = 100. A change in the prediction does not involve a.'}
      hundred-sign-dropped: {formula: abs(100 * b), when: b < 0, says: 'Check the sign. The prediction falls as X rises.'}
      hundred-not-multiplied: {formula: b, says: 'That is the change for one unit of X, not for 100.'}
prompt: |
  {{ study }} The rule for predicting {{ y.name }} from {{ x.name }} was

  $$\hat{Y} = {{ a }} {{ '−' if b < 0 else '+' }} {{ fixed(abs(b), 3) }}X$$
parts:
  - answer: b_per_hundred
    ask: |
      By how many {{ y.units }} does predicted {{ y.name }} change for an extra 100 {{ x.units }} of {{ x.name }}?
      Give a fall as a negative number.
    explain: One {{ x.unit }} is too small a step to picture, so the change for 100 {{ x.units }} is easier to grasp.
  - id: meaning
    write: b
    ask: |
      In one sentence, tell a reader what the {{ term.b }} means in this study. You may give the change for one
      {{ x.unit }} or for 100 {{ x.units }}.
    explain: Say how large a step in $X$ you mean, and how far and in which direction the predicted score moves.
  - id: size
    ask: A colleague remarks that $b$ is close to 0. What does that, taken alone, show about the strength of the relation?
    options:
      - text: ['Nothing, because the size of $b$ depends on the units that were chosen.', 'Nothing, since $b$ changes with the units.']
        right: true
      - text: ['That it is weak, because the correlation must be as close to 0 as $b$ is.', 'That it is weak, since $r$ equals $b$.']
        mistake: slope-taken-as-correlation
      - text: ['That it is weaker than in a study that reports a larger value of $b$.', 'That it is weaker than one with a $b$ of 2 would be.']
        mistake: raw-slopes-compared
      - text: ['Nothing, because the strength of a relation is shown by $a$ instead.', 'Nothing, since it is $a$ that measures strength.']
        feedback: The {{ term.a }} only sets the height of the line. Strength is shown by $r$ or $\beta$.
    explain: |
      $b$ is small because one {{ x.unit }} is a small step. If $X$ were counted in hundreds of {{ x.units }}, $b$
      would be 100 times as large, and the relation would be no stronger. Strength is shown by $r$ or $\beta$, which
      have no units.
