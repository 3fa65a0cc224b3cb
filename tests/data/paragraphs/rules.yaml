# One sentence for each marking rule, by study, criterion and the status that the rules give it.
# dev-s01, sleep and mood: b 3.048, a 5.12, r .669, R² .448, F(1, 18) 14.58, t 3.82, p .0013.
dev-s01:
  significance:
    met:
      - H0 was rejected.
      - We can reject the null hypothesis that sleep does not predict mood.
      - The null hypothesis of no relationship is rejected.
      - There is no doubt that the result is significant.
      - The slope differed significantly from zero.
      - Sleep explained a significant proportion of the variance in mood.
      - The intercept was not significant, but sleep was a significant predictor.
      - The intercept was not significant (p = .40) and the slope was significant.
      - Levene's test was not significant. The model was significant.
      - "Significant: yes"
      - The result is significant, but that does not mean it is practically significant.
      - Sleep is significant but a significant result doesn't prove causation.
      - It is not significant, sorry, I mean it is significant.
      - A result like this would rarely happen by chance.
      - The result is significant at the .05 level but not at the .001 level.
      - The result is significant at .05, although it is not significant at .001.
      - Sleep is a significant predictor of mood because p < .05.
      - Mood was significantly higher when people slept more.
      - Mood was regressed on sleep and the model was significant.
      - The hypothesis that sleep predicts mood was supported and the result was significant.
      - The alternative hypothesis is accepted.
      - The regression predicting mood from sleep was significant.
    wrong:
      - We fail to reject the null.
      - The null hypothesis cannot be rejected.
      - Sleep was significantly predicted by mood.
      - The result was (not) significant.
    missing:
      - If p is below .05 we reject the null.
      - We tested whether sleep significantly predicts mood.
      - The significance level was .05.
      - Sleep ___ a significant predictor of mood.
      - If p < .05 we would reject the null and say that sleep matters.
  test:
    met:
      - F = 14.58, df = 1, 18
      - F = 14.58 (df = 1, 18)
      - The F ratio was 14.58 with 1 and 18 degrees of freedom.
      - With 18 degrees of freedom, t was 3.82.
      - t = 3.82, df = 18
      - t18 = 3.82
      - F₁,₁₈ = 14.58
      - F[1, 18] = 14.58
      - F(df1 = 1, df2 = 18) = 14.58
      - "*F*(1, 18) = 14.58"
      - F (1,18) 14.58
      - "F-statistic: 14.58 on 1 and 18 DF"
      - t(df = 18) = 3.82
      - "df regression = 1, df residual = 18, F = 14.58"
      - F(1, 18) = 14.58, which is above the critical F of 4.41.
      - F(1, 18) = 14.58 and the critical value is F(1, 18) = 4.41.
      - F(1, 19) = 14.58, sorry, F(1, 18) = 14.58.
      - F(1, 18) = MSreg/MSres = 14.58
      - F(1, 18) = 291.6 / 20 = 14.58
      - t(18) = 3.82 for sleep and t(18) = 0.91 for the constant.
    wrong:
      - F(2, 18) = 14.58
      - F(1, 18) = 14.58 or 3.82
      - t(18) = -3.82
    missing:
      - F = 14.58, N = 20
  p:
    met:
      - The p-value was 0.001.
      - p was less than .05
      - Sig. = .001
      - p = 1.3e-3
      - p=.001<.05
      - .001 < p < .01
      - p (two-tailed) = .001
      - The p value (.001) is below alpha (.05).
      - p is smaller than the alpha of .05
      - p = .01 (sorry, .001)
      - p = .001, so p < α
    wrong:
      - p = 0
      - p < .002
      - p = .001 or .01
      - p = .001, so there is a 0.1% chance that the null hypothesis is true, and p = .01.
    missing:
      - Alpha was set at p = .05.
  slope:
    met:
      - Mood is 3.05 points lower for each hour less of sleep.
      - Losing an hour of sleep predicts a drop of 3.05 in mood.
      - For every hour of sleep lost, mood falls 3.05 points.
      - Two extra hours go with about 6 more mood points.
      - Half an hour more sleep predicts 1.5 more points.
      - Thirty more minutes of sleep predicts a 1.52 point rise in mood.
      - When sleep increases by 1 hour mood increases by 3.05 points.
      - Going from 6 to 7 hours, predicted mood rises by 3.05.
      - Someone who sleeps 8 hours is predicted to be 3.05 points happier than someone who sleeps 7.
      - "Slope: mood +3.05/hr"
      - b = 3.05, so mood rises by that much for each hour.
      - For each additional hour, mood increased (b = 3.05, SE = 0.80) by 3.05 points.
      - Each hour predicted 3.05 more points (95% CI 1.37 to 4.73) on the 0-50 mood scale.
      - Mood rises with sleep. The rate is 3.05 points per hour.
      - Mood starts at 5.12 and rises 3.05 with every hour, so 8 hours predicts 29.5.
      - Each hour predicts a decrease, sorry, increase of 3.05 points.
      - Mood does not fall but rises by 3.05 points per hour.
      - As sleep goes up by one unit, mood goes up by 3.05 units.
      - Each hour predicts 3.05 more points, and one SD more sleep predicts 0.67 SD more mood.
      - 1 hr ↑ sleep = 3.05 ↑ mood
      - For every hour that sleep increases, there is an increase in mood of 3.05.
      - Mood improved by 3.05 points for each hour, and the sample slept 7 hours on average.
    wrong:
      - Each extra minute of sleep predicts 3.05 more points.
      - Each hour less of sleep predicts 3.05 more points.
      - Mood rises 0.67 or 3.05 points per hour.
      - Mood is 3.05 times higher for each hour.
      - Two more hours predict 3.05 more points.
      - For each point of mood, sleep rises by 3.05.
      - Sleep goes up by 3.05 for every point.
    missing:
      - Mood goes up by 3.05 points.
      - Y = 5.12 + 3.05X
      - Mood changes by 3.05 points per hour.
  variance:
    met:
      - Sleep accounts for .45 of the variance.
      - Sleep accounts for .448 or 45% of the variance.
      - R² = .45, meaning 45% of individual differences in mood are explained.
      - Sleep explains 45% of the variance, leaving 55% unexplained.
      - Sleep explains 45% of the variance and other things explain the other 55%.
      - Sleep explains only 45% of the variance, so 55% is down to other things.
      - Variance accounted for was 45% (adjusted 42%).
      - Sleep explains 45% of the variance, well above Cohen's 26%.
      - Sleep explains 45% of the variance, 95% CI [12%, 68%].
      - 45% of the variance in mood is due to differences in sleep.
      - Differences in sleep explain 45% of the differences in mood.
      - Variation in sleep accounted for 45% of mood variance.
      - r = .67, and squaring it gives .45, so 45% of the variance is explained.
      - R² = .67² = .45, so 45% of the variance is explained.
      - Sleep explains 44.8% (nearly half) of the variance.
    wrong:
      - Sleep explains 67 or 45% of the variance.
      - Sleep explains 4.5% of the variance.
      - 45% of the variance in sleep is explained by mood.
      - 45% of the variance is not explained.
      - Sleep raises mood by 45%, as R² = .45.
    missing:
      - R² = 45%
  effect_size:
    met:
      - The effect of sleep on mood was large.
      - R² = .45 (large).
      - "Effect size: Large"
      - This is a large effect (small = 2%, medium = 13%, large = 26%).
      - That is over the 26% needed for a large effect.
      - The sample was small but the effect was large.
      - The effect was large despite the small sample.
      - It is a large rather than a medium effect.
      - The effect is large, although a moderate correlation was expected.
      - Sleep explains 45% of the variance, which Cohen would call large.
      - The effect is large and the p value is very small.
      - It is a large effect, but a big chunk of the variance is still unexplained.
    wrong:
      - It is a moderately large to large effect.
    missing:
      - The relationship was strong.
      - Sleep is a strong predictor.
  no_causal_claim:
    met:
      - We cannot conclude, from these data, that sleep causes mood.
      - Correlation does not imply causation, so sleep may not cause better mood.
      - It might be that good mood causes people to sleep more.
      - Stress could affect both sleep and mood.
      - An experiment is needed to show that sleep improves mood.
      - More sleep predicted improved mood.
      - Sleep was associated with increased mood.
      - People who sleep more have higher mood.
      - When sleep increases mood increases.
      - The effect of sleep on mood was significant.
      - The regression resulted in a significant model.
      - This leads us to reject the null.
      - Sleep helps to predict mood.
      - Sleep makes a good predictor of mood.
      - The small sample may have affected the results.
      - Sleep predicts mood but does not necessarily improve it.
      - Future studies should manipulate sleep.
      - We should not say that sleep boosts mood.
      - Sleep explains 45%, which makes it a large effect.
      - The rest is due to other factors.
      - That sleep causes mood cannot be concluded.
      - Sleep could cause mood or mood could cause sleep.
    wrong:
      - Sleep is good for your mood.
      - Mood is improved by sleep.
      - Not getting enough sleep makes you miserable.
      - Lack of sleep causes low mood.
      - People are happier because they sleep more.
      - Sleep had a large effect on mood.
      - If you want to be happier, sleep more.
      - To improve your mood, get more sleep.
      - Sleep not only predicts mood but also improves it.
      - It isn't proof, but sleep clearly lifts mood.
      - Sleep is the cause of mood.
      - Mood depends on sleep.
      - Sleep predicts and improves mood.
      - By sleeping more, people can boost their mood.
      - Sleep has a positive influence on mood.
# dev-s05, control (30.7) and therapy (21.4) on anxiety: b −9.3.
dev-s05:
  slope:
    met:
      - Compared with controls, the therapy group was 9.3 points less anxious.
      - Anxiety was 9.3 points higher in the control group.
      - Anxiety was 9.3 points lower with therapy than without.
      - Those with no therapy were 9.3 points more anxious.
      - The therapy group was calmer by 9.3 points.
      - The difference was 9.3 points, with the therapy group lower.
      - The difference was 9.3 points in favour of therapy.
      - Therapy patients did 9.3 points better.
      - Controls and therapy patients averaged 30.7 and 21.4 respectively.
      - The control group had higher anxiety (30.7) while the therapy group had lower anxiety (21.4).
      - Therapy was lower than control (21.4 vs 30.7).
      - b = -9.30, so the therapy group is 9.30 points lower than the control group (M = 30.70, SD = 7.1).
    wrong:
      - Each extra session of therapy predicts 9.3 points less anxiety.
      - Therapy (M = 30.7) was lower than control (M = 21.4).
    missing:
      - The therapy group was less anxious.
# dev-s02, stress and life satisfaction: b −0.288, a 28.20, r −.395, R² .156, F(1, 28) 5.19, t −2.28, p .031.
dev-s02:
  significance:
    met:
      - It is not true that the result was not significant.
      - Stress did predict satisfaction, and significantly so.
      - The p value is below .05 and we therefore do not retain H0.
      - There is enough evidence to reject the null.
      - I didn't expect it but stress was significant.
      - Contrary to my hypothesis stress was a significant predictor.
      - As we predicted, stress was a significant predictor.
      - A regression was run to test whether stress predicts satisfaction and the result was significant.
      - We examined whether stress predicted satisfaction, and found a significant relationship.
      - People with no stress were significantly more satisfied.
      - There were no outliers and the model was significant.
      - With no outliers the model was significant.
      - Assumptions were met and the result was significant.
      - After checking the assumptions, the result was significant.
      - The result is statistically significant but not very meaningful.
      - Satisfaction, the outcome, was significantly predicted by stress.
      - It was only just significant.
      - The probability of this being a fluke is low, so it is significant.
      - Significant (though with a bigger sample the p value might differ).
    wrong:
      - The result could easily be due to chance.
      - Significance was not reached.
      - There is not enough evidence to reject the null.
      - Satisfaction is a significant predictor.
  p:
    met:
      - p-value = 0.0306
      - P < 0.05
      - The significance was .031.
      - It is significant at p < .05.
      - p = .031 > .01
      - p = 3.1%
      - p= .031.
      - p.031
    wrong:
      - p = .05
      - p < .01
  slope:
    met:
      - Satisfaction is 0.29 lower for someone who is one point more stressed.
      - One point less stress, 0.29 more satisfaction.
      - Someone one point calmer is predicted to be 0.29 points more satisfied.
      - A ten point rise in stress goes with a fall of nearly 3 points.
      - The slope was −0.29, meaning that satisfaction dropped by 0.29 for each stress point.
      - Satisfaction changed by – 0.29 per point.
      - For each one-point increase in stress (on a 0 to 40 scale), satisfaction (M = 22.4) fell by .29.
      - People lose 0.29 of a satisfaction point with each point of stress they gain.
      - Higher stress went with lower satisfaction, 0.29 points for each point.
      - For every point increase in stress satisfaction decreases 0.29.
      - Per unit increase in X, Y decreases by 0.29 units.
      - "b = -0.29: one more stress point, 0.29 fewer satisfaction points."
      - Satisfaction decreases (by 0.29 points) when stress increases (by 1 point).
      - There was a decrease in satisfaction of 0.29 for an increase in stress of 1.
      - Predicted satisfaction is 28.2 at zero stress and drops 0.29 per point.
      - When stress rises from 10 to 11, satisfaction falls from 25.32 to 25.03, a drop of 0.29.
      - Each point of stress goes with 0.29 less satisfaction, so less stress goes with more satisfaction.
      - A 0.29 drop in satisfaction accompanies each 1-point rise in stress, among the 30 students tested.
    wrong:
      - When stress decreases by one point satisfaction decreases by 0.29.
      - Each point of stress predicts 29% less satisfaction.
      - Each point of stress predicts 0.40 less satisfaction.
      - b = 0.92
  variance:
    met:
      - 16% of the variance in satisfaction can be put down to stress.
      - Stress and satisfaction have 16% of their variance in common.
      - Stress predicted 16% of the variance.
      - Stress explains a medium amount (16%) of the variance in satisfaction.
      - The model explained 15.6% of the variance, and after adjustment 12.6%.
      - Stress explains about a sixth of the variance.
      - Of all the variation in satisfaction, 16% is accounted for by stress.
      - R² is .16. This means 16% of the variance is explained. The other 84% is not.
      - R² = .16 is the proportion of variance explained.
      - Stress explains 16% of the variance; 84% of the variance has other sources.
      - Stress explains 16% of the variance, which is between 13% and 25%.
      - "% variance explained = 15.6"
      - How stressed people are explains 16% of the variation in how satisfied they are.
  effect_size:
    met:
      - The effect is neither small nor large but medium.
      - The effect is bigger than small, it is medium.
      - R² = .16 is above small (.02) and below large (.26), so it is a medium effect.
      - It is a medium effect, although the slope looks small.
      - It is a medium effect, with a small drop in satisfaction per point.
      - It is a medium effect. The correlation was weak.
      - It is a medium effect, and a large effect would need 26%.
      - It is a medium effect. High stress went with low satisfaction.
      - It is a medium effect, since the sample of students was fairly small.
      - A medium effect, which tells us little about individuals.
      - The effect was moderate in magnitude.
  no_causal_claim:
    met:
      - Stress reduction programmes were not studied.
      - Increased stress predicts decreased satisfaction.
      - As stress increases satisfaction decreases.
      - As stress increases, satisfaction scores drop.
      - Those with high stress report reduced satisfaction.
      - Low satisfaction might lead to stress, or illness might drive both.
      - This doesn't tell us what causes what.
      - It would be wrong to conclude that stress harms satisfaction.
      - No causal conclusions can be drawn.
      - The aim was to examine the impact of stress on satisfaction.
      - Adding stress to the model improved prediction of satisfaction.
      - Knowing stress reduces the error in predicting satisfaction by 16%.
      - Stress produced a significant F.
      - Other things like income and health also affect satisfaction.
      - Stress had no real effect on satisfaction.
      - Although stress predicts satisfaction, this does not mean that reducing stress will raise satisfaction.
      - Correlation isn't causation; maybe money lowers stress and raises satisfaction.
      - The result should be interpreted with caution because stress was self-reported.
      - Stress explains 16%, which leaves 84% of satisfaction unexplained.
      - Stress has a medium effect.
    wrong:
      - Stress eats away at satisfaction.
      - Reducing stress would increase satisfaction.
      - Stress is responsible for 16% of the variance in satisfaction.
      - Stress negatively impacted satisfaction.
      - Stress plays a major role in satisfaction.
      - People become less satisfied as a result of stress.
      - Stress is why people are dissatisfied.
      - Stress takes a heavy toll on satisfaction.
      - Stress has a negative effect on satisfaction.
      - Stress is a cause of dissatisfaction.
      - Stress, which lowers satisfaction, was significant.
      - Cut your stress and you will be more satisfied.
