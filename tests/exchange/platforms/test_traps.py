"""What each platform's importer is known to get wrong without a word."""

import io
import re
import zipfile

import pytest
from lxml import etree

import quizgen
from tests.exchange.platforms.awkward import WORDS, awkward_questions
from tests.exchange.platforms.exports import HEADING, check_marking, export
from tests.exchange.platforms.readers import READERS, shown

every_platform = pytest.mark.parametrize("platform", READERS)
MOODLE_EMOTICONS = [
    ":-)",
    ":)",
    ":-D",
    ";-)",
    ":-/",
    "V-.",
    ":-P",
    ":-p",
    "B-)",
    "^-)",
    "8-)",
    ":o)",
    ":-(",
    ":(",
    "8-.",
    ":-I",
    ":-X",
    "8-o",
    "P-|",
    "8-[",
    "(grr)",
    "xx-P",
    "|-.",
    "}-]",
    "(h)",
    "(heart)",
    "(y)",
    "(n)",
    "(martin)",
]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    return awkward_questions(tmp_path_factory.mktemp("bank"))


@pytest.fixture
def one(awkward, tmp_path):
    """The first item of an awkward question."""
    return lambda platform, name: export(platform, tmp_path, [{name: awkward[name]}]).groups[0].items[0]


def drawn(tmp_path, questions, count=1):
    (tmp_path / "quiz.yaml").write_text(f"title: Quiz\nquestions: {questions}")
    return quizgen.load_quiz(tmp_path / "quiz.yaml").draw(b"secret", list(map(str, range(count))))


@every_platform
@pytest.mark.parametrize("name", ["thirds", "star", "tiny", "nearly-zero", "p-alone"])
def test_awkward_answers_are_marked_as_quizgen_marks_them(platform, name, awkward, one):
    check_marking(platform, awkward[name], one(platform, name))


@every_platform
@pytest.mark.parametrize(
    "name", ["dichotomous-predictor", "variable-roles", "name-the-rival", "interpret-beta"]
)
def test_a_users_words_stay_words(platform, name, awkward, one):
    item = one(platform, f"worded-{name}")
    check_marking(platform, awkward[f"worded-{name}"], item)
    assert shown(item.html).rpartition("marked wrong.")[2].startswith(WORDS)
    for markup in (item.html, *(option for box in item.boxes for option in box.options if len(option) > 1)):
        assert WORDS in shown(markup) and "<img" not in markup
        assert "$$" not in markup and r"\(x" not in markup
        assert [sign for sign in MOODLE_EMOTICONS if sign in markup and platform == "moodle"] == []


def test_maths_survives_inside_a_moodle_gap(one):
    assert sorted(shown(option)[3:] for option in one("moodle", "thirds").boxes[2].options) == [
        r"\(\hat{y} < \{1\}\)",
        r"\(y\)",
    ]


def test_fractional_points_keep_their_proportions(one):
    assert [box.weight for box in one("moodle", "thirds").boxes] == [2, 1, 6]
    assert [box.weight for box in one("qti21", "thirds").boxes] == [0.5, 0.25, 1.5]


def test_points_that_a_quiz_divides_by_three_become_whole_weights(tmp_path):
    exported = export("moodle", tmp_path, drawn(tmp_path, "[{template: sums-of-squares, points: 1}]"))
    assert [box.weight for box in exported.groups[0].items[0].boxes] == [1, 1, 1]
    assert "01-sums-of-squares (1)" in exported.notes


@pytest.mark.parametrize("platform", ["canvas", "blackboard"])
def test_blanks_that_count_equally_are_owned_up_to(platform, awkward, tmp_path):
    assert (
        "thirds: the blanks count equally"
        in export(platform, tmp_path, [{"thirds": awkward["thirds"]}]).notes
    )


def test_a_star_in_a_term_is_not_moodles_wildcard(one):
    (box,) = one("moodle", "star").boxes
    assert (box.mark("B*")[0], box.mark("beta")[0]) == (1, 0)


@every_platform
def test_a_tiny_p_is_given_as_a_bound(platform, one):
    (box,) = one(platform, "p-alone").boxes
    assert [box.mark(typed)[0] for typed in ("< .001", "<0.001", "p < .001", "> .05", ".01")] == [
        1,
        1,
        1,
        0,
        0,
    ]


@every_platform
def test_zero_is_right_with_or_without_its_sign(platform, one):
    box = one(platform, "nearly-zero").boxes[0]
    assert [box.mark(typed)[0] for typed in ("0", "0.00", "-0.00", "-0.01")] == [1, 1, 1, 0]


@every_platform
def test_a_mistake_inside_the_fair_range_earns_nothing(platform, awkward, one):
    question, (box,) = awkward["mistake-in-range"], one(platform, "mistake-in-range").boxes
    (answer,) = question.answers.values()
    low, high = (round(100 * end) for end in answer.accepted)
    verdicts = {
        typed: question.grade({answer.id: typed}).marks[answer.id].status == "correct"
        for typed in (f"{step / 100:.2f}" for step in range(low + 1, high))
    }
    assert box.mark(answer.key)[0] == 1 and list(verdicts.values()).count(False) >= 3
    assert [typed for typed, is_right in verdicts.items() if box.mark(typed)[0] > is_right] == []
    if platform != "blackboard":
        assert [typed for typed, is_right in verdicts.items() if box.mark(typed)[0] < is_right] == []


@every_platform
def test_a_plain_tolerance_replaces_the_fair_range(platform, tmp_path):
    (variant,) = drawn(tmp_path, "[{template: slope-from-summary, tolerance: 0.1}]")
    (box,) = export(platform, tmp_path, [variant]).groups[0].items[0].boxes
    (answer,) = variant["slope-from-summary"].answers.values()
    typed = [f"{answer.rule.value + off:.4f}" for off in (-0.101, -0.099, 0.099, 0.101)]
    assert [box.mark(text)[0] for text in typed] == [0, 1, 1, 0]


def test_canvas_names_mistakes_in_a_comment_since_any_range_would_earn_marks(tmp_path):
    (item,) = export("canvas", tmp_path, drawn(tmp_path, "[slope-from-summary]")).groups[0].items
    assert item.kind == "numerical_question" and "Your fraction is upside down" in item.solution
    with zipfile.ZipFile(tmp_path / "canvas.zip") as package:
        assert package.read("q0123/q0123.xml").count(b"<vargte") == 1
        settings = etree.fromstring(package.read("q0123/assessment_meta.xml"))
    assert (settings.get("identifier"), settings.findtext("{*}title")) == ("q0123", HEADING.title)
    assert shown(settings.findtext("{*}description")) == HEADING.instructions


@pytest.mark.parametrize("platform", ["canvas", "blackboard"])
def test_a_listed_number_has_its_spellings_and_a_list_cut_short_says_so(platform, tmp_path):
    fit = {"data": ([5, 7, 8, 6, 6, 10], [20, 40, 70, 20, 30, 60])}
    bank = quizgen.load_bank()
    halves = bank["find-intercept"].instantiate(data=([2, 4, 6, 8, 10], [2, 1, 5, 3, 6]))
    exported = export(platform, tmp_path, [{"half": halves, "wide": bank["anova-table"].instantiate(**fit)}])
    (half,), (wide,) = (group.items for group in exported.groups)
    assert [half.boxes[0].mark(typed)[0] for typed in ("0.50", "0.5", ".50", ".5", "5", "-0.5")] == [
        1
    ] * 4 + [0] * 2
    assert "Keep at least" in wide.html and "Keep at least" not in half.html
    assert "wide: the fair range has too many values" in exported.notes


def test_a_question_too_long_for_canvas_or_with_too_many_blanks_for_blackboard_is_named(awkward, tmp_path):
    scores = list(range(900)), [x + x * 7 % 500 for x in range(900)]
    long = quizgen.load_bank()["find-intercept"].instantiate(data=scores)
    variant = {"long": long, "eleven": awkward["eleven"]}
    assert (
        "find-intercept in long, as it is longer than Canvas" in export("canvas", tmp_path, [variant]).notes
    )
    assert "eleven, as it has more than 10 blanks" in export("blackboard", tmp_path, [variant]).notes
    with pytest.raises(quizgen.QuizgenError, match=r"None of this quiz.*\n.*10 blanks"):
        export("blackboard", tmp_path, [{"eleven": awkward["eleven"]}])


def test_blackboard_files_are_split_at_250_lines_and_keep_rs_layout(tmp_path):
    (variant,) = drawn(tmp_path, "[read-r-output]")
    (group,) = export("blackboard", tmp_path, [variant] * 251).groups
    assert len(group.items) == 251 and len(list(tmp_path.glob("blackboard-01-*-part[12].txt"))) == 2
    assert (
        re.search("<pre>.*Coefficients:<br/> +Estimate", group.items[0].html)
        and group.items[0].html.isascii()
    )


def test_a_slash_in_a_quizs_id_does_not_make_a_moodle_category(one, tmp_path):
    one("moodle", "tiny")
    assert READERS["moodle"](tmp_path)[0].name == "$course$/top/week//3/01-tiny"


def test_qti_has_no_styles_and_closes_only_void_tags_short(awkward, tmp_path):
    export("qti21", tmp_path, [awkward | drawn(tmp_path, "[anova-table, read-spss-output]")[0]])
    with zipfile.ZipFile(io.BytesIO((tmp_path / "qti21.zip").read_bytes())) as package:
        text = b"".join(map(package.read, package.namelist())).decode()
    bodies = "".join(re.findall("<itemBody>.*?</itemBody>", text, re.S))
    assert "<tbody>" in bodies and "style=" not in bodies
    assert set(re.findall(r"<(\w+)[^<>]*/>", bodies)) <= {"br", "hr", "img"}


@every_platform
def test_a_pool_is_one_group_whose_variants_are_all_worth_the_same(platform, tmp_path):
    pool = "[{id: any, pool: [find-intercept, write-conclusion, meaning-of-beta, interpret-beta], points: 3}]"
    variants = drawn(tmp_path, pool, 16)
    exported = export(platform, tmp_path, variants)
    split = sum(variant["any"].template_id == "interpret-beta" for variant in variants)
    (group,) = exported.groups
    assert 0 < split < 8 and len(group.items) == 16 - split and len({item.kind for item in group.items}) > 1
    assert f"interpret-beta in any ({split} of 16 variants), as its written answers" in exported.notes


def test_questions_that_share_a_dataset_each_repeat_it_and_the_run_says_so(tmp_path):
    sharing = "[{template: compute-b, dataset: d}, {template: anova-table, dataset: d}, find-intercept]"
    exported = export("moodle", tmp_path, drawn(tmp_path, sharing))
    first, second, _ = (re.search("<table.*?</table>", group.items[0].html)[0] for group in exported.groups)
    assert first == second and "\ncompute-b, anova-table: each is drawn separately" in exported.notes


@pytest.mark.parametrize("name", ["find-a-residual", "read-r-output"])
def test_ends_that_fall_on_a_typed_value_and_a_p_printed_as_zero_are_accepted(name, tmp_path):
    questions = quizgen.load_bank()[name].instantiate_many(range(100, 115), notation="model")
    (group,) = export("moodle", tmp_path, [{name: question} for question in questions]).groups
    for question, item in zip(questions, group.items, strict=True):
        check_marking("moodle", question, item)


def test_a_choice_with_two_right_options_is_left_out_rather_than_marked_on_one(tmp_path):
    (variant,) = drawn(tmp_path, "[anova-table, compute-b]")
    both_right = variant["anova-table"].to_json().replace('"is_right":false', '"is_right":true')
    variant["anova-table"] = quizgen.Question.from_json(both_right)
    exported = export("moodle", tmp_path, [variant])
    assert len(exported.groups) == 1 and "anova-table, as a regrade" in exported.notes
