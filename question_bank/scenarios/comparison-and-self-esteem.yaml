id: comparison-and-self-esteem
people: teenagers
person: teenager
story: >-
  {{ researcher }} measured social comparison in {{ n }} {{ people }}, on a scale from 0 (never
  compare themselves with others online) to 16 (constantly do so). Self-esteem was scored from 10
  (very low) to 40 (very high).
x:
  name: social comparison
  label: Social comparison (0–16)
  aliases: [comparison, online comparison, comparing with others, comparison score]
  unit: point
  scale: [0, 16]
  mean: 9
  sd: 2.1
  direction: negative
y:
  name: self-esteem
  label: Self-esteem (10–40)
  aliases: [esteem, self-worth, self-esteem score]
  unit: point
  scale: [10, 40]
  mean: 24
  sd: 3.8
words:
  question: >-
    Does how often teenagers compare themselves with others online tell us how high their
    self-esteem will be?
  finding: >-
    teenagers who compared themselves with other people online more often tended to report lower
    self-esteem
  causal: >-
    Comparing themselves with others online is destroying the self-esteem of teenagers, a new survey
    has proved.
  confound: >-
    Very critical parents may teach teenagers to compare themselves with others, and also undermine
    their sense of worth.
  reverse: >-
    Teenagers with low self-esteem may look for reassurance, and so compare themselves with others
    more often.
  mechanism: >-
    Seeing the highlights of other people's lives may make teenagers' own achievements seem small,
    lowering their self-esteem.
  only_y: >-
    Unexpected praise from a teacher that morning may lift self-esteem, however often the teenager
    makes comparisons.
