# Every template that this scenario suits draws on it, once its folder is a quiz's bank.
id: practice-and-errors
people: piano students
person: student
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to log their weekly practice in hours, and then
  recorded each one's error count in a short sight-reading test.
x:
  name: weekly practice        # reads well in "weekly practice predicted ..."
  label: Practice (hours)      # for tables and axes
  aliases: [practice, practising, hours practised]
  unit: hour
  scale: [0, 20]               # no score is drawn outside this
  mean: 8
  sd: 2.4
  direction: negative          # more practice goes with fewer errors
y:
  name: error count
  label: Errors
  aliases: [errors, mistakes, wrong notes]
  unit: error
  scale: [0, 30]
  mean: 13
  sd: 3.6
