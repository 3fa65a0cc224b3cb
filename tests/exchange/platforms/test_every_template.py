"""Every built-in template, exported and read back as its platform would read it."""

import io
import re
import zipfile
from functools import cache
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

import quizgen
from quizgen.questions.batches import in_batches
from quizgen.questions.blocks import Plot, Table
from quizgen.questions.solutions import worked_solutions
from tests.exchange.platforms.awkward import awkward_questions
from tests.exchange.platforms.exports import check_marking, export
from tests.exchange.platforms.readers import READERS, shown

SCHEMAS = Path(__file__).parents[4] / "shared" / "formats" / "xsd"
CORE = [
    "compute-b",
    "find-intercept",
    "interpret-beta",
    "anova-table",
    "write-conclusion",
    "dichotomous-predictor",
]
NEED_PLOTS = {"check-the-plot", "read-the-graph", "distances-on-a-plot"}


@cache
def variants():
    drawn = {name: template.instantiate_many([1, 2]) for name, template in quizgen.load_bank().items()}
    return [dict(zip(drawn, questions, strict=True)) for questions in zip(*drawn.values(), strict=True)]


@pytest.fixture(scope="module", params=READERS)
def platform(request):
    return request.param


@pytest.fixture(scope="module")
def exported(platform, tmp_path_factory):
    return export(platform, tmp_path_factory.mktemp(platform), variants())


@pytest.fixture(scope="module")
def pairs(platform, exported):
    """Each question with its groups, and its item in each."""
    groups, found = iter(exported.groups), []
    for name, first in variants()[0].items():
        if platform != "blackboard" or name not in NEED_PLOTS:
            essays = sum(answer.kind == "writing" for answer in first.answers.values())
            own = [next(groups) for _ in range(essays + (essays < len(first.answers)))]
            items = zip(*(group.items for group in own), strict=True)
            found += [(variant[name], own, one) for variant, one in zip(variants(), items, strict=True)]
    assert next(groups, None) is None
    return found


def test_every_template_exports_or_is_named_with_the_reason(platform, exported, pairs):
    missing = variants()[0].keys() - {question.template_id for question, _, _ in pairs}
    assert missing == (NEED_PLOTS if platform == "blackboard" else set()) and missing.isdisjoint(CORE)
    assert set(re.findall(r"(\S+), as it needs a plot", exported.notes)) == missing
    assert "following through" in exported.notes and "To import" in exported.notes


def test_the_key_and_the_fair_range_earn_full_marks_and_mistakes_earn_none(platform, pairs):
    marked = [(question, items[0]) for question, _, items in pairs if items[0].boxes]
    assert sum(check_marking(platform, question, item) for question, item in marked) > 800


def test_points_are_kept_where_the_platform_can_keep_them(platform, exported, pairs):
    for question, groups, items in pairs:
        points = [group.points for group in groups]
        if None in points:
            names = (re.search(r"\d\d-[\w-]+$", group.name)[0] for group in groups)
            points = [float(re.search(rf"{name} \(([\d.]+)\)", exported.notes)[1]) for name in names]
        assert sum(points) == pytest.approx(question.max_score)
        if platform == "qti21" and items[0].boxes:
            assert sum(box.weight for box in items[0].boxes) == pytest.approx(points[0])


def test_each_item_carries_its_own_data_as_a_table(pairs):
    for question, _, items in pairs:
        for table in (block for block in question.prompt if isinstance(block, Table)):
            cells = [cell for row in table.rows for cell in row[1:] if isinstance(cell, str)]
            for item in items:
                found = iter(map(shown, re.findall(r"<td>(.*?)</td>", item.html)))
                assert all(cell in found for cell in cells if cell), question.template_id


def test_a_written_answer_is_an_essay_whose_marker_has_the_rubric_and_a_model(pairs):
    essays = [
        (answer, items[-1])
        for question, _, items in pairs
        for answer in question.answers.values()
        if answer.kind == "writing"
    ]
    assert len(essays) >= 18
    for answer, item in essays:
        assert item.kind in ("essay", "essay_question", "ESS")
        assert answer.key in shown(item.for_marker) and answer.key not in shown(item.html)
        worth = re.findall(r"\(([\d.]+) points?\)", item.for_marker)
        assert sum(map(float, worth)) == pytest.approx(answer.points)


def test_the_solution_is_feedback_and_never_in_the_question(platform, pairs):
    (question, _, (item,)), *_ = (pair for pair in pairs if pair[0].template_id == "anova-table")
    assert question.key["f"] not in shown(item.html) and "Set out the working" not in item.html
    assert (question.key["f"] in shown(item.solution)) == (platform != "blackboard")


def test_a_plot_goes_in_only_where_it_is_needed_as_png_with_a_description(platform, pairs):
    for question, _, items in pairs:
        blocks = [*question.prompt, *(block for part in question.parts for block in part.blocks)]
        needed = [one for one in blocks if isinstance(one, Plot) and one.needed and platform != "blackboard"]
        pictures = re.findall(r'<img src="([^"]*)" alt="([^"]*)"', items[0].html)
        assert [shown(alt) for _, alt in pictures] == [plot.description for plot in needed]
        for source, _ in pictures:
            assert Image.open(io.BytesIO(items[0].pictures[source])).format == "PNG"
        assert not re.search("<svg|data:|<math", items[0].html + items[0].solution)


def test_maths_is_in_the_form_that_the_platform_shows(platform, pairs):
    item = next(items[0] for question, _, items in pairs if question.template_id == "compute-b")
    assert (r"\(\mathit{SS}_X\)" if platform in ("moodle", "canvas") else "SS<sub>X</sub>") in item.html
    assert not any(
        re.search("[⟦\0\ue000\U000f0000-\U000fffff]", i[0].html + i[0].solution) for *_, i in pairs
    )


@cache
def schema(path):
    return etree.XMLSchema(etree.parse(SCHEMAS / path))


@pytest.mark.skipif(not SCHEMAS.is_dir(), reason="the IMS schemas are not beside the repository")
@pytest.mark.parametrize("package", ["canvas", "qti21"])
def test_packages_are_valid_and_hold_what_their_manifests_list(package, tmp_path):
    export(package, tmp_path, [variants()[0] | awkward_questions(tmp_path / "bank")])
    with zipfile.ZipFile(tmp_path / f"{package}.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = etree.fromstring(files.pop("imsmanifest.xml").replace(b"imsccv1p1/", b""))
    schema("qti21/imscp_v1p1.xsd").assertValid(manifest)
    assert sorted(manifest.xpath("//*[local-name() = 'file']/@href")) == sorted(files)
    entry = (
        "qti12/domainProfile_4/ims_qtiasiv1p2.xsd" if package == "canvas" else "qti21/qtiv2p1/imsqti_v2p1.xsd"
    )
    for name, content in files.items():
        if name.endswith(".xml") and "assessment_meta" not in name:
            schema(entry).assertValid(etree.fromstring(content))


def test_a_batch_gives_each_question_its_own_solution():
    questions = [question for variant in variants() for question in variant.values()]
    questions += quizgen.load_bank()["anova-table"].instantiate_many(range(20))
    x = [1, 2, 3, 4, 5, 6]
    questions += [
        quizgen.load_bank()["find-intercept"].instantiate(data=(x, [scale * y for y in (2, 1, 5, 3, 6, 9)]))
        for scale in (1, -1, 0.001, 1000)
    ]
    batches = list(in_batches(questions))
    assert len(batches) < len(questions)
    for places, working in batches:
        alike = [questions[place] for place in places]
        together = worked_solutions(
            [one.outline for one in alike], working, alike[0].scheme.conventions.notation
        )
        assert together == [one.solution() for one in alike]
