"""Twenty-four students' scores on five items, and what R 4.2.2 with psych 2.2.9 makes of them.

a <- psych::alpha(scores, check.keys = FALSE); total <- rowSums(scores); percent <- 100 * total / 12
"""

MAX_SCORES = [1, 2, 7, 1, 1]
SCORES = [
    [1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0],
    [2, 2, 0, 2, 0, 2, 2, 2, 0, 2, 2, 2, 2, 2, 2, 2, 0, 2, 2, 2, 2, 2, 2, 0],
    [7, 1, 1, 2, 2, 2, 5, 6, 5, 7, 5, 7, 7, 4, 6, 4, 1, 4, 6, 5, 6, 5, 7, 1],
    [1, 0, 0, 0.5, 0.5, 0.5, 0.5, 0, 0.5, 0.5, 1, 1, 1, 0.5, 1, 0.5, 0.5, 0.5, 0.5, 1, 0.5, 1, 1, 0],
    [0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1],
]
# a$total$raw_alpha; then with items 1 + 2, 3 and 4 + 5 as three; then of items 3 and 5 alone.
ALPHA, ALPHA_OF_QUESTIONS, NEGATIVE_ALPHA = 0.325417766051, 0.427440633245, -0.753968253968
# sd(total) * sqrt(1 - alpha)
SEM = 2.35753494449
# a$item.stats$r.drop
DISCRIMINATION = [0.211495202914, 0.555943297893, 0.578806421134, 0.592449657765, -0.636560948229]
# a$item.stats$mean / c(1, 2, 7, 1, 1)
FACILITY = [0.583333333333, 0.791666666667, 0.630952380952, 0.583333333333, 0.583333333333]
# mean(percent), sd(percent), quantile(percent)
SPREAD = [64.5833333333, 23.9199045932, 16.6666666667, 52.0833333333, 68.75, 84.375, 91.6666666667]
# hist(percent, seq(0, 100, 10), right = FALSE)$counts
COUNTS = (0, 1, 3, 1, 1, 2, 4, 5, 2, 5)
