id: rumination-and-sleep
people: clients
person: client
story: >-
  At a counselling service, {{ researcher }} measured rumination (dwelling on problems) in {{ n }}
  {{ people }}, on a scale from 0 (never) to 24 (constantly). The clients also rated their sleep
  quality from 0 (very poor) to 14 (excellent).
x:
  name: rumination
  label: Rumination (0–24)
  aliases: [brooding, dwelling on problems, rumination score, overthinking]
  unit: point
  scale: [0, 24]
  mean: 13
  sd: 2.8
  direction: negative
y:
  name: sleep quality
  label: Sleep quality (0–14)
  aliases: [sleep, sleep rating, quality of sleep, how well they sleep]
  unit: point
  scale: [0, 14]
  mean: 7
  sd: 2.25
x2:
  name: evening relaxation
  label: Relaxation (0–12)
  aliases: [relaxation, winding down, relaxation rating]
  unit: point
  scale: [0, 12]
  mean: 6
  sd: 1.9
  direction: positive
words:
  question: >-
    Can we tell how well clients sleep from how much they tend to dwell on their problems?
  finding: >-
    clients who dwelt more on their problems tended to report a poorer quality of sleep
  causal: >-
    Brooding over your problems is wrecking your sleep, according to a new study of counselling
    clients.
  confound: >-
    Trouble at work may give clients more to brood over, while the late hours it brings spoil their
    sleep.
  reverse: >-
    Sleeping badly may leave clients too tired to shake off unwelcome thoughts, so that they
    ruminate more.
  mechanism: >-
    Going over problems may keep the body aroused at bedtime, making sleep lighter and more broken.
  only_y: >-
    Roadworks outside the bedroom window may spoil a client's sleep, however much or little that
    client ruminates.
  second: >-
    Evening relaxation was also rated, from 0 (never winds down) to 12 (always winds down).
