import pytest

from quizgen.questions.quiz import load_quiz
from tests.web.sitting import Sitting
from tests.web.teaching import form_values, words


@pytest.fixture
def downloaded(teacher, tmp_path):
    def downloaded(url):
        (tmp_path / "quiz.yaml").write_bytes(teacher.get(f"{url}/source").content)
        return load_quiz(tmp_path / "quiz.yaml")

    return downloaded


def test_the_form_sets_how_conclusions_are_marked(teacher, downloaded):
    url = teacher.draft("write-conclusion")
    typed = {"slope-weight": "3", "effect_size-weight": "0", "band-0": "1", "band-2": "25%"}
    # Five criteria at 1, and the slope at 3.
    assert "worth 8 points" in words(teacher.edit(url, alpha=".01", **typed))
    teacher.edit(url, allow_causal="true", **{"effect_size-weight": ""})
    settings = downloaded(url).items[0].settings
    assert (settings.conventions.alpha, settings.conventions.bands) == (0.01, (1, 13, 25))
    assert (settings.criteria, settings.allow_causal) == ({"slope": 3}, True)


@pytest.mark.parametrize("typed", [{"alpha": "5"}, {"band-0": "40"}, {"band-1": "x"}, {"p-weight": "-1"}])
def test_a_bad_setting_is_refused_and_its_typing_kept(teacher, downloaded, typed):
    url = teacher.draft("compute-b", "write-conclusion")
    before = downloaded(url).source
    reply = teacher.edit(url, 400, **typed)
    assert typed.items() <= form_values(reply, "edit").items() and downloaded(url).source == before


def test_ticked_questions_share_their_data(teacher, downloaded):
    url = teacher.draft("compute-b", "anova-table", "find-intercept")
    reply = teacher.edit(url, **{"shares-0": "on", "shares-2": "on"})
    assert "Compute b Shares its study with question 3" in words(reply)
    [paper] = downloaded(url).draw(b"secret", ["1"])
    assert paper["compute-b"].y == paper["find-intercept"].y != paper["anova-table"].y
    teacher.edit(url, **{"shares-0": "", "shares-2": ""})
    assert {item.dataset for item in downloaded(url).items} == {None}


def test_questions_that_cannot_share_data_are_refused_at_once(teacher):
    url = teacher.draft("compute-b", "write-conclusion")
    assert "No one study suits" in words(teacher.edit(url, 400, **{"shares-0": "on", "shares-1": "on"}))


def test_once_students_have_started_only_the_marking_is_offered(teacher, client, set_quiz, downloaded):
    quiz = set_quiz("[{template: compute-b, dataset: a}, write-conclusion]")
    Sitting(client("student"), quiz)
    url = f"quizzes/{quiz.id}"
    reply = teacher.edit(url, **{"slope-weight": "2"})
    assert "A change is waiting" in words(reply) and "alpha" not in form_values(reply, "edit")
    assert {item.dataset for item in downloaded(url).items} == {"a", None}
    assert "Apply this regrade" in words(teacher.get(f"{url}/regrade/preview"))
