id: commuting-and-cortisol
people: commuters
person: commuter
story: >-
  {{ researcher }} recorded journey time, in minutes, for {{ n }} {{ people }} travelling to work.
  On arrival each gave a saliva sample, and cortisol level was measured in nanomoles per litre, with
  higher values indicating a stronger stress response.
x:
  name: journey time
  label: Journey time (minutes)
  aliases: [commute, commuting time, travel time, journey length]
  unit: minute
  scale: [5, 110]
  mean: 48
  sd: 15
  direction: positive
y:
  name: cortisol level
  label: Cortisol (nmol/L)
  aliases: [cortisol, stress hormone, salivary cortisol, stress response]
  unit: nanomole per litre
  units: nanomoles per litre
  scale: [2, 20]
  mean: 10
  sd: 2.1
  decimals: 1
strongest: 0.75
words:
  question: >-
    Can commuters' cortisol levels on arriving at work be estimated from how long their journeys
    have taken?
  finding: >-
    commuters whose journeys took longer tended to have higher cortisol levels when they arrived at
    work
  causal: >-
    Long journeys to work are flooding our bodies with stress hormones, a study of commuters has
    proved.
  confound: >-
    Money worries may force people to live further from work, while also raising their levels of
    cortisol.
  mechanism: >-
    A longer journey may bring more crowding and delays, which prompt the body to release more
    cortisol.
  only_y: >-
    Small errors in the laboratory may alter a cortisol reading, however long the commuter's journey
    took.
