# Other words for the things that psychologists measure. A variable whose name or alias holds a word of a
# family is also known by the rest of it. Words after "|" name the opposite end: "calmer" is less anxiety.
families:
  - sleep slept asleep rest rested shuteye bed nap
  - mood happy happiness cheerful wellbeing joy positivity | sad unhappy miserable grumpy
  - satisfaction satisfied content contentment happy happiness fulfilled fulfilment | dissatisfied unhappy
  - stress stressed stressful strain pressure tension pss | relaxed calm
  - anxiety anxious worry worried nervous nerves fear afraid gad | calm relaxed
  - depression depressed depressive sad sadness bdi phq
  - loneliness lonely isolation isolated ucla
  - rumination ruminate overthinking overthink brood dwell
  - mindfulness mindful maas meditation meditate
  - esteem confidence confident worth rosenberg efficacy
  - extraversion extroversion extravert extrovert outgoing sociable sociability | introverted shy
  - neuroticism neurotic
  - conscientiousness conscientious organised diligent
  - memory recall remember memorise retention recognition | forget forgot
  - coffee caffeine espresso latte
  - alcohol drink drank booze beer wine drunk
  - smoking smoke smoker cigarette nicotine tobacco
  - exercise workout gym activity active training train fitness sport jog run walk
  - study studied revision revise preparation prepare homework
  - practice practise rehearsal rehearse training train
  - exam test mark grade gpa performance achievement attainment quiz
  - performance perform productivity productive output
  - attendance attend lecture class seminar | absence absent skip
  - absence absent absenteeism sick missed
  - age old aged birthday ageing aging | young
  - reaction rt response respond react latency
  - sibling brother sister family
  - media instagram tiktok facebook socials scroll online snapchat
  - screen phone smartphone device tv television scroll
  - gaming game gamer videogame play console xbox playstation
  - rotation spatial visuospatial
  - cortisol hormone
  - wait waiting queue
  - pain ache hurt painful sore discomfort
  - income salary pay wage earnings earn money rich wealthy
  - burnout burnt burned exhaustion exhausted
  - fatigue tired tiredness exhaustion exhausted sleepy sleepiness drowsy | alert energetic
  - aggression aggressive hostility hostile anger angry violent violence
  - attention concentration concentrate focus attentive vigilance | distracted
  - motivation motivated engagement engaged
  - support supported friend friendship
  - error mistake lapse slip | accurate
  - accuracy accurate correct
  - comprehension understanding understand understood
  - vocabulary vocab word lexicon
  - reading read book
  - intelligence iq intelligent smart clever
  - weight weigh bmi heavy
  - height tall
  - temperature heat hot warm | cold cool
  - noise noisy loud loudness volume
  - commute commuting travel journey
  - workload work worked overtime
  - procrastination procrastinate delay
  - perfectionism perfectionist perfectionistic
  - empathy empathic empathetic compassion
  - gratitude grateful thankful
  - optimism optimistic hopeful | pessimistic
  - resilience resilient
  - creativity creative originality idea
  - trust trusting
  - health healthy | ill sick
  - dose dosage drug medication
  - therapy treatment treated intervention cbt counselling counseling
  - experience experienced tenure seniority
  - education educated schooling
  - speed fast quick pace | slow
  - price cost bill expensive | cheap
  - parent parental mother father mum dad
  - child children kid son daughter
  - liking like enjoy enjoyment appeal attitude
  - advert ad advertisement commercial
  - risk risky daring reckless | cautious
  - tip gratuity
  - donation donate generosity generous charity
  - difficulty difficult hard challenge challenging tough demanding | easy simple
  - boredom bored boring dull | interested absorbed
  - alertness alert wakefulness | drowsy groggy
  - vitality energy energetic lively vigour | tired
  - step walk walking pedometer
  - helping helpful kindness kind altruism altruistic prosocial neighbourly favour
  - cohesion cohesive unity togetherness united
  - belonging belong identification identify connectedness connected
  - flexibility flexible switching | rigid inflexible
  - functioning function disability
  - autonomy freedom independence independent
  - effort try trying
  - catastrophising catastrophizing catastrophise catastrophize
  - impulsivity impulsive impulsiveness | restrained
  - narcissism narcissistic narcissist
  - agreeableness agreeable
  - openness open curious curiosity
  - shyness shy timid | outgoing bold
  - prejudice prejudiced bias biased racism racist | tolerant
  - contact interaction interact socialising socialise socializing socialize
  - attachment attached bond bonding closeness alliance rapport
  - conflict argument argue arguing quarrel row
  - bullying bullied bully victimisation victimization
  - insomnia sleeplessness sleepless
  - craving crave urge
  - distress distressed upset
  - guilt guilty shame ashamed
  - jealousy jealous envy envious
  - hunger hungry appetite
  - eating eat ate food snack calorie intake meal
  - sugar sweet sugary
  - fruit vegetable veg
  - water hydration hydrated
  - cannabis weed marijuana
  - music song listening listen
  - nature outdoor outside park green greenery
  - sunlight daylight sunshine sun light
  - religiosity religious religion faith
  - attractiveness attractive looks
  - popularity popular liked
  - humour humor funny joke laugh laughter
  - grit gritty perseverance persistence persistent persist
  - conformity conform obedience obey compliance comply
  - cooperation cooperate cooperative teamwork
  - commitment committed loyalty loyal
  - turnover quit quitting resign
  - spending spend shopping purchase
  - debt owe loan
  - gambling gamble bet betting
  - maths math mathematics arithmetic numeracy
  - reasoning logic logical
  - fluency fluent
  - distractor distraction distracted interruption interrupted notification
  - bystander onlooker witness crowd
  - pulse heart heartbeat bpm
  - arousal aroused excitement excited
  - imagery imagine vivid vividness visualise
  - forgiveness forgive forgiving
  - materialism materialistic
  - pet dog cat animal

# Other words for a group of a two-group study. An underscore joins the words of a phrase.
groups:
  - control placebo waitlist waiting untreated comparison sham
  - therapy treatment treated intervention cbt counselling
  - drug medication medicated pill
  - silence silent quiet
  - male men man boy guy
  - female women woman girl
  - morning early lark
  - evening night late owl
  - online remote virtual
  - person classroom campus face
  - urban city town
  - rural country countryside village
  - young younger
  - old older elderly
  - laptop typed typing computer
  - longhand handwritten handwriting hand pen
  - paper print printed
  - screen digital tablet
  - single unpartnered
  - partnered relationship coupled married
  - caffeine coffee caffeinated
  - decaf decaffeinated
  - sleep slept nap napped
  - awake wake
  - firstborn eldest oldest first
  - remote home
  - novice beginner
  - expert experienced
  - individual solo alone
  - monolingual unilingual one_language single_language speak_one speak_only_one speaking_one
  - bilingual multilingual bilingualism two_languages second_language dual_language speak_two
  - learner novice beginner trainee inexperienced
  - qualified licensed licence license experienced
  - left lefty leftie lefthander
  - right righty rightie righthander
  - introvert introverted
  - extravert extrovert extraverted extroverted
  - vegetarian veggie vegan
  - omnivore meat
  - musician musical
  - athlete sporty
  - active exerciser
  - sedentary inactive
  - music song
  - deprived sleepless all_nighter no_sleep
  - spaced spacing distributed
  - massed cram crammed cramming
  - nursery daycare creche
  - patient clinical
  - employed working
  - unemployed jobless
  - international overseas foreign
  - domestic local

# More of these is worse, so "improves" means that they fall.
unwelcome: anxiety depression depressive stress pain error mistake loneliness rumination burnout fatigue
  aggression symptom distress worry fear insomnia procrastination absence absenteeism reaction latency
  craving anger hostility exhaustion problem difficulty impairment pressure cortisol sleepiness negative
  prejudice conflict neuroticism lapse relapse severity bias dissatisfaction paranoia impulsivity boredom
  interference disturbance complaint accident tiredness phobia shame guilt jealousy delay completion
  isolation absent mindedness catastrophising distraction bullying victimisation stigma irritability
  disability forgetting forgetfulness nightmare awakening crash injury debt turnover intrusion hopelessness

# These turn an unwelcome name round, as in "pain tolerance".
welcome: tolerance relief control solving improvement reduction recovery management regulation coping
  resistance resolution detection threshold

# Naming one of these that is not in the study names a different variable.
constructs: sleep mood happiness satisfaction stress anxiety depression loneliness rumination mindfulness
  esteem extraversion neuroticism memory burnout aggression motivation intelligence iq income weight height
  pain empathy optimism creativity wellbeing gpa fatigue pressure cholesterol cortisol salary confidence
  concentration vocabulary prejudice procrastination perfectionism resilience gratitude attendance
  temperature boredom productivity narcissism impulsivity conscientiousness agreeableness popularity
  appetite caffeine alcohol exercise

# "Slower" means more of these, and less of anything else.
durations: time latency rt duration delay

# Words of a name that do not pick out the variable by themselves.
generic: score level number amount total average mean rating scale time daily weekly hour minute day week
  month year use usage quality rate count index measure perceived self trait state general overall final
  group condition type status point per spent size frequency symptom test task positive negative social

# Units that convert into each other: the size of each, and its spellings.
units:
  time:
    0.001: millisecond ms msec milisecond milli
    1: second sec s
    60: minute min
    3600: hour hr h
    86400: day
    604800: week wk
    2629800: month
    31557600: year yr birthday
    315576000: decade
  mass:
    0.001: milligram mg
    1: gram g
    1000: kilogram kg kilo
  length:
    0.001: millimetre millimeter mm
    0.01: centimetre centimeter cm
    1: metre meter
    1000: kilometre kilometer km
    1609.344: mile
    0.0254: inch inches
  volume:
    0.001: millilitre milliliter ml
    1: litre liter
  pounds:
    0.01: penny pence
    1: pound £ quid gbp
  dollars:
    0.01: cent
    1: dollar $ usd buck
  euros:
    1: euro €
  loudness:
    1: decibel db
  temperature:
    1: degree ° celsius
  speed:
    1: kph kmh kmph
    1.609344: mph
  pulse:
    1: bpm beat
