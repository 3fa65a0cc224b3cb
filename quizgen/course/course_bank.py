"""A course's own templates, scenarios and data files, which are kept in the database."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path, PurePosixPath

from quizgen.course.template_checks import checks_of
from quizgen.course.uploads import MAX_UNPACKED_BYTES, Files, as_uploaded, laid_out, unzipped
from quizgen.errors import QuizgenError
from quizgen.questions.bank import Bank, bank_of, kind_of, load_bank, yaml_files
from quizgen.questions.filling import Settings
from quizgen.questions.templates import Template, template_id
from quizgen.store.authoring import BankFile, bank_contents, bank_listing, store_bank_files
from quizgen.store.courses import Course, open_course
from quizgen.store.database import Database
from quizgen.yamlfiles import Document

SEEDS_CHECKED = 200
DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class CourseBank:
    # The built-in ones too.
    templates: Bank
    own: dict[str, Template]


@dataclass
class BankUpload:
    files: list[str] = field(default_factory=list)
    # Quiz files have no place in a bank. They are handed back, and the folders that they name are not read.
    quizzes: list[Document] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    # Whether the bank would still load, whatever its faults.
    is_usable: bool = True
    is_stored: bool = False


# Compiling templates is slow, so each course's bank is kept until its files change.
_banks: dict[bytes, tuple[list[BankFile], CourseBank]] = {}


def course_bank(database: Database, course: Course) -> CourseBank:
    with database.reading() as connection:
        listing = bank_listing(connection, course)
        if not listing:
            return CourseBank(load_bank(), {})
        if (kept := _banks.get(course.secret)) and kept[0] == listing:
            return kept[1]
        files = bank_contents(connection, course)
    bank = _compiled(files)
    _banks[course.secret] = listing, bank
    return bank


def add_to_bank(
    database: Database, course: Course, uploaded: Files, *, now: datetime, despite_faults: bool = False
) -> BankUpload:
    """All the files are stored or none. Each replaces any earlier file of its name."""
    listing, stored = _as_stored(database, course)
    result = BankUpload()
    new = _for_the_bank(_as_meant(unzipped(uploaded)), stored, result)
    files = stored | new
    if sum(map(len, files.values())) > MAX_UNPACKED_BYTES:
        raise QuizgenError(f"A course's bank may hold {MAX_UNPACKED_BYTES // 10**6} MB. Remove some files.")
    result.files = sorted(new)
    result.faults = _faults(files, new)
    try:
        _compiled(files)
    except QuizgenError as error:
        result.faults, result.is_usable = result.faults or [str(error)], False
    if result.is_usable and (despite_faults or not result.faults):
        _store(database, course, listing, {**new}, now)
        result.is_stored = True
    return result


def remove_from_bank(database: Database, course: Course, path: str, *, now: datetime) -> None:
    """Issued quizzes keep their own copies, so they are not affected."""
    listing, stored = _as_stored(database, course)
    try:
        _compiled({name: content for name, content in stored.items() if name != path})
    except QuizgenError as error:
        raise QuizgenError(f"{path} is needed by another file, so it stays.\n{error}") from None
    _store(database, course, listing, {path: None}, now)


def _as_stored(database: Database, course: Course) -> tuple[list[BankFile], dict[str, bytes]]:
    with database.reading() as connection:
        return bank_listing(connection, course), bank_contents(connection, course)


def _store(
    database: Database, course: Course, checked: list[BankFile], files: dict[str, bytes | None], now: datetime
) -> None:
    with database.writing() as connection:
        open_course(connection, course.name, now)
        if bank_listing(connection, course) != checked:
            raise QuizgenError("Someone changed the bank while this was being checked. Try again.")
        store_bank_files(connection, course, files, now)


def _as_meant(uploaded: Files) -> Files:
    """A browser numbers a second download, and Notepad adds ".txt". The name is the template's id."""
    meant: dict[str, bytes] = {}
    for path, content in uploaded.items():
        name = re.sub(r"(?: ?\(\d+\))?(\.ya?ml)(?:\.txt)?$", r"\1", path, flags=re.IGNORECASE)
        if name in meant:
            raise QuizgenError(
                f"Two of these files are versions of {name}. Upload only the one that you want."
            )
        meant[name] = content
    return meant


def _for_the_bank(uploaded: Files, stored: Files, result: BankUpload) -> dict[str, bytes]:
    new = {}
    with laid_out(uploaded) as folder:
        for path, content in uploaded.items():
            if path.startswith(".") or not path.lower().endswith(YAML_SUFFIXES + DATA_SUFFIXES):
                result.left_out.append(path)
            elif quiz := _quiz_in(folder, path):
                result.quizzes.append(quiz)
            else:
                # A corrected file is sent by itself, though the first came in a zipped folder.
                namesakes = [one for one in stored if PurePosixPath(one).name == path]
                new[namesakes[0] if len(namesakes) == 1 else path] = content
    return new


def _quiz_in(folder: Path, path: str) -> Document | None:
    try:
        document = Document(path, Document.read(folder / path).text) if _is_yaml(path) else None
        return document if document and kind_of(document) == "quiz" else None
    except QuizgenError:
        # The checks will report it.
        return None


def _is_yaml(path: str) -> bool:
    return path.lower().endswith(YAML_SUFFIXES)


def _faults(files: Files, new: Files) -> list[str]:
    """In the new files or, if there are new data, in every file, since any template may use them."""
    if not (new and any(map(_is_yaml, files))):
        return []
    with laid_out(files) as folder:
        faults = [
            as_uploaded(fault, folder)
            for path, check in zip(yaml_files(folder), checks_of(folder, SEEDS_CHECKED), strict=True)
            if path.relative_to(folder).as_posix() in new or not all(map(_is_yaml, new))
            for fault in check.run()
        ]
    return list(dict.fromkeys(faults))


def _compiled(files: Files) -> CourseBank:
    with laid_out(files) as folder:
        documents = [Document.read(path) for path in yaml_files(folder)]
        loaded = bank_of([documents])
    # The folder has gone, and later messages must name the files as their owner does.
    renamed = {one: Document(as_uploaded(one.name, folder), one.text) for one in documents}
    templates = {
        name: replace(
            template,
            document=renamed.get(template.document, template.document),
            scenario_documents=[renamed.get(one, one) for one in template.scenario_documents],
            _forms={},
        )
        for name, template in loaded.items()
    }
    own = {name: templates[name] for name in (template_id(d) for d in documents if kind_of(d) == "template")}
    for template in own.values():
        template.forms(Settings())
    return CourseBank(Bank(templates), own)
