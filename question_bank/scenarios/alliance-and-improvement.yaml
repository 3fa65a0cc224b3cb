id: alliance-and-improvement
people: clients
person: client
story: >-
  {{ researcher }} asked {{ n }} {{ people }} to rate their therapeutic alliance (the bond with
  their therapist) from 4 (very weak) to 28 (very strong). After twelve sessions, symptom severity
  was scored from 0 (no symptoms) to 21 (severe symptoms).
x:
  name: therapeutic alliance
  label: Alliance (4–28)
  aliases: [alliance, bond, bond with the therapist, alliance rating]
  unit: point
  scale: [4, 28]
  mean: 18
  sd: 2.5
  direction: negative
y:
  name: symptom severity
  label: Symptom severity (0–21)
  aliases: [symptoms, severity, symptom score]
  unit: point
  scale: [0, 21]
  mean: 10
  sd: 3.3
words:
  question: >-
    Does the strength of clients' bond with their therapist tell us how severe their symptoms will
    be after therapy?
  finding: >-
    clients who reported a stronger bond with their therapist tended to have milder symptoms after
    twelve sessions
  causal: >-
    Getting on well with your therapist makes your symptoms melt away, a study of therapy clients
    proves.
  confound: >-
    Secure relationships at home may make a therapist easier to trust, and may speed recovery too.
  reverse: >-
    Clients whose symptoms are already easing may feel grateful, and so rate the bond with their
    therapist highly.
  mechanism: >-
    A strong bond may encourage clients to attempt difficult exercises, which in turn reduce their
    symptoms.
  only_y: >-
    A burst pipe at home in the final week may worsen symptoms, however strong the bond in therapy.
