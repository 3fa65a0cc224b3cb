"""Database files that only their owner can read, and copies that appear whole or not at all."""

import glob
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.store.address import StorageError

_UNFINISHED = ".incomplete-"


def create_private_file(path: Path) -> None:
    """SQLite gives its journal files the same permissions."""
    try:
        path.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"{path} cannot be created: {error.strerror}. Check its folder.") from None


@contextmanager
def drafting(path: Path, *, family: str) -> Iterator[Path]:
    """A file to fill, which then becomes `path`. It replaces any earlier draft of its `family`."""
    remove_drafts(path.parent, family)
    # Not hidden, since what a kill leaves here holds students' work.
    with TemporaryDirectory(prefix=f"{family}{_UNFINISHED}", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        create_private_file(draft)
        yield draft
        draft.replace(path)
    _make_names_durable(path.parent)


def remove_drafts(folder: Path, family: str) -> None:
    """Those that a killed run left."""
    for left in folder.glob(f"{glob.escape(family)}{_UNFINISHED}*"):
        shutil.rmtree(left, ignore_errors=True)


def _make_names_durable(folder: Path) -> None:
    """So that a power cut cannot undo a rename. Windows and some network disks do not offer this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
