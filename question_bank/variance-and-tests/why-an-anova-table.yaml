title: Why regression has an ANOVA table
skills: [anova-table]
difficulty: easy
data: {n: [20, 60], strength: [0.35, 0.7], significant: true}
prompt: |
  {{ study }} The regression that predicted {{ y.name }} ($Y$) from {{ x.name }} ($X$) gave
  $F({{ df_regression }}, {{ df_residual }}) = {{ f }}$. {{ participant }} is puzzled to find an ANOVA table in the
  output, since the study has no groups to compare.
parts:
  - id: purpose
    one_of:
      - ask: What does this $F$ compare?
        options:
          - right: true
            text:
              - Explained with unexplained variation
              - The variation in {{ y.name }} that the line accounts for with the variation left around it
          - text:
              - Explained variation with total variation
              - The variation in {{ y.name }} that the line accounts for with all the variation around the mean
            feedback: That comparison gives the share of variance explained, which is an effect size and not a test.
          - text:
              - The variance of $X$ with the variance of {{ y.name }}
              - The variation in {{ y.name }} with the variation in the variable that is used to predict it
            feedback: Every row of the table is about variation in Y. The spread of X is not in it.
          - text:
              - High with low scorers on $X$, in mean {{ y.name }}
              - The mean {{ y.name }} of those above the median of $X$ with that of those below it
            feedback: Regression does not cut X into groups. It uses every score as it stands.
        explain: |
          Any analysis of variance splits the variation in $Y$ into a part that a model explains and a part that it
          does not. The model can be a line just as well as a set of group means.
      - ask: In a one-way ANOVA, $F$ divides by the variation within groups. What plays that part here?
        options:
          - right: true
            text: [The scatter of the scores around the line, The variation of the actual scores around the predicted scores]
          - text: [The scatter of the scores around the mean, The variation of the actual scores around the mean of $Y$]
            feedback: That is the total variation, which includes the part that is explained.
          - text: [The spread of the line around the mean, The variation of the predicted scores around the mean of $Y$]
            feedback: That is the explained variation, which goes on top of the ratio.
          - text: [The spread of the scores on the predictor, The variation of the predictor's scores around their own mean]
            feedback: Every row of the table is about variation in Y. The spread of X is not in it.
        explain: |
          In a one-way ANOVA, each person's predicted score is their group's mean. In regression it is their point on
          the line. In both, what is left around the predictions is the unexplained variation.
      - ask: In a one-way ANOVA, the top of the $F$ ratio is the variation between groups. What plays that part here?
        options:
          - right: true
            text: [The spread of the line around the mean, The variation of the predicted scores around the mean of $Y$]
          - text: [The scatter of the scores around the mean, The variation of the actual scores around the mean of $Y$]
            feedback: That is the total variation, which includes the part that is not explained.
          - text: [The scatter of the scores around the line, The variation of the actual scores around the predicted scores]
            feedback: That is the unexplained variation, which goes underneath.
          - text: [The spread of the scores on $X$, The variation of the predictor's scores around their own mean]
            feedback: Every row of the table is about variation in Y. The spread of X is not in it.
        explain: |
          In a one-way ANOVA, each person's predicted score is their group's mean. In regression it is their point on
          the line. In both, the differences among the predictions are the explained variation.
  - id: freedom
    one_of:
      - ask: Why is the first of the two degrees of freedom 1?
        options:
          - right: true
            text: [There is one predictor., A single variable is used to make the predictions.]
          - text: [There is one sample., All of the scores come from a single group of people.]
            feedback: The number of samples does not come into it. Think about what the rule contains.
          - text: [The test has one tail., Only the upper tail of the distribution is used.]
            feedback: Degrees of freedom count figures that are free to vary, not tails.
          - text: [There is one $Y$ variable., A single variable is being predicted by the rule.]
            feedback: That is so in multiple regression too, where these degrees of freedom are more than 1.
        explain: The regression has one degree of freedom for each predictor.
      - ask: Why is the second of the two degrees of freedom {{ df_residual }}, when there were {{ n }} {{ people }}?
        options:
          - right: true
            text: [Both $a$ and $b$ were estimated., Two figures were estimated from the data to fix the line.]
          - text: [The test has two tails., One is taken off for each tail of a two-tailed test.]
            feedback: Degrees of freedom are the same however many tails a test has.
          - text: [Two outliers were left out., The highest and the lowest score are left out of the analysis.]
            feedback: Nobody is left out. Think about what had to be worked out before there was a line.
          - text: [The total is split into two parts., One is taken off for each of the two parts of the total.]
            feedback: The total has two parts with any number of predictors, yet these degrees of freedom change.
        explain: Each figure estimated from the data uses up one degree of freedom, and a line needs two, $a$ and $b$.
      - ask: Roughly what value of $F$ would be expected if $X$ were of no use for predicting $Y$ in the population?
        options:
          - {text: [About 1, Somewhere near 1], right: true}
          - text: [Exactly 0, Somewhere near −1]
            feedback: Chance alone gives a sample's line some slope, so F is above 0. It can never be negative.
          - text: [About .05, Somewhere near .05]
            feedback: That is the usual significance level, which is compared with p and not with F.
          - text: ['About {{ df_residual }}', 'Somewhere near {{ df_residual }}']
            feedback: Both mean squares have already been divided by their degrees of freedom.
        explain: Both mean squares would then reflect nothing but chance variation, so on average they would be alike.
