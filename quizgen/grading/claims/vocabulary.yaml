# The words that the claim reader knows, by list. Case, hyphens and apostrophes do not matter.
# Under `verbs` the first word of an entry is inflected, and under `nouns` the last takes a plural.
# A list may have entries in several sections. Words for the variables are in variables.yaml.

verbs:
  # Direction of change
  up: [increase, rise, go up, climb, grow, gain, raise, boost, jump, add, add on, elevate, lengthen, move up,
    shift up, step up, tick up, creep up, edge up, shoot up, bump up, push up, drive up, put up, heighten,
    amplify, inflate, exceed, outscore, surpass, accumulate, pick up, go upwards, slope upwards, slope up,
    ascend, augment, swell, soar, mount, extend, expand, lift, bump, bolster, intensify, strengthen, pile on,
    rack up, ramp up, ratchet up, crank up, jack up, hike, notch up, top up, tack on, build up, escalate,
    spike, surge, leap, rocket, skyrocket, balloon, prolong, enlarge, magnify, inch up, nudge up, scale up,
    trend upwards, trend up, head up, top, overtake, outstrip, outnumber, outpace, outlast, clock up, put on,
    widen, broaden, deepen]
  down: [decrease, fall, drop, go down, decline, reduce, lower, lose, shrink, dip, diminish, lessen, cut,
    sink, shorten, slide, move down, shift down, come down, bring down, drive down, push down, drag down,
    subtract, take off, knock off, shave, shave off, take away, plummet, deduct, cost, slope down,
    slope downwards, trail, lag, descend, wear down, erode, sap, drain, deplete, slip, slump, tumble, dwindle,
    ease, relieve, alleviate, curb, trim, slash, remove, knock, chip away, eat into, suppress, dampen, weaken,
    soften, blunt, shed, halve, plunge, dive, nosedive, wane, ebb, fade, subside, recede, sag, taper,
    tail off, drop off, fall off, decay, dock, forfeit, sacrifice, lop off, chop, slice off, whittle,
    wipe off, edge down, tick down, inch down, creep down, step down, trend downwards, trend down, cut down,
    cut back, scale back, curtail, deflate, minimise, pull down, eat away, wear away, whittle away, rob, dent,
    steal, drag, strip, stunt, deter, inhibit, stifle, tank, soothe, get rid of, eliminate, wipe out, prevent,
    skip, give up, forgo, cut out]
  better: [improve, enhance, outperform, beat, benefit, sharpen, outdo, ameliorate, outshine]
  worse: [worsen, deteriorate, suffer, underperform, impair, harm, hurt, damage, exacerbate, aggravate,
    undermine, hinder, hamper, impede, ruin, wreck, degrade, disrupt, compromise]
  slower: [slow, slow down, delay, postpone, hold up]
  faster: [speed up, quicken, accelerate, hasten]
  change: [change, differ, vary, shift, move]

  # Verbs that join the variables without claiming a cause
  predict: [predict, forecast]
  link: [associate, relate, correlate, link, correspond, correspond to, go with, go along with, come with,
    accompany, equal, equate, translate, imply, connect, tie, coincide, signal, go together, go hand in hand,
    covary, track, pair, amount to, yield, give, bring, go alongside, go along, co occur, co vary,
    line up with, map onto, parallel, herald, foretell, entail, spell, work out at, work out to, work out as,
    come along with]
  explain: [explain, account, share, explicate, capture, attribute, cover, describe, overlap, clarify,
    explain away, ascribe, trace, soak up, mop up]
  report: [show, suggest, indicate, find, reveal, demonstrate, conclude, prove, confirm, tell, say, see,
    observe, report, appear, seem, tend, remain, reach, achieve, use, measure, score, rate, get, obtain,
    record, estimate, regress, enter, plot, compare, represent, reflect, average, experience, feel, need,
    spend, take, do, go, come, include, test, assess, collect, recall, remember, answer, complete, receive,
    earn, follow, precede, match, mirror, distinguish, separate, work, fail, hold, know, look, display,
    exhibit, perform, manage, spot, name, list, class, classify, count, qualify, consider, deem, regard, call,
    label, emerge, state, provide, survey, recruit, run, conduct, analyse, analyze, calculate, fit, begin,
    start, belong, constitute, rank]

  # Verbs with one thing acting on another
  cause: [cause, lead to, result in, affect, influence, impact, produce, drive, determine, trigger, induce,
    bring about, give rise to, contribute to, create, generate, provoke, fuel, foster, promote, shape, alter,
    damage, harm, hurt, impair, hinder, ruin, destroy, wreck, undermine, erode, disrupt, interfere with,
    benefit, help, aid, protect, prevent, cure, treat, heal, relieve, alleviate, ease, soothe, calm, combat,
    counteract, fight, buffer, mitigate, suppress, inhibit, curb, dampen, exacerbate, aggravate, intensify,
    strengthen, weaken, sharpen, stimulate, encourage, facilitate, enable, lift, sap, drain, deplete, kill,
    dictate, govern, pay off, eat into, eat away, chip away, wear down, take a toll, play a role, play a part,
    play a big role, play a big part, make a difference, mess up, mess with, distract, breed, spark, fix,
    blunt, dull, hamper, impede, compromise, bolster, nurture, rob, spoil, sabotage, guard against, ward off,
    stave off, build, stunt, tank, buy, feed, cheer, act on, annoy, irritate, frustrate, delay, energise,
    energize, motivate, inspire, depress, relax, stress out, tire, exhaust, wear out, burn out, bore, upset,
    frighten, scare, discourage, deter, stop, block, limit, restrict, shield, cushion, inoculate, instil,
    cultivate, transform, modify, force, push, pull, drag, persuade, prompt, spur, elicit, evoke, unlock,
    kick start, restore, refresh, recharge, revive, rot, corrode, poison, cripple, crush, derail, disturb,
    cloud, fog, numb, distort, degrade, steal, starve, strain, tax, overload, overwhelm, rub off, pass on,
    carry over, spill over, translate into, do wonders, work wonders, take the edge off, get in the way,
    hold back, set back, bring on, bring out, set off, switch off, tone down, melt, banish, eliminate, offset,
    counter, tackle, remedy, lighten, brighten, sour, stifle, quell, quash, heighten, propel, guarantee,
    ensure, hone, cement, nourish, feed into, feed through, spur on, stoke, kindle, ignite, inflame, arouse,
    excite, agitate, unsettle, rattle, unnerve, wind up, fire up, perk up, pep up, buoy, uplift, invigorate,
    revitalise, rejuvenate, replenish, reinforce, consolidate, entrench, deepen, broaden, widen, enrich,
    empower, equip, train up, toughen, harden, fortify, shore up, prop up, underpin, sustain, safeguard,
    insulate, defend, fend off, keep at bay, chase away, drive away, wipe out, stamp out, cancel out,
    neutralise, negate, undo, sap away, wear away, grind down, weigh on, weigh down, bog down, gnaw at,
    whittle away, dent, batter, hammer, clobber, smash, shatter, devastate, demolish, decimate, trash,
    torpedo, scupper, thwart, obstruct, handicap, hobble, stymie, constrain, paralyse, jeopardise, endanger,
    threaten, plague, punish, penalise, reward, deprive, strip, suck, zap, fry, scramble, muddle, blur,
    confuse, sidetrack, hijack, screw up, muck up, throw off, play havoc, wreak havoc, take its toll,
    take their toll, come at a cost, come at a price, pay dividends, do the trick, do harm, do damage,
    do good, pave the way, open the door, set the stage, lay the groundwork, engender, precipitate, beget,
    spawn, incite, instigate, predispose, compel, oblige, nudge, sway, steer, mould, regulate, modulate,
    decide, underlie, supercharge, jump start, accelerate, hasten, prolong, postpone, magnify, multiply,
    maximise, minimise, optimise, maximize, minimize, assist, teach, comfort, reassure, pacify, mellow, tame,
    defuse, dispel, dissolve, lessen the risk, demotivate, demoralise, dishearten, sadden, anger, isolate,
    alienate, sedate, wake up, cheer up, calm down, chill out, freak out, tire out, get rid of, rid, solve,
    repair, mend, bleed into, trickle down, build up, train, convert into]
  # These claim a cause even with no object.
  outright: [cause, lead to, help, hurt, benefit, pay off, make a difference, rub off, work wonders, do wonders]
  seem: [seem, appear, tend, help, expect]
  make: [make, leave, turn, keep, put, send, let, allow, render]
  # These cause a change when a particle follows the object: "brings anxiety down".
  moves_object: [bring, push, pull, drag, drive, knock, put, take, wear, keep, hold, send, pass, bump, set,
    throw, lift, perk, wind, grind, weigh, cheer, calm, slow, speed, wake, tire, stress, burn, shoot, nudge,
    ramp, get, pile, heap, load, tack]
  # These act on a number of points: "each hour costs you 3 marks".
  confer: [add, add on, cost, knock, knock off, shave, shave off, take off, take away, buy, subtract, cut,
    remove, pile on, tack on, dock, lop off, wipe off, chop, trim, slice off, put on]
  give: [give, get, earn, gain, win, bring, grant, save, net, bag, land, afford, hand, spare]
  manipulate: [manipulate, randomise, randomize]

  reject: [reject, refute, disprove, discard, throw out, rule out, dismiss]
  retain: [retain, accept, keep, maintain, stick with, uphold, support, back up, back this up, bear out,
    bear this out]
  expect: [hypothesise, hypothesize, expect, hope, anticipate, assume, think, guess, suspect, propose]
  ask: [investigate, examine, explore, wonder, ask, aim, check, evaluate]
  advise: [recommend, advise, urge, prescribe, advocate]
  negation: [fail, miss, lack, fall short, refuse, deny, doubt]
  attain: [attain, meet, pass, clear, cross, hit, satisfy]

nouns:
  up: [increment, uptick, upturn, advantage, growth, surplus, bonus, edge, head start, premium, upswing]
  down: [reduction, loss, decrement, deficit, downturn, deduction, disadvantage, penalty, shortfall, fall off,
    downswing]
  better: [improvement]
  worse: [deterioration]
  change: [difference, gap]
  predictor: [predictor, indicator, determinant]
  variance: [variance, variation, variability, spread, fluctuation, dispersion, var]
  relationship: [relationship, relation, association, correlation, link, connection, trend, pattern]
  effect: [effect, effect size, size of the effect, size of effect, magnitude, es, effectsize, band,
    explanatory power, practical importance, category]
  portion: [amount, proportion, share, portion, part, chunk, percentage, fraction, deal, bit, slice]
  impact: [effect, impact, influence, affect, consequence, toll, role, benefit, danger, harm]
  causation: [causation, causality, cause and effect]
  slope: [slope, gradient, coefficient, b value, regression coefficient, unstandardised coefficient,
    unstandardized coefficient, unstandardised b, unstandardized b, b coefficient, regression weight, b1, b₁]
  intercept: [intercept, constant, y intercept, b0, b₀, regression constant]
  beta: [beta, β, ß, standardised coefficient, standardized coefficient, standardised beta, standardized beta,
    standardised slope, standardized slope, beta weight, beta coefficient, β1, standardised b, standardized b,
    standardised regression coefficient, standardized regression coefficient]
  sd: [standard deviation, sd, std dev, st dev, stdev, z score, standard unit, standardised unit,
    standardized unit, z unit, sd unit, standard deviation unit, sds, σ, sigma, standard score,
    standardised score, standardized score]
  other_statistic: [standard error, se, std error, confidence interval, ci, ss, mse, rmse, sum of squares,
    mean square, cohens d, eta squared, durbin watson, vif, skew, skewness, kurtosis, cooks distance, median,
    range, residual standard error, cronbachs alpha, power, cis]
  check: [shapiro, wilk, levene, kolmogorov, smirnov, breusch, pagan, normality, homoscedasticity,
    heteroscedasticity, homogeneity, linearity, assumption, durbin, outlier, residual]
  other_topic: [sample, sample size, study, dataset, data set, number, group, error, scatter, room,
    limitation, problem, design, scale, class, p value, interval, margin]
  model: [model, regression, line, equation, result, finding, analysis, test, anova, iv, variable]
  null: [null, null hypothesis, h0, h₀, ho, nil hypothesis, no effect hypothesis]
  hypothesis: [hypothesis, hypotheses, h1, h₁, ha, alternative hypothesis, research question, expectation,
    alternative, alternate hypothesis, alt]
  cutoff: [cut off, cutoff, threshold, benchmark, criterion, criteria, boundary, alpha, α, alpha level,
    significance level, level of significance, significance threshold, significance criterion, level, limit,
    critical value, critical, crit]
  people: [people, person, participant, student, subject, individual, patient, respondent, child, children,
    kid, adult, employee, worker, case, ppl, someone, somebody, anyone, everyone, teenager, teen, adolescent,
    athlete, player, driver, pupil, user, client, volunteer, nurse, parent, undergraduate, population, folk,
    infant, toddler, baby, babies, couple, resident, customer, teacher, learner, staff, viewer, shopper,
    diner, reader, sleeper, men, women, girl, boy, mother, father, runner, team member, candidate, applicant,
    trainee, senior, youngster, citizen, consumer, listener, speaker, witness, classmate, colleague, member,
    roommate, designer, fresher, pensioner, retiree, veteran, soldier, officer, carer, caregiver, spouse,
    household, preschooler, schoolchildren, youth, one who, ones who, guy, human, motorist, swimmer, cyclist,
    golfer, footballer, dancer, inmate, prisoner, juror, voter, donor]
  advised: [school, university, universities, employer, company, doctor, manager, government, coach, clinic,
    hospital, business, shop, organisation, lecturer, therapist, advertiser, restaurant, firm, college,
    council, policymaker, policy maker, clinician, gp, boss, bosses, workplace, society, nhs, psychologist,
    practitioner, educator, charity]
  accuracy: [accuracy, accurate, accurately, correct, correctly, right, of the time, of the times, certain,
    sure, reliable, certainty]
  other_cause: [third variable, 3rd variable, other factor, other variable, other thing, another factor,
    another variable, something else, confound, confounder, confounding, lurking variable, third factor,
    extraneous, hidden variable, unmeasured, other reason, other cause, other influence, other stuff,
    other explanation, alternative explanation, anything else, outside factor, external factor,
    other predictor]
  point: [point, pt, unit, step, score, notch, scale point, scale unit, raw unit, pts]
  marker: [marker, grader, rubric, full marks, full credit, examiner, system, instruction, full points]
  # Said of X, these claim a cause: "sleep is the cure".
  agent: [culprit, antidote, cure, remedy, recipe, secret, key, source, root, engine, enemy, killer, booster,
    buffer, shield, catalyst, trigger, contributor, threat, barrier, obstacle, hindrance, drain, tonic,
    solution, route, path, pathway, ticket, gateway, way to, tool, medicine, poison, ingredient,
    driving force, protection, defence, safeguard, fix, lever, treatment for, means of]

words:
  up: [rose, risen, grew, grown, went up, gone up, higher, greater, larger, bigger, longer, up, upward,
    upwards, above, plus, ahead, heavier, taller, "↑", louder, further, farther, stronger, more high,
    higher than, greater than, larger than, bigger than, dearer, pricier, costlier, wider, deeper, busier,
    brighter, gos up, incr, inc, harsher, severer, denser, richer, more severe, harder, upped, ups, in excess,
    on top, superior to, more often, higher up]
  down: [fell, fallen, went down, gone down, less, fewer, smaller, shorter, down, downward, downwards, below,
    lost, shrank, shrunk, sank, came down, minus, behind, lighter, lesser, "↓", took off, weaker, beneath,
    under, more low, less than, lower than, smaller than, cheaper, narrower, quieter, briefer, dimmer,
    tighter, gos down, decr, dec, milder, closer, nearer, gentler, thinner, rarer, scarcer, slid, shy of,
    in arrears, lower down, less often]
  more: [more, extra, additional, another, added, addl, more than]
  high: [high, lots of, a lot of, heavy, highest, most]
  low: [low, little, few, lowest, least, fewest]
  better: [better, superior, good, favour, favor, favouring, favoring, won, wins, beaten]
  worse: [worse, poorer, poor, inferior, bad]
  slower: [slower, more slowly, later]
  faster: [faster, quicker, more quickly, sooner, earlier, sped up]
  # Each is more of its own quality: "calmer" is more calm.
  comparative: [older, younger, calmer, sadder, taller, richer, fitter, smarter, warmer, hotter, colder,
    cooler, sicker, shyer, louder, sharper, later, sleepier, brighter, healthier, wealthier]
  positive: [positive, positively, same direction]
  negative: [negative, negatively, inverse, inversely, opposite direction]
  change: [apart, different]
  link: [means, meant, went with, came with, went along with, gave, "=", "→", "⇒", worth, went together,
    went hand in hand]
  explain: [attributable, in common, responsible for, put down to, down to, comes down to, explanes, explane]
  report: [found, shown, told, said, saw, seen, got, felt, spent, took, went, came, knew, known, ran, did,
    done, wrote]
  cause: [led to, lead too, drove, driven, brought about, gave rise to, responsible for, paid off,
    took a toll, made a difference, built, to blame, took its toll, fed, fed into, bred, taught, wore down,
    wore out, ate into, ate away, held back, got in the way, did wonders, brought on, effected]
  make: [made, kept, sent]
  moves_object: [brought, drove, took, wore, kept, held, sent, threw]
  have: [has, have, had, having, exerts, exerted, exert]
  outright: [led to, paid off]
  seem: [found, shown]
  give: [gave]
  research: [research, researchers, future, caution, interpreted, sample, replicate, replicated, noted,
    experiment, measure, measured]
  owing: [due to, because of, as a result of, a result of, the result of, owing to, thanks to, down to,
    on account of, a consequence of, attributable to, stems from, results from, resulted from, depends on,
    dependent on, comes from, a product of, the product of, a by product of, the consequence of, stem from,
    stemmed from, result from, arises from, arise from, springs from, flows from, depend on, depended on,
    hinges on, hinge on, relies on, rests on, rooted in, the fault of, blamed on, courtesy of, by virtue of,
    a reaction to, in response to, responds to, respond to, benefit from, benefits from, benefited from,
    benefitted from, profit from, gain from, boils down to, at the mercy of, brought on by, a boost from,
    a lift from, a hit from, under the control of, under the influence of, come from, came from]
  good_for: [good for, bad for, harmful, beneficial, detrimental, helpful, damaging, effective, protective,
    toxic, the key to, the reason, the reason for, the reason why, is why, a driver of, key driver,
    main driver, works, worked, great for, terrible for, awful for, healthy for, unhealthy, harmless to,
    essential for, vital for, crucial for, essential to, vital to, crucial to, key to, conducive to,
    therapeutic, counterproductive, destructive, corrosive, at fault, at the root of, at the heart of,
    worthwhile, worth it, worth doing, pays, does work, did work, was a success, successful in, successful at,
    lies behind, lie behind, all it takes, makes perfect, does the job, no good for, not good for, is working,
    worth a try, gets results]
  advise: [should, ought, must, need to, needs to, have to, try to, want to, wants to, better off, advice]
  reject: [threw out, thrown out]
  retain: [kept, stuck with, stands, holds, upheld, stays, survives, stay, stand, borne out, hold]
  expect: [thought, was supposed to]

  negation: [not, "no", never, neither, nor, cannot, cant, couldnt, didnt, doesnt, dont, isnt, wasnt, werent,
    arent, wont, wouldnt, shouldnt, hasnt, havent, hadnt, mustnt, aint, non, none, nothing, without, unable,
    unlikely, insufficient, far from, nowhere near, fell short, short of, hardly, impossible, rather than,
    instead of, too small to, too weak to, too high to, too big to, too large to, nobody, noone, rarely,
    seldom, improbable, too strong to, too consistent to, too clear to, too great to, too low to, no longer,
    scarcely, by no means, in no way, stopped short, stops short, shy of reaching, no sign that, no sign of,
    no signs of]
  # Phrases that hold a negation or a direction and mean neither
  filler: [not only, no doubt, not surprisingly, more or less, more specifically, more importantly, to sum up,
    write up, follow up, in short, make up, makes up, made up, up to, of course, whats more, more precisely,
    no wonder, ended up, end up, ends up, turned out, turns out, as well, as such, as expected, as predicted,
    as hypothesised, as hypothesized, a lot, rounded up, rounded down, above all, on average, in this sample,
    in our sample, in the sample, in fact, in turn, at all, shown above, see above, see below, shown below,
    table above, table below, behind them, behind you, under their belt, under their belts, under your belt,
    under the belt, no question that, no denying, without doubt, without a doubt, without question]
  adverb: [statistically, very, highly, quite, fairly, rather, pretty, really, relatively, extremely, only,
    just, also, still, even, actually, indeed, clearly, definitely, slightly, somewhat, much, therefore, thus,
    then, overall, generally, typically, usually, directly, greatly, strongly, dramatically, substantially,
    considerably, simply, merely, technically, basically, apparently, obviously, further, again, always,
    seriously, massively, certainly, probably, likely, a bit, a little, stat, statistical, super, too]
  about: [about, around, roughly, approximately, approx, nearly, almost, circa, some, "~", "≈", close to,
    just over, just under, a bit over, a bit under, a little over, a little under, barely, exactly, a mere,
    an average of, an estimated, a whopping, slightly over, slightly under, a full, a bit more than,
    a little more than, a bit less than, a little less than, slightly more than, slightly less than,
    just above, just below, just shy of, a touch over, a shade over, a touch under, a shade under,
    something like, a total of, a good, somewhere around, in the region of, fully]
  less_than: ["<", "≤", "<=", less than, lower than, smaller than, below, under, less then, lesser than,
    not even, less than or equal to, beneath]
  more_than: [">", "≥", ">=", more than, greater than, higher than, larger than, bigger than, above, over,
    exceeds, exceeded, more then, greater then, at least]
  equals: ["=", "==", ":", "≈", "~", is, was, of, equals, equal to, equalled, equaled, being, at, were, are,
    came to, came out at, came out as, comes to]
  be: [is, was, are, were, be, been, being, isnt, wasnt, arent, werent, am, its, thats, gets, got, get,
    acts as, serves as]
  modal: [may, might, could, can, would, will, should, must, do, does, did]
  maybe: [may, might, could, perhaps, maybe, possibly, possible, possibility, equally, potentially, plausible,
    conceivable, conceivably]
  determiner: [the, a, an, their, his, her, your, our, my, ones, this, that, these, those, such, any, its]
  pronoun: [it, this, that, which, they]
  persons: [you, they, them, us, we, he, she, him, who, those, me]
  preposition: [in, of, "on", for, to, with, from, by, at, between, among, about, into, across, than, as]
  per: [per, each, every, "/", for each, for every, with each, with every, by each, by every, for any, eatch,
    evry, for eatch, for evry, for each and every, with any, for each one, apiece]
  when: [when, whenever, as, if, where, for, with, who, after, given]
  than: [than, then, compared to, compared with, in comparison to, in comparison with, relative to, versus,
    vs, rather than, instead of, as opposed to, against, over, comparing to, as compared to, as compared with]
  contrast: [but, however, although, though, whereas, while, yet, nevertheless, nonetheless, despite, altho,
    tho, even though, even so, except]
  because: [because, since, cos, coz, bc]
  so: [so, therefore, thus, hence, meaning, which means, this means, that means, ie, such that, indicating,
    suggesting, showing, consequently, "∴", in other words, that is to say]
  whether: [whether, if, unless, to see, to test, to determine, to find out, to establish, to know, to assess,
    to prove, to show that, to confirm, to claim, to say that]
  unsure: [unclear, unknown, uncertain, tempting, tempted, open question, remains to be seen, wrong to,
    a mistake to, premature, careful, cautious, caution, experiment, future research, future studies,
    further research, hard to, difficult to, too early, misleading, incorrect to, avoid, only an, before,
    anyones guess, no way of knowing, no way to, debatable, questionable, doubtful, speculation, speculative,
    unwarranted, unjustified, unproven, overstating, overstate, a stretch, a leap, jump to, jumping to, rash,
    unwise, beyond the scope, wary, resist, refrain, experiments, rct, randomised trial, longitudinal,
    saying that, claiming that, concluding that, to conclude that, to argue that, nice to, love to,
    like to say]
  hearsay: [theory, theories, claims, claimed, argue, argues, argued, believe, believes, myth, headline,
    headlines, newspapers, assume, assumed, some say, people say, previous research, previous studies,
    past research, earlier studies, literature, people think, might think, the idea, it is said, folk wisdom,
    common sense, popular belief, tabloid, tabloids, journalist, journalists, swears, reckons, insists,
    supposedly, allegedly]
  reverse: [other way, vice versa, reverse, reversed, opposite direction, both, bidirectional, either way,
    other way round, other way around, the opposite way, other direction, chicken and egg]
  withdrawal: [sorry, i mean, i meant, correction, oops, scratch that, typo, my mistake, my bad, no wait,
    wait no, "wait,", hang on, actually no, edit, whoops, or rather, ignore that, strike that, make that,
    i misread, that should be, that should say, that should read, should read, should say]

  significant: [significant, significantly, sig, signif, significance, reliable, reliably, sign, sigificant,
    statistical significance, significative, significatively, significatly, statistically meaningful,
    statistically detectable, statistically discernible, statistically real, statistically robust,
    statistically supported, statistically credible, distinguishable from zero, distinguished from zero,
    distinguishable from chance, differs from zero, differed from zero, differ from zero, different from zero]
  insignificant: [insignificant, insignificantly, nonsignificant, nonsignificantly, ns, nonsig, insig,
    unsignificant, unreliable, nonsignificance, insignificance, notsignificant, indistinguishable from zero,
    indistinguishable from chance, statistically indistinguishable]
  marginal: [marginally, marginal, borderline, trend, trending, trended, approached, approaching, approaches,
    almost, nearly, close to, near, verging, practically, basically, virtually, partially, partly, somewhat,
    slightly, tended, tending, tends]
  everyday: [practically, clinically, practical, clinical, theoretically]
  chance: [chance, fluke, coincidence, luck, sampling error, random noise, random variation, noise, accident,
    sampling variation, sampling variability]
  "yes": ["yes", yep, yeah, yup, definitely, absolutely]
  "no": ["no", nope, nah]
  variance: [varients, varient, variants, ups and downs, total sum of squares]
  evidence: [evidence, support]
  r_squared: [r², r2, r squared, r square, rsquared, rsq, r sq, r ^ 2, coefficient of determination,
    proportionate reduction in error, r * * 2, rsquare]
  standardised: [standardise, standardised, standardize, standardized, z, z score, z scores, zx, zy]
  adjusted: [adjusted, adj]
  p: [p, p value, pvalue, p val, pval, probability value, sig value, significance value, "pr(>|t|)", "pr(>f)"]
  f: [f, f value, f ratio, f statistic, f stat, f test, f score, fobs]
  t: [t, t value, t statistic, t stat, t test, t score, t ratio, tobs]
  df: [df, dfs, degrees of freedom, degree of freedom, dof, df1, df2, degrees freedom]
  mean: [m, mean, means, average, averaged, averaging, avg, averages]
  percent: ["%", percent, per cent, pct, pc, a percent, of a percent, of one percent, a per cent,
    of a per cent, of one per cent]
  percentage_point: [percentage point, percentage points, pp, "% points", percent points]
  unexplained: [unexplained, remaining, remainder, rest, left, leaving, leaves, unaccounted, leftover,
    residual, the other, error]

  negligible: [negligible, trivial, negligibly, minuscule, miniscule, virtually no, practically no, almost no,
    next to no, almost nothing, next to nothing, practically nothing, basically nothing, virtually nothing,
    almost none, virtually none, practically zero, basically zero, essentially zero, near zero, hardly any,
    neglible, negligable, neglegible, neglectable, inconsequential, vanishingly small, next to none,
    essentially no, essentially none, basically no, basically none, virtually zero, almost zero, barely any,
    practically none, trivially small, negligibly small]
  # Tiny is taken for whichever of negligible and small is true.
  tiny: [tiny, minimal]
  small: [small, weak, little, slight, modest, smallish, minor, low, smal, smll, meagre, meager]
  medium: [medium, moderate, middling, mid sized, intermediate, med, moderately sized, moderately strong,
    moderately large, medium sized, meduim, mid range, midrange, middle sized, average sized, mediumish]
  large: [large, big, strong, substantial, huge, massive, sizeable, sizable, considerable, enormous, major,
    high, larg, lage, lrge, hefty, powerful, immense, whopping, vast, largish, biggish]

  # A full stop after one of these need not end the sentence.
  abbreviation: [sig, signif, nonsig, insig, approx, vs, adj, stat, dep, anx, pt, pts, hr, hrs, min, mins,
    avg, var, coeff, coef, std, sec, secs, yr, yrs, incl, diff, pred, expl, sq, st, dev]

  # Slips are corrected towards these alone, since a longer list would swallow ordinary words.
  often_misspelt: [significant, significantly, significance, insignificant, nonsignificant, statistically,
    negligible, variance, variation, variability, predictor, predict, predicts, predicted, explain, explains,
    explained, explaining, account, accounts, accounted, increase, increases, increased, decrease, decreases,
    decreased, hypothesis, relationship, correlation, coefficient, deviation, deviations, standard,
    additional, associated, influence, influences, percent, percentage, medium, moderate, trivial,
    substantial, effect, affects, because, causes, caused, improves, improved, reduces, reduced, higher,
    fewer, every, points, reject, rejected, intercept, average, negative, positive, regression, evidence,
    difference, differences, unexplained, adjusted, squared, compared, marginally, reliable, approximately,
    participants, people]
  # Real words that are a slip or two from one of those
  ordinary: [variant, variants, variable, variables, valiance, alliance, viability, validation, vacation,
    expands, expanded, exclaims, explores, explored, exploring, derivation, devotion, aviation, deviant,
    assisted, inference, inferences, amounted, counted, presents, presented, prevented, produced, product,
    products, protects, protected, projected, predictive, prediction, predictions, addition, median, medial,
    moderator, mediate, operate, tolerate, cases, courses, paused, pauses, cursed, ever, very, fever, sewer,
    newer, pints, joints, prints, paints, defect, affect, effects, deject, eject, internet, interest,
    interpret, interrupt, native, relative, position, depression, aggression, progression, confidence,
    residence, deference, reference, preference, preferences, squares, complained, completed, composed,
    liable, reliably, stranded, correlations, correlational, participate, participated, efficient, became]
  just_over: [just over, a bit over, a little over, slightly over, a bit more than, a little more than,
    slightly more than, just above, a touch over, a shade over]
  just_under: [just under, a bit under, a little under, slightly under, a bit less than, a little less than,
    slightly less than, just below, just shy of, a touch under, a shade under, nearly, almost]
  # These open advice that has no subject: "get more sleep".
  command: [get, do, take, try, go, keep, stop, avoid, quit, cut, put, ditch, spend, buy, drink, eat, read,
    limit, start, give up, cut down, cut back, take up, stay, make sure, remember to]
  # Irregular past tenses
  past: [made, kept, sent, led to, drove, brought about, gave rise to, built, fed, bred, taught, wore down,
    wore out, ate into, ate away, held back, took a toll, took its toll, effected, beaten]
  point: [nmol/l, mmol/l, pmol/l, mg/dl, mg/l, ng/ml, pg/ml, µg/dl, ug/dl, nmol, km/h, kg/m2, kg/m², m/s,
    mmhg]
  attain: [met]
