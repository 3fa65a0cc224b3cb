id: dogs-and-isolation
people: retired people
person: retired person
story: >-
  {{ researcher }} asked {{ n }} {{ people }} about dog ownership, and classed them as non-owners or
  dog owners. Social isolation was scored from 0 (well connected) to 36 (very isolated).
x:
  name: dog ownership
  label: Dog ownership
  aliases: [owning a dog, having a dog, ownership, pet ownership]
  levels: [non-owners, dog owners]
  direction: negative
y:
  name: social isolation
  label: Social isolation (0–36)
  aliases: [isolation, isolation score, feeling isolated, loneliness]
  unit: point
  scale: [0, 36]
  mean: 16
  sd: 4.8
strongest: 0.8
words:
  question: >-
    Does knowing whether retired people own a dog tell us how socially isolated they are likely to
    be?
  finding: >-
    retired people who owned a dog tended to report less social isolation than those who did not
  causal: >-
    Getting a dog rescues people from isolation after they retire, a survey of pensioners has
    proved.
  confound: >-
    Good health may let people take on a dog, and the same good health may let them visit friends.
  reverse: >-
    Being less isolated may make people readier to take on a dog, as they have friends to help with
    its care.
  mechanism: >-
    Walking a dog may lead to regular conversations with neighbours, and so reduce a person's
    isolation.
  only_y: >-
    A close friend happening to move away may increase isolation, whether or not a person owns a
    dog.
