id: pressure-and-creativity
people: designers
person: designer
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to rate the time pressure on their latest project from
  0 (none) to 12 (extreme). A panel of judges scored the creativity of each finished design from 0
  (routine) to 25 (highly original).
x:
  name: time pressure
  label: Time pressure (0–12)
  aliases: [pressure, deadline pressure, pressure rating, feeling rushed]
  unit: point
  scale: [0, 12]
  mean: 6
  sd: 1.9
  direction: negative
y:
  name: creativity
  label: Creativity (0–25)
  aliases: [originality, creativity score, judges' score]
  unit: point
  scale: [0, 25]
  mean: 14
  sd: 2.9
shapes: [line, peak]
words:
  question: >-
    Can the creativity of a design be estimated from how much time pressure its designer was under?
  finding: >-
    designers who reported greater time pressure tended to produce work that was judged to be less
    creative
  causal: >-
    Tight deadlines are killing creativity in the workplace, a study of professional designers has
    now proved.
  confound: >-
    Clients with small budgets may allow designers less time, and also insist on safe, conventional
    designs.
  reverse: >-
    Designers who are short of creative ideas may start late, and so come under greater time
    pressure.
  mechanism: >-
    Pressure may make designers settle on their first idea instead of going on to explore more
    original ones.
  only_y: >-
    A judge's dislike of a particular colour may lower a score, whatever pressure the designer was
    under.
