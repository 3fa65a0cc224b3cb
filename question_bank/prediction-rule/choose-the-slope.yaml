title: Choose the value of b
skills: [slope]
data: {by_hand: true, n: [5, 7]}
prompt: |
  {{ study }}

  {{ data_table }}
parts:
  - answer: b
    show: 4
    points: 2
    ask: Which of these is the {{ term.b }}, $b$, for predicting {{ y.name }} from {{ x.name }}?
    explain: The sum of products goes on top, with its sign, and the sum of squares for the {{ term.x }} goes underneath.
  - id: method
    one_of:
      - ask: Once the scores have been changed to deviation scores, how is {{ symbol.ss_x }} found?
        options:
          - text: ['Square each deviation for $X$, and then add up the results.', 'Add up the squares of the deviations for $X$.']
            right: true
          - text: ['Add up the deviations for $X$, and then square the result.', 'Take the square of the summed deviations for $X$.']
            mistake: ss-as-square-of-sum
          - text: ['Square each deviation for $X$, and then average the results.', 'Take the mean squared deviation for $X$.']
            feedback: Averaging the squares gives a variance. A sum of squares is not divided by anything.
          - text: ['Drop the signs of the deviations for $X$, and add them up.', 'Add up the deviations for $X$, ignoring signs.']
            feedback: The signs are removed by squaring, not by ignoring them.
        explain: |
          The deviations always add up to 0, so they must be squared before they are added:
          ${{ symbol.ss_x }} = \sum (X - {{ symbol.mean_x }})^2$.
      - ask: Once the scores have been changed to deviation scores, how is {{ symbol.sp }} found?
        options:
          - text: ['Multiply the deviations in pairs, and add up the results with their signs.', 'Multiply each pair of deviations, and then add.']
            right: true
          - text: ['Add up the deviations for each variable, and multiply the two totals.', 'Add each set of deviations, and then multiply.']
            feedback: Each set of deviations adds up to 0. Multiply first, one person at a time.
          - text: ['Multiply the deviations in pairs, and add up the results without their signs.', 'Multiply each pair, drop any signs, and then add.']
            mistake: sp-signs-ignored
          - text: ['Square the deviations, multiply them in pairs, and add up the results.', 'Multiply each pair of squares, and then add.']
            feedback: Squaring would lose the signs, and it is the signs that give the line its direction.
        explain: |
          ${{ symbol.sp }} = \sum (X - {{ symbol.mean_x }})(Y - {{ symbol.mean_y }})$. A product is positive when a
          person is on the same side of both means, and negative when not, so the signs must be kept.
