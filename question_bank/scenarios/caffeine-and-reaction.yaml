id: caffeine-and-reaction
people: office workers
person: office worker
story: >-
  {{ researcher }} used a drinks diary to estimate the morning's caffeine intake, in milligrams, of
  {{ n }} {{ people }}. At noon each worker pressed a key whenever a light appeared, and reaction
  time was measured in milliseconds, so that higher scores meant slower responses.
x:
  name: caffeine intake
  label: Caffeine (mg)
  aliases: [caffeine, amount of caffeine, caffeine consumed, coffee]
  unit: milligram
  scale: [0, 450]
  mean: 190
  sd: 60
  direction: negative
y:
  name: reaction time
  label: Reaction time (ms)
  aliases: [RT, response time, reaction speed, speed of response]
  unit: millisecond
  scale: [180, 450]
  mean: 295
  sd: 30
x2:
  name: sleepiness
  label: Sleepiness (0–20)
  aliases: [tiredness, drowsiness, sleepiness rating]
  unit: point
  scale: [0, 20]
  mean: 9
  sd: 3
  direction: positive
shapes: [line, valley]
strongest: 0.8
words:
  question: >-
    Can office workers' reaction times be estimated from how much caffeine they have had during the
    morning?
  finding: >-
    workers who had consumed more caffeine during the morning tended to have shorter reaction times
    at noon
  causal: >-
    An extra cup of coffee in the morning speeds up your reactions, a workplace study has proved.
  confound: >-
    A fast-paced job may drive workers to drink more coffee, while also training them to respond
    quickly.
  mechanism: >-
    Caffeine may block the brain chemical that signals tiredness, so that workers respond to the
    light sooner.
  only_y: >-
    A stiff key on one of the keyboards may slow responses, however much caffeine the worker has
    had.
  second: >-
    Sleepiness was also rated, from 0 (wide awake) to 20 (struggling to stay awake).
