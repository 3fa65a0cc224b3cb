id: support-and-loneliness
people: first-year students
person: first-year student
story: >-
  {{ researcher }} surveyed {{ n }} {{ people }} at the end of their first term. Social support was
  scored from 0 (none) to 20 (a great deal), and loneliness from 0 (never lonely) to 25 (constantly
  lonely).
x:
  name: social support
  label: Social support (0–20)
  aliases: [support, support score, perceived support]
  unit: point
  scale: [0, 20]
  mean: 12
  sd: 2.5
  direction: negative
y:
  name: loneliness
  label: Loneliness (0–25)
  aliases: [loneliness score, feeling lonely, how lonely they feel]
  unit: point
  scale: [0, 25]
  mean: 11
  sd: 3.6
x2:
  name: homesickness
  label: Homesickness (0–12)
  aliases: [missing home, homesickness score, feeling homesick]
  unit: point
  scale: [0, 12]
  mean: 6
  sd: 2
  direction: positive
words:
  question: >-
    Can loneliness among first-year students be estimated from the amount of social support that
    they have?
  finding: >-
    students who had more social support tended to report less loneliness at the end of term
  causal: >-
    Having supportive people around cures the loneliness of the first term at university, a survey
    reveals.
  confound: >-
    An outgoing personality may attract support from other people, and protect against loneliness in
    its own right.
  reverse: >-
    Feeling lonely may lead students to withdraw from other people, so that they receive less
    support.
  mechanism: >-
    Supportive friends may give students a sense of belonging, which in turn eases their feelings of
    loneliness.
  only_y: >-
    A sad song heard that morning may raise a loneliness rating, whatever support the student has.
  second: >-
    Homesickness was also rated, from 0 (none) to 12 (severe).
