id: imagery-and-recall
people: volunteers
person: volunteer
story: >-
  {{ researcher }} gave {{ n }} {{ people }} a list of 30 nouns to learn, and had them rate their
  imagery vividness from 0 (no mental picture) to 14 (as clear as real life). Word recall was the
  number of nouns remembered ten minutes later.
x:
  name: imagery vividness
  label: Imagery vividness (0–14)
  aliases: [imagery, vividness, mental imagery, vividness rating]
  unit: point
  scale: [0, 14]
  mean: 7
  sd: 2.2
  direction: positive
y:
  name: word recall
  label: Words recalled (out of 30)
  aliases: [recall, memory, words recalled, words remembered, recall score]
  unit: word
  scale: [0, 30]
  mean: 14
  sd: 3.5
x2:
  name: concentration
  label: Concentration (0–20)
  aliases: [attention, focus, concentration rating]
  unit: point
  scale: [0, 20]
  mean: 11
  sd: 2.6
  direction: positive
words:
  question: >-
    Can the number of words that people remember be estimated from how vivid their mental images
    are?
  finding: >-
    volunteers who reported more vivid mental images tended to remember more of the words on the
    list
  causal: >-
    Picturing things more vividly in your mind's eye will transform your memory, psychologists have
    now proved.
  confound: >-
    Eagerness to please may lead volunteers to rate their images highly, and to try harder with the
    list.
  reverse: >-
    Finding that the words stick easily may lead volunteers to judge that their images must be
    vivid.
  mechanism: >-
    A vivid picture may give each word a second route into memory, making it easier to retrieve.
  only_y: >-
    A distracting noise during the memory test may lower recall, however vivid a volunteer's images
    are.
  second: >-
    Concentration during learning was also rated, from 0 (none) to 20 (total).
