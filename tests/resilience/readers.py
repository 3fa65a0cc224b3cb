"""Each parser of ours: good input for it, and a function that takes a file through it and on to its use."""

import io
import json
import zipfile
from functools import cache

from quizgen import grade_conclusion, grade_interpretation, load_bank, load_quiz, read_number, solve
from quizgen.bundled import bundled_folder
from quizgen.columns import read_columns
from quizgen.exchange.answer_files import read_answer_files
from quizgen.exchange.answer_sheets import read_answer_sheet
from quizgen.exchange.column_titles import PaperBox
from quizgen.exchange.rosters import read_roster
from quizgen.exchange.spreadsheets import xlsx_bytes
from quizgen.questions.bank import bank_of
from quizgen.questions.question import Question
from quizgen.render.pages import preview_page
from quizgen.yamlfiles import Document
from tests.examples import asking
from tests.grading.claims.studies import SLEEP

TABLE = [
    ["student_id", "name", "email", "x", "y", "line.b"],
    ["007", "Zoë Abellard", "zoe@example.edu", "5", "2.5", "0.73"],
    ["20260117", "Chen, Wei", "wei@example.edu", "7", "4", "−1/2"],
    ["20260934", "Ada", "", "8", "7", ""],
]
ANSWER_FILE = {
    "format": "quizgen-answers",
    "version": 1,
    "student_id": "007",
    "paper": "ABCDE-23456",
    "answers": {"line.b": "0.73"},
}
CONCLUSION = (
    "Hours of sleep significantly predicted mood, b = 1.00, β = .85, F(1, 4) = 10.67, p = .031. For each "
    "extra hour, predicted mood is 1 point higher. Sleep explained 72.7% of the variance, but is not a cause."
)


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def unzipped_members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _text(path):
    return path.read_bytes().decode(errors="surrogateescape")


def number(path):
    read_number(_text(path))
    read_number(_text(path), "p_value")


def paragraph(path):
    text = _text(path)
    assert all(one.evidence in text for one in grade_conclusion(text, SLEEP).criteria.values())
    for quantity in ("a", "b", "beta", "r_squared"):
        grade_interpretation(text, SLEEP, quantity)


@cache
def _one_of_each_kind():
    return [
        load_bank()[name].instantiate(1)
        for name in ("draw-line-from-rule", "vocabulary-recall", "anova-table")
    ]


def any_box(path):
    for question in _one_of_each_kind():
        result = question.grade(dict.fromkeys(question.answers, _text(path)))
        assert 0 <= result.score <= result.max_score


def expression(path):
    question = asking("q", more=f"quantities: {{q: {{formula: {json.dumps(_text(path))}}}}}")
    preview_page("T", [question])


def template(path):
    _use(bank_of([[Document.read(path)]]).get(path.stem))


def _use(found):
    if found:
        question = Question.from_json(found.instantiate(1).to_json())
        preview_page(found.title, [question])
        result = question.grade(question.key)
        assert 0 <= result.score <= result.max_score


def scenario(path):
    document = Document.read(path)
    usual = {
        "title": "T",
        "prompt": "{{ study }}\n\n{{ data_table }}\n\n{{ plot }}",
        "parts": [{"answer": "b"}],
    }
    chosen = {"data": {"scenarios": document.content.get("id", "none")}}
    _use(bank_of([[document, Document("t.yaml", json.dumps(usual | chosen))]])["t"])


def quiz(path):
    load_quiz(path).draw(b"secret", ["1"])


def dataset(path):
    columns = read_columns(path, "x", "y")
    solve(columns.x, columns.y)


def answer_sheet(path):
    read_answer_sheet(path, [PaperBox("line", "b", 1, "", "The slope", 0)])


def _bank(pattern, leaving_out=()):
    paths = sorted(bundled_folder("question_bank").glob(pattern))
    return [path.read_bytes() for path in paths if path.parent.name not in leaving_out]


_TYPED = [
    one.encode() for one in ("b = −1,234.50 points", "p < .001", "3 1/2", "7.2 x 10^-3", "(1, 2); (3, 4.5)")
]
_TABLES = [
    *("\r\n".join(mark.join(f'"{cell}"' for cell in row) for row in TABLE).encode() for mark in ",;\t"),
    *[xlsx_bytes(TABLE[0], TABLE[1:], frozen_columns=1)] * 3,
]
_ANSWERS = json.dumps(ANSWER_FILE, indent=1).encode()

# By name: the reader, and good files for it.
READERS = {
    "number": (number, _TYPED),
    "any box": (any_box, _TYPED),
    "paragraph": (paragraph, [CONCLUSION.encode()]),
    "expression": (
        expression,
        [b"sqrt(sum((x - mean(x))^2) / (n - 1)) if 0 < at(x, 2) else round(p_of_t(2, 3), 1)"],
    ),
    "template": (template, _bank("*/*.yaml", leaving_out=("quizzes", "scenarios"))),
    "scenario": (scenario, _bank("scenarios/*.yaml")),
    "quiz": (quiz, _bank("quizzes/*.yaml")),
    "roster": (read_roster, _TABLES),
    "dataset": (dataset, _TABLES),
    "answer sheet": (answer_sheet, _TABLES),
    "answer file": (read_answer_files, [_ANSWERS, zipped({"007.answers.json": _ANSWERS})]),
}
