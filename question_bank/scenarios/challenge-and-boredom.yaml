id: challenge-and-boredom
people: pupils
person: pupil
story: >-
  After a science lesson, {{ researcher }} asked {{ n }} {{ people }} to rate task difficulty from 0
  (very easy) to 18 (very hard). The pupils also rated their boredom from 0 (absorbed) to 28
  (thoroughly bored).
x:
  name: task difficulty
  label: Task difficulty (0–18)
  aliases: [difficulty, challenge, difficulty rating, how hard the work was]
  unit: point
  scale: [0, 18]
  mean: 9
  sd: 2.5
  direction: negative
y:
  name: boredom
  label: Boredom (0–28)
  aliases: [boredom rating, boredom score, feeling bored]
  unit: point
  scale: [0, 28]
  mean: 13
  sd: 3.7
shapes: [line, valley]
words:
  question: >-
    Can we tell how bored pupils are in a lesson from how difficult they find the work?
  finding: >-
    pupils who found the work more difficult tended to report less boredom during the science lesson
  causal: >-
    Setting harder work banishes boredom from the classroom, a study of school science lessons has
    proved.
  confound: >-
    Having covered the topic at a previous school may make the work seem easy, and the lesson dull.
  reverse: >-
    Bored pupils may skim over the harder questions, and so come away thinking that the work was
    easy.
  mechanism: >-
    Harder work may demand a pupil's full attention, leaving less room for the mind to wander.
  only_y: >-
    Sitting in a stuffy corner may add to a pupil's boredom, however easy or hard the work seems.
