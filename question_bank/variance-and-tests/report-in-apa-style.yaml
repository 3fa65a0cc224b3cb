title: Report the test in APA style
skills: [conclusion, slope-test]
difficulty: easy
prompt: |
  {{ study }} Here is SPSS's output for the regression that predicts {{ y.name }} from {{ x.name }}.

  {{ spss_output }}
require: ['p < 0.0004 or p > 0.002', abs(abs(t_a) - abs(t_b)) > 0.1, abs(f - 1) > 0.2]
parts:
  - id: statistic
    one_of:
      - ask: Which correctly reports the $F$ test?
        options:
          - {text: '$F(1, {{ df_residual }}) = {{ f }}$', right: true}
          - {text: '$F(1, {{ df_total }}) = {{ f }}$', mistake: df-residual-n-minus-one}
          - {text: '$F({{ df_residual }}, 1) = {{ f }}$', feedback: The regression's degrees of freedom come first.}
          - {text: '$F(1, {{ df_residual }}) = {{ abs(t_b) }}$', mistake: f-taken-as-t}
          - {text: '$F(1, {{ df_total }}) = {{ ms_regression }}$', feedback: 'That is a mean square, with the total degrees of freedom.'}
          - {text: '$F({{ df_residual }}, 1) = {{ abs(t_b) }}$', feedback: 'That is the size of t, and the regression''s degrees of freedom come first.'}
        explain: Give the degrees of freedom of the Regression row, then those of the Residual row, then $F$ to two decimals.
      - ask: Which correctly reports the $t$ test of whether {{ x.name }} predicts {{ y.name }}?
        options:
          - {text: '$t({{ df_residual }}) = {{ t_b }}$', right: true}
          - {text: '$t({{ df_total }}) = {{ t_b }}$', mistake: df-residual-n-minus-one}
          - {text: '$t({{ df_residual }}) = {{ t_a }}$', mistake: intercept-t-repeats-slope}
          - {text: '$t({{ df_total }}) = {{ t_a }}$', mistake: intercept-t-repeats-slope}
          - {text: '$t({{ df_residual }}) = {{ f }}$', mistake: t-taken-as-f}
        explain: Take $t$ from the predictor's row, and its degrees of freedom from the Residual row of the ANOVA table.
  - id: p_style
    ask: How should the write-up give the $p$ value of that test, in APA style?
    options:
      - when: p < 0.001
        right: true
        text: [$p < .001$, The test gave $p < .001$, 'For this predictor, $p < .001$']
      - when: p < 0.001
        mistake: p-as-zero
        text: [$p = .00$, The test gave $p = .000$, 'For this predictor, $p = .000$']
      - when: p < 0.001
        mistake: p-as-zero
        text: [$p < .000$, The test gave $p < .000$, 'For this predictor, $p = 0$']
      - when: p < 0.001
        mistake: leading-zero
        text: [$p < 0.001$, The test gave $p < 0.001$, 'For this predictor, $p < 0.001$']
      - when: p < 0.001
        text: [$p = .001$, The test gave $p = .001$, 'For this predictor, $p = .001$']
        feedback: Software would have printed .001 for that. This p is smaller.
      - when: p >= 0.001
        right: true
        text: ['$p = {{ p }}$', 'The test gave $p = {{ p }}$', 'For this predictor, $p = {{ p }}$']
      - when: p >= 0.001
        mistake: leading-zero
        text: ['$p = 0{{ p }}$', 'The test gave $p = 0{{ p }}$', 'For this predictor, $p = 0{{ p }}$']
      - when: p >= 0.001
        text: ['$p < {{ p }}$', 'The test gave $p < {{ p }}$', 'For this predictor, $p < {{ p }}$']
        feedback: The output gives the value itself, so use an equals sign.
      - when: p >= 0.001 and p < 0.05
        text: [$p < .05$, The test gave $p < .05$, 'For this predictor, $p < .05$']
        feedback: That is true, but APA style asks for the exact value unless it is below .001.
      - when: p >= 0.05
        text: [$p > .05$, The test gave $p > .05$, 'For this predictor, $p > .05$']
        feedback: That is true, but APA style asks for the exact value unless it is below .001.
    explain: |
      Give the exact $p$, with no zero before the decimal point, since it cannot pass 1. The exception is a value
      below .001, which SPSS may print as .000. Report that as $p < .001$, because $p$ is never 0.
variants:
  - data: {n: [40, 90], strength: [0.5, 0.75], significant: true}
  - data: {n: [24, 60], strength: [0.15, 0.5], significant: either}
