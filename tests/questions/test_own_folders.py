import pytest
from scipy import stats

from quizgen import QuizgenError, load_bank
from quizgen.questions.templates import Template
from tests.examples import template

ROWS = [(x, (7 * x) % 11 + x) for x in range(40)]
ASKS_B = "prompt: '{{ data_table }}'\nparts: [{answer: b}]\n"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "survey.csv").write_text("Hours;Mark\n" + "".join(f"{x};{y}\n" for x, y in ROWS) + "41;\n")
    return folder


def own(folder, settings):
    (folder / "own.yaml").write_text(f"title: T\nown_data: {{x: hours, y: mark, {settings}}}\n{ASKS_B}")
    return load_bank(folder)["own"]


def test_a_question_can_use_a_whole_data_file(folder):
    question = own(folder, "file: survey.csv").instantiate()
    assert list(zip(question.x, question.y, strict=True)) == ROWS
    assert question.key["b"] == f"{stats.linregress(*zip(*ROWS, strict=True)).slope:.2f}"


def test_each_student_can_get_a_sample_even_after_the_file_is_gone(folder):
    chosen = own(folder, "file: survey.csv, sample: 8")
    questions = chosen.instantiate_many(range(30))
    samples = [set(zip(q.x, q.y, strict=True)) for q in questions]
    assert all(len(sample) == 8 and sample <= set(ROWS) for sample in samples)
    assert len({frozenset(sample) for sample in samples}) == 30
    (folder / "survey.csv").unlink()
    assert Template.restore(chosen.snapshot).instantiate(7) == questions[7]


@pytest.mark.parametrize("path", ["../secret.csv", "{outside}", "link.csv"])
def test_a_template_reads_nothing_outside_its_folder(folder, path):
    outside = folder.parent / "secret.csv"
    outside.write_text((folder / "survey.csv").read_text())
    (folder / "link.csv").symlink_to(outside)
    with pytest.raises(QuizgenError, match="outside the template's folder"):
        own(folder, f"file: '{path.format(outside=outside)}'").instantiate()


def test_own_scenarios_serve_the_built_in_templates(folder):
    (folder / "tea.yaml").write_text(
        "id: tea\nx: {name: tea drinking, scale: [0, 14], mean: 6, sd: 2}\n"
        "y: {name: calm, scale: [0, 25], mean: 12, sd: 3}"
    )
    questions = load_bank(folder)["compute-b"].instantiate_many(range(150))
    assert 0 < sum("tea drinking" in str(question.prompt[0]) for question in questions) < 50


def test_two_files_cannot_share_an_id(folder):
    for name in ("one", "two"):
        (folder / f"{name}.yaml").write_text(f"id: same\ntitle: T\n{ASKS_B}")
    with pytest.raises(QuizgenError, match=r"two\.yaml, line 1: .*one\.yaml is also the template"):
        load_bank(folder)


DOUBLING = (
    "quantities:\n  c0: x\n" + "".join(f"  c{i + 1}: c{i} * c{i}\n" for i in range(20)) + "  q: sum(c20)\n"
)
TANGLED = "quantities:\n" + "".join(
    f"  q{i}: {{formula: b, routes: {{{', '.join(f'r{j}: q{j}' for j in range(15) if j != i)}}}}}\n"
    for i in range(15)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prompt: !!python/object/apply:os.getcwd []", "should be text"),
        ("prompt: '{{ x.__class__ }}'\nparts: [{accept: b}]", "unknown name"),
        ("prompt: '{{ open(1) }}'\nparts: [{accept: b}]", "unknown function"),
        ("prompt: '{{ \"a\" * 10**9 }}'\nparts: [{accept: b}]", "not allowed"),
        ("require: &a [b > 0]\nskills: *a", "aliases are not allowed"),
        ("prompt: " + "[" * 50 + "]" * 50, "nested 12 deep"),
        ("data: {n: 1000000}", "between 3 and 500"),
        ("prompt: '" + "{{ data_table }}" * 50 + "'", "12 data tables"),
        (
            "parts: [" + ",".join(["{accept: b, ask: '" + "{{ study }}" * 500 + "'}"] * 4) + "]",
            "100,000 characters",
        ),
        (DOUBLING + "prompt: '{{ data_table }}'\nparts: [{answer: q}]", "200 terms"),
        (TANGLED + "prompt: '{{ data_table }}'\nparts: [{answer: q0}]", "too many routes|terms in all"),
        (
            "quantities:\n  q0: b\n" + "".join(f"  q{i + 1}: q{i}{'+1' * 24}\n" for i in range(29)),
            "chain of over",
        ),
        ("prompt: '{{ plot(point(10^300, 1)) }}'\nparts: [{accept: b}]", "too large"),
        ("quantities: {q: 9^9^9^9}\nparts: [{answer: q}]", '"q" being a number'),
    ],
    ids=range(14),
)
def test_a_strangers_template_is_refused_before_it_can_do_harm(text, message):
    with pytest.raises(QuizgenError, match=message):
        template(f"title: T\n{text}").instantiate()
