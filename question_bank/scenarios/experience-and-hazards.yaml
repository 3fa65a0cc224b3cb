id: experience-and-hazards
people: motorists
person: motorist
story: >-
  {{ researcher }} recorded the driving experience of {{ n }} {{ people }}, who were either learners
  or qualified drivers. Each motorist watched filmed road scenes containing 28 developing dangers,
  and hazard perception was the number of hazards spotted in time.
x:
  name: driving experience
  label: Driving experience
  aliases: [experience, licence status, driver group, being qualified]
  levels: [learners, qualified drivers]
  direction: positive
y:
  name: hazard perception
  label: Hazards spotted (out of 28)
  aliases: [hazards, hazards spotted, hazard score, hazard detection]
  unit: hazard
  scale: [0, 28]
  mean: 16
  sd: 3.6
words:
  question: >-
    Does knowing whether drivers are learners or fully qualified tell us how many hazards they will
    spot?
  finding: >-
    qualified drivers tended to spot more of the hazards in the filmed road scenes than learners did
  causal: >-
    Getting a full driving licence makes people better at spotting danger on the road, researchers
    have proved.
  confound: >-
    Older people have had longer in which to qualify, and age may also make them warier of possible
    dangers.
  reverse: >-
    People who are good at spotting hazards may pass their test sooner, and so become qualified
    drivers.
  mechanism: >-
    Time on the road may teach drivers where dangers usually appear, so that they look there sooner.
  only_y: >-
    Sneezing at the wrong moment may make someone miss a hazard, whether that person is qualified or
    not.
