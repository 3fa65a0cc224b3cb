import json
import zipfile

import pytest

from quizgen.errors import QuizgenError
from quizgen.exchange import answer_files
from quizgen.exchange.answer_files import holds_answer_files, read_answer_files


def saved(student, **changes):
    document = {"format": "quizgen-answers", "version": 1, "student_id": student, "paper": "BBBBB-BBBBB"}
    return json.dumps({**document, "answers": {"line.b": " 1.5 "}, **changes})


DOWNLOAD = {
    "Ann_12_assignsubmission_file/quiz-1.answers.json": saved("1").encode(),
    "bo_4471_renamed (1).txt": saved("2").encode("utf-16"),
    "cy/essay.pdf": b"%PDF-1.7",
    "cy/paper.html": b'<!doctype html><script>const FORMAT = "quizgen-answers"</script>',
    "__MACOSX/cy/._quiz-3.answers.json": b"\x00\x05\x16\x07",
    ".DS_Store": b"\x00",
}


@pytest.mark.parametrize("zipped", [False, True])
def test_answer_files_are_found_by_content_and_other_files_are_mentioned(tmp_path, zipped):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, data in DOWNLOAD.items():
            archive.writestr(name, data)
        archive.extractall(tmp_path / "all")
    batch = read_answer_files(tmp_path / ("all.zip" if zipped else "all"))
    assert [(one.student_id, one.entries["line.b"].typed) for one in batch.hand_ins] == [
        ("1", "1.5"),
        ("2", "1.5"),
    ]
    assert batch.notes[0].split()[-2:] == ["cy/essay.pdf", "cy/paper.html"]


def test_one_file_alone_is_read_whatever_its_name(tmp_path):
    (path := tmp_path / "homework").write_text(saved("1"))
    assert holds_answer_files(path)
    assert read_answer_files(path).hand_ins[0].student_id == "1"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.txt", saved("1")[:60], "damaged"),
        ("q.answers (2).json", "", "damaged"),
        ("q.answers.json", "[" * 100_000, "damaged"),
        ("q.json", saved("1", version=2), "another version"),
        ("q.json", saved("1", answers={"line.b": [1]}), "edited"),
        ("q.json", saved("1", paper=""), "edited"),
        ("q.json", saved("1", answers={"line.b": "1" * 1_000_001}), "over the limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_answer_file_is_named_and_never_passed_over(tmp_path, name, content, cause):
    (tmp_path / "good.json").write_text(saved("2"))
    (tmp_path / name).write_text(content)
    with pytest.raises(QuizgenError, match=cause) as refusal:
        read_answer_files(tmp_path)
    assert name in str(refusal.value)


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(answer_files, "MAX_FILES", 2)
    for number in range(3):
        (tmp_path / f"{number}.json").write_text(saved(str(number)))
    with pytest.raises(QuizgenError, match="over the limit"):
        read_answer_files(tmp_path)


def test_an_empty_folder_and_a_broken_zip_say_so(tmp_path):
    with pytest.raises(QuizgenError, match="no answer file"):
        read_answer_files(tmp_path)
    (tmp_path / "all.zip").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(QuizgenError, match="damaged"):
        read_answer_files(tmp_path / "all.zip")


def test_a_zip_that_claims_an_unknown_version_is_called_damaged(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("a.json", saved("1"))
    data = bytearray(path.read_bytes())
    data[data.index(b"PK\x01\x02") + 6] = 186
    path.write_bytes(data)
    assert holds_answer_files(path)
    with pytest.raises(QuizgenError, match="damaged"):
        read_answer_files(path)
