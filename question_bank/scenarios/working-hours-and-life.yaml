id: working-hours-and-life
people: self-employed people
person: self-employed person
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to log their working time, in hours, for one week.
  Life satisfaction was the mean of ten ratings, each from 1 (very dissatisfied) to 7 (very
  satisfied).
x:
  name: working time
  label: Working time (hours a week)
  aliases: [working hours, hours worked, hours of work, workload]
  unit: hour
  scale: [5, 80]
  mean: 41
  sd: 11
  direction: negative
y:
  name: life satisfaction
  label: Life satisfaction (1–7)
  aliases: [satisfaction, satisfaction with life, contentment, satisfaction score]
  unit: point
  scale: [1, 7]
  mean: 4.5
  sd: 0.8
  decimals: 1
shapes: [line, peak]
strongest: 0.75
words:
  question: >-
    Can we tell how satisfied self-employed people are with life from the number of hours that they
    work?
  finding: >-
    people who worked more hours during the week tended to report less satisfaction with their lives
  causal: >-
    Long hours are making the self-employed miserable about their lives, a study of working diaries
    proves.
  confound: >-
    Being in debt may oblige people to work longer hours, while the debt itself makes life less
    satisfying.
  reverse: >-
    People who are dissatisfied with the rest of their lives may bury themselves in work for longer.
  mechanism: >-
    Long hours may crowd out time with family and friends, and so make life feel less satisfying.
  only_y: >-
    Sunshine on the day of the survey may raise satisfaction ratings, however many hours a person
    works.
