id: music-and-pitch
people: adults
person: adult
story: >-
  {{ researcher }} recorded the musical background of {{ n }} {{ people }}, classing them as novices
  or musicians. Pitch discrimination was scored from 0 to 45, with a point for each pair of tones in
  which the higher was correctly identified.
x:
  name: musical background
  label: Musical background
  aliases: [musical training, musicianship, being a musician, musical experience]
  levels: [novices, musicians]
  direction: positive
y:
  name: pitch discrimination
  label: Pitch discrimination (0–45)
  aliases: [pitch, pitch score, discrimination, telling tones apart]
  unit: point
  scale: [0, 45]
  mean: 32
  sd: 4
words:
  question: >-
    Can people's skill at telling tones apart be estimated from whether or not they are musicians?
  finding: >-
    musicians tended to identify the higher of two tones correctly more often than novices did
  causal: >-
    Learning a musical instrument gives you a sharper ear for pitch, a listening study has proved.
  confound: >-
    Musical parents may arrange early lessons for their children, besides passing on genes for a
    sharp ear.
  reverse: >-
    People who can already hear fine differences in pitch may be more likely to become musicians.
  mechanism: >-
    Years of tuning an instrument may sharpen the brain's response to small differences between one
    tone and another.
  only_y: >-
    Traffic noise during the test may lower a listener's score, whether or not that listener is a
    musician.
