id: catastrophising-and-activity
people: patients
person: patient
story: >-
  At a back-pain clinic, {{ researcher }} measured catastrophising (expecting the worst) in {{ n }}
  {{ people }}, on a scale from 0 (never) to 26 (all the time). Daily functioning was scored from 0
  (very restricted) to 32 (unrestricted).
x:
  name: catastrophising
  label: Catastrophising (0–26)
  aliases: [expecting the worst, catastrophic thinking, catastrophising score]
  unit: point
  scale: [0, 26]
  mean: 12
  sd: 2.6
  direction: negative
y:
  name: daily functioning
  label: Daily functioning (0–32)
  aliases: [functioning, functioning score, everyday activity, ability to do daily tasks]
  unit: point
  scale: [0, 32]
  mean: 19
  sd: 4
words:
  question: >-
    Can we tell how well patients manage everyday tasks from how much they expect the worst of their
    pain?
  finding: >-
    patients who more often expected the worst of their pain tended to manage everyday tasks less
    well
  causal: >-
    Fearing the worst is what stops people with back pain from getting on with life, researchers
    prove.
  confound: >-
    A more serious back injury may give patients more to fear, as well as restricting what they can
    do.
  reverse: >-
    Struggling with ordinary tasks day after day may lead patients to expect the worst of their
    pain.
  mechanism: >-
    Expecting the worst may make patients avoid movement, so that their muscles weaken and tasks
    become harder.
  only_y: >-
    A recently sprained wrist may make daily tasks harder, whatever the patient thinks about the
    back pain.
