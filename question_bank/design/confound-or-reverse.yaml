title: Confound or reverse causation?
skills: [causation]
data: {significant: true, strength: [0.3, 0.6]}
prompt: |
  {{ study }} The result was significant: {{ words.finding }}. A reader takes this to show that {{ x.name }} ($X$)
  affects {{ y.name }} ($Y$).
parts:
  # One card only: a second would show the same four accounts, and could be answered by elimination.
  - id: account
    points: 2
    one_of:
      - ask: Which of these proposes a confound (a third variable) that could explain the result instead?
        options:
          - {text: '{{ words.confound }}', right: true}
          - text: '{{ words.reverse }}'
            mistake: reverse-taken-as-confound
            feedback: That is reverse causation. It has Y affecting X, with no outside cause of both.
          - text: '{{ words.mechanism }}'
            mistake: mechanism-taken-as-rival
            feedback: That says how X might affect Y, so it agrees with the reader.
          - text: '{{ words.only_y }}'
            mistake: noise-taken-as-confound
            feedback: That affects Y but is unrelated to X. It adds scatter, and cannot make the two go together.
        explain: A confound is linked to both variables, so it can make them go together even if neither affects the other.
      - ask: Which of these proposes that the cause runs in the reverse direction?
        options:
          - {text: '{{ words.reverse }}', right: true}
          - text: '{{ words.confound }}'
            mistake: confound-taken-as-reverse
            feedback: That is a confound, a third variable that lies behind both X and Y.
          - text: '{{ words.mechanism }}'
            mistake: mechanism-taken-as-rival
            feedback: That says how X might affect Y, so it agrees with the reader.
          - text: '{{ words.only_y }}'
            mistake: noise-taken-as-reverse
            feedback: That is another influence on Y. It does not have Y affecting X.
        explain: |
          On this account, it is {{ y.name }} that affects {{ x.name }}. Choosing one variable as the predictor does
          not make it the cause.
  - id: remedy
    ask: In principle, what would give the strongest evidence for the reader's claim?
    options:
      - right: true
        text:
          - Assigning levels of $X$ at random
          - An experiment in which chance decides each person's level of $X$
          - Letting a lottery set each person's level of $X$, and measuring $Y$ some time afterwards
      - mistake: random-sampling-taken-as-assignment
        feedback: Random sampling helps a result to generalise. Any confound is still there in the sample.
        text:
          - Sampling people from the population at random
          - A survey in which chance decides which people are asked to take part
          - Letting a lottery pick the sample from the population, and measuring both $X$ and $Y$
      - mistake: large-sample-shows-cause
        feedback: A larger sample makes the slope more precise, but does not say why the variables go together.
        text:
          - Repeating the study with far more people
          - A replication large enough to give a very much smaller $p$ value
          - Repeating the study with ten times as many people, and finding the same slope once more
      - mistake: time-order-shows-cause
        feedback: Measuring X first counts against the reverse direction, but a confound could still lie behind both.
        text:
          - Measuring $X$ a year before measuring $Y$
          - A longitudinal study in which $X$ is measured well before $Y$
          - Following the same people over time, and measuring $Y$ a full year later than $X$
    explain: |
      When chance alone sets $X$, neither $Y$ nor any third variable can have set it, so both rival accounts fail. Such
      an experiment is often impractical or unethical, which is why so many studies can only predict.
