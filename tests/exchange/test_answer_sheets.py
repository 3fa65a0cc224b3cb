import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.exchange.answer_sheets import read_answer_sheet
from quizgen.exchange.cells import Entry, entry_from_cell
from quizgen.exchange.column_titles import PaperBox
from quizgen.exchange.identifiers import could_be, file_stems
from quizgen.exchange.spreadsheets import csv_bytes, guarded, unguarded, xlsx_bytes

COLUMNS = ["line.b", "line.a"]
BOXES = [PaperBox("line", "b", 1, "a", "Slope", "only"), PaperBox("line", "a", 1, "b", "Constant", "only")]


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "sheet").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_answer_sheet(tmp_path / "sheet", BOXES)

    return read


def marked(batch):
    return [[one.entries[column].for_marking for column in COLUMNS] for one in batch.hand_ins]


def test_a_title_row_and_reordered_or_restyled_columns_make_no_difference(read):
    batch = read("Week 3 answers;;\r\n;;\r\nLine.A ;Student ID;line.b\r\n-3;007;1\r\n")
    assert marked(batch) == [["1", "-3"]]
    assert (batch.hand_ins[0].student_id, batch.hand_ins[0].source) == ("007", "sheet, row 4")


@pytest.mark.parametrize(
    ("sheet", "read_as"),
    [
        ("id;line.b;line.a\n1;10,667;0,85\n", "10.667"),
        ("id;line.b;line.a\n1;10,667;0.85\n", "10,667"),
        ('id,line.b,line.a\n1,"10,667","0,85"\n', "10,667"),
    ],
)
def test_a_doubtful_comma_is_decimal_only_where_the_sheet_shows_it(read, sheet, read_as):
    entry = read(sheet).hand_ins[0].entries["line.b"]
    assert (entry.typed, entry.for_marking) == ("10,667", read_as)


@pytest.mark.parametrize(
    "cell",
    [
        "04-Mar",
        "01. Mai",
        "10. Dez",
        "Jan-85",
        "Okt 67",
        "2027-03-04",
        "04/03/2027",
        "01.05.2027",
        "3/4/27",
        "#NAME?",
        "(3.25)",
    ],
)
def test_a_cell_that_became_a_date_or_an_error_is_never_read_as_a_number(cell):
    assert entry_from_cell(cell, decimal_commas=False).reading == "spoilt"


@pytest.mark.parametrize("cell", ["3/4", "1.5", "3 marks", "2 decimals", "1 1/2", "1.234.567", "-1.5", "B"])
def test_ordinary_answers_are_not_taken_for_dates(cell):
    assert entry_from_cell(cell, decimal_commas=False) == Entry(cell)


def test_a_date_in_a_workbook_is_spoilt(read):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["student_id", *COLUMNS], [7, datetime(2027, 3, 4), 1.5]):
        book.active.append(row)
    book.save(saved)
    assert read(saved.getvalue()).hand_ins[0].entries == {
        "line.b": Entry("2027-03-04", "spoilt"),
        "line.a": Entry("1.5"),
    }


@pytest.mark.parametrize(
    ("stored", "later", "same"),
    [
        ("1.50", "1.5", True),
        (".031", "0,031", True),
        ("10.667", "10,667", True),
        ("72.7%", "72.70%", True),
        ("0.00001", "1.00E-05", True),
        ("10.666666666667", "10.66666667", True),
        ("Two\r\nlines", "Two\nlines", True),
        ("1.5", "-1.5", False),
        ("1.50", "1.51", False),
        ("72.7", "72.7%", False),
        ("10,667", "10.667", False),
        ("0", "", False),
    ],
)
def test_saving_a_sheet_again_is_not_a_change(stored, later, same):
    assert Entry(stored).is_resaved_as(Entry(later)) == same


def test_a_misspelt_answer_column_stops_the_sheet(read):
    with pytest.raises(QuizgenError, match=r'column 3: "lines\.a".*Did you mean "line\.a"'):
        read("id,line.b,lines.a\n1,2,3\n")


def test_other_and_missing_columns_are_mentioned(read):
    notes = "\n".join(read("id,line.b,Tutor\n1,2,Jo\n").notes)
    assert '"Tutor" is not an answer' in notes and "line.a" in notes


def test_another_table_is_not_taken_for_a_sheet(read):
    with pytest.raises(QuizgenError, match="not an answer sheet for this quiz"):
        read("id,name\n1,Ann\n")


def test_formulas_stay_text_and_negative_numbers_stay_numbers():
    assert (
        csv_bytes([["=1+1", "@x", "+44", "-a", "-3.25", "-1+2"]])
        == b"\xef\xbb\xbf'=1+1,'@x,'+44,'-a,-3.25,'-1+2\r\n"
    )


@settings(derandomize=True)
@given(st.text("'=+-@ \t1.a", max_size=5))
def test_guarded_text_reads_back_the_same(text):
    assert unguarded(guarded(text)) == text


def test_every_cell_of_the_workbook_is_text():
    data = xlsx_bytes(["student_id", "name", "line.b"], [["007", "=1+1", ""]], frozen_columns=2)
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][:2]] == [("007", "s"), ("=1+1", "s")]
    assert sheet.column_dimensions["C"].number_format == "@"


@pytest.mark.parametrize(
    ("typed", "student_id", "fits"),
    [
        ("412907", "00412907", True),
        ("412907.0", "00412907", True),
        ("412,907", "00412907", True),
        ("AB12", "ab12", True),
        ("2.02601E+11", "202601170042", True),
        ("1234567890123450000", "1234567890123456789", True),
        ("2.02701E+11", "202601170042", False),
        ("41290", "00412907", False),
        ("4129070", "00412907", False),
    ],
)
def test_an_id_is_known_after_a_spreadsheet_has_had_it(typed, student_id, fits):
    assert could_be(typed, student_id) == fits


def test_file_names_are_safe_and_distinct_whatever_the_case():
    ids = ["ab1", "AB1", "../x", "a/b", "a_b", "CON", "nul.1", "..", "李", "王", "x" * 300, "x" * 301]
    stems = file_stems(ids)
    assert len({stem.lower() for stem in stems.values()}) == len(ids)
    assert all(
        stem.isascii() and "/" not in stem and stem[0] != "." and len(stem) < 80 for stem in stems.values()
    )
    assert (stems["ab1"], stems["CON"][:4], stems["nul.1"][:4]) == ("ab1", "_CON", "_nul")


@pytest.mark.parametrize("cell", ["F(1,120) = 4", "(2,105)"])
def test_a_comma_between_two_bracketed_numbers_is_not_a_decimal(cell):
    assert entry_from_cell(cell, decimal_commas=True).for_marking == cell


@pytest.mark.parametrize(
    ("share", "style", "shown"),
    [
        (0.23, "0%", "23%"),
        (0.727, "0.0%", "72.7%"),
        (1, "0.00%", "100%"),
        (23, '0"%"', "23"),
        (0.2, "0.0", "0.2"),
    ],
)
def test_a_percentage_in_a_workbook_is_read_as_it_was_typed(read, share, style, shown):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["student_id", *COLUMNS], [7, share, 0.5]):
        book.active.append(row)
    book.active["B2"].number_format = style
    book.save(saved)
    assert marked(read(saved.getvalue())) == [[shown, "0.5"]]


def test_a_percentage_in_an_open_document_is_read_as_it_was_typed(read):
    header = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{name}</text:p></table:table-cell>'
        for name in ("id", *COLUMNS)
    )
    row = "".join(
        f'<table:table-cell office:value-type="{kind}" office:value="{value}"><text:p/></table:table-cell>'
        for kind, value in (("float", 7), ("percentage", 0.23), ("float", 0.5))
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml",
            f'<table:table table:name="A"><table:table-row>{header}</table:table-row>'
            f"<table:table-row>{row}</table:table-row></table:table>",
        )
    assert marked(read(saved.getvalue())) == [["23%", "0.5"]]
