id: revision-and-marks
people: undergraduates
person: undergraduate
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to log their revision time, in hours, during the month
  before a statistics paper. Exam performance was the mark awarded, from 0 to 100.
x:
  name: revision time
  label: Revision (hours)
  aliases: [revision, hours of revision, study time, hours revised]
  unit: hour
  scale: [0, 80]
  mean: 32
  sd: 10
  direction: positive
y:
  name: exam performance
  label: Exam mark (%)
  aliases: [exam mark, mark, exam score, performance, result]
  unit: mark
  scale: [0, 100]
  mean: 61
  sd: 10.5
x2:
  name: procrastination
  label: Procrastination (10–50)
  aliases: [putting things off, procrastination score, delaying]
  unit: point
  scale: [10, 50]
  mean: 29
  sd: 6
  direction: negative
strongest: 0.85
words:
  question: >-
    Does the time that undergraduates spend revising tell us what mark they will get in the exam?
  finding: >-
    undergraduates who spent more hours revising tended to be awarded higher marks in the statistics
    exam
  causal: >-
    Every extra hour spent at the books adds marks to your exam result, a university study proves.
  confound: >-
    Conscientiousness may lead undergraduates to revise for longer, and to learn more in class all
    year.
  mechanism: >-
    Revision may give undergraduates practice with the methods, so that they make fewer mistakes in
    the exam.
  only_y: >-
    Being assigned a strict marker may lower an undergraduate's result, however many hours went into
    revision.
  second: >-
    Procrastination was also measured, on a questionnaire scored from 10 (rarely puts things off) to
    50 (always does).
