title: Split the variation
skills: [sums-of-squares]
difficulty: hard
data: {n: [20, 50], strength: [0.35, 0.8]}
prompt: |
  {{ study }} The correlation between {{ x.name }} ($X$) and {{ y.name }} ($Y$) was $r = {{ r }}$. The sums of
  squared deviations from the means were ${{ symbol.ss_x }} = {{ fixed(ss_x, 0) }}$ and
  ${{ symbol.ss_y }} = {{ fixed(ss_y, 0) }}$.
require: [ss_x > 20, ss_y > 20]
method: {ss_total: ss-y, ss_regression: r-squared, r_squared: from-r, ss_residual: formula}
parts:
  - answer: ss_regression
    ask: Find the {{ term.ss_regression }} for predicting {{ y.name }} from {{ x.name }}.
    explain: Only the variation in $Y$ is split, so {{ symbol.ss_x }} is not needed. The line's share is $r^2$.
  - answer: ss_residual
    ask: Find the {{ term.ss_residual }}.
    explain: Whatever the line does not account for is left as scatter around it.
  - id: definition
    ask: How would {{ symbol.ss_y }} have been found from the raw scores on {{ y.name }}?
    options:
      - right: true
        text:
          - Square each deviation, then add.
          - Subtract the mean from each score, square each result, and add these all up.
          - Add up the squares of the deviations from the mean of $Y$.
      - mistake: ss-as-square-of-sum
        text:
          - Add the deviations, then square.
          - Subtract the mean from each score, add up the results, and square the total.
          - Square the sum of the deviations from the mean of $Y$.
      - mistake: ss-y-of-raw-scores
        feedback: The mean is subtracted from each score before it is squared.
        text:
          - Square each raw score, then add.
          - Square each score, add up the results, and subtract the mean from the total.
          - Add up the squares of the scores, and take away the mean of $Y$.
      - feedback: That gives the variance. A sum of squares is not divided by anything.
        text:
          - Find the average of the squared deviations.
          - Subtract the mean from each score, square each result, and take the average.
          - Average the squares of the deviations from the mean of $Y$.
    explain: The order matters. Deviations from a mean always add up to 0, so they are squared before they are added.
