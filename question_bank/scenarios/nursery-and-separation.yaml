id: nursery-and-separation
people: children
person: child
story: >-
  {{ researcher }} recorded the early childcare of {{ n }} {{ people }} starting school, classing
  them as home-based children or nursery children. In the first week, teachers scored separation
  distress from 0 (settles at once) to 26 (very upset when the parent leaves).
x:
  name: early childcare
  label: Early childcare
  aliases: [childcare, type of care, nursery attendance, going to nursery]
  levels: [home-based children, nursery children]
  direction: negative
y:
  name: separation distress
  label: Separation distress (0–26)
  aliases: [distress, distress score, separation anxiety, being upset]
  unit: point
  scale: [0, 26]
  mean: 12
  sd: 3.7
strongest: 0.85
words:
  question: >-
    Can children's distress on starting school be estimated from whether they went to nursery or
    stayed at home?
  finding: >-
    children who had been to nursery tended to show less distress when their parents left them at
    school
  causal: >-
    Sending children to nursery spares them the tears of starting school, a study of reception
    classes proves.
  confound: >-
    Parents who are relaxed about partings may tend to choose nursery, and to say calmer goodbyes at
    school.
  reverse: >-
    Children who have always been upset by partings may be kept at home rather than sent to nursery.
  mechanism: >-
    Nursery may teach children that a parent who leaves always comes back, so that partings become
    less upsetting.
  only_y: >-
    A bout of toothache that week may make a child more tearful, whatever childcare the child had
    before.
