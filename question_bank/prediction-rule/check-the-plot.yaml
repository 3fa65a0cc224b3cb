title: Check the plot before trusting the line
skills: [limits-of-prediction]
data: {n: [18, 26], shape: [line, curve, outlier], strength: [0.75, 0.88]}
quantities:
  bend: z_x ^ 2 - mean(z_x ^ 2)
# A straight cloud must not bend, or hold a stray point, by chance.
require:
  - is_curved or has_outlier or max(residual ^ 2) < 3.6 * mean(residual ^ 2)
  - is_curved or has_outlier or sum(bend * residual) ^ 2 < 0.04 * sum(bend ^ 2) * sum(residual ^ 2)
  - is_curved or has_outlier or max(abs(deviation_x)) ^ 2 < 4.5 * mean(deviation_x ^ 2)
prompt: |
  {{ study }} The plot shows the scores, with the least-squares line.

  {{ plot(fit) }}
parts:
  - id: verdict
    ask: Is this line a sound basis for predicting {{ y.name }} from {{ x.name }}?
    options:
      - text: ['Yes. The points are scattered evenly about a straight line.', 'Yes. The trend is straight, and no point strays far.']
        right: not is_curved and not has_outlier
        feedback: A line can be fitted to any points. Look for a bend in the pattern, or for a point far from the rest.
      - text: ['No. The points follow a curve that the line cannot capture.', 'No. The trend bends, so a straight line misses it.']
        right: is_curved
        feedback: In a curve, the points lie on one side of the line at both ends and on the other side in the middle.
      - text: ['No. One point, far from the others, has tilted the line.', 'No. A single outlier has pulled the line off the trend.']
        right: has_outlier
        feedback: An outlier is a single point that lies far from the pattern made by all the others.
      - text: ['No. A line is sound only if it passes through every point.', 'No. A usable line would have every point lying on it.']
        mistake: stated-as-certain
        feedback: Real scores always scatter about the line. What matters is whether the pattern is straight.
    explain: |
      {{ 'The points bend: they lie on one side of the line at both ends, and on the other side in the middle. The variables are strongly related, but a linear rule can describe only a straight trend.' if is_curved else '' }}
      {{ 'One point at the far right goes against a clear trend in the others. It drags that end of the line towards itself, so the line is too flat for everyone else. Check that score, and report the results with and without it.' if has_outlier else '' }}
      {{ 'The points form a straight band, with no bend and no point far from the rest. Some scatter about the line is to be expected.' if not is_curved and not has_outlier else '' }}
  - id: principle
    one_of:
      - ask: In any regression, where does a point that is far from the trend do most to change the {{ term.b }}?
        options:
          - text: ['Near either end of the range of $X$', 'Where $X$ is a very long way from its mean']
            right: true
          - text: ['Near the middle of the range of $X$', 'Where $X$ is very close to its own mean']
            feedback: A stray point at the mean of $X$ lifts or lowers the whole line, but does not tilt it.
          - text: ['Equally at every value of $X$', 'Anywhere, since its place makes no difference']
            mistake: outlier-always-swings-slope
          - text: ['Above the line rather than below it', 'On the upper side of the line, for any $X$']
            feedback: A point pulls just as hard from below the line as from above it.
        explain: |
          The line always passes through the two means, and tilts about that point like a see-saw. The further along
          the $X$ axis a stray point lies from the mean, the more it tilts the line.
      - ask: What does the word “linear” mean in “linear prediction rule”?
        options:
          - text: ['Each extra unit of $X$ changes the prediction by just the same amount.', 'The predicted scores lie on a straight line.']
            right: true
          - text: ['Each extra unit of $X$ makes the prediction higher, and never any lower.', 'The predicted scores rise as $X$ rises.']
            feedback: A linear rule can slope downwards as well as upwards.
          - text: ['Each actual score on $Y$ is the same as the score that is predicted.', 'The actual scores all lie on a straight line.']
            mistake: stated-as-certain
          - text: ['Each prediction lies on one smooth line, straight or curved.', 'The predicted scores lie on any smooth curve.']
            feedback: In statistics, linear means straight. A curve is not linear, however smooth it is.
        explain: |
          In $\hat{Y} = a + bX$, every extra unit of $X$ adds the same amount, $b$, to the prediction. So the
          predictions lie on a straight line, whether or not the actual scores do.
