# What R 4.2.2 prints for summary(lm(Y ~ X)), with tabs expanded and no spaces at the ends of lines.
sleep:
  x: [5, 7, 8, 6, 6, 10.5]
  y: [2, 4, 7, 2, 3, 6]
  printed: |-
    Call:
    lm(formula = Y ~ X)

    Residuals:
           1        2        3        4        5        6
    -0.15618  0.07375  2.18872 -1.04121 -0.04121 -1.02386

    Coefficients:
                Estimate Std. Error t value Pr(>|t|)
    (Intercept)  -2.2690     2.1980  -1.032   0.3603
    X             0.8850     0.3009   2.942   0.0423 *
    ---
    Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

    Residual standard error: 1.319 on 4 degrees of freedom
    Multiple R-squared:  0.6839,    Adjusted R-squared:  0.6049
    F-statistic: 8.654 on 1 and 4 DF,  p-value: 0.04232
unrelated:
  x: [3, 9, 4, 7, 1, 8, 6, 2, 5]
  y: [2, -3, -1, 4, 1, -2, 3, -4, 1]
  printed: |-
    Call:
    lm(formula = Y ~ X)

    Residuals:
        Min      1Q  Median      3Q     Max
    -4.2111 -2.0111  0.7556  1.8222  3.9556

    Coefficients:
                Estimate Std. Error t value Pr(>|t|)
    (Intercept)  0.27778    2.14145   0.130    0.900
    X           -0.03333    0.38055  -0.088    0.933

    Residual standard error: 2.948 on 7 degrees of freedom
    Multiple R-squared:  0.001095,  Adjusted R-squared:  -0.1416
    F-statistic: 0.007673 on 1 and 7 DF,  p-value: 0.9327
tight:
  x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  y: [100.97, 102.04, 102.99, 104.02, 104.95, 106.03, 107.01, 107.96, 109.05, 109.98, 111.02, 111.97]
  printed: |-
    Call:
    lm(formula = Y ~ X)

    Residuals:
          Min        1Q    Median        3Q       Max
    -0.049639 -0.028301  0.000361  0.024356  0.051620

    Coefficients:
                 Estimate Std. Error t value Pr(>|t|)
    (Intercept) 100.00121    0.02157  4637.2   <2e-16 ***
    X             0.99969    0.00293   341.2   <2e-16 ***
    ---
    Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

    Residual standard error: 0.03504 on 10 degrees of freedom
    Multiple R-squared:  0.9999,    Adjusted R-squared:  0.9999
    F-statistic: 1.164e+05 on 1 and 10 DF,  p-value: < 2.2e-16
incomes:
  x: [2, 5, 3, 9, 7, 4, 8, 6, 1, 11]
  y: [21000, 58500, 24300, 61200, 83900, 30100, 55700, 41800, 33400, 97600]
  printed: |-
    Call:
    lm(formula = Y ~ X)

    Residuals:
       Min     1Q Median     3Q    Max
    -12632 -10954  -7054  11415  23646

    Coefficients:
                Estimate Std. Error t value Pr(>|t|)
    (Intercept)    12732       9436   1.349  0.21419
    X               6789       1481   4.584  0.00179 **
    ---
    Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

    Residual standard error: 14240 on 8 degrees of freedom
    Multiple R-squared:  0.7243,    Adjusted R-squared:  0.6898
    F-statistic: 21.02 on 1 and 8 DF,  p-value: 0.001792
tiny-slope:
  x: [410, 520, 380, 690, 740, 560, 610, 450, 800]
  y: [2.1, 2.6, 1.7, 3.1, 3.6, 2.2, 2.9, 2.4, 3.3]
  printed: |-
    Call:
    lm(formula = Y ~ X)

    Residuals:
         Min       1Q   Median       3Q      Max
    -0.40413 -0.20991  0.07438  0.15014  0.30165

    Coefficients:
                 Estimate Std. Error t value Pr(>|t|)
    (Intercept) 0.4443437  0.3516326   1.264 0.246808
    X           0.0038568  0.0005958   6.473 0.000343 ***
    ---
    Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

    Residual standard error: 0.2502 on 7 degrees of freedom
    Multiple R-squared:  0.8569,    Adjusted R-squared:  0.8364
    F-statistic:  41.9 on 1 and 7 DF,  p-value: 0.0003427
