id: workload-and-exhaustion
people: nurses
person: nurse
story: >-
  {{ researcher }} used hospital records to find the weekly overtime, in hours, worked by each of
  {{ n }} {{ people }}. The nurses also completed a measure of emotional exhaustion, scored from 0
  (not at all drained) to 30 (completely drained).
x:
  name: weekly overtime
  label: Overtime (hours a week)
  aliases: [overtime, overtime hours, extra hours, hours of overtime]
  unit: hour
  scale: [0, 14]
  mean: 6
  sd: 2.1
  direction: positive
y:
  name: emotional exhaustion
  label: Exhaustion (0–30)
  aliases: [exhaustion, exhaustion score, burnout, feeling drained]
  unit: point
  scale: [0, 30]
  mean: 15
  sd: 3.7
x2:
  name: supervisor support
  label: Supervisor support (0–18)
  aliases: [support, support score, manager support]
  unit: point
  scale: [0, 18]
  mean: 10
  sd: 2.6
  direction: negative
words:
  question: >-
    Can we tell how emotionally exhausted nurses feel from the amount of overtime that they work
    each week?
  finding: >-
    nurses who worked more hours of overtime each week tended to report greater emotional exhaustion
  causal: >-
    Working extra hours is burning nurses out and leaving them emotionally drained, a hospital study
    proves.
  confound: >-
    Wards with very ill patients may need more overtime, and be emotionally draining to work on as
    well.
  reverse: >-
    Exhausted nurses may get through their paperwork more slowly, and so have to stay on after their
    shifts.
  mechanism: >-
    Overtime may cut into the time that nurses need to recover between shifts, leaving them more
    drained.
  only_y: >-
    A recent quarrel with a neighbour may leave a nurse feeling drained, regardless of the hours
    worked.
  second: >-
    Supervisor support was also rated, from 0 (none) to 18 (a great deal).
