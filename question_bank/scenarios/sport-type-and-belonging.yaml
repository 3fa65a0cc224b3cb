id: sport-type-and-belonging
people: athletes
person: athlete
story: >-
  {{ researcher }} recorded sport type for {{ n }} {{ people }} at a university, classing them as
  solo competitors or team players. Each athlete's sense of belonging at the university was scored
  from 8 (very weak) to 48 (very strong).
x:
  name: sport type
  label: Sport type
  aliases: [sport, kind of sport, type of sport, team or solo sport]
  levels: [solo competitors, team players]
  direction: positive
y:
  name: sense of belonging
  label: Belonging (8–48)
  aliases: [belonging, belonging score, fitting in, feeling included]
  unit: point
  scale: [8, 48]
  mean: 30
  sd: 5.4
strongest: 0.85
words:
  question: >-
    Can athletes' sense of belonging at university be estimated from whether they compete alone or
    in teams?
  finding: >-
    team players tended to report a stronger sense of belonging at university than solo competitors
    did
  causal: >-
    Joining a sports team makes students feel at home at university, a survey of athletes has
    proved.
  confound: >-
    A sociable personality may draw athletes towards team sports, besides helping them to fit in
    anywhere.
  reverse: >-
    Athletes who already feel that they belong at the university may be readier to join its teams.
  mechanism: >-
    Training with a team may provide a ready-made circle of friends, which strengthens the feeling
    of belonging.
  only_y: >-
    Being allocated friendly flatmates may strengthen an athlete's sense of belonging, whichever
    kind of sport is played.
