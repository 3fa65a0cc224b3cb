id: mindfulness-and-lapses
people: drivers
person: driver
story: >-
  {{ researcher }} measured mindfulness in {{ n }} {{ people }}, using a questionnaire scored from 6
  (rarely attentive to the present) to 30 (almost always attentive). Absent-mindedness was the
  number of lapses, such as missed signs, during an hour in a driving simulator.
x:
  name: mindfulness
  label: Mindfulness (6–30)
  aliases: [mindfulness score, being mindful, trait mindfulness]
  unit: point
  scale: [6, 30]
  mean: 19
  sd: 2.8
  direction: negative
y:
  name: absent-mindedness
  label: Lapses in an hour
  aliases: [lapses, number of lapses, slips, driving errors]
  unit: lapse
  scale: [0, 20]
  mean: 8
  sd: 2.3
words:
  question: >-
    Does knowing how mindful drivers are tell us how many lapses they will make in a simulator?
  finding: >-
    drivers who scored higher on mindfulness tended to make fewer lapses during their hour in the
    simulator
  causal: >-
    Becoming more mindful stops drivers from making careless slips at the wheel, a simulator study
    proves.
  confound: >-
    Long-term tiredness may make drivers less mindful in daily life, and may cause lapses at the
    wheel too.
  reverse: >-
    Noticing their own frequent lapses may lead drivers to rate themselves as less mindful on the
    questionnaire.
  mechanism: >-
    Mindfulness may help drivers to notice their thoughts wandering and return to the road before
    missing anything.
  only_y: >-
    A brief flicker of the simulator's screen may hide a sign, however mindful the driver happens to
    be.
