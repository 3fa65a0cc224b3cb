id: meditation-and-stress
people: teachers
person: teacher
story: >-
  {{ researcher }} asked {{ n }} {{ people }} about their meditation practice, and classed them as
  non-meditators or regular meditators. Perceived stress was scored from 0 (none) to 40 (extreme).
x:
  name: meditation practice
  label: Meditation practice
  aliases: [meditation, meditating, whether they meditate, meditation group]
  levels: [non-meditators, regular meditators]
  direction: negative
y:
  name: perceived stress
  label: Perceived stress (0–40)
  aliases: [stress, stress score, stress level, feeling stressed]
  unit: point
  scale: [0, 40]
  mean: 19
  sd: 5
strongest: 0.85
words:
  question: >-
    Does knowing whether teachers meditate regularly tell us how much stress they are likely to
    report?
  finding: >-
    teachers who meditated regularly tended to report less stress than teachers who did not meditate
  causal: >-
    A regular spell of meditation melts away the stress of teaching, a survey of schools has proved.
  confound: >-
    A light timetable may leave teachers time to meditate, as well as making their work less
    stressful.
  reverse: >-
    Teachers who are highly stressed may find it too hard to sit still, and so give up meditating.
  mechanism: >-
    Meditation may teach people to let worrying thoughts pass, so that daily demands feel less
    stressful.
  only_y: >-
    A car breaking down that week may raise a teacher's stress, whether or not the teacher
    meditates.
