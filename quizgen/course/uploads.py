"""Uploaded files, laid out in a private folder so that the command line's readers can take them."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from quizgen.errors import QuizgenError
from quizgen.tables import quoted

Files = Mapping[str, bytes]

MAX_UNPACKED_FILES, MAX_UNPACKED_BYTES = 2000, 50_000_000

_UNSAFE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\\:]")


@contextmanager
def laid_out(files: Files) -> Iterator[Path]:
    """A message raised inside names the files as their owner does, with nothing of the server's folders."""
    with TemporaryDirectory(prefix="quizgen-") as name:
        folder = Path(name).resolve()
        for path, content in files.items():
            steps = path.split("/")
            try:
                if _UNSAFE.search(path) or {"", ".", ".."} & set(steps) or len(steps) > 10:
                    raise FileNotFoundError
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with (folder / path).open("xb") as file:
                    file.write(content)
            except OSError:
                raise QuizgenError(f"{quoted(path)} cannot be used as a file's name. Rename it.") from None
        try:
            yield folder
        except QuizgenError as error:
            error.args = (as_uploaded(str(error), folder),)
            raise


def as_uploaded(message: str, folder: Path) -> str:
    return message.replace(f"{folder}{os.sep}", "").replace(str(folder), "the upload")


def unzipped(files: Files) -> dict[str, bytes]:
    """With each zip replaced by its contents, but for hidden files."""
    found: dict[str, bytes] = {}
    room = MAX_UNPACKED_BYTES
    for name, content in files.items():
        for path, data in _members(name, content) if name.lower().endswith(".zip") else [(name, content)]:
            found[path] = data
            room -= len(data)
            if room < 0 or len(found) > MAX_UNPACKED_FILES:
                raise QuizgenError(
                    f"{name} is over the limit of {MAX_UNPACKED_FILES:,} files or "
                    f"{MAX_UNPACKED_BYTES // 10**6} MB. Leave out what the templates do not need."
                )
    return found


def _members(name: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in archive.infolist():
                path = member.filename.replace("\\", "/")
                steps = PurePosixPath(path).parts
                if not (path.endswith("/") or any(re.match(r"\.[^.]|__", step) for step in steps)):
                    with archive.open(member) as file:
                        yield path, file.read(MAX_UNPACKED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise QuizgenError(f"{name} is damaged, has a password or is not a zip file.") from None
