title: What kind of explanation?
skills: [causation]
difficulty: easy
data: {significant: true, strength: [0.3, 0.6]}
values: {account: 'random(1, 4)'}
prompt: |
  {{ study }} The result was significant: {{ words.finding }}. In a seminar, {{ participant }} offers this thought.

  “{{ words.confound if account == 1 else words.reverse if account == 2 else words.mechanism if account == 3 else words.only_y }}”
parts:
  - id: kind
    ask: With {{ x.name }} as $X$ and {{ y.name }} as $Y$, what kind of suggestion is this?
    options:
      - right: account == 1
        text: [A confound, A third variable that lies behind both $X$ and $Y$, 'A confound: a common cause of $X$ and $Y$']
        feedback: A confound is something else that influences both variables. Trace what affects what.
      - right: account == 2
        text: [Reverse causation, A way in which $Y$ could be what is affecting $X$, 'Reverse causation: $Y$ affects $X$']
        feedback: Reverse causation starts from Y and ends at X. Trace what affects what.
      - right: account == 3
        text: [A way for $X$ to cause $Y$, A route by which $X$ itself could be affecting $Y$, 'A mechanism by which $X$ affects $Y$']
        feedback: A mechanism starts from X and ends at Y. Trace what affects what.
      - right: account == 4
        text: [Noise in $Y$ alone, An influence on $Y$ that has nothing to do with $X$, 'Scatter in $Y$ that is unrelated to $X$']
        feedback: Mere scatter has no link with X, and this suggestion has one. Trace what affects what.
    explain: |
      {{ 'Something else is said to influence both variables, which would make them go together even if neither affected the other.' if account == 1 else '' }}
      {{ 'The suggestion starts from Y and ends at X. The data would look the same whichever way the cause ran.' if account == 2 else '' }}
      {{ 'The suggestion starts from X and ends at Y. It is a causal account, which this study cannot confirm.' if account == 3 else '' }}
      {{ 'The influence has no link with X. It scatters scores around the line, but cannot explain why the line slopes.' if account == 4 else '' }}
