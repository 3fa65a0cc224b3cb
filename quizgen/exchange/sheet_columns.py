"""The columns of a sheet that are not answers: who answered, and what Google and Microsoft Forms add."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.exchange.roster_headings import FIRST_NAMES, LAST_NAMES
from quizgen.exchange.timestamps import is_timestamp
from quizgen.tables import Table, header_key

_TIMES = ("Completion time", "Timestamp", "Start time", "Last modified time")
_TIMES_ABROAD = (
    *("Zeitstempel", "Horodateur", "Marca temporal", "Carimbo de data/hora", "Tijdstempel"),
    *("Informazioni cronologiche", "Fertigstellungszeit", "Heure de fin", "Hora de finalización"),
)
_TIME_KEYS = [header_key(title) for title in _TIMES + _TIMES_ABROAD]
_SCORE_KEYS = {"score", "totalscore", "totalpoints", "quizfeedback", "gradepostedtime", "language"}
_ABOUT_ANOTHER = re.compile(r"(?P<first>.+?) ?\[[^\[\]]+\]|\D{1,25}?(?: [-–]|:) (?P<last>.+)", re.DOTALL)
_FORMS_OWN = re.compile(r"(?:Points|Feedback) [-–] .*|.* \[(?:Score|Feedback)\]", re.DOTALL)

# A form's question may be a whole sentence: "What is your student number?"
_ID = re.compile(
    r"(?:student|candidate|matric(?:ulation)?|registration|university|roll)(?:id|no(?!t)|num)|idn(?:o$|umber)"
    r"|yourid|^sid$|^id\d$|matrikelnummer|numero(?:d)?etudiant|studentnummer"
)
_CODE = re.compile(r"^(?:paper|code)$|paper(?:s)?code|code(?:on|from|atthetopof|of)(?:your|the)paper")
_EMAIL = re.compile(r"mail|courriel|messagerie|correo|^username$|^nutzername$|^nomd(?:utilisateur|eusuario)$")
_NAME = re.compile(r"^(?:(?:whatis)?your|student)?(?:full)?name\d?$|^nom$|^nombre$|^naam$")
_FIRST_NAME, _LAST_NAME = (
    re.compile(rf"^(?:(?:whatis)?your|student)?(?:{'|'.join(map(header_key, titles))})$")
    for titles in (FIRST_NAMES, LAST_NAMES)
)
_SOMEONE_ELSES = re.compile(
    r"(?:partner|tutor|supervisor|lecturer|instructor|teacher|classmate)['’]s\b", re.IGNORECASE
)
_FIELD_NUMBER = re.compile(r"^\d+[.)] ")


@dataclass(frozen=True)
class SheetColumns:
    """Each list is of positions, in order of preference."""

    ids: list[int]
    codes: list[int]
    emails: list[int]
    names: list[int]
    # The first name and the last, if the sheet has both.
    name_parts: list[int]
    # The first is when a response was sent. Only a form has any.
    times: list[int]
    # Microsoft's "ID", which counts the responses.
    response_number: int | None
    # Scores and feedback.
    added: list[int]

    @property
    def every(self) -> set[int | None]:
        return {
            *self.ids,
            *self.codes,
            *self.emails,
            *self.names,
            *self.name_parts,
            *self.times,
            self.response_number,
            *self.added,
        }


def _key(title: str) -> str:
    return header_key(_FIELD_NUMBER.sub("", title).replace("#", "number"))


def identifies(title: str) -> bool:
    key = _key(title)
    return key == "id" or any(pattern.search(key) for pattern in (_ID, _CODE, _EMAIL))


def possible_answers(header: Sequence[str]) -> dict[int, str]:
    """The titles by position, without those that the form added or that ask who is answering."""
    added = _added_by_form(header)
    return {at: title for at, title in enumerate(header) if at not in added and not _asks_who(title)}


def _asks_who(title: str) -> bool:
    """Even if it is numbered like an answer, as in "1. Student ID"."""
    key = _key(title)
    return " " in title and (
        any(pattern.search(key) for pattern in (_ID, _CODE, _NAME, _FIRST_NAME, _LAST_NAME))
        or key.removeprefix("your") in ("email", "emailaddress")
    )


def is_forms_time(title: str) -> bool:
    return header_key(title) in _TIME_KEYS


def _added_by_form(header: Sequence[str]) -> list[int]:
    """In any language, a score's title is its question's with a word before or after."""
    titles = set(header)
    return [
        at
        for at, title in enumerate(header)
        if header_key(title) in _SCORE_KEYS
        or _FORMS_OWN.fullmatch(title)
        or ((found := _ABOUT_ANOTHER.fullmatch(title)) and (found["first"] or found["last"]) in titles)
    ]


def sheet_columns(table: Table, answers: set[int]) -> SheetColumns:
    added = _added_by_form(table.header)
    keys = {
        at: _key(title)
        for at, title in enumerate(table.header)
        if at not in {*answers, *added} and not _SOMEONE_ELSES.search(title)
    }

    def like(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, key in keys.items() if pattern.search(key)]

    emails, plain_ids = like(_EMAIL), [at for at, key in keys.items() if key == "id"]
    timed = [
        at
        for at in (0, 2, 1)
        if at in keys and 2 * sum(is_timestamp(row[at]) for row in table.rows) > len(table.rows)
    ]
    is_microsofts = plain_ids[:1] == [0] and (
        {1, 2} <= set(timed)
        or any(key in _TIME_KEYS and key != "timestamp" for key in keys.values())
        or any(title.startswith("Points - ") for title in table.header)
    )
    named = [at for wanted in _TIME_KEYS for at, key in keys.items() if key == wanted]
    first, last = like(_FIRST_NAME)[:1], like(_LAST_NAME)[:1]
    return SheetColumns(
        ids=[at for at in like(_ID) if at not in emails] or plain_ids[is_microsofts:],
        codes=like(_CODE),
        emails=emails,
        names=like(_NAME),
        name_parts=first + last if first and last else [],
        times=list(dict.fromkeys([*named, *(at for at in timed if is_microsofts or at == 0)])),
        response_number=0 if is_microsofts else None,
        added=added,
    )
