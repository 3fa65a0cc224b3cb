id: confidence-and-putting
people: golfers
person: golfer
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to rate their self-confidence from 0 (none) to 15
  (complete). Each then took 30 putts from the same distance, and putting success was the number
  holed.
x:
  name: self-confidence
  label: Self-confidence (0–15)
  aliases: [confidence, confidence rating, self-belief]
  unit: point
  scale: [0, 15]
  mean: 8
  sd: 2
  direction: positive
y:
  name: putting success
  label: Putts holed (out of 30)
  aliases: [putting, putts, putts holed, putting performance, success]
  unit: putt
  scale: [0, 30]
  mean: 17
  sd: 3.4
words:
  question: >-
    Does knowing how confident golfers feel beforehand tell us how many putts they will go on to
    hole?
  finding: >-
    golfers who felt more confident beforehand tended to hole more of their putts during the test
  causal: >-
    Simply believing in yourself makes the ball drop into the hole more often, sport psychologists
    have proved.
  confound: >-
    Years of good coaching may build up a golfer's confidence, as well as producing a more accurate
    stroke.
  reverse: >-
    Being good at holing putts may be what makes some golfers feel so confident in themselves.
  mechanism: >-
    Confidence may keep a golfer's muscles relaxed, producing a smoother stroke that holes more of
    the putts.
  only_y: >-
    A sudden gust of wind may push some putts off line, however confident the golfer feels.
