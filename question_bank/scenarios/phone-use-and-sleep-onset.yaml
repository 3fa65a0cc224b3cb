id: phone-use-and-sleep-onset
people: sixth-formers
person: sixth-former
story: >-
  {{ researcher }} used an app to log evening phone use, in minutes, for {{ n }} {{ people }}. A
  wrist monitor recorded sleep delay, the number of minutes that each took to fall asleep after
  turning out the light.
x:
  name: evening phone use
  label: Phone use (minutes)
  aliases: [phone use, phone time, screen time, time on the phone]
  unit: minute
  scale: [0, 240]
  mean: 105
  sd: 35
  direction: positive
y:
  name: sleep delay
  label: Time to fall asleep (minutes)
  aliases: [time to fall asleep, sleep latency, sleep onset, delay]
  unit: minute
  scale: [1, 70]
  mean: 26
  sd: 8
strongest: 0.8
words:
  question: >-
    Does the time that sixth-formers spend on their phones tell us how long they will take to fall
    asleep?
  finding: >-
    sixth-formers who spent longer on their phones in the evening tended to take longer to fall
    asleep
  causal: >-
    Using a phone in the evening keeps teenagers lying awake at night, a new study has proved.
  confound: >-
    Falling out with friends may prompt long evenings of messaging, while the worry keeps teenagers
    awake.
  reverse: >-
    Teenagers who know that they are slow to fall asleep may pass the time on their phones instead.
  mechanism: >-
    Bright light from the screen may hold back the hormone melatonin, so that sleep takes longer to
    come.
  only_y: >-
    A neighbour's barking dog may keep a sixth-former awake, however much or little the phone was
    used.
