from datetime import date

import openpyxl
import pytest

from quizgen import tables
from quizgen.errors import QuizgenError

CLEAN = 'id,text\n007,"Núñez said ""no"",\nthen left"\n8,\n'


def read(path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return tables.read_table(path, lambda row: "id" in map(tables.header_key, row), **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, encoding, separator, newline):
    text = "Class list, autumn\n\n" + CLEAN.replace(",", separator) + f"{separator}\n9\n"
    table = read(tmp_path / "t.xls", text.replace("\n", newline).encode(encoding))
    assert list(table.numbered_rows()) == [
        (4, ("007", f'Núñez said "no"{separator}\nthen left')),
        (5, ("8", "")),
        (7, ("9", "")),
    ]
    assert (table.separator, table.from_workbook) == (separator, False)


def test_a_declared_separator_and_a_named_encoding_are_obeyed(tmp_path):
    table = read(tmp_path / "t.csv", "sep=:\nid:name\n1:Łucja\n".encode("cp1250"), encoding="cp1250")
    assert table.rows == [("1", "Łucja")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('id,a\n1,x\n2,"open\n3,y\n', "row 3: .* not closed"),
        ('id,a\n1,"open\n2,"shut"\n', "row 2: .* not closed"),
        ("id,a\n1,2\n2,1,5\n", "row 3 has 3 cells"),
        ("id,a,b\n1,2,3\n2,1,5,\n", "row 3 has 4 cells"),
        ("", "is empty"),
        ("name,age\nAna,3\n", 'seem to be "name", "age"'),
        (b"$FL2\0\0\1", "not a table"),
        (b"PK\x03\x04 cut short", "damaged"),
        (None, "Cannot read"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(QuizgenError, match=cause):
        read(tmp_path / "t.csv", content)


def test_a_workbook_gives_text_from_the_first_sheet_with_the_header(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Data")
    for row in ([], ["Title"], ["ID", "a", "b", "c"], [], [17.0, 0.25, date(2026, 3, 4), "#NAME?"]):
        sheet.append(row)
    book.save(tmp_path / "t.csv")
    table = read(tmp_path / "t.csv")
    assert table.from_workbook
    assert list(table.numbered_rows()) == [(5, ("17", "0.25", "2026-03-04", "#NAME?"))]
    with pytest.raises(QuizgenError, match='Did you mean "Data"'):
        read(tmp_path / "t.csv", sheet="dat")


def test_one_far_off_cell_is_refused_before_the_grid_is_loaded(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "id", 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(QuizgenError, match="over the limit"):
        read(tmp_path / "t.xlsx")


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "delimited.MAX_CELLS", "delimited.MAX_ROWS"])
def test_text_over_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(f"quizgen.tables.{limit}", 1)
    with pytest.raises(QuizgenError, match="over the limit"):
        read(tmp_path / "t.csv", CLEAN)
