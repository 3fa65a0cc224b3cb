id: arousal-and-darts
people: darts players
person: darts player
story: >-
  Just before a match, {{ researcher }} asked {{ n }} {{ people }} to rate their arousal from 0
  (drowsy) to 20 (extremely keyed up). Throwing accuracy was the number of hits on a target in 36
  throws.
x:
  name: arousal
  label: Arousal (0–20)
  aliases: [arousal rating, arousal level, feeling keyed up, activation]
  unit: point
  scale: [0, 20]
  mean: 10
  sd: 2.7
  direction: positive
y:
  name: throwing accuracy
  label: Hits (out of 36)
  aliases: [accuracy, hits, number of hits, performance]
  unit: hit
  scale: [0, 36]
  mean: 20
  sd: 3.8
shapes: [line, peak]
words:
  question: >-
    Can the accuracy of darts players be estimated from how keyed up they feel before a match?
  finding: >-
    players who felt more keyed up before the match tended to hit the target more often
  causal: >-
    Getting yourself fired up before a match makes your darts fly straighter, sport scientists have
    proved.
  confound: >-
    Caring deeply about the sport may leave players keyed up, and also make them practise until they
    are accurate.
  reverse: >-
    Being an accurate thrower may give a player a real chance of winning, and so more to be keyed up
    about.
  mechanism: >-
    Higher arousal may narrow a player's attention on to the target, so that more throws hit it.
  only_y: >-
    A dart may happen to bounce off the wire, however keyed up or calm the player feels.
