"""A terminal's log of finished questions, as a file with a line of JSON for each."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from quizgen.course.mastery import Review
from quizgen.errors import QuizgenError


def read_log(path: Path) -> list[Review]:
    """The file is made if it is new, so that one which cannot be written is found before any work is done."""
    path.touch(mode=0o600)
    form, reviews = TypeAdapter(Review), []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            reviews += [form.validate_json(line)] if line.strip() else []
        except ValidationError:
            raise QuizgenError(
                f"{path}, line {number}: this is not a record of practice. "
                "Remove the line, or name a new file with --remember."
            ) from None
    return reviews


def add_to_log(path: Path, review: Review) -> None:
    # The line break comes first, since an editor may have left the last line without one.
    with path.open("ab") as log:
        log.write(b"\n" * bool(log.tell()) + TypeAdapter(Review).dump_json(review))
