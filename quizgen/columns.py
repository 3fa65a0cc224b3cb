"""A predictor and a criterion from two columns of a real data file."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.numerals import normalise
from quizgen.stats.scores import Floats
from quizgen.tables import HeaderNotFound, Table, header_key, quoted, read_table

_MISSING = {
    spelling
    for word in (
        *("", ".", "-", "--", "?", "na", "n/a", "n.a.", "<na>", "NaN", "null", "missing"),
        *("#n/a", "#null!", "#div/0!", "#value!", "#num!", "#ref!"),
    )
    for spelling in (word, word.lower(), word.upper(), word.capitalize())
}
_SUMMARY_LABELS = {
    "total",
    "totals",
    "grandtotal",
    "sum",
    "mean",
    "means",
    "average",
    "median",
    "sd",
    "stdev",
}
# A number written with each decimal mark. The other mark, a space or an apostrophe may group thousands.
_WRITTEN_WITH = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}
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
    if not any(map(_marks_that_fit, x_column.cells)):
        x_scores, levels = _coded(x_column, reference)
        [y_scores] = _numbers(table, [y_column], decimal)
    elif reference is not None:
        raise QuizgenError(f"{quoted(x_column.name)} holds numbers, not labels, so leave out --reference.")
    else:
        (x_scores, y_scores), levels = _numbers(table, [x_column, y_column], decimal), None
    return Columns(x_scores, y_scores, x_column.name, y_column.name, len(table.rows) - len(y_scores), levels)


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
    kept = [i for i, pair in enumerate(zip(xs, ys, strict=True)) if _MISSING.isdisjoint(pair)]
    if not kept:
        raise QuizgenError(f'{table.source} has no row with a value in both "{x}" and "{y}".')
    _refuse_summary_rows(table, kept)
    row_numbers = [table.row_numbers[i] for i in kept]
    return (
        _Column(table.source, table.header[x_at], [xs[i] for i in kept], row_numbers),
        _Column(table.source, table.header[y_at], [ys[i] for i in kept], row_numbers),
    )


def _plain(cells: list[str]) -> list[str]:
    joined = "\0".join(cells)
    return cells if joined.isascii() else [cell.strip() for cell in normalise(joined).split("\0")]


def _refuse_summary_rows(table: Table, kept: list[int]) -> None:
    """A row of totals under the data would otherwise be fitted as one more person."""
    for i in kept[-5:]:
        label = next(filter(None, table.rows[i]))
        if header_key(label) in _SUMMARY_LABELS and sum(label in row for row in table.rows) == 1:
            raise QuizgenError(
                f"{table.source}, row {table.row_numbers[i]} is labelled {quoted(label)}, so it looks like "
                "a summary of the data. Delete that row, or change its label."
            )


def _bare(cell: str) -> str:
    return _UNIT_SIGN.sub("", cell.removeprefix("'"), count=1)


def _marks_that_fit(cell: str) -> str:
    """The decimal marks under which `cell` is a number: both for 12 and for 1,234; none for a word."""
    bare = _bare(cell)
    return "".join(mark for mark, pattern in _WRITTEN_WITH.items() if pattern.fullmatch(bare))


def _numbers(table: Table, columns: list[_Column], decimal: str | None) -> list[Floats]:
    shown = [_marks_shown(column) for column in columns]
    in_file = set().union(*shown)
    return [
        _scores(column, _settled_mark(table, column, {decimal} if decimal else marks or in_file))
        for column, marks in zip(columns, shown, strict=True)
    ]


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
        raise column.refusal(
            cell, 'could have decimals or thousands. Name the decimal mark: --decimal "." or --decimal ",".'
        )
    mark = settled if settled and settled in fits else fits[0]
    return float(re.sub(rf"[^-+\deE{mark}]", "", cell).replace(",", "."))


def _label_key(label: str) -> str:
    return "".join(label.casefold().split())


def _coded(column: _Column, reference: str | None) -> tuple[Floats, tuple[str, str]]:
    counts = Counter(column.cells)
    # The commonest spelling of each label comes last, and so is the one kept.
    labels = {_label_key(cell): cell for cell in sorted(counts, key=lambda cell: (counts[cell], cell))}
    if len(labels) != 2:
        names = ", ".join(map(quoted, sorted(labels.values())[:6])) + ", …" * (len(labels) > 6)
        raise column.refusal(
            min(labels.values(), key=counts.__getitem__),
            f"is not a number. A predictor must be numbers or exactly two labels; this has {len(labels)}: {names}.",
        )
    zero, one = sorted(labels, key=lambda key: (header_key(key), key))
    if reference is not None and (wanted := _label_key(normalise(reference))) != zero:
        if wanted != one:
            raise QuizgenError(
                f'{quoted(column.name)} has no label "{reference}". '
                f"Choose {quoted(labels[zero])} or {quoted(labels[one])} as the reference."
            )
        zero, one = one, zero
    codes = {cell: float(_label_key(cell) == one) for cell in counts}
    return np.array([codes[cell] for cell in column.cells]), (labels[zero], labels[one])
