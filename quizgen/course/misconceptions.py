"""Count the students who showed each misconception, and say what it means."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection

from quizgen.formulas.graph import regression_graph
from quizgen.grading.claims import MISCONCEPTIONS
from quizgen.render.quiz_report import Misconception
from quizgen.store.class_marks import reasons_for
from quizgen.store.scores import CountedMark

# A part's name, its kind of answer, and the marks of all who had it.
Place = tuple[str, str, Sequence[CountedMark]]


def misconceptions_in(connection: Connection, places: Sequence[Place]) -> tuple[Misconception, ...]:
    """The commonest first."""
    seen: dict[str, list[tuple[int, CountedMark]]] = defaultdict(list)
    for index, (_, _, marks) in enumerate(places):
        for mark in marks:
            for name in _shown_by(mark):
                seen[name].append((index, mark))
    reasons = reasons_for(connection, [cases[0][1].id for cases in seen.values()])
    found = []
    for name, cases in seen.items():
        where = [places[index] for index, _ in Counter(index for index, _ in cases).most_common()]
        first_place, first_mark = cases[0]
        found.append(
            Misconception(
                id=name,
                meaning=_meaning(name, places[first_place][1], *reasons[first_mark.id]),
                students=len({mark.paper_id for _, mark in cases}),
                out_of=len({mark.paper_id for _, _, marks in where for mark in marks}),
                places=tuple(dict.fromkeys(place for place, _, _ in where)),
            )
        )
    return tuple(sorted(found, key=lambda one: -one.students))


def _shown_by(mark: CountedMark) -> list[str]:
    """None while the grader is unsure, nor once an instructor has ruled the answer right."""
    if mark.provisional or (mark.overridden and mark.score >= mark.max_score):
        return []
    in_criteria = [one.get("misconception") for one in mark.detail["criteria"]] if mark.detail else []
    return list(dict.fromkeys(filter(None, (mark.misconception, *in_criteria))))


def _meaning(name: str, kind: str, hint: str, feedback: str) -> str:
    """In words that hold for the whole class, where there are any."""
    if kind == "writing" and name in MISCONCEPTIONS:
        return MISCONCEPTIONS[name].format(x="the predictor", y="the criterion")
    if kind in ("number", "line"):
        # The hint is what the graph, or the template's own mistake, says. It holds no figures.
        return hint
    graph = regression_graph()
    if name in graph.beliefs:
        return graph.beliefs[name].says
    return next(
        (one.mistakes[name].says for one in graph.quantities.values() if name in one.mistakes), feedback
    )
