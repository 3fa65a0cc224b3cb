id: exercise-and-wellbeing
people: adults
person: adult
story: >-
  {{ researcher }} gave {{ n }} {{ people }} a tracker that recorded weekly exercise in minutes.
  Each adult then completed a questionnaire on wellbeing, scored from 14 (very low) to 70 (very
  high).
x:
  name: weekly exercise
  label: Exercise (minutes a week)
  aliases: [exercise, minutes of exercise, physical activity, activity]
  unit: minute
  scale: [0, 450]
  mean: 190
  sd: 65
  direction: positive
y:
  name: wellbeing
  label: Wellbeing (14–70)
  aliases: [well-being, wellbeing score, mental wellbeing]
  unit: point
  scale: [14, 70]
  mean: 48
  sd: 7
x2:
  name: financial strain
  label: Financial strain (0–30)
  aliases: [money worries, strain, financial worries]
  unit: point
  scale: [0, 30]
  mean: 13
  sd: 4.5
  direction: negative
strongest: 0.7
words:
  question: >-
    Can the wellbeing of adults be estimated from the number of minutes that they exercise each
    week?
  finding: >-
    adults who exercised for more minutes during the week tended to report higher levels of
    wellbeing
  causal: >-
    Getting off the sofa and exercising makes people feel better about life, a fitness-tracker study
    proves.
  confound: >-
    Good physical health may allow people to exercise more, besides making their lives more
    enjoyable.
  reverse: >-
    People who already feel good may have more energy for going out, and so take more exercise.
  mechanism: >-
    Exercise may reduce the body's response to stress, and so leave people feeling calmer and more
    content.
  only_y: >-
    A surprise call from an old friend may raise a wellbeing score, however much the person
    exercises.
  second: >-
    Financial strain was also rated, from 0 (none) to 30 (severe).
