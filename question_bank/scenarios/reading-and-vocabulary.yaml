id: reading-and-vocabulary
people: children
person: child
story: >-
  {{ researcher }} asked the parents of {{ n }} {{ people }} to keep a diary of shared reading,
  counted as the number of sessions in a fortnight. Each child's vocabulary was then scored from 0
  to 40, with a point for each picture named correctly.
x:
  name: shared reading
  label: Shared reading (sessions)
  aliases: [reading, reading sessions, story sessions, being read to]
  unit: session
  scale: [0, 20]
  mean: 9
  sd: 2.6
  direction: positive
y:
  name: vocabulary
  label: Vocabulary (0–40)
  aliases: [vocabulary score, vocabulary size, word knowledge, pictures named]
  unit: point
  scale: [0, 40]
  mean: 23
  sd: 3.9
x2:
  name: listening skill
  label: Listening skill (0–15)
  aliases: [listening, listening score, listening ability]
  unit: point
  scale: [0, 15]
  mean: 8
  sd: 2.2
  direction: positive
words:
  question: >-
    Does how often parents read with their children tell us how large the children's vocabularies
    will be?
  finding: >-
    children whose parents read with them more often tended to score higher on the vocabulary test
  causal: >-
    Reading with your children more often will give them a bigger vocabulary, new research has
    proved.
  confound: >-
    Parents who love language may read aloud more, as well as using richer words in everyday
    conversation.
  reverse: >-
    Children who already know many words may enjoy stories more, and so ask for them more often.
  mechanism: >-
    Books may introduce children to words that are rare in conversation, and so enlarge their
    vocabulary.
  only_y: >-
    Having a cold on the day may lower a child's score, however often the family reads together.
  second: >-
    Listening skill was also tested, on a task scored from 0 (weak) to 15 (strong).
