id: anxiety-and-reasoning
people: undergraduates
person: undergraduate
story: >-
  {{ researcher }} measured exam anxiety in {{ n }} {{ people }}, using a questionnaire scored from
  0 (calm) to 16 (very anxious). Each undergraduate then sat a timed paper on which reasoning
  performance was scored from 0 to 30, with a point for each correct answer.
x:
  name: exam anxiety
  label: Exam anxiety (0–16)
  aliases: [anxiety, test anxiety, anxiety score, nerves]
  unit: point
  scale: [0, 16]
  mean: 8
  sd: 2.4
  direction: negative
y:
  name: reasoning performance
  label: Reasoning (0–30)
  aliases: [reasoning, performance, reasoning score, correct answers]
  unit: point
  scale: [0, 30]
  mean: 18
  sd: 3.8
x2:
  name: working memory
  label: Working memory (0–20)
  aliases: [memory, memory score, memory capacity]
  unit: point
  scale: [0, 20]
  mean: 12
  sd: 2.5
  direction: positive
shapes: [line, peak]
words:
  question: >-
    Does knowing how anxious undergraduates are about exams tell us how well they will do on a
    reasoning paper?
  finding: >-
    undergraduates who were more anxious about exams tended to score lower on the timed reasoning
    paper
  causal: >-
    Exam nerves rob undergraduates of their powers of reasoning and drag down their marks,
    psychologists have shown.
  confound: >-
    A school that set few timed papers may leave its pupils anxious about exams, and unskilled at
    them too.
  reverse: >-
    Being weak at reasoning problems may be what makes some undergraduates so anxious about exams.
  mechanism: >-
    Anxious thoughts may take up attention that is needed for the problems, so that fewer are
    solved.
  only_y: >-
    Lucky guesses may raise some undergraduates' reasoning scores, regardless of how anxious they
    feel about exams.
  second: >-
    Working memory was also tested, on a task scored from 0 to 20, with higher scores showing
    greater capacity.
