id: cohesion-and-effort
people: rowers
person: rower
story: >-
  {{ researcher }} asked {{ n }} {{ people }}, each from a different crew, to rate team cohesion
  from 5 (divided) to 25 (united). Each rower's training effort was scored by a coach, from 0
  (minimal) to 20 (maximal).
x:
  name: team cohesion
  label: Team cohesion (5–25)
  aliases: [cohesion, team spirit, unity, cohesion rating]
  unit: point
  scale: [5, 25]
  mean: 16
  sd: 2.8
  direction: positive
y:
  name: training effort
  label: Training effort (0–20)
  aliases: [effort, effort score, how hard they train]
  unit: point
  scale: [0, 20]
  mean: 12
  sd: 2.3
x2:
  name: enjoyment
  label: Enjoyment (0–15)
  aliases: [enjoyment of rowing, enjoyment rating, fun]
  unit: point
  scale: [0, 15]
  mean: 9
  sd: 2
  direction: positive
words:
  question: >-
    Does knowing how united rowers feel their crew is tell us how hard they will work in training?
  finding: >-
    rowers who felt that their crew was more united tended to put more effort into their training
  causal: >-
    Team spirit makes athletes train harder than they otherwise would, a study of rowers has proved.
  confound: >-
    An inspiring captain may bring a crew together, and may also persuade each rower to work harder.
  reverse: >-
    Rowers who train hard may be welcomed more warmly by their crew, and so see it as united.
  mechanism: >-
    Feeling close to a crew may make rowers unwilling to let others down, so they try harder.
  only_y: >-
    A blistered hand may hold a rower back in training, however united or divided the crew may be.
  second: >-
    Enjoyment of the sport was also rated, from 0 (none) to 15 (a great deal).
