import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from quizgen import QuizgenError, load_bank, load_quiz
from quizgen.bundled import bundled_folder
from quizgen.course.authoring import scaffold
from quizgen.course.template_checks import checks_of
from quizgen.formulas.expressions import FUNCTIONS
from quizgen.formulas.graph import regression_graph
from quizgen.questions.bank import kind_of
from quizgen.questions.schemas import MODELS, json_schema
from quizgen.yamlfiles import Document

DOCS = Path(__file__).parents[2] / "docs"
START = "title: T\ndata: {by_hand: true}\nprompt: '{{ data_table }}'\n"


def faults(path, seeds=20):
    return [fault for check in checks_of(path, seeds) for fault in check.run()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "parts: [{answer: b}]\nquantities:\n  b:\n"
            "    mistakes:\n      same: {formula: sp / ss_x, says: No.}",
            'line 8: the mistake "same" earns full marks for "b". Seen on 20 of 20 seeds',
        ),
        ("parts:\n- {answer: b, tolerance: 90%}", 'line 5: the mistake "b-taken-as-r" earns full marks'),
        (
            "parts:\n- options: [{text: '{{ r }}', right: true}, '{{ beta }}']",
            "line 5: a distractor .* full marks",
        ),
        ("parts:\n- options: [{text: 'Yes', right: true}, 'No', 'no']", "line 5: two options .* coincide"),
        ("parts:\n- {answer: b, ask: 'Predict {y.name}.'}", r'line 5: "\{y.name\}" is left unfilled'),
        ("parts:\n- {answer: b, ask: 'It is {{ sqrt(-n) }}.'}", "line 5: a slot is unfilled"),
        ("parts:\n- {answer: b, ask: 'Find $\\bet$.'}", "line 5: .*bet"),
        ("parts: [{answer: prediction}]\nvalues:\n  x_new: x_high + 1", 'line 6: "x_new" is off the scale'),
        (
            "parts: [{answer: b}]\nrequire:\n- b != 0\n- ss_x == 31 or ss_x == 90",
            'line 7: seldom met: the condition "ss_x == 31',
        ),
        ("parts: [{answer: b}]\nskills: slop", 'line 5: .*Did you mean "slope"'),
        (
            "parts:\n- answer: q\nquantities: {q: {formula: 1 + r^2, kind: proportion}}",
            "line 5: the key .* does not earn full",
        ),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(tmp_path, text, expected):
    (tmp_path / "mine.yaml").write_text(START + text)
    assert any(re.search(rf"mine\.yaml, {expected}", fault) for fault in faults(tmp_path))


def test_own_data_off_their_scale_are_reported(tmp_path):
    (tmp_path / "d.csv").write_text("a,b\n1,5\n2,9\n4,140\n7,20\n")
    study = "{x: {name: time}, y: {name: mark, scale: [0, 100]}}"
    (tmp_path / "mine.yaml").write_text(
        f"{START}parts: [{{answer: b}}]\nown_data: {{file: d.csv, x: a, y: b, study: {study}}}"
    )
    assert any("line 5: the data run from 5 to 140, off their scale" in fault for fault in faults(tmp_path))


def test_a_mistake_that_no_student_could_work_out_is_reported(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "title: T\nprompt: '{{ r_squared }}'\nparts: [{answer: q}]\n"
        "quantities: {q: {formula: 1 - r_squared, mistakes: {m: {formula: 1 - b, says: No.}}}}"
    )
    assert any('line 4: "b" cannot be worked out' in fault for fault in faults(tmp_path))


def test_one_faulty_file_does_not_hide_another(tmp_path):
    (tmp_path / "one.yaml").write_text("title: [")
    (tmp_path / "two.yaml").write_text(START + "parts: [{answer: bb}]")
    assert [re.search(r"\w+\.yaml", fault)[0] for fault in faults(tmp_path)] == ["one.yaml", "two.yaml"]


def test_the_built_in_bank_has_no_fault():
    assert faults(None, seeds=12) == []


@pytest.mark.parametrize("kind", MODELS)
def test_a_scaffold_works_has_its_schema_and_is_never_overwritten(tmp_path, kind):
    file = scaffold(tmp_path / "mine" / "first", kind)
    assert faults(file) == []
    schema = json.loads((file.parent / file.read_text().split("$schema=")[1].split()[0]).read_text())
    jsonschema.validate(yaml.safe_load(file.read_text()), schema)
    with pytest.raises(QuizgenError, match="exists already"):
        scaffold(file, kind)


def test_a_copy_of_a_built_in_template_stands_beside_it(tmp_path):
    scaffold(tmp_path / "shorter.yaml", "template", like="anova-table")
    assert {"shorter", "anova-table"} <= set(load_bank(tmp_path))


def test_the_schemas_accept_the_whole_bank_and_refuse_a_misspelling():
    validators = {kind: jsonschema.Draft7Validator(json_schema(kind)) for kind in MODELS}
    for path in bundled_folder("question_bank").glob("*/*.yaml"):
        validators[kind_of(Document.read(path))].validate(yaml.safe_load(path.read_text("utf-8")))
    assert not validators["template"].is_valid({"title": "T", "parts": [{"anser": "b"}]})


@pytest.mark.parametrize("page", ["authoring.md", "quizzes.md"])
def test_the_guides_examples_work(tmp_path, page):
    examples = re.findall(r"```yaml\n(title:.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    folder = tmp_path / "my-questions"
    folder.mkdir()
    (folder / "survey.csv").write_text(
        "Hours revised,Mark\n" + "".join(f"{x},{30 + x + 17 * x % 23}\n" for x in range(40))
    )
    assert examples
    for index, example in enumerate(examples):
        is_quiz = "\nquestions:" in example
        file = tmp_path / f"quiz{index}.yaml" if is_quiz else folder / f"{index or 'standard-error'}.yaml"
        file.write_text(example, "utf-8")
        assert faults(file) == []
        assert not is_quiz or load_quiz(file).items


def test_every_setting_function_and_named_quantity_is_documented():
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("template-reference.md", "quizzes.md"))
    schemas = [model.model_json_schema() for model in MODELS.values()]
    settings = {
        name for s in schemas for part in (s, *s["$defs"].values()) for name in part.get("properties", ())
    }
    quantities = {name for name, quantity in regression_graph().quantities.items() if quantity.name}
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", manual))))
    assert (settings | quantities | set(FUNCTIONS)) - documented == set()
