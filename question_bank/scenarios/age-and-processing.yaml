id: age-and-processing
people: adults
person: adult
story: >-
  {{ researcher }} recorded the age, in years, of {{ n }} {{ people }} on a research panel.
  Processing speed was the number of symbols matched to digits in two minutes, so that higher scores
  meant faster work.
x:
  name: age
  label: Age (years)
  aliases: [years of age, how old they are, age in years]
  unit: year
  scale: [18, 90]
  mean: 54
  sd: 12.5
  direction: negative
y:
  name: processing speed
  label: Symbols matched
  aliases: [speed, mental speed, symbols, symbols matched]
  unit: symbol
  scale: [15, 120]
  mean: 66
  sd: 13
x2:
  name: education
  label: Education (years)
  aliases: [schooling, years of education, time in education]
  unit: year
  scale: [7, 22]
  mean: 14
  sd: 2.4
  direction: positive
strongest: 0.8
words:
  question: >-
    Does knowing how old adults are tell us how quickly they will match symbols to digits?
  finding: >-
    older adults tended to match fewer symbols in the two minutes allowed than younger adults did
  causal: >-
    Every birthday makes your brain work a little more slowly, a survey of different generations
    proves.
  confound: >-
    Those born before computers were common are older now, and may also have had less practice at
    speeded tasks.
  mechanism: >-
    Ageing may thin the insulation around nerve fibres, so that signals cross the brain more slowly.
  only_y: >-
    An interruption during the two minutes may lower a score, however old or young the person is.
  second: >-
    Education was also recorded, as the number of years spent in full-time study.
