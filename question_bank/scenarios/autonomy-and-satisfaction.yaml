id: autonomy-and-satisfaction
people: employees
person: employee
story: >-
  {{ researcher }} surveyed {{ n }} {{ people }} of an insurance company. Autonomy was scored from 0
  (no say in how the work is done) to 18 (complete freedom), and job satisfaction from 5 (very
  dissatisfied) to 35 (very satisfied).
x:
  name: autonomy
  label: Autonomy (0–18)
  aliases: [freedom, control, autonomy score, control over work]
  unit: point
  scale: [0, 18]
  mean: 10
  sd: 2.4
  direction: positive
y:
  name: job satisfaction
  label: Job satisfaction (5–35)
  aliases: [satisfaction, satisfaction score, happiness at work]
  unit: point
  scale: [5, 35]
  mean: 21
  sd: 3.9
x2:
  name: role conflict
  label: Role conflict (0–16)
  aliases: [conflict, conflicting demands, conflict score]
  unit: point
  scale: [0, 16]
  mean: 7
  sd: 2.3
  direction: negative
words:
  question: >-
    Does the amount of freedom that employees have at work tell us how satisfied they are with their
    jobs?
  finding: >-
    employees who had more freedom over their work tended to report greater satisfaction with their
    jobs
  causal: >-
    Giving staff a free hand makes them love their jobs, a survey of office workers has proved.
  confound: >-
    Promotion may bring greater freedom, along with the higher pay that makes a job satisfying.
  reverse: >-
    Satisfied employees may impress their managers, who then trust them with more freedom over their
    own work.
  mechanism: >-
    Freedom may let employees arrange their tasks around their strengths, which makes the work
    itself more satisfying.
  only_y: >-
    A miserable journey to work that morning may lower a satisfaction rating, whatever freedom the
    employee has.
  second: >-
    Role conflict was also scored, from 0 (no conflicting demands) to 16 (constant conflicting
    demands).
