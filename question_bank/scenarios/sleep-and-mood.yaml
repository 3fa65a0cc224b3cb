id: sleep-and-mood
people: students
person: student
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to wear a wrist monitor that recorded sleep duration,
  in hours, for one night. The next day the students rated their happy mood from 0 (not at all
  happy) to 20 (extremely happy).
x:
  name: sleep duration
  label: Sleep (hours)
  aliases: [sleep, hours of sleep, hours slept, time asleep, amount of sleep]
  unit: hour
  scale: [2, 13]
  mean: 7
  sd: 1.8
  direction: positive
y:
  name: happy mood
  label: Happy mood (0–20)
  aliases: [mood, happiness, mood rating, mood score]
  unit: point
  scale: [0, 20]
  mean: 11
  sd: 3
x2:
  name: daily stress
  label: Daily stress (0–15)
  aliases: [stress, stress rating, stress score]
  unit: point
  scale: [0, 15]
  mean: 7
  sd: 2.3
  direction: negative
words:
  question: >-
    Can we tell how happy students will feel from how long they slept the night before?
  finding: >-
    students who slept for longer tended to report a happier mood on the following day
  causal: >-
    Spending an extra hour or two asleep makes students happier the next day, the study proves.
  confound: >-
    Money worries may keep some students awake at night, and the same worries may lower their mood.
  reverse: >-
    Being in a generally happy mood may help students to settle at night and sleep for longer.
  mechanism: >-
    Longer sleep may restore the brain systems that regulate emotion, and so lift the next day's
    mood.
  only_y: >-
    Unexpected good news on the day may lift a student's mood, but has no bearing on sleep.
  second: >-
    Daily stress was also rated, from 0 (none) to 15 (extreme).
