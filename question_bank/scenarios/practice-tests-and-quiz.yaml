id: practice-tests-and-quiz
people: students
person: student
story: >-
  {{ researcher }} recorded self-testing in {{ n }} {{ people }}, as the number of optional practice
  tests taken during a module. Quiz performance at the end of the module was marked from 0 to 35,
  with a mark for each correct answer.
x:
  name: self-testing
  label: Practice tests taken
  aliases: [practice, practice tests, tests taken, retrieval practice]
  unit: test
  scale: [0, 14]
  mean: 6
  sd: 2
  direction: positive
y:
  name: quiz performance
  label: Quiz mark (0–35)
  aliases: [quiz, quiz mark, quiz score, performance, marks]
  unit: mark
  scale: [0, 35]
  mean: 22
  sd: 3.6
x2:
  name: attendance
  label: Lectures attended (out of 22)
  aliases: [lecture attendance, lectures, lectures attended]
  unit: lecture
  scale: [0, 22]
  mean: 14
  sd: 2.5
  direction: positive
words:
  question: >-
    Does the number of practice tests that students take tell us how well they will do in the final
    quiz?
  finding: >-
    students who took more practice tests during the module tended to earn higher marks in the final
    quiz
  causal: >-
    Taking extra practice tests pushes up students' marks at the end of the module, a study proves.
  confound: >-
    A strong interest in the subject may lead students to take practice tests, and to learn more
    from their reading.
  mechanism: >-
    Retrieving facts in a practice test may strengthen memory for them, making them easier to recall
    in the quiz.
  only_y: >-
    A headache on the day may lower a student's mark, however many practice tests that student has
    taken.
  second: >-
    Attendance was also recorded, as the number of lectures attended out of 22.
