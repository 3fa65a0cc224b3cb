id: identity-and-helping
people: residents
person: resident
story: >-
  {{ researcher }} asked {{ n }} {{ people }} of a small town to rate their community identification
  from 1 (no sense of belonging) to 15 (a very strong sense). Each resident then kept a diary for a
  month, and neighbourly helping was the number of favours done.
x:
  name: community identification
  label: Identification (1–15)
  aliases: [identification, belonging, sense of belonging, community identity]
  unit: point
  scale: [1, 15]
  mean: 8
  sd: 1.9
  direction: positive
y:
  name: neighbourly helping
  label: Favours in a month
  aliases: [helping, favours, favours done, helpfulness]
  unit: favour
  scale: [0, 30]
  mean: 10
  sd: 3.1
words:
  question: >-
    Does the strength of residents' sense of belonging tell us how often they will help their
    neighbours?
  finding: >-
    residents who identified more strongly with their community tended to do more favours for their
    neighbours
  causal: >-
    Feeling part of a community turns people into kinder and more helpful neighbours, a diary study
    proves.
  confound: >-
    Living in the town for many years may bring a sense of belonging, along with more requests for
    help.
  reverse: >-
    Regularly doing favours for neighbours may be what gives some residents their strong sense of
    belonging.
  mechanism: >-
    Identifying with the town may make neighbours' problems feel like one's own, and so prompt more
    helping.
  only_y: >-
    A neighbour's car breaking down that month may add several favours, whatever the resident's
    sense of belonging.
