title: Which variable is which?
skills: [variable-roles]
difficulty: easy
# When `reversed` is 1 the aim runs against the usual direction, so common sense alone does not settle the roles.
variants:
  - values: {reversed: '0'}
    prompt: |
      {{ researcher }} measures two variables in a sample of {{ people }}, and plans to use regression to answer
      this question.

      “{{ words.question }}”
  - values: {reversed: 'random(0, 1)'}
    prompt: |
      {{ study }}

      For a second group of {{ people }}, the records of {{ x.name if reversed else y.name }} have been lost.
      {{ researcher }} plans to estimate them with a regression rule worked out from the first group.
  - values: {reversed: 'random(0, 1)'}
    prompt: |
      {{ study }}

      In future, only {{ y.name if reversed else x.name }} will be measured. {{ researcher }} wants a regression
      rule that will supply a best guess at the other variable.
parts:
  - id: roles
    ask: What part does each variable play in this regression?
    options:
      - text:
          - The {{ term.x }} is {{ y.name if reversed else x.name }}, and the {{ term.y }} is {{ x.name if reversed else y.name }}.
          - Here {{ x.name if reversed else y.name }} serves as the {{ term.y }}, while {{ y.name if reversed else x.name }} serves as the {{ term.x }}.
          - '{{ y.name if reversed else x.name }} is the {{ term.x }}, and {{ x.name if reversed else y.name }} is not.'
        right: true
      - text:
          - The {{ term.x }} is {{ x.name if reversed else y.name }}, and the {{ term.y }} is {{ y.name if reversed else x.name }}.
          - Here {{ y.name if reversed else x.name }} serves as the {{ term.y }}, while {{ x.name if reversed else y.name }} serves as the {{ term.x }}.
          - '{{ x.name if reversed else y.name }} is the {{ term.x }}, and {{ y.name if reversed else x.name }} is not.'
        mistake: x-and-y-swapped
        feedback: Those roles are the wrong way round. The {{ term.y }} is the one that is to be estimated.
      - text:
          - Either {{ x.name }} or {{ y.name }} can be the {{ term.x }}.
          - Either {{ y.name }} or {{ x.name }} can be the {{ term.y }}, as the rule will come out the same both ways.
        mistake: x-and-y-swapped
        feedback: The roles matter in regression. A rule for predicting one variable does not predict the other.
      - text:
          - Both {{ x.name }} and {{ y.name }} are {{ term.y }}s, as both were measured.
          - Neither {{ y.name }} nor {{ x.name }} can be the {{ term.x }}, as neither was manipulated.
        feedback: A variable need not be manipulated to be used for prediction. It only has to be known.
    explain: |
      Ask what is known and what is to be estimated. Here {{ y.name if reversed else x.name }} is known, so it is
      the {{ term.x }}, $X$. It is used to estimate {{ x.name if reversed else y.name }}, which is therefore the
      {{ term.y }}, $Y$. The roles come from the aim of the analysis, and say nothing about what causes what.
  - id: swapping
    ask: |
      The two variables have different standard deviations. If their roles were swapped and the analysis were run
      again, what would happen to the correlation, $r$, and to the {{ term.b }}, $b$?
    options:
      - text: ['$r$ would stay the same, but $b$ would be altered.', '$b$ would take a new value, but $r$ would not.', 'Only $b$ would be different.']
        right: true
      - text: ['$b$ would stay the same, but $r$ would be altered.', '$r$ would take a new value, but $b$ would not.', 'Only $r$ would be different.']
        feedback: The formula for $r$ treats the two variables alike. The formula for $b$ does not.
      - text: ['$r$ and $b$ would both stay the same as before.', 'Neither $r$ nor $b$ would take a new value.', 'Neither would change.']
        mistake: x-and-y-swapped
        feedback: The roles make no difference to a correlation, but they do to a regression.
      - text: ['$r$ and $b$ would both change from what they were.', 'Both $b$ and $r$ would take new values.', 'Both of them would change.']
        feedback: A correlation is the same whichever variable is called $X$.
    explain: |
      The correlation, $r = {{ symbol.sp }} / \sqrt{ {{ symbol.ss_x }} \times {{ symbol.ss_y }} }$, treats the two
      variables alike. But $b = {{ symbol.sp }} / {{ symbol.ss_x }}$ divides by the sum of squares of the
      {{ term.x }} alone, so swapping the roles gives a different rule.
