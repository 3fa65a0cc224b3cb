"""The rows from which foreign keys lead to some others, found from the declared tables."""

from sqlalchemy import ColumnElement, Table, or_, select, tuple_

from quizgen.store.tables import all_tables


def depending_on(root: Table, which: ColumnElement[bool]) -> dict[Table, ColumnElement[bool]]:
    """What picks them in `root` and each table that can have any. A table follows those it refers to."""
    picked = {root: which}
    for table in all_tables():
        links = [
            tuple_(*(one.parent for one in key.elements)).in_(
                select(*(one.column for one in key.elements))
                .where(picked[key.referred_table])
                .correlate(None)
            )
            for key in table.foreign_key_constraints
            if key.referred_table in picked
        ]
        if links:
            picked[table] = or_(*links)
    return picked
