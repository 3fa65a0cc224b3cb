# Single sentences for interpretations, by study, quantity and the status that the rules give them.
# dev-s02, stress and life satisfaction: b −0.288, a 28.20, β −.395.
dev-s02:
  beta:
    met:
      - For every 1 SD increase in stress, satisfaction is predicted to fall by .40 SDs.
      - β = -.40 means that satisfaction drops .40 of a standard deviation per standard deviation of stress.
      - Someone 1 SD above the mean on stress is predicted to be 0.40 SD below the mean on satisfaction.
      - Someone one standard deviation below average in stress is predicted to be .4 SD above average.
      - A z score of +1 on stress predicts a z score of -.40 on satisfaction.
      - Each standard deviation of stress predicts a change of -0.40 standard deviations in satisfaction.
      - Two SDs more stress goes with 0.79 SD less satisfaction.
      - When stress goes up a standard deviation, satisfaction goes down about two fifths of one.
      - One s.d. more stress predicts 0.4 s.d. less satisfaction.
      - A one standard deviation rise in stress predicts a 0.40 standard-deviation fall in satisfaction.
      - As stress increases by 1 standard deviation, satisfaction decreases by 0.40 standard deviation units.
      - In standardised units, one more unit of stress predicts .40 less satisfaction.
      - +1 SD stress → −.40 SD satisfaction
      - β = −.40, so satisfaction is that many SDs lower for each SD of stress.
    wrong:
      - One SD more stress predicts 0.40 points less satisfaction.
      - One point more stress predicts 0.40 SD less satisfaction.
      - One SD more satisfaction predicts 0.40 SD less stress.
      - One SD more stress predicts 0.29 SD less satisfaction.
      - One SD more stress predicts 40% less satisfaction.
    missing:
      - β = -.40
      - There is a moderate negative relationship.
  a:
    met:
      - A person with a stress score of zero is expected to score 28.2 on satisfaction.
      - When X = 0, Y = 28.20.
      - The intercept, 28.20, is the predicted satisfaction when stress is 0.
      - Completely stress-free people would have a satisfaction of about 28.
      - In the absence of stress, satisfaction is predicted to be 28.2 points.
      - Satisfaction starts at 28.2 when stress is zero and then falls by 0.29 per point.
      - At 0 on the 0-40 stress scale we predict 28.2.
    wrong:
      - Satisfaction is 28.2 when stress is 1.
      - Satisfaction is 28.2 for someone with average stress.
      - With zero stress, satisfaction is 0.29.
      - With no stress, satisfaction is 28.2 or 22.8.
    missing:
      - The intercept is 28.2.
      - It is the predicted satisfaction when stress is zero.
