id: shifts-and-fatigue
people: factory workers
person: factory worker
story: >-
  {{ researcher }} recorded the shift pattern of {{ n }} {{ people }}, who were either day workers
  or night workers. At the end of a week, fatigue was scored from 0 (fresh) to 40 (worn out).
x:
  name: shift pattern
  label: Shift pattern
  aliases: [shift, type of shift, day or night work, working nights]
  levels: [day workers, night workers]
  direction: positive
y:
  name: fatigue
  label: Fatigue (0–40)
  aliases: [tiredness, fatigue score, exhaustion, feeling tired]
  unit: point
  scale: [0, 40]
  mean: 21
  sd: 5.2
words:
  question: >-
    Can the fatigue of factory workers be estimated from whether they work by day or by night?
  finding: >-
    night workers tended to report more fatigue at the end of the week than day workers did
  causal: >-
    Working through the night wears people out and drains their energy, a factory study has proved.
  confound: >-
    Caring for a relative during the day may lead people to choose nights, and is tiring in itself.
  mechanism: >-
    Night work may force people to sleep against their body clock, so that their rest is less
    refreshing.
  only_y: >-
    Catching a cold that week may add to a worker's fatigue, whichever shift that person works.
