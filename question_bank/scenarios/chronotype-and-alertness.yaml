id: chronotype-and-alertness
people: students
person: student
story: >-
  {{ researcher }} used a questionnaire on chronotype to class {{ n }} {{ people }} as evening types
  or morning types. At the start of a nine o'clock lecture, the students rated their alertness from
  0 (barely awake) to 35 (wide awake).
x:
  name: chronotype
  label: Chronotype
  aliases: [body clock, morningness, morning or evening type, time-of-day preference]
  levels: [evening types, morning types]
  direction: positive
y:
  name: alertness
  label: Alertness (0–35)
  aliases: [alertness rating, alertness score, wakefulness, feeling alert]
  unit: point
  scale: [0, 35]
  mean: 18
  sd: 4.2
words:
  question: >-
    Can students' alertness in an early lecture be estimated from whether they are morning or
    evening types?
  finding: >-
    morning types tended to report feeling more alert than evening types at the start of the lecture
  causal: >-
    Turning yourself into a morning person will make you more alert in lectures, a university study
    proves.
  confound: >-
    Working late shifts may push students towards evening habits, besides leaving them tired in
    early lectures.
  reverse: >-
    Regularly feeling alert in early lectures may lead students to describe themselves as morning
    types on questionnaires.
  mechanism: >-
    An earlier body clock may raise body temperature sooner in the day, and so increase early
    alertness.
  only_y: >-
    Being given a seat beside a warm radiator may make a student drowsy, whatever that student's
    chronotype.
