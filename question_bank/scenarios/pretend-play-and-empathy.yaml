id: pretend-play-and-empathy
people: children
person: child
story: >-
  {{ researcher }} watched {{ n }} {{ people }} at a nursery for a week, and counted each one's
  episodes of pretend play. Each child then heard short stories about other people's feelings, and
  emotion understanding was scored from 0 (none) to 24 (excellent).
x:
  name: pretend play
  label: Pretend play (episodes)
  aliases: [play, pretending, make-believe, play episodes]
  unit: episode
  scale: [0, 25]
  mean: 9
  sd: 2.3
  direction: positive
y:
  name: emotion understanding
  label: Emotion understanding (0–24)
  aliases: [understanding, understanding of feelings, emotion score, empathy]
  unit: point
  scale: [0, 24]
  mean: 13
  sd: 3.2
words:
  question: >-
    Can children's grasp of other people's feelings be estimated from how often they play games of
    make-believe?
  finding: >-
    children who engaged in more pretend play tended to show a better understanding of other
    people's feelings
  causal: >-
    Games of make-believe teach young children to understand how other people feel, a nursery study
    proves.
  confound: >-
    Older siblings may draw children into games of pretending, and teach them about feelings at
    other times.
  reverse: >-
    Children who already understand feelings well may find make-believe easier, and so join in more
    often.
  mechanism: >-
    Acting out a role may give children practice in taking another's view, which improves their
    understanding.
  only_y: >-
    A lucky guess about one of the stories may raise a score, however often the child pretends.
