"""Each limit that the manual states, met exactly and passed by one, with memory and CPU time capped.

The figures are copied from the manual, not imported. Limits of tens of megabytes are tried only when
QUIZGEN_TEST_FUZZ is set.
"""

import json
import os
from bisect import bisect
from functools import cache
from pathlib import Path

import pytest

from quizgen import grade_conclusion, read_number
from quizgen.course.uploads import unzipped
from quizgen.exchange.answer_files import read_answer_files
from quizgen.exchange.spreadsheets import xlsx_bytes
from quizgen.formulas.expressions import parse
from quizgen.questions.bank import yaml_files
from quizgen.tables import read_table
from quizgen.yamlfiles import Document
from tests.grading.claims.studies import SLEEP
from tests.resilience import readers
from tests.resilience.exam import Browser, set_exam
from tests.resilience.mutation import cap_memory, outcome
from tests.resilience.processes import Child, run
from tests.resilience.readers import ANSWER_FILE, CONCLUSION, unzipped_members, zipped
from tests.resilience.servers import Server

IN_FULL = "QUIZGEN_TEST_FUZZ" in os.environ


def saved(content, name="mine.yaml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def template(**settings):
    usual = {"title": "T", "prompt": "{{ data_table }}", "parts": [{"answer": "b"}]}
    readers.template(saved(json.dumps(usual | settings)))


def with_data(rows, size=0, **settings):
    saved(("x,y\n" + "".join(f"{i % 17},{i % 17 + i % 5}\n" for i in range(rows))).ljust(size, "\n"), "d.csv")
    template(own_data={"file": "d.csv", "x": "x", "y": "y", **settings})


def table(content):
    read_table(saved(content, "table"), lambda header: "x" in header)


def long_lines(size):
    return (b"x\n" + (b"1" * 99_999 + b"\n") * (size // 100_000 + 1))[:size]


def workbook(size):
    members = unzipped_members(xlsx_bytes(["x"], [["1"]], frozen_columns=0))
    table(zipped(members | {"padding": bytes(size - sum(map(len, members.values())))}))


def bank(files):
    for number in range(files):
        Path(f"{number}.yaml").touch()
    yaml_files(Path())


def answer_files(sizes):
    one = json.dumps(ANSWER_FILE)
    read_answer_files(
        saved(zipped({f"{i}.json": one.ljust(size) for i, size in enumerate(sizes)}), "all.zip")
    )


def quiz(questions):
    entries = [{"id": f"q{number}", "template": "compute-b"} for number in range(questions)]
    readers.quiz(saved(json.dumps({"title": "T", "questions": entries})))


def parts(count):
    template(parts=[{"ask": f"Term {number}?", "accept": "slope"} for number in range(count)])


def quantities(count):
    formulas = {f"q{number}": {"formula": f"q{number - 1} + 1" if number else "b"} for number in range(count)}
    template(quantities=formulas, parts=[{"answer": f"q{count - 1}"}])


# The most that is allowed, and what tries that many.
LIMITS = {
    "characters in a number": (500, lambda n: read_number("0." + "1" * (n - 2))),
    "characters in a paragraph": (5000, lambda n: grade_conclusion((CONCLUSION * 40)[:n], SLEEP)),
    "bytes of YAML": (200_000, lambda n: Document.read(saved(("a: [" + "b," * n)[: n - 1] + "]")).content),
    "depth of YAML": (12, lambda n: Document("d", "{a: " * n + "b" + "}" * n).content),
    "files in a bank": (2000, bank),
    "characters in an expression": (300, lambda n: parse("1." + "0" * (n - 2))),
    "depth of an expression": (25, lambda n: parse("abs(" * n + "b" + ")" * n)),
    "quantities": (30, quantities),
    "values": (30, lambda n: template(values={f"v{i}": "n + 1" for i in range(n)})),
    "parts": (20, parts),
    "variants": (12, lambda n: template(variants=[{"solution": f"Way {i}."} for i in range(n)])),
    "displays": (12, lambda n: template(prompt="{{ data_table }}\n\n" * n)),
    "people": (500, lambda n: template(data={"n": n})),
    "people by hand": (15, lambda n: template(data={"n": n, "by_hand": True})),
    "rows in a question": (5000, with_data),
    "rows in a data file": (100_000, lambda n: with_data(n, sample=10)),
    "questions": (100, quiz),
    "characters in a cell": (131_072, lambda n: table("x\n" + "1" * n)),
    "row of the header": (100, lambda n: table("title\n" * (n - 1) + "x\n1\n")),
    "bytes in an answer file": (1_000_000, lambda n: answer_files([n])),
    "files in an upload": (2000, lambda n: unzipped({"a.zip": zipped({f"{i}": "" for i in range(n)})})),
}
LARGE_LIMITS = {
    "bytes in a data file": (10_000_000, lambda n: with_data(50, n, sample=10)),
    "bytes in an upload": (50_000_000, lambda n: unzipped({"a.zip": zipped({"a": bytes(n)})})),
    "bytes in a table": (100_000_000, lambda n: table(long_lines(n))),
    "bytes in a workbook": (500_000_000, workbook),
    "rows of ten cells": (
        2_000_000,
        lambda n: table("x,b,c,d,e,f,g,h,i,j\n" + "12,3,4,5,6,7,8,9,1,23\n" * (n - 1)),
    ),
    "rows of one cell": (2_000_000, lambda n: table("x\n" + "12\n" * n)),
    "answer files": (100_000, lambda n: answer_files([0] * n)),
    "bytes of answers": (200_000_000, lambda n: answer_files([10**6] * 199 + [500_000, n - 199_500_000])),
}
ALL_LIMITS = LIMITS | LARGE_LIMITS


def at_and_over(name):
    cap_memory()
    most, attempt = ALL_LIMITS[name]
    return [outcome(attempt, size, cpu_seconds=60) for size in (most, most + 1)]


@pytest.mark.parametrize("name", ALL_LIMITS if IN_FULL else LIMITS)
def test_a_limit_can_be_met_and_one_more_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    at, over = Child(at_and_over, name).result()
    assert at == "read", at
    assert over.startswith("refused") and len(over) < 500, over


def chain(length):
    """Five operations to a quantity, so that neither 30 quantities nor a depth of 25 is reached first."""
    steps = ["b" + " + 1" * (length % 5), *(f"q{i}" + " + 1" * 5 for i in range(length // 5))]
    formulas = {f"q{i}": {"formula": step} for i, step in enumerate(steps)}
    template(quantities=formulas, parts=[{"answer": f"q{len(steps) - 1}"}])


def columns(terms):
    formulas = {"c": {"formula": "x + y + x + y + x"}, "d": {"formula": " + ".join(["c"] * (terms // 2))}}
    formulas["q"] = {"formula": f"sum(d + d{' + c' * (terms % 2)})"}
    template(quantities=formulas, parts=[{"answer": "q"}])


def mistakes(count):
    def wrong(first):
        tail = " + (b + b + b + b + b)" * 10
        return {f"m{i}": {"formula": f"{i}{tail}", "says": "No."} for i in range(first, first + 9)}

    formulas = {f"q{i}": {"formula": f"b + {i}", "mistakes": wrong(100 + 10 * i)} for i in range(count)}
    template(quantities=formulas, parts=[{"answer": name} for name in formulas])


def filled_slots(count):
    story = {
        "story": "word " * 190,
        "x": {"name": "time", "unit": "hour"},
        "y": {"name": "mark", "unit": "mark"},
    }
    saved("x,y\n1,2\n2,4\n3,5\n4,4\n", "d.csv")
    own = {"file": "d.csv", "x": "x", "y": "y", "study": story}
    template(own_data=own, prompt="{{ data_table }}\n\n" + "{{ study }} " * count)


# These count what quizgen adds too, so the edge is searched for: what builds it, a range, and the refusal.
INDIRECT_LIMITS = {
    "chain": (chain, range(60, 140), "over 120"),
    "terms in a formula": (columns, range(2, 48), "200 terms"),
    "terms in all": (mistakes, range(4, 12), "8,000 terms"),
    "filled text": (filled_slots, range(50, 200), "100,000 characters"),
}


def either_side(name):
    cap_memory()
    attempt, sizes, _ = INDIRECT_LIMITS[name]
    tried = cache(lambda size: outcome(attempt, size, cpu_seconds=30))
    edge = min(bisect(sizes, False, key=lambda size: tried(size) != "read"), len(sizes) - 1)
    return tried(sizes[max(edge - 1, 0)]), tried(sizes[edge])


@pytest.mark.parametrize("name", INDIRECT_LIMITS)
def test_a_template_grows_until_the_stated_limit_refuses_it(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    under, over = Child(either_side, name).result()
    assert under == "read", under
    assert over.startswith("refused") and INDIRECT_LIMITS[name][2] in over, over


def test_the_web_apps_limits_can_be_met_and_one_more_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (code,) = set_exam(students=1)
    assert run("assign exam.yaml --attempts 101").status == 1
    with Server(tmp_path / "log") as server, Browser(server.url) as browser:
        server.wait()
        browser.get("/sign-in")
        assert [browser.get("/" + "a" * (n - 1)).status_code for n in (2000, 2001)] == [404, 414]
        form = f"csrf={browser.token()}&code={code}"
        browser.headers["Content-Type"] = "application/x-www-form-urlencoded"
        for bodies, refusal in (
            ([f"{form}&a=".ljust(n, "1") for n in (1_000_000, 1_000_001)], 413),
            ([form + "&a=1" * (n - 2) for n in (5000, 5001)], 400),
        ):
            assert [browser.post("/sign-in", content=body).status_code for body in bodies] == [303, refusal]
        path = browser.send_form("/quizzes/1/start/1").headers["location"] + "/answers"
        browser.headers.update({"Content-Type": "application/json", "X-CSRF-Token": browser.token()})
        for n in (20_000, 20_001):
            browser.post(path, json={"answers": {"compute-b.b": {"typed": str(n).ljust(n, "1"), "stamp": n}}})
            assert browser.get(path).json()["answers"]["compute-b.b"]["typed"] == str(n).ljust(20_000, "1")


def test_a_long_run_of_braces_is_refused_at_once(tmp_path):
    (tmp_path / "t.yaml").write_text("title: T\nparts: [{answer: b}]\nprompt: |\n  " + "{" * 19_000 + "\n")
    assert outcome(readers.template, tmp_path / "t.yaml", cpu_seconds=2).startswith("refused")
