id: languages-and-switching
people: adults
person: adult
story: >-
  {{ researcher }} recorded the language background of {{ n }} {{ people }}, who had grown up as
  either monolinguals or bilinguals. Each sorted cards under changing rules, and mental flexibility
  was scored from 0 (very inflexible) to 40 (very flexible).
x:
  name: language background
  label: Language background
  aliases: [language group, bilingualism, being bilingual, number of languages]
  levels: [monolinguals, bilinguals]
  direction: positive
y:
  name: mental flexibility
  label: Mental flexibility (0–40)
  aliases: [flexibility, flexibility score, card sorting, sorting score]
  unit: point
  scale: [0, 40]
  mean: 24
  sd: 4.5
words:
  question: >-
    Does knowing whether adults grew up with one language or two tell us how mentally flexible they
    are?
  finding: >-
    adults who had grown up with two languages tended to score higher on mental flexibility than
    monolinguals
  causal: >-
    Growing up with a second language makes the mind more flexible for life, scientists have now
    proved.
  confound: >-
    Moving between countries in childhood may make people bilingual, while also teaching them to
    adapt to new rules.
  mechanism: >-
    Switching between two languages every day may exercise the control of attention, and so improve
    mental flexibility.
  only_y: >-
    A noise in the corridor may lower someone's sorting score, however many languages that person
    speaks.
