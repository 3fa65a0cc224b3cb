title: Headlines and designs
skills: [causation]
data: {significant: true, strength: [0.3, 0.65]}
prompt: |
  {{ study }} The regression that predicted {{ y.name }} ($Y$) from {{ x.name }} ($X$) gave
  ${{ symbol.r_squared }} = {{ r_squared }}$, {{ p_statement }}. A news site reports it in these words.

  “{{ words.causal }}”
parts:
  - id: claim
    ask: Is the report justified?
    options:
      - right: true
        text:
          - No. Prediction does not establish a cause.
          - No. Something else could lie behind both of the variables.
          - No. The study shows that the variables go together, but it cannot tell us the reason why they do.
      - mistake: causal-claim
        text:
          - Yes. The result is statistically significant.
          - Yes. Regression, unlike correlation, tests cause and effect.
          - Probably. A result as significant as this is unlikely to have any other explanation.
      - mistake: large-effect-shows-cause
        feedback: The share of variance is not the problem. Even a very strong relation can come from a confound.
        text:
          - No. Too little variance is explained.
          - No. A cause would have to explain over half of the variance.
          - No. The claim would be justified only if the share of variance explained were larger.
      - mistake: large-sample-shows-cause
        feedback: The sample's size is not the problem. The same design with thousands of people would not show a cause.
        text:
          - No. The sample is too small to show a cause.
          - No. It would take a survey of thousands to show a cause.
          - Not yet. The same design would have to be repeated with a larger sample first.
      - mistake: prediction-rules-out-cause
        feedback: The claim might be true. The point is that this study cannot tell.
        text:
          - No. A predictor cannot also be a cause.
          - No. The result shows that a third variable is the real cause.
          - No. The study shows that the variables go together and that neither affects the other.
    explain: |
      All that the study shows is that {{ words.finding }}. The design decides whether a cause can be inferred. The
      analysis, the $p$ value and the size of the effect do not.
  - id: design
    one_of:
      - ask: |
          Another team measures {{ x.name }} in a new sample of {{ people }}, and returns a year later to measure
          {{ y.name }} in the same people. What kind of study is that?
        options:
          - {text: [Longitudinal, A longitudinal study, 'A longitudinal, non-experimental study'], right: true}
          - text: [Cross-sectional, A cross-sectional study, 'A cross-sectional, non-experimental study']
            feedback: A cross-sectional study measures everything on one occasion.
          - text: [A true experiment, A randomised experiment, An experiment with repeated measures]
            feedback: An experiment manipulates a variable. These researchers only measure.
          - text: [A single-case study, An in-depth case study, A case study with a follow-up a year later]
            feedback: A case study describes one person or a few in depth.
        explain: The same people are followed over time, and nothing is manipulated. Regression is typical of such studies.
      - ask: |
          Another team measures both {{ x.name }} and {{ y.name }} in a new sample of {{ people }}, seeing each person
          once only. What kind of study is that?
        options:
          - {text: [Cross-sectional, A cross-sectional study, 'Cross-sectional and non-experimental'], right: true}
          - text: [Longitudinal, A longitudinal field study, 'A longitudinal, non-experimental study']
            feedback: A longitudinal study follows the same people over time.
          - text: [Experimental, A randomised experiment, A between-participants experiment]
            feedback: An experiment manipulates a variable. These researchers only measure.
          - text: [A single-case study, An in-depth case study, A case study that uses two measurements]
            feedback: A case study describes one person or a few in depth.
        explain: Everything is measured at one time, and nothing is manipulated. Regression is typical of such studies.
      - ask: Regression is the usual analysis for studies like this one. What do such studies typically have in common?
        options:
          - right: true
            text: [$X$ is only measured., The predictor is measured as it occurs rather than set.]
          - text: [$X$ is set at random., People are assigned to levels of the predictor at random.]
            feedback: That describes an experiment, which is more often analysed by a t test or ANOVA.
          - text: [$X$ and $Y$ share a scale., The two variables are measured in the same units.]
            feedback: The variables can be in any units. The slope converts one into the other.
          - text: [There is a control group., One group is treated and another is left untreated.]
            feedback: That describes an experiment, which is more often analysed by a t test or ANOVA.
        explain: Regression is typical of non-experimental designs, such as surveys and longitudinal studies.
