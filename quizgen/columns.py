"""A predictor and a criterion from two columns of a real data file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.numerals import normalise
from quizgen.stats.scores import Floats
from quizgen.summary_rows import refuse_summary_rows
from quizgen.tables import HeaderNotFound, Table, header_key, quoted, read_table

_MISSING = {
    spelling
    for word in (
        *("", ".", "-", "--", "?", "na", "n/a", "n.a.", "<na>", "NaN", "null", "missing"),
        *("#n/a", "#null!", "#div/0!", "#value!", "#num!", "#ref!"),
    )
    for spelling in (word, word.lower(), word.upper(), word.capitalize())
}
_SIGNS = ("-", "+")
# A number written with each decimal mark. The other mark, a space or an apostrophe may group thousands.
_WRITTEN_WITH = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}
_EITHER_WAY = 'could have decimals or thousands. Name the decimal mark: --decimal "." or --decimal ",".'
_UNIT_SIGN = re.compile(r" ?[$£€¥%] ?")


@dataclass(frozen=True, eq=False)
class Columns:
    x: Floats
    y: Floats
    # As the file spells them.
    x_name: str
    y_name: str
    # Rows with no value for x, or none for y.
    left_out: int
    # When the predictor is two labels: the one coded 0, then the one coded 1.
    levels: tuple[str, str] | None
    # About sheets that were passed over.
    notes: Sequence[str]


@dataclass(frozen=True)
class _Column:
    source: str
    name: str
    cells: list[str]
    row_numbers: list[int]

    def refusal(self, cell: str, trouble: str) -> QuizgenError:
        row = self.row_numbers[self.cells.index(cell)]
        return QuizgenError(f"{self.source}, row {row}: {quoted(cell)} in {quoted(self.name)} {trouble}")


def read_columns(
    path: str | Path,
    x: str,
    y: str,
    *,
    reference: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Columns:
    """The complete rows of columns `x` and `y`.

    Of two labels, `reference` is coded 0, or else the first in alphabetical order. `decimal` ("." or ",")
    settles numbers such as 1,234 when nothing else in the two columns does.
    """
    if decimal not in (None, *_WRITTEN_WITH):
        raise QuizgenError(f'The decimal mark is "." or ",", not "{decimal}".')
    table = _table_with(path, (x, y), encoding, sheet)
    x_column, y_column = _complete_rows(table, x, y)
    if _holds_labels(x_column):
        x_scores, levels = _coded(x_column, reference)
        [y_scores] = _numbers(table, [y_column], decimal)
    elif reference is not None:
        raise QuizgenError(f"{quoted(x_column.name)} holds numbers, not labels, so leave out --reference.")
    else:
        (x_scores, y_scores), levels = _numbers(table, [x_column, y_column], decimal), None
    left_out = len(table.rows) - len(y_scores)
    return Columns(x_scores, y_scores, x_column.name, y_column.name, left_out, levels, table.notes)


def _holds_labels(column: _Column) -> bool:
    """One label may be a numeral, as in placebo and 10. A word that occurs once is more likely a slip."""
    counts = Counter(column.cells)
    words = (count for cell, count in counts.items() if not _marks_that_fit(cell))
    if not any(map(_marks_that_fit, counts)):
        return True
    return len(counts) < 20 and len(set(map(_label_key, counts))) == 2 and sum(words) > 1


def _table_with(path: str | Path, names: tuple[str, str], encoding: str | None, sheet: str | None) -> Table:
    if not all(name.strip() for name in names):
        raise QuizgenError("Name both columns, as the file's header row spells them.")
    keys = set(map(header_key, names))
    try:
        return read_table(path, lambda row: keys <= set(map(header_key, row)), encoding=encoding, sheet=sheet)
    except HeaderNotFound as error:
        present = set(map(header_key, error.likely_header))
        absent = next(name for name in names if header_key(name) not in present)
        hint = did_you_mean(absent, error.likely_header)
        raise QuizgenError(f'{Path(path).name} has no column "{absent}".{hint} {error.found}') from None


def _complete_rows(table: Table, x: str, y: str) -> tuple[_Column, _Column]:
    x_at, y_at = positions = [at for at in (table.find(x), table.find(y)) if at is not None]
    if x_at == y_at:
        raise QuizgenError(f"X and Y are both the column {quoted(table.header[x_at])}. Choose two columns.")
    xs, ys = (_plain([row[at] for row in table.rows]) for at in positions)
    # Beside "+", a dash is the other label.
    no_x = _MISSING - {"-"} if set(xs) - _MISSING == {"+"} else _MISSING
    kept = [i for i in range(len(xs)) if xs[i] not in no_x and ys[i] not in _MISSING]
    if not kept:
        raise QuizgenError(f'{table.source} has no row with a value in both "{x}" and "{y}".')
    labels, gaps = set(xs) - no_x, set(xs) & no_x - {""}
    if len(labels) == 1 and gaps:
        raise QuizgenError(
            f"{table.source}: {quoted(table.header[x_at])} holds only {quoted(min(labels))}, since "
            f"{quoted(min(gaps))} counts as missing. If that is a group, give it another label."
        )
    refuse_summary_rows(table, kept, positions)
    row_numbers = [table.row_numbers[i] for i in kept]
    return (
        _Column(table.source, table.header[x_at], [xs[i] for i in kept], row_numbers),
        _Column(table.source, table.header[y_at], [ys[i] for i in kept], row_numbers),
    )


def _plain(cells: list[str]) -> list[str]:
    joined = "\0".join(cells)
    return cells if joined.isascii() else [cell.strip() for cell in normalise(joined).split("\0")]


def _bare(cell: str) -> str:
    return _UNIT_SIGN.sub("", cell.removeprefix("'"), count=1)


def _marks_that_fit(cell: str) -> str:
    """The decimal marks under which `cell` is a number: both for 12 and for 1,234; none for a word."""
    bare = _bare(cell)
    return "".join(mark for mark, pattern in _WRITTEN_WITH.items() if pattern.fullmatch(bare))


def _numbers(table: Table, columns: list[_Column], decimal: str | None) -> list[Floats]:
    shown = [_marks_shown(column) for column in columns]
    in_file = set().union(*shown)
    numbers = []
    for column, marks in zip(columns, shown, strict=True):
        mark = _settled_mark(table, column, {decimal} if decimal else marks or in_file)
        numbers.append(_scores(column, mark))
        if mark and not decimal:
            _refuse_unlikely_thousands(column, numbers[-1], mark)
    return numbers


def _refuse_unlikely_thousands(column: _Column, scores: Floats, mark: str) -> None:
    """Among 1,5 and 3,1, a 2.250 is more likely to be a decimal with the other mark."""
    other = "," if mark == "." else "."
    if other not in "".join(column.cells):
        return
    doubtful = np.array([other in cell and len(_marks_that_fit(cell)) > 1 for cell in column.cells])
    if doubtful.any() and not doubtful.all():
        # Past this ratio, the reading that is a thousand times smaller is the nearer to the other scores.
        unlikely = doubtful & (np.abs(scores) > 1000**0.5 * np.abs(scores[~doubtful]).max())
        if unlikely.any():
            raise column.refusal(column.cells[int(np.argmax(unlikely))], _EITHER_WAY)


def _marks_shown(column: _Column) -> set[str]:
    """The marks that some cell of the column can only be using for decimals."""
    lines = "\0".join(column.cells)
    shown: set[str] = set()
    for mark in _WRITTEN_WITH:
        if mark in lines:
            fits = (_marks_that_fit(cell) for cell in column.cells if mark in cell)
            shown.update(next((marks for marks in fits if len(marks) == 1), ""))
    return shown


def _settled_mark(table: Table, column: _Column, shown: set[str]) -> str | None:
    """The decimal mark for cells that could be read either way; None if nothing tells."""
    has_comma = any("," in cell for cell in column.cells)
    # A workbook's own numbers always reach us with a point.
    if table.from_workbook and not has_comma:
        return "."
    if len(shown) == 1 and not (table.from_workbook and any("." in cell for cell in column.cells)):
        return next(iter(shown))
    if table.from_workbook and shown == {"."}:
        return "."
    # Semicolons are the sign of a country that writes a thousand as 1.000.
    return None if has_comma or table.separator == ";" else "."


def _scores(column: _Column, mark: str | None) -> Floats:
    lines = "\0".join(column.cells)
    try:
        if re.search(rf"[^-+0-9eE\0{mark or ''}]", lines):
            raise ValueError
        scores = np.array(lines.replace(",", ".").split("\0"), dtype=np.float64)
    except ValueError:
        values = {cell: _value(column, cell, mark) for cell in dict.fromkeys(column.cells)}
        scores = np.array([values[cell] for cell in column.cells])
        if 0 < lines.count("%") < len(scores):
            percentage = next(cell for cell in column.cells if "%" in cell)
            raise column.refusal(percentage, "has a % sign, and other rows do not. Use one scale.") from None
    if not np.isfinite(scores).all():
        raise column.refusal(column.cells[int(np.argmin(np.isfinite(scores)))], "is too large. Correct it.")
    return scores


def _value(column: _Column, cell: str, settled: str | None) -> float:
    fits = _marks_that_fit(cell)
    if not fits:
        raise column.refusal(cell, "is not a number. Correct it, or empty the cell to leave the row out.")
    if len(fits) > 1 and settled is None and re.search("[.,]", cell):
        raise column.refusal(cell, _EITHER_WAY)
    mark = settled if settled and settled in fits else fits[0]
    return float(re.sub(rf"[^-+\deE{mark}]", "", cell).replace(",", "."))


def _label_key(label: str) -> str:
    return "".join(unicodedata.normalize("NFKC", label).casefold().split()).rstrip(".")


def _coded(column: _Column, reference: str | None) -> tuple[Floats, tuple[str, str]]:
    counts = Counter(column.cells)
    # The commonest spelling of each label comes last, and so is the one kept.
    labels = {_label_key(cell): cell for cell in sorted(counts, key=lambda cell: (counts[cell], cell))}
    if len(labels) != 2:
        names = ", ".join(map(quoted, sorted(labels.values())[:6])) + ", …" * (len(labels) > 6)
        raise column.refusal(
            min(labels.values(), key=counts.__getitem__),
            "is not a number. A predictor must be numbers or exactly two labels; "
            f"this has {len(labels)}: {names}.",
        )
    zero, one = _SIGNS if {*labels} == {*_SIGNS} else sorted(labels, key=lambda key: (header_key(key), key))
    if reference is not None and (wanted := _label_key(normalise(reference))) != zero:
        if wanted != one:
            raise QuizgenError(
                f'{quoted(column.name)} has no label "{reference}". '
                f"Choose {quoted(labels[zero])} or {quoted(labels[one])} as the reference."
            )
        zero, one = one, zero
    codes = {cell: float(_label_key(cell) == one) for cell in counts}
    return np.array([codes[cell] for cell in column.cells]), (labels[zero], labels[one])
