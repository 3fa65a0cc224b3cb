"""Tag the first cell of each row as that row's heading, which Typst cannot yet be asked to do."""

import re

_CELL = re.compile(
    rb"/S/T([DH])(/P \d+ 0 R)(?:/ID\(\w+\))?(/A\[?<</O/Table[/\w ]*?)/Headers\[((?:\(\w+\))*)\]"
)
_ID_TREE = re.compile(rb"/IDTree<</Names\[[^\]]*\]>>")


def with_row_headings(pdf: bytes) -> bytes:
    """Typst lists each cell's column headings by id. Without those lists, a heading covers its row or column.

    Every change is padded to the length of what it replaces, so that no object moves.
    """
    return _ID_TREE.sub(lambda tree: b" " * len(tree[0]), _CELL.sub(_scoped, pdf))


def _scoped(cell: re.Match[bytes]) -> bytes:
    kind, parent, attributes, headings = cell.groups()
    # An id such as U1x0y0 gives the table, the column and the row.
    if kind == b"D" and b"x0y" in headings:
        kind, attributes = b"H", attributes + b"/Scope/Row"
    return (b"/S/T" + kind + parent + attributes).ljust(len(cell[0]))
