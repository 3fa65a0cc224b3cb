"""A quiz's settings as the editor's form shows them, and as it sends them back."""

import re

from quizgen.course.quiz_source import QuizSource, put
from quizgen.errors import QuizgenError
from quizgen.figures import trimmed
from quizgen.grading.claims import RUBRIC
from quizgen.questions.quiz_specs import QuizSpec
from quizgen.web.visit import Visit

_SHARED = "shared"
_USUAL_BANDS = QuizSpec.model_fields["bands"].default


def shown_settings(source: QuizSource) -> dict[str, object]:
    return {
        "share": _percentage(source),
        "bands": _bands(source),
        "rubric": RUBRIC,
        "causal": _causal(source),
    }


def take_settings(visit: Visit, source: QuizSource) -> None:
    """Only the shapes are checked here. Compiling the quiz checks the values."""
    settings = source.settings
    typed = _typed(
        visit, "", "title", "instructions", "notation", "tolerance", "carry_forward", "alpha", "allow_causal"
    )
    if share := typed.get("carry_forward", "").strip("% "):
        if not (re.fullmatch(r"\d+(\.\d+)?", share, re.ASCII) and float(share) <= 100):
            raise QuizgenError("Follow-through credit is from 0 to 100.")
        typed["carry_forward"] = f"{share}%"
    put(settings, typed)
    weights = settings.pop("criteria", {})
    put(weights, _typed(visit, "-weight", *RUBRIC))
    if weights:
        settings["criteria"] = weights
    bands = [visit.field(f"band-{index}").strip("% ") or one for index, one in enumerate(_bands(source))]
    if bands != _bands(source):
        settings["bands"] = bands
    for index, entry in enumerate(source.entries):
        put(entry, _typed(visit, f"-{index}", "points", "tolerance", "take"))
        # A box that is not ticked sends nothing, and so does one that the form does not have.
        if f"was-shares-{index}" in visit.form:
            is_shared = visit.field(f"shares-{index}")
            put(entry, {"dataset": entry.get("dataset", _dataset(source)) if is_shared else ""})


def _typed(visit: Visit, suffix: str, *names: str) -> dict[str, str]:
    """The fields that differ from what the form showed, so that a setting left alone is not rewritten."""
    return {
        name: visit.field(name + suffix)
        for name in names
        if name + suffix in visit.form and visit.field(name + suffix) != visit.form.get(f"was-{name}{suffix}")
    }


def _dataset(source: QuizSource) -> str:
    return str(next((entry["dataset"] for entry in source.entries if "dataset" in entry), _SHARED))


def _bands(source: QuizSource) -> list[str]:
    return [str(one) for one in source.settings.get("bands", _USUAL_BANDS)]


def _causal(source: QuizSource) -> str:
    said = str(source.settings.get("allow_causal", "")).lower()
    return said and ("true" if said in ("true", "yes", "on", "y", "t", "1") else "false")


def _percentage(source: QuizSource) -> str:
    share: str = source.settings.get("carry_forward", "1").strip()
    return share.rstrip("% ") if share.endswith("%") else trimmed(float(share) * 100)
