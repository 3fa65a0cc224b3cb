"""Every table, whichever module declares it."""

import pkgutil
from importlib import import_module

from sqlalchemy import Table

from quizgen import store
from quizgen.store.schema import metadata


def all_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    for module in pkgutil.iter_modules(store.__path__):
        if module.name.endswith("schema"):
            import_module(f"{store.__name__}.{module.name}")
    return metadata.sorted_tables
