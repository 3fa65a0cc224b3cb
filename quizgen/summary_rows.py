"""Spot a row of totals or means under a dataset, which would otherwise be fitted as one more person."""

import re
from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.tables import Cells, Table, header_key, quoted

_ROWS_SEARCHED = 10
_LABEL = re.compile(
    r"(?:grand|overall|group|sample|class|column|sub)?"
    r"(?:total|sum|mean|average|avg|median|variance|sd|std|st(?:d|andard)?(?:dev(?:iation)?|err(?:or)?))s?"
    r"(?:scores?|values?|(?:of|over)?all|sd)?"
)
# Each of these could as well be someone's sex or initials.
_SHORT_LABELS = {"m", "mdn", "n", "se", "sem", "min", "max", "minimum", "maximum", "count", "σ"}
_NUMBER = re.compile(r"-?\d+(?:[.,](\d+))?")


def refuse_summary_rows(table: Table, kept: Sequence[int], fitted: Sequence[int]) -> None:
    """`kept` are the positions of the rows to be fitted, and `fitted` those of the columns."""
    for i in kept[-_ROWS_SEARCHED:]:
        row = table.rows[i]
        for at, label in enumerate(row):
            if not _is_label(label) or sum(other[at] == label for other in table.rows) > 1:
                continue
            heads_the_row = not any(row[:at]) and header_key(label) not in _SHORT_LABELS
            among_no_words = not any(
                not _is_label(cell) and any(map(str.isalpha, cell))
                for cell in {one[at] for one in table.rows}
            )
            above = [table.rows[j] for j in kept if j < i]
            if heads_the_row or among_no_words or all(_sums_up(row, above, column) for column in fitted):
                raise QuizgenError(
                    f"{table.source}, row {table.row_numbers[i]} is labelled {quoted(label)}, so it looks "
                    "like a summary of the data. Delete that row, or change its label."
                )


def _is_label(cell: str) -> bool:
    key = header_key(cell)
    return key in _SHORT_LABELS or bool(_LABEL.fullmatch(key))


def _sums_up(row: Cells, above: Sequence[Cells], at: int) -> bool:
    """Whether the cell is the total or the mean of those above it, to the decimals that it shows."""
    written = _NUMBER.fullmatch(row[at])
    scores = [float(one[at].replace(",", ".")) for one in above if _NUMBER.fullmatch(one[at])]
    if not written or len(scores) < 2:
        return False
    value, slack = float(row[at].replace(",", ".")), 0.51 * 10 ** -min(len(written[1] or ""), 6)
    return any(abs(value - summary) <= slack for summary in (sum(scores), sum(scores) / len(scores)))
