"""Load the word lists, add an instructor's words to them, and look words up."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.claims.scanner import words_of

Extension = Mapping[str, Sequence[str]]
Phrase = tuple[str, ...]
_SHORTEST_CORRECTED = 5


@cache
def data_file(name: str) -> Any:
    # The base loader leaves words such as "on" and "null" as text.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(Path(__file__).with_name(name).read_text(encoding="utf-8"), loader)


def plural_of(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z")) else "s")


def _verb_forms(verb: str) -> Iterator[tuple[str, str]]:
    """Each regular form, with its tag. Forms that English lacks do no harm."""
    yield verb, "BARE"
    yield verb + "es" if verb.endswith("o") else plural_of(verb), "PRESENT"
    root = verb.removesuffix("e")
    for stem in (root, root + root[-1:]) if re.search(r"[^aeiou][aeiou][bglmnpt]$", verb) else (root,):
        yield stem + "ing", "GERUND"
        if len(verb) > 2 and not verb.endswith("ee"):
            yield re.sub(r"(?<=[^aeiou])y$", "i", stem) + "ed", "PAST"


def _forms(section: str, phrase: Phrase) -> Iterator[tuple[Phrase, tuple[str, ...]]]:
    if section == "verbs":
        for form, tag in _verb_forms(phrase[0]):
            yield (form, *phrase[1:]), ("VERB", tag)
        return
    yield phrase, ()
    # An abbreviation takes no plural, or "Ha" would make a hypothesis of "has".
    if section == "nouns" and len(phrase[-1]) > 2:
        yield (*phrase[:-1], plural_of(phrase[-1])), ()


def nearest_spelling(word: str, known: Iterable[str]) -> str | None:
    """The known word within a slip of `word`, or within two if both are long."""
    if len(word) < _SHORTEST_CORRECTED:
        return None
    found = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2)
    return found[0] if found and (found[0][0] == word[0] or found[1] == 1 < len(word) - 6) else None


class Lexicon:
    """Every known word or phrase with its tags: the names of its lists, in capitals."""

    def __init__(self, extension: Extension) -> None:
        found: dict[Phrase, set[str]] = {}
        for section, lists in data_file("vocabulary.yaml").items():
            for name, entries in lists.items():
                for entry in (*entries, *extension.get(name, ())):
                    for phrase, grammar in _forms(section, words_of(entry)):
                        found.setdefault(phrase, set()).update((name.upper(), *grammar))
        self.tags = {phrase: frozenset(tags) for phrase, tags in found.items()}
        self.openings = {phrase[:length] for phrase in found for length in range(1, len(phrase))}
        self.words = {word for phrase in found for word in phrase}
        self._often_misspelt = [phrase[0] for phrase, tags in found.items() if "OFTEN_MISSPELT" in tags]
        self.respelt = lru_cache(maxsize=20_000)(self._respelt)

    def _respelt(self, word: str) -> str:
        """The known word that `word` is a slip for, or else itself."""
        return nearest_spelling(word, self._often_misspelt) or word


def check_vocabulary(extension: Extension) -> None:
    """Raise QuizgenError unless `extension` maps names of word lists to lists of words or phrases."""
    if not isinstance(extension, Mapping):
        raise QuizgenError("The vocabulary must name word lists and their extra words, as in cause: [zap].")
    known = {name for lists in data_file("vocabulary.yaml").values() for name in lists}
    for name, entries in extension.items():
        if name not in known:
            advice = did_you_mean(str(name), known) or " The lists include cause, up, down and variance."
            raise QuizgenError(f'The vocabulary has no word list called "{name}".{advice}')
        if not isinstance(entries, list | tuple):
            raise QuizgenError(f'The vocabulary\'s "{name}" must be a list, as in {name}: [one, another].')
        for entry in entries:
            if not isinstance(entry, str) or not any(map(str.isalpha, entry)):
                raise QuizgenError(
                    f'The vocabulary\'s "{name}" holds {entry!r}, which is not a word or phrase. '
                    "Remove it, or put it in quotation marks if it is a word such as no."
                )


@lru_cache(maxsize=32)
def _lexicon(extension: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon:
    return Lexicon(dict(extension))


def lexicon(extension: Extension | None = None) -> Lexicon:
    if not extension:
        return _lexicon(())
    check_vocabulary(extension)
    return _lexicon(tuple(sorted((name, tuple(entries)) for name, entries in extension.items())))
