"""Which answer a column's title means: "compute-b.b", or the paper's own label, as in "Q1 (c) The slope"."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from quizgen.errors import QuizgenError
from quizgen.tables import header_key, quoted

_NUMBER = re.compile(
    r"[\s(\[#]*(?:(?:your )?answer (?:to|for) )?(?:(?:question|problem|exercise|qn|qu|q)[\s.#]*)?"
    r"0?(\d{1,3})(?!\d|[.,]\d)"
)
_LETTER = re.compile(
    r"[\s.,:_)\]\-–—]*(?:part\s*(?P<named>[a-z])\b|(?:part\s*)?[(\[](?P<bracketed>[a-z])[)\]]"
    r"|(?P<closed>[a-z])\)|(?P<bare>[a-z])(?![^\W\d_]))"
)
_SHORT_FORMS = (
    (r"sums? of squared errors|\bss[ ]?e(?:rror)?\b|\bss ?res\b", "ss residual"),
    (r"sums? of squares?", "ss"),
    (r"mean squares?", "ms"),
    (r"degrees? of freedom", "df"),
    (r"\b(ss|ms|df)(?=regression|residual|error|total)", r"\1 "),
    (r"\b(?:errors?|residuals)\b", "residual"),
)


@dataclass(frozen=True, slots=True)
class PaperBox:
    """An answer box, as a paper shows it."""

    item: str
    answer: str
    number: int
    # Empty for a question's only part.
    letter: str
    label: str
    # Where a question is drawn from a pool or has variants, its boxes differ from layout to layout.
    layout: Hashable

    @property
    def column(self) -> str:
        return f"{self.item}.{self.answer}"


class UnclearTitle(QuizgenError):
    """It seems to be meant as an answer, but does not say which for certain."""


class Titles:
    def __init__(self, boxes: Sequence[PaperBox]) -> None:
        self.boxes = boxes
        self.columns = list(dict.fromkeys(box.column for box in boxes))
        self._questions: dict[int, dict[Hashable, list[PaperBox]]] = defaultdict(lambda: defaultdict(list))
        for box in boxes:
            self._questions[box.number][box.layout].append(box)

    def suggested(self, box: PaperBox) -> str:
        """What to call a form's field."""
        lettered = any(boxes[0].letter for boxes in self._questions[box.number].values())
        part = f"{box.number}{box.letter or 'a' * lettered}"
        if not self._shares_part(box):
            return part
        title = f"{part} {box.label}"
        return title if box in self._labelled(title) else box.column

    def _shares_part(self, box: PaperBox) -> bool:
        return sum(one.letter == box.letter for one in self._questions[box.number][box.layout]) > 1

    def layouts_of(self, box: PaperBox) -> int:
        return len(self._questions[box.number])

    def place(self, title: str) -> list[PaperBox]:
        """The box that it means in each layout that has one. Empty if it is not meant as an answer."""
        if exact := [box for box in self.boxes if box.column == title]:
            return exact
        text = unicodedata.normalize("NFKC", title).casefold()
        if named := self._named(text):
            return named
        number = _NUMBER.match(text)
        if not number or re.match(r"(?:st|nd|rd|th)\b", text[number.end() :]):
            return []
        if labelled := self._labelled(text):
            return labelled
        layouts = self._questions.get(int(number[1]))
        if not layouts:
            raise UnclearTitle(f"is not an answer in this quiz, which has no question {number[1]}.")
        titles = dict.fromkeys(self.suggested(box) for boxes in layouts.values() for box in boxes)
        raise UnclearTitle(
            f"does not say for certain which answer it holds. Those of question {number[1]} are "
            f"{', '.join(map(quoted, titles))}."
        )

    def columns_meant(self, title: str) -> tuple[str, ...]:
        """Empty if it is unclear, too."""
        try:
            return tuple(sorted({box.column for box in self.place(title)}))
        except UnclearTitle:
            return ()

    def _named(self, text: str) -> list[PaperBox]:
        """By ITEM.ANSWER, restyled or among other words."""
        found = [
            box
            for box in self.boxes
            if re.search(rf"(?<![\w-]){re.escape(box.column.casefold())}(?![\w-])", text)
        ]
        if not found:
            found = [box for box in self.boxes if header_key(box.column) == header_key(text)]
            if text.rstrip(".: ").endswith(")") and any(
                box.letter != box.answer.casefold() for box in found if len(box.answer) == 1
            ):
                raise UnclearTitle(
                    f'could mean a part or a symbol. Use a label such as "{self.suggested(found[0])}".'
                )
        elif (labelled := self._labelled(text)) and set(labelled).isdisjoint(found):
            raise UnclearTitle(f"names both {labelled[0].column} and {found[0].column}.")
        if len(columns := list(dict.fromkeys(box.column for box in found))) > 1:
            raise UnclearTitle(f"names both {columns[0]} and {columns[1]}.")
        return found

    def _labelled(self, text: str) -> list[PaperBox]:
        number = _NUMBER.match(text := text.casefold())
        layouts = self._questions.get(int(number[1]), {}) if number else {}
        rest = text[number.end() :] if number else ""
        found = [box for boxes in layouts.values() if (box := _in_question(rest, boxes))]
        # A title that picks one cell of a table is not also meant for another layout's whole part.
        return list(filter(self._shares_part, found)) or found


def _in_question(text: str, boxes: Sequence[PaperBox]) -> PaperBox | None:
    """`text` is what follows the question's number."""
    found = _LETTER.match(text)
    if not found:
        return boxes[0] if len(boxes) == 1 else _called(text, boxes)
    letter, rest = found[found.lastgroup or 0], text[found.end() :]
    part = [box for box in boxes if (box.letter or "a") == letter]
    if found["bare"] and found.start("bare"):
        # In "Q2 b", the letter may be the part or the slope's symbol.
        symbol = _called(letter, boxes)
        if not part:
            return symbol or (_in_question(f" {rest}", boxes) if letter == "i" else None)
        if symbol and symbol not in part:
            return None
    elsewhere = _called(rest, boxes)
    if len(part) == 1:
        return part[0] if elsewhere in (None, part[0]) or _called(rest, part) else None
    return _called(rest, part, among_words=True)


def _called(text: str, boxes: Iterable[PaperBox], *, among_words: bool = False) -> PaperBox | None:
    """The only box whose id or label has these words, in any order."""
    words = _words(text)
    named = [(name, box) for box in boxes for name in (_words(box.answer), _words(box.label))]
    fitting = {box for name, box in named if name == words}
    if among_words and not fitting:
        fitting = {box for name, box in named if name <= words and name != {"a"}}
    return fitting.pop() if len(fitting) == 1 else None


def _words(text: str) -> set[str]:
    text = " ".join(re.findall(r"[^\W_]+", text.casefold()))
    for long, short in _SHORT_FORMS:
        text = re.sub(long, short, text)
    return set(text.split()) - {"the", "of", "for"}
