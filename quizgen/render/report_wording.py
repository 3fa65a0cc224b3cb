"""A report's findings in plain sentences."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from quizgen.figures import fixed, trimmed, without_leading_zero
from quizgen.render.quiz_report import PartFigures, QuizReport, SkillFigures
from quizgen.render.wording import points_text
from quizgen.stats.items import MIN_STUDENTS, Withheld

# A skill or a criterion below this share is worth teaching again.
TEACH_AGAIN = 0.7
# What fewer students did says little about the class.
_ENOUGH_TO_MENTION = 5
_ALPHA_WORDS = ((0.8, "good"), (0.7, "acceptable"), (0.5, "modest"))
_NO_DISCRIMINATION: dict[Withheld, str] = {
    "too_few_students": f"under {MIN_STUDENTS} students",
    "no_variance": "all scored the same",
    "no_variance_in_rest": "other scores do not vary",
}
_NO_ALPHA: dict[Withheld, str] = {
    "too_few_students": f"it needs at least {MIN_STUDENTS} students",
    "too_few_items": "it needs at least two questions or parts that everyone had",
    "no_variance": "everyone has the same total",
}


def percent(share: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    return f"{fixed(min(max(100 * share, 1), 99) if 1e-9 < share < 1 - 1e-9 else 100 * share, 0)}%"


def coefficient(value: float) -> str:
    return without_leading_zero(fixed(value))


def students_text(number: int) -> str:
    return f"{number:,} student{'' if number == 1 else 's'}"


def mistake_name(mistake_id: str) -> str:
    """Ids are written to be read: "df-residual-n-minus-one"."""
    symbols = {"ss": "SS", "sp": "SP", "ms": "MS", "sd": "SD", "x": "X", "y": "Y", "f": "F", "beta": "β"}
    words = " ".join(symbols.get(word, word) for word in mistake_id.replace("_", "-").split("-"))
    first = words.partition(" ")[0]
    return (words if len(first) == 1 or first == "df" else words[:1].upper() + words[1:]).replace(
        "r squared", "R²"
    )


def discrimination_note(part: PartFigures) -> str:
    if part.discrimination.withheld:
        return _NO_DISCRIMINATION[part.discrimination.withheld]
    if is_suspect(part):
        return "check this part"
    if (part.discrimination.value or 0) >= 0.195:
        return ""
    return "low: an easy part" if part.facility >= 0.9 else "low"


def is_suspect(part: PartFigures) -> bool:
    """Stronger students did worse on it, and more than a stray one or two lost marks."""
    return (part.discrimination.value or 0) <= -0.095 and part.facility < 0.9


def skills_together(report: QuizReport) -> list[SkillFigures]:
    """Skills that were tested by just the same questions have the same figures, so they share a line."""
    alike = defaultdict(list)
    for skill in report.skills:
        alike[replace(skill, id="", title="")].append(skill.title)
    return [replace(figures, title=" / ".join(titles)) for figures, titles in alike.items()]


def summary(report: QuizReport) -> list[tuple[str, str]]:
    """Each finding, as a short heading and a sentence or two."""
    gone = f" This leaves out {students_text(report.withdrawn)} who withdrew." if report.withdrawn else ""
    if report.spread is None:
        waiting = "Every question is void." if report.handed_in else "Nothing has been handed in yet."
        return [("Scores", waiting + gone)]
    findings = {
        "Scores": (
            f"{report.handed_in:,} of {students_text(report.students)} handed in. The mean was "
            f"{percent(report.spread.mean / 100)}, and scores ran from {percent(report.spread.lowest / 100)} "
            f"to {percent(report.spread.highest / 100)}.{gone}"
        ),
        "Teach again": _weakest_skills(report),
        "Commonest mistake": _commonest_mistake(report),
        "In the write-up": _weakest_criterion(report),
        "Check": _suspect_parts(report),
        "Still to mark": _provisional(report),
    }
    return [(heading, sentence) for heading, sentence in findings.items() if sentence]


def reliability_text(report: QuizReport) -> str:
    (level, found), *finer = report.reliability.items()
    if found.alpha.value is None:
        return f"Cronbach’s α is not given: {_NO_ALPHA[found.alpha.withheld or 'too_few_items']}."
    alpha = found.alpha.value
    word = next((word for least, word in _ALPHA_WORDS if round(alpha, 2) >= least), "low")
    text = f"Cronbach’s α over the {found.items} {level} is {coefficient(alpha)}, which is {word}."
    if found.sem is None:
        return f"{text} The {level} do not rank the students alike, so no error of measurement is given."
    text += (
        f" The standard error of measurement is {points_text(round(found.sem, 1))} out of "
        f"{trimmed(report.max_score)}: about two students in three are within that of the score they would "
        "average over many such quizzes."
    )
    for _, parts in finer:
        if parts.alpha.value is not None and parts.items > found.items:
            text += (
                f" Over the {parts.items} separate parts α is {coefficient(parts.alpha.value)}, but parts of "
                "one question share their data, which tends to flatter it."
            )
    return text


def _weakest_skills(report: QuizReport) -> str:
    judged = [skill for skill in skills_together(report) if skill.students >= _ENOUGH_TO_MENTION]
    if not judged:
        return f"Too few students to say: it takes at least {_ENOUGH_TO_MENTION} on one skill."
    weak = [f"“{one.title}” ({percent(one.mean)})" for one in judged if round(one.mean, 2) < TEACH_AGAIN]
    if not weak:
        return f"Nothing stands out: the class earned at least {percent(TEACH_AGAIN)} on every skill."
    others = f" {len(weak) - 3} more fell below {percent(TEACH_AGAIN)}." if len(weak) > 3 else ""
    return f"The class earned least on {_joined(weak[:3])}.{others}"


def _commonest_mistake(report: QuizReport) -> str:
    if not report.misconceptions or report.misconceptions[0].students < 2:
        return ""
    first = report.misconceptions[0]
    return (
        f"{first.students:,} of {students_text(first.out_of)} made the same mistake in {first.places[0]}"
        f"{' or elsewhere' if len(first.places) > 1 else ''}. Their feedback: “{first.meaning}”"
    )


def _weakest_criterion(report: QuizReport) -> str:
    shares = [
        (criterion.met / rubric.paragraphs, criterion.met, rubric.paragraphs, criterion.label)
        for rubric in report.rubrics
        if rubric.paragraphs >= _ENOUGH_TO_MENTION
        for criterion in rubric.criteria
    ]
    if not shares or min(shares)[0] >= TEACH_AGAIN:
        return ""
    _, met, written, label = min(shares)
    return f"{written - met:,} of {written:,} conclusions did not {label}."


def _suspect_parts(report: QuizReport) -> str:
    suspects = [
        f"question {question.number} ({part.label})"
        for question in report.questions
        for part in question.parts
        if is_suspect(part)
    ]
    if not suspects:
        return ""
    named = [*suspects[:3], f"{len(suspects) - 3} more"] if len(suspects) > 3 else suspects
    return f"Stronger students did worse on {_joined(named)}. Look at the key and the wording."


def _provisional(report: QuizReport) -> str:
    if not report.provisional:
        return ""
    have = "has" if report.provisional == 1 else "have"
    return (
        f"{students_text(report.provisional)} {have} a mark that needs a person, so these figures may move."
    )


def _joined(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))
