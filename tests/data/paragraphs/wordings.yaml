# Other ways to word each claim, by study, criterion and the status that the rules give it.
dev-s01:
  significance:
    met:
    - The slope is distinguishable from zero at the 5% level.
    - We have enough evidence to say that sleep predicts mood.
    - The test came out significant.
    - This passes the threshold for significance.
    - Chance is an unlikely explanation for this.
    - This is more than we would expect by chance alone.
    - The null can be thrown out.
    - The result is statistically meaningful.
    - It is no fluke.
    - Significance was achieved.
    - People who did not sleep much were significantly less happy.
    - Not getting enough sleep significantly predicted low mood.
    - Although the sample was not large sleep was a significant predictor.
    - We can't say it is causal but it is significant.
    - There is a statistically detectable relationship.
    - The relationship is real and not just chance.
    - Unsurprisingly the null hypothesis does not hold.
    wrong:
    - The slope could not be distinguished from zero.
    - The result just missed significance.
    - Sleep failed to emerge as a significant predictor.
    - We cannot rule out chance.
    - There is not enough evidence to reject the null.
    - Sleep is not a statistically meaningful predictor.
    - The null stands.
    - Significant or not, who knows.
  slope:
    met:
    - Sleep an hour longer and your predicted mood is 3.05 points higher.
    - Mood scores are 3.05 higher for people who get an hour more.
    - An hour's less sleep goes with a mood 3 points lower.
    - The line climbs 3.05 mood points with every hour.
    - Two people who differ by an hour of sleep differ by 3.05 in mood, with the longer sleeper happier.
    - Losing an hour of sleep predicts losing about three points of mood.
    - Per 30 minutes of sleep, mood is 1.52 higher.
    - Mood = up 3.05 / hr sleep.
    - The slope of 3.05 means that mood goes up by this amount per hour.
    - The model predicts a gain of just over three points per hour slept.
    - Going from 6 to 7 hours of sleep, predicted mood goes from 23.4 to 26.5, a rise of 3.05.
    - For an additional hour in bed we expect 3.05 additional mood points.
    - A couple of extra hours goes with 6.1 more points.
    - With every 60 mins more sleep comes a 3.05 pt mood boost.
    - The predicted mood increment associated with a unit increment in sleep is 3.05.
    - Each hour of sleep (b = 3.05) was associated with 3.05 points higher mood.
    - Each hour of lost sleep predicts a 3.05 drop in mood.
    - People are 3.05 points less miserable for each hour of sleep.
    wrong:
    - For every 3.05 hours of sleep, mood goes up one point.
    - Each minute of sleep predicts 3.05 more mood points.
    - Mood goes up 3.05 standard deviations per hour.
    - People are 3.05 points sadder for each hour of sleep.
  variance:
    met:
    - Knowing how long someone slept accounts for 45% of why moods differ.
    - Sleep and mood have 45% of their variance in common.
    - The model captured 44.8 percent of the total variability.
    - Of all the variation in mood, sleep can account for 45%.
    - Variance accounted for = .45.
    - Sleep explains 45% and leaves 55% of the variance unexplained.
    - Forty five percent of mood variance is predictable from sleep.
    - Sleep explained 45% of the variation in mood, with the rest down to other things.
    - R² was .448, i.e. the share of variance explained is 44.8%.
    - 45% of the ups and downs in mood are explained by sleep.
    - Nine twentieths of the variance is explained.
    - 45% of the variance in mood can be traced to sleep.
    - Sleep is responsible for 45% of the variance.
    wrong:
    - Sleep explains half of the variance.
    - Mood accounts for 45% of differences in how long people sleep.
  effect_size:
    met:
    - Cohen would call this large.
    - That is well above the cut-off for a large effect.
    - R² = .45 puts it in the large bracket.
    - The effect is by no means small, in fact it is large.
    - In terms of size, the effect is large.
    - Sleep explains a big chunk of the variance.
    - The effect size counts as a big one.
    - It's a large-sized effect from a small sample.
    - The effect is not medium but large.
    - With 45% explained we are in large territory.
    - 45% of the variance is explained, which is considered large in psychology.
    - 45% of the variance is explained, large by conventional standards.
    - The effect, which is large, is significant.
    - 45% of the variance was explained, so the effect can be described as strong.
    missing:
    - A large number of people slept badly.
    - There is a strong positive relationship.
    - The F value is large.
  no_causal_claim:
    wrong:
    - A good night's sleep sets you up for a happy day.
    - Sleep is a natural mood booster.
    - Sleep matters for mood, so go to bed earlier.
    - Skimping on sleep drags your mood down.
    - By sleeping longer, people can feel happier.
    - To be happier, sleep more.
    - Sleep puts people in a better mood.
    - Sleep has a knock-on effect on mood.
    - The benefits of sleep for mood are clear.
    - This shows the power of sleep to lift mood.
    - Mood is shaped by sleep.
    - Sleep is what makes the difference to mood.
    - Getting more sleep will cheer you up.
    - More sleep brings more happiness.
    - Sleep is important for improving mood.
    - Interventions that increase sleep would improve mood.
    - People are happier as a consequence of sleeping more.
    - It is the sleep that is making them happy.
    - Sleep plays an important role in determining mood.
    - Sleep deprivation is a cause of low mood.
    - Sleep can be used to improve mood.
    - Sleep seems to have a positive influence.
    - Mood is under the control of sleep.
    - Sleep controls mood.
    - Not only does sleep predict mood, it improves it.
    - I can't prove it but sleep definitely boosts mood.
    - Sleep significantly effects mood.
    - Mood gets a boost from sleep.
    - Universities could improve mood by starting lectures later so students sleep.
    - The extra sleep paid off in better mood.
    - Sleeping longer works in your favour when it comes to mood.
    met:
    - Whether sleep lifts mood or mood helps sleep cannot be told from this.
    - Saying that sleep boosts mood would go beyond the data.
    - It does not follow that sleeping more would make anyone happier.
    - Exercise might improve both sleep and mood.
    - Happy people may simply sleep better.
    - We would need to manipulate sleep to know if it changes mood.
    - Sleep is a useful tool for predicting mood.
    - Adding sleep to the model improves the prediction of mood.
    - Knowing sleep reduces our error in predicting mood by 45%.
    - No causal conclusion, such as sleep improving mood, can be drawn.
    - This is not to say that sleep makes people happy.
    - Sleep predicts, rather than causes, mood.
    - I used the word predicts and not causes because it is correlational.
    - Mood tends to improve as sleep increases.
    - People who sleep more enjoy better mood.
    - Longer sleep signals better mood.
    - The self-report measure of sleep limits the conclusions.
    - Sleep may or may not affect mood.
    - Stress could be driving the link between sleep and mood.
    - That sleep improves mood is only one possible explanation.
    - The claim that sleep causes happiness is not supported by a regression.
    - Sleep was the key predictor of mood.
    - Higher sleep, higher mood.
    - While it is plausible that sleep improves mood, this design cannot show it.
    - It would be nice to say sleep makes us happy, but we can't.
    - Sleep does not necessarily lead to better mood.
dev-s05:
  slope:
    met:
    - The therapy group came out 9.3 points less anxious.
    - Controls scored 9.3 points above those in therapy.
    - Anxiety was 9.3 points higher without therapy.
    - Relative to controls, treated clients had anxiety scores lower by 9.3.
    - The therapy group was calmer than the control group by 9.3 points.
    - There was a 9.3-point gap, with controls the more anxious.
    - Therapy is associated with a 9.3 point drop in anxiety.
    - The mean difference (therapy minus control) was -9.3.
    - Those who did not get therapy were 9.3 points worse off.
    - Control > therapy by 9.3 points.
    - The groups were 9.3 points apart, therapy being lower.
    wrong:
    - Controls were 9.3 points calmer than the therapy group.
    - Each session of therapy predicts 9.3 points less anxiety.
dev-s02:
  test:
    met:
    - F (1; 28) = 5,19
    - F1,28 = 5.19
    - F_(1,28) = 5.19
    - F₁,₂₈ = 5.19
    - t(df = 28) = -2.28
    - t = -2.28 (28 df)
    - t = −2.28, df = 28
    - F(1 and 28) = 5.19
    - The F-ratio, with 1 and 28 degrees of freedom, came to 5.19.
    - 'F-statistic: 5.19 on 1 and 28 DF'
    - t28 = -2.28
    - F(1,28)5.19
    - '*F*(1, 28) = 5.19'
    - $F(1, 28) = 5.19$
    - F(df1 = 1, df2 = 28) = 5.19
    - An F of 5.19 (df 1, 28) was obtained.
    - t(28) = - 2.28
  p:
    met:
    - p = ,031
    - p=,031
    - p < ,05
    - Sig. ,031
    - p-value of ,031
    - P=0.03
    - p ≈ .03
    - with a probability of .031
    - 'p-value: 0.0306'
    - p (two-tailed) = .031
    - .01 < p < .05
    - The p was only .031.
    - p = .031*
    - Our p of .031 is under .05.
    - '*p* = .031'
    - The significance level was .031.
    - p equals point zero three one
    - Pr(>|t|) = 0.031
    wrong:
    - p = ,000
    - p < ,001
    - p = .31
  slope:
    met:
    - Satisfaction drops by ,29 for each point of stress.
    - Each point of stress is associated with a 0.29 point reduction in how satisfied people are.
    - Someone scoring ten points higher on stress would be expected to be almost three points less satisfied.
    - The less stressed by one point, the more satisfied by 0.29.
    - People one point calmer are predicted to be 0.29 points more satisfied.
    - For a unit change in stress, the expected change in satisfaction is -0.29.
    - The decrease in satisfaction for each point of stress is 0.29.
    - Stress up 1, satisfaction down .29.
    - Satisfaction is 0.29 points lower for people who score a point higher on stress.
    - If stress were to increase by one unit, we would expect life satisfaction to decline by 0.29 units.
    - The negative slope (b = -0.29) says that satisfaction goes down by 0.29 when stress goes up by 1.
    - An increase in stress of 1 corresponds to a decrease in satisfaction of 0.29.
    - Life satisfaction, on average, fell 0.29 points (95% CI [-0.55, -0.03]) for every stress point.
    - Every 1 pt ↑ in stress = 0.29 pt ↓ in LS.
    - Starting from an intercept of 29, satisfaction goes down 0.29 for each point of stress.
    - With stress one point higher, satisfaction is 0.29 points lower.
    - A rise in stress from 20 to 21 goes with a fall of 0.29 in satisfaction.
    - Satisfaction does not go up but down, by 0.29 per point of stress.
    - Per additional stress point participants reported 0.29 less satisfaction with life.
    wrong:
    - Stress goes down by 0.29 for every point of satisfaction.
    - The increase in satisfaction for each point of stress is 0.29.
    - A 0.29 increase in stress predicts a one point drop in satisfaction.
    - Satisfaction falls by 29% for each point of stress.
    - A one point drop in stress predicts a 0.29 drop in satisfaction.
    - Satisfaction does not fall by 0.29 per point of stress.
    missing:
    - Satisfaction changes by 0.29 for each point of stress.
    - The slope was -0.29, so more stress goes with less satisfaction.
  no_causal_claim:
    wrong:
    - Stress is no good for life satisfaction.
    - Stress does nothing but harm to satisfaction.
    - There is no question that stress lowers satisfaction.
    - Stress sucks the joy out of life.
    - Stress gets people down.
    - Stress negatively impacted upon satisfaction.
    - Stress is responsible for lower satisfaction.
    - Stress management programmes are recommended to boost satisfaction.
    - Satisfaction was dragged down by stress.
    - Stress (measured by the PSS) lowers satisfaction.
    - This highlights the harmful effects of stress.
    - Less stress would mean a better life, so people need to relax.
    - Stress can lead people to feel less satisfied.
    - Stress was shown to decrease satisfaction.
    - Stress has been found to have a detrimental effect on satisfaction.
    - Stress predicts and ultimately lowers satisfaction.
    - Higher stress results to lower satisfaction.
    - Stress is the main factor that determines satisfaction.
    - Life satisfaction is sensitive to stress, which wears it down.
    met:
    - Stress is a risk marker for lower satisfaction.
    - Higher stress meant lower satisfaction.
    - As stress increased satisfaction decreased.
    - Increased stress predicted reduced satisfaction.
    - Stressed people reported reduced satisfaction.
    - Stress does not seem to be what causes it, money might.
    - This has no bearing on whether stress causes dissatisfaction.
    - Nothing here shows that stress lowers satisfaction.
    - Low satisfaction could just as well be causing the stress.
    - The aim was to find out how stress affects satisfaction.
    - This study looked at the impact of stress on satisfaction.
    - A regression was used to examine the effect of stress on satisfaction.
    - Stress alone leaves most of the variance unexplained.
    - Stress makes a significant contribution to the model.
    - Stress contributed significantly to the prediction of satisfaction.
    - Stress helps explain satisfaction.
    - Stress produced a significant F ratio.
    - Other things like income also affect satisfaction.
    - Stress is only one of many things related to satisfaction.
    - Future studies should test whether reducing stress raises satisfaction.
dev-s09:
  slope:
    met:
    - Each birthday goes with 1.74 ms of extra reaction time.
    - People slow by 1.74 ms a year.
    - A 60-year-old is predicted to be 17.4 ms slower than a 50-year-old.
    - Someone a year younger is expected to be 1.74 ms quicker.
    - People are 1.74 ms slower than someone a year younger.
    - Reactions are 1.74 ms faster for each year younger.
    - Per decade, responses take about 17 ms longer.
    - Reaction time lengthens by 0.0017 seconds per year.
    - Every year of life, RT gets 1.74 ms worse.
    - RT rose with age, 1.74 ms for each year.
    - Older people were slower (1.74 ms per year).
    - The cost of one more year is 1.74 ms of added RT.
    - Over twenty years that adds up to roughly 35 ms more.
    - Speed declines with age, with RT up 1.74 ms per year.
    - Response speed drops by 1.74 ms with each year of age.
    - With each passing year people take 1.74 ms longer.
    - RT increases by 1.74 ms per year, or 17.4 ms per decade.
    - RT increases by 1.74 ms per year, so a 70 year old would be about 87 ms slower than a 20 year old.
    - RT increases by just under 2 ms per year.
    - RT increases 1.74 ms per year (SE = 0.55) in this sample of 36 adults aged 20 to 80.
    wrong:
    - Reactions get 1.74 ms quicker every year.
    - People are 1.74 ms slower than someone a year older.
    - RT goes up 1.74 seconds per year.
    - People age 1.74 years for each millisecond.
    - Younger people are slower, by 1.74 ms per year.
    - RT rises 1.74 ms per year, meaning that older people react faster.
dev-s03:
  slope:
    met:
    - One more cup, 0.77 more words.
    - Each coffee goes with about three quarters of a word more.
    - Drinkers remembered 0.77 of a word extra per cup.
    - Four cups would predict about 3 more words than none.
    - People forgot 0.77 fewer words for each cup.
    - Recall was better by .77 words with every cup drunk.
    - Cutting out one cup predicts 0.77 fewer words.
    - Giving up a cup of coffee predicts remembering 0.77 fewer words.
    - Skipping one cup goes with 0.77 fewer words recalled.
    - For what it's worth the slope was +0.77 words/cup.
    - The non-significant trend was for 0.77 more words per cup.
    - There was no significant increase, only 0.77 words per cup.
    - Memory did not rise significantly (0.77 more words per cup).
    wrong:
    - People forgot 0.77 more words for each cup.
    - Each word recalled predicts 0.77 more cups.
    - Each cup of coffee predicts 0.77 more hours of sleep.
  no_causal_claim:
    wrong:
    - Coffee perks up the brain.
    - A cup of coffee jogs your memory.
    - Caffeine wakes up the hippocampus and so people remember more.
    - Drink coffee before your exam!
    - Coffee might be worth a try if you need to remember things.
    - Coffee only helps a bit.
    - Coffee barely improves memory.
    - Coffee has little effect on memory, though it does boost it a bit.
    - Coffee is working, the sample is just too small.
    - With more people we would have seen that coffee boosts memory.
    - The improvement caused by coffee was not significant.
    met:
    - Coffee doesn't do anything for memory.
    - Coffee makes no difference to memory.
    - There is no point drinking coffee to improve memory on this evidence.
    - We found no support for the idea that coffee sharpens memory.
    - Coffee failed to improve memory.
    - Coffee neither helps nor harms memory.
    - I drink loads of coffee and hoped it would help my memory.
    - Any effect of coffee on memory is too small to detect here.
    - Coffee drinkers remembered slightly more words.
    - Heavy coffee drinkers tend to keep more words in mind.
    - It remains possible that coffee helps, but we have no evidence.
    - Participants drank coffee and then learned a list of words.
    - Coffee intake ranged from none to six cups.
    - My mum swears that coffee helps her memory.
dev-s10:
  slope:
    met:
    - Music readers fell 1.42 points short of silent readers.
    - Silence had the edge over music, by 1.42 points.
    - Silence won by 1.42 points.
    - Reading in silence was associated with 1.42 points better comprehension.
    - The music group lagged 1.42 points behind.
    - Without music, scores were 1.42 higher.
    - Scores were 18.75 with music and 20.17 in silence.
    - The means were 20.17 and 18.75 for silence and music respectively.
    - Switching from silence to music predicts a drop of 1.42.
    - Switching from music to silence predicts a gain of 1.42.
    - The music group did worse than the other group by about one and a half points.
    - Compared to music, silence was 1.42 points better.
    - Music was 1.42 lower, so silence was higher.
    - b = -1.42, which means that the music group scored 1.42 points less.
    - The silence group got 20.17, and the music group got 1.42 less.
    - Those with headphones on scored 1.42 lower than those in the quiet room.
    - The music group was outscored by the silence group by 1.42 points.
    - The silence group's advantage was 1.42 points.
    - Music was no better than silence, in fact it was 1.42 points worse.
    wrong:
    - The silence group was beaten by the music group by 1.42 points.
    - Scores were 20.17 with music and 18.75 in silence.
    - The means were 20.17 and 18.75 for music and silence respectively.
    - Each extra song predicts 1.42 points less.
    - The louder the music, the lower the score, by 1.42 per unit.
    - Silence trailed music by 1.42.
    - The music group scored 1.42% lower.
dev-s08:
  significance:
    met:
    - It was close to significant but not quite.
    - p was above .05 so we keep the null.
    - Study time was not quite a significant predictor.
    - This is suggestive but not statistically significant.
    - We can't be confident that the slope differs from zero.
    - It would be significant at .10 but it is not at .05.
    - The result was significant only at the 10% level, not at our 5% level.
    - The relationship did not achieve statistical significance.
    - The trend was not significant.
    - It tended towards significance without getting there.
    wrong:
    - There was a trend towards significance.
    - It was as good as significant.
    - It is not significant but it is basically significant.
  no_causal_claim:
    wrong:
    - You reap what you sow, more revision gets you more marks.
    - Studying is rewarded with higher marks.
    - Putting in the hours bumps up your grade.
    - Students who want better marks just need to study.
    - Marks come from studying.
    - Students can raise their marks by studying.
    - Study time converts into marks.
