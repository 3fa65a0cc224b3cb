"""A file system small enough to fill, if QUIZGEN_TEST_SMALL_DISK names a folder on one."""

import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

SMALL_DISK = os.environ.get("QUIZGEN_TEST_SMALL_DISK")


@contextmanager
def filled(leaving):
    disk = shutil.disk_usage(SMALL_DISK)
    assert disk.total <= 64 << 20, (
        "QUIZGEN_TEST_SMALL_DISK must be on a file system of its own, of up to 64 MB"
    )
    ballast = Path(SMALL_DISK, "ballast")
    try:
        # A server may take the last of the room first.
        with suppress(OSError):
            ballast.write_bytes(bytes(max(0, disk.free - leaving)))
        yield
    finally:
        ballast.unlink()
