# Other ways to word each interpretation, by study, quantity and status.
dev-s01:
  beta:
    met:
    - One SD more sleep, .67 SD more mood.
    - Each standard deviation of sleep is worth .67 standard deviations of mood.
    - Mood rises by two thirds of a standard deviation for each standard deviation of sleep.
    - For each SD that X goes up, Y goes up .67 SD.
    - If you are 1 SD above average in sleep, we predict you to be .67 SD above average in mood.
    - Someone with a z score of 1 on sleep is predicted to have a z score of .67 on mood.
    - A person 1 SD below the mean on sleep would be .67 SD below the mean on mood.
    - Zy goes up by .67 when Zx goes up by 1.
    - When the IV increases by one standard deviation the DV increases by .67 standard deviations.
    - When the independent variable rises by 1 SD, the dependent variable rises by 0.67 SD.
    - A 1 SD increase in the predictor is associated with a .67 SD increase in the criterion.
    - 1 SD up in sleep → .67 SD up in mood
    - One standard deviation more of one goes with .67 standard deviations more of the other.
    - Per standard deviation of sleep, predicted mood is 0.67 standard deviations higher.
    - β = .67, so mood increases by .67 SDs for every 1 SD increase in sleep.
    - For every 1 σ increase in sleep, mood goes up 0.67 σ.
    - When sleep goes up by one standard deviaton, mood goes up by .67 standard deviatons.
    - With both variables standardised, mood goes up .67 for each one unit of sleep.
    - Mood is predicted to increase by 67% of a standard deviation when sleep increases by one SD.
    - A one-SD difference in sleep corresponds to a .67-SD difference in mood, in the same direction.
    - People who sleep one standard deviation longer than average tend to be .67 standard deviations happier than average.
    - An increase of one standard score in sleep predicts an increase of .67 standard scores in mood.
    - Each 1 stdev rise in hours slept predicts a .67 stdev rise in happiness.
    - As sleep rises 1 S.D., mood rises .67 S.D.
    wrong:
    - Mood goes up .67 SD for each hour of sleep.
    - One SD more sleep causes .67 SD more mood.
    - For each SD of mood, sleep rises .67 SD.
    - Mood goes up 3.05 SD for each SD of sleep.
    - Mood goes up by 67% for each SD of sleep.
    - For every .67 SD increase in sleep, mood goes up 1 SD.
  a:
    met:
    - With zero hours of sleep, predicted mood is 5.12.
    - Someone who didn't sleep at all would have a mood of about 5.
    - The line starts at 5.12 mood points when sleep is nil.
    - 5.12 is the mood we'd expect at 0 hours.
    - If X is zero then Y is predicted to be 5.12.
    - a = 5.12 is the expected mood score for a person who sleeps for 0 hours, though nobody slept less than 4.
    - When the predictor is 0 the criterion is predicted to be 5.12.
    - Mood would be 5.12 in the absence of sleep.
    - The predicted mood at sleep = 0 is 5.12, and it goes up 3.05 per hour from there.
    - No sleep predicts a mood score as low as 5.12.
    wrong:
    - People with a mood of 0 sleep 5.12 hours.
    - With one hour of sleep mood is 5.12.
    - Not sleeping makes your mood drop to 5.12.
  r_squared:
    met:
    - X explains 45% of the variance in Y.
    - The predictor accounts for 45% of the variability in the outcome.
    - About 45% of the reason moods differ is accounted for by sleep.
    - The model accounts for .45 of the total sum of squares in mood.
    - 45% of the variance in mood is predictable from sleep and 55% isn't.
    - Differences in sleep explain 45% of the differences in mood.
    - Just under half (45%) of the variation in mood is explained by sleep.
    - 45% of the variation in mood goes with variation in sleep.
    wrong:
    - Sleep causes 45% of the variance in mood.
    - 45% of the variance in sleep is explained by mood.
